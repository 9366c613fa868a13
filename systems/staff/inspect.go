package staff

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/command"
)

// elementsMax is how many elements of a list or a table inspect shows. The rest are counted.
const elementsMax = 24

func (t *Tools) inspect(call *command.Call, e ecs.Entity) error {
	call.Reply("%s:", t.label(e))
	list(call, t.Store.World.ComponentsOf(e), func(c ecs.Component) string {
		return c.Name() + ": " + Show(t.Store, c, e)
	})
	return nil
}

// Show writes the value of a component that e has, with serials for its entities and ids for its symbols.
func Show(store *components.Store, c ecs.Component, e ecs.Entity) string {
	return show(store, reflect.ValueOf(c.Value(e)).Elem())
}

func show(store *components.Store, v reflect.Value) string {
	if !v.CanInterface() {
		return fmt.Sprint(v)
	}
	switch value := v.Interface().(type) {
	case ecs.Entity:
		return hex(store.SerialOf(value))
	case components.Serial:
		return hex(value)
	case components.Symbol:
		return fmt.Sprintf("%q", store.Symbols.ID(value))
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64) + asMoment(value)
	case int64, int:
		return fmt.Sprint(value) + asMoment(float64(reflect.ValueOf(value).Int()))
	case fmt.Stringer:
		return fmt.Sprint(value)
	}
	var parts []string
	switch v.Kind() {
	case reflect.Interface:
		if !v.IsNil() {
			return show(store, v.Elem())
		}
	case reflect.String:
		return fmt.Sprintf("%.80q", v)
	case reflect.Struct:
		mobile, isMobile := v.Interface().(components.Mobile)
		for field, value := range v.Fields() {
			if field.Name != "Role" || !isMobile || mobile.IsPlayer() { // an NPC has no account
				parts = append(parts, field.Name+"="+show(store, value))
			}
		}
		return "{" + strings.Join(parts, " ") + "}"
	case reflect.Slice, reflect.Array:
		for i := range min(v.Len(), elementsMax) {
			parts = append(parts, show(store, v.Index(i)))
		}
		return bracket(parts, v.Len())
	case reflect.Map:
		for key, value := range v.Seq2() {
			parts = append(parts, show(store, key)+"="+show(store, value))
		}
		slices.Sort(parts)
		return bracket(parts[:min(len(parts), elementsMax)], v.Len())
	}
	return fmt.Sprint(v)
}

// asMoment is the date that a number would be, if it is a likely Unix time in seconds or milliseconds. Scripts
// keep times as plain numbers. The range lies between the serials of items and those of records.
func asMoment(n float64) string {
	const earliest, latest = 1.6e9, 1 << 31
	for _, seconds := range [...]float64{n, n / 1000} {
		if seconds >= earliest && seconds < latest {
			return time.Unix(int64(seconds), 0).UTC().Format(" (2006-01-02 15:04:05 UTC)")
		}
	}
	return ""
}

func bracket(shown []string, all int) string {
	if all > len(shown) {
		shown = append(shown, fmt.Sprintf("and %d more", all-len(shown)))
	}
	return "[" + strings.Join(shown, " ") + "]"
}
