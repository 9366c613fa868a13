package gump

import "unicode/utf8"

// controls is what a reply may name.
type controls struct {
	buttons  map[int]bool
	switches map[int]radioGroup
	entries  map[int]int // the most characters
}

// radioGroup is radios that exclude each other. A checkbox has the zero group.
type radioGroup struct{ number, page int }

func (c controls) allow(r Reply) bool {
	if !c.buttons[r.Button] {
		return false
	}
	ticked, chosen, filled := map[int]bool{}, map[radioGroup]bool{}, map[int]bool{}
	for _, id := range r.Switches {
		group, shown := c.switches[id]
		if !shown || ticked[id] || chosen[group] {
			return false
		}
		ticked[id], chosen[group] = true, group != radioGroup{}
	}
	for _, entry := range r.Entries {
		most, shown := c.entries[entry.ID]
		if !shown || filled[entry.ID] || utf8.RuneCountInString(entry.Text) > most {
			return false
		}
		filled[entry.ID] = true
	}
	return true
}
