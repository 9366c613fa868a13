package spawn

import (
	"cmp"
	"slices"

	"moonstone/content/template"
)

// Replace puts new regions in place of old ones. One with the same id keeps its population, its timer
// and its dice. The population of one that is gone stays in the world.
func (s *System) Replace(old, spawns []*template.Spawn) {
	before := make(map[string]*region, len(old))
	for _, r := range s.regionsOf(old) {
		before[r.ID] = r
	}
	replaced := func(r *region) bool { return before[r.ID] == r }
	s.regions, s.filling = slices.DeleteFunc(s.regions, replaced), slices.DeleteFunc(s.filling, replaced)
	kept := len(s.regions)
	s.enlist(spawns)
	for _, r := range s.regions[kept:] {
		// A round that was under way is still due, and so goes on at the next examination.
		if was := before[r.ID]; was != nil {
			r.stream, r.due, r.started = was.stream, was.due, was.started
		}
	}
	slices.SortStableFunc(s.regions, func(a, b *region) int { return cmp.Compare(a.ID, b.ID) })
}
