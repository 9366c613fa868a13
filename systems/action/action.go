// Package action is the registry through which any script adds entries to the menus of targets that
// it does not own. It has no actions of its own.
package action

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"moonstone/components"
	"moonstone/systems/menu"
)

// The bounds of a definition.
const (
	// FilterMax is how many entries a list of types, records or entities may have.
	FilterMax = 32

	idMax, labelMax, descriptionMax, groupMax, recordMax = 64, 80, 180, 40, 128

	distanceMin, distanceMax = 0.1, 50
	orderMax                 = 1000
)

// Icons names the pictures that a row may have.
var Icons = []string{"interact", "person", "vehicle", "info", "lock", "tool", "location"}

// Definition is how an action looks, and which targets it is for.
type Definition struct {
	ID, Label, Description, Group, Icon string
	// Cliloc, if not 0, makes it a plain entry on a UO client.
	Cliloc uint32

	// A target must pass every filter that is not empty. With no Kinds, any but the sky passes.
	Kinds    []menu.Kind
	Records  []string
	Entities []components.Serial
	// Networked, if set, says whether the target must have a serial or have none.
	Networked *bool
	// Distance is in tiles.
	Distance            float64
	AllowSelf, SelfOnly bool
	// LineOfSight has walls block it.
	LineOfSight bool

	Order           int
	Enabled, Danger bool
}

// Check says what is wrong with a definition, in the words of a script's options.
func (d *Definition) Check() error {
	type text struct {
		name, value string
		most        int
	}
	texts := []text{{"id", d.ID, idMax}, {"label", d.Label, labelMax}, {"description", d.Description, descriptionMax}, {"group", d.Group, groupMax}}
	for _, record := range d.Records {
		texts = append(texts, text{"each of records", record, recordMax})
	}
	for _, t := range texts {
		if len(t.value) > utf8.UTFMax*t.most || utf8.RuneCountInString(t.value) > t.most {
			return fmt.Errorf("%s must be at most %d characters", t.name, t.most)
		}
		if !utf8.ValidString(t.value) || strings.ContainsFunc(t.value, unicode.IsControl) {
			return fmt.Errorf("%s must be one line of UTF-8 text", t.name)
		}
	}
	switch {
	case strings.TrimSpace(d.ID) == "":
		return errors.New("id is required")
	case strings.TrimSpace(d.Label) == "":
		return errors.New("label is required")
	case !slices.Contains(Icons, d.Icon):
		return fmt.Errorf("icon must be one of %q", Icons)
	case !(d.Distance >= distanceMin && d.Distance <= distanceMax):
		return fmt.Errorf("distance must be from %v to %v tiles", distanceMin, distanceMax)
	case d.Order < -orderMax || d.Order > orderMax:
		return fmt.Errorf("order must be from %d to %d", -orderMax, orderMax)
	case d.SelfOnly && !d.AllowSelf:
		return errors.New("self_only needs allow_self = true")
	}
	return nil
}

// Matches reports whether the action is enabled, and a selection passes its filters.
func (d *Definition) Matches(s menu.Selection) bool {
	switch {
	case !d.Enabled, s.IsSelf() && !d.AllowSelf, !s.IsSelf() && d.SelfOnly, d.LineOfSight && s.Walled:
		return false
	case d.Networked != nil && *d.Networked != (s.Serial != 0):
		return false
	case len(d.Records) > 0 && !slices.Contains(d.Records, s.Record), len(d.Entities) > 0 && !slices.Contains(d.Entities, s.Serial):
		return false
	case s.Kind == menu.Sky:
		return slices.Contains(d.Kinds, menu.Sky)
	}
	return (len(d.Kinds) == 0 || slices.Contains(d.Kinds, s.Kind)) && float64(s.Distance()) <= d.Distance
}
