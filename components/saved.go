package components

import (
	"slices"
	"strings"

	"moonstone/engine/random"
	"moonstone/engine/store/record"
)

// declareSaved says how the components are stored. See docs/saving.md before changing a field.
func (s *Store) declareSaved() {
	Save(s, s.Random, 1, func(f *record.Fields, stream *random.Stream) { record.Int(f, "state", stream) })
	Save(s, s.Position, 1, positionFields)
	Save(s, s.Name, 1, func(f *record.Fields, name *Name) { record.Text(f, "name", name) })
	Save(s, s.Props, 1, propsFields)
	Save(s, s.Spawned, 1, func(f *record.Fields, v *Spawned) { s.symbolField(f, "region", &v.Region) })
	s.declareSavedTravel()
	s.declareSavedMobiles()
	s.declareSavedItems()
	s.declareSavedDecorations()
	s.declareSavedStatus()
	s.declareSavedBehaviours()
	s.declareSavedPets()
	s.declareSavedTrade()
	s.declareSavedCombat()
	s.declareSavedCharacters()
}

func (s *Store) declareSavedMobiles() {
	Save(s, s.Mobile, 1, func(f *record.Fields, v *Mobile) {
		s.symbolField(f, "template", &v.Template)
		record.Int(f, "body", &v.Body)
		record.Int(f, "hue", &v.Hue)
		record.Int(f, "flags", &v.Flags)
		record.Int(f, "notoriety", &v.Notoriety)
		record.Int(f, "race", &v.Race)
		record.Int(f, "role", &v.Role)
	})
	Save(s, s.Stats, 1, func(f *record.Fields, v *Stats) {
		record.Int(f, "strength", &v.Strength)
		record.Int(f, "dexterity", &v.Dexterity)
		record.Int(f, "intelligence", &v.Intelligence)
		record.Group(f, "hits", &v.Hits, poolFields)
		record.Group(f, "mana", &v.Mana, poolFields)
		record.Group(f, "stamina", &v.Stamina, poolFields)
		record.Int(f, "fame", &v.Fame)
		record.Int(f, "karma", &v.Karma)
	})
	Save(s, s.Skills, 1, func(f *record.Fields, skills *Skills) {
		record.List(f, "skills", skills, func(f *record.Fields, v *Skill) {
			record.Int(f, "id", &v.ID)
			record.Int(f, "lock", &v.Lock)
			record.Int(f, "value", &v.Value)
			record.Int(f, "cap", &v.Cap)
		})
	})
	Save(s, s.Player, 1, func(f *record.Fields, v *Player) {
		record.Int(f, "account", &v.AccountID)
		record.Int(f, "slot", &v.Slot)
		record.Group(f, "left_at", &v.LeftAt, positionFields)
	})
	Save(s, s.Mind, 2, func(f *record.Fields, v *Mind) { record.Bool(f, "newborn", &v.Newborn) })
	Save(s, s.Home, 2, func(f *record.Fields, v *Home) {
		record.Int(f, "x1", &v.X1)
		record.Int(f, "y1", &v.Y1)
		record.Int(f, "x2", &v.X2)
		record.Int(f, "y2", &v.Y2)
		record.Int(f, "z", &v.Z)
		record.Bool(f, "has_z", &v.HasZ)
	})
}

func positionFields(f *record.Fields, v *Position) {
	record.Int(f, "x", &v.X)
	record.Int(f, "y", &v.Y)
	record.Int(f, "z", &v.Z)
	record.Int(f, "facet", &v.Facet)
	record.Int(f, "facing", &v.Facing)
}

func poolFields(f *record.Fields, v *Pool) {
	record.Int(f, "now", &v.Now)
	record.Int(f, "max", &v.Max)
}

// propsFields stores props in the order of their keys, so that equal props give equal bytes.
func propsFields(f *record.Fields, props *Props) {
	type prop struct {
		key   string
		value any
	}
	list := make([]prop, 0, len(*props))
	for key, value := range *props {
		list = append(list, prop{key, value})
	}
	slices.SortFunc(list, func(a, b prop) int { return strings.Compare(a.key, b.key) })
	record.List(f, "props", &list, func(f *record.Fields, p *prop) {
		record.Text(f, "key", &p.key)
		record.Scalar(f, "value", &p.value)
	})
	if f.Loading() {
		*props = make(Props, len(list))
		for _, p := range list {
			(*props)[p.key] = p.value
		}
	}
}
