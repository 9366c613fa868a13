package spawns

import (
	"slices"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// regionsPerInstruction is how many regions, or entries of their pools, are looked at for an instruction.
const regionsPerInstruction = 8

var nearestSpawnRecord = vm.ShapeOf("id", "map", "x", "y")

func (h *host) nearestSpawn(c script.Call) vm.Value {
	from := c.Tile(0)
	search := scriptSearch{id: c.Text(3), lists: map[*template.NPCList]bool{}}
	var nearest *template.Spawn
	var at geo.Point
	for _, r := range h.Spawns.Regions() {
		if search.work++; r.Facet != from.Facet || r.Max == 0 || !search.among(r.Pool.Choices) {
			continue
		}
		for _, area := range r.Areas {
			middle := geo.Point{X: (area.X1 + area.X2) / 2, Y: (area.Y1 + area.Y2) / 2}
			if nearest == nil || from.Distance(middle) < from.Distance(at) {
				nearest, at = r, middle
			}
		}
	}
	c.Charge(luakit.SayCost + search.work/regionsPerInstruction)
	if nearest == nil {
		return vm.Nil
	}
	return h.Record(nearestSpawnRecord, vm.String(nearest.ID), vm.Int(int(from.Facet)), vm.Int(at.X), vm.Int(at.Y))
}

// scriptSearch looks for the templates that have a script. It goes through each list once.
type scriptSearch struct {
	id    string
	lists map[*template.NPCList]bool
	work  int
}

func (s *scriptSearch) among(entries []template.NPCEntry) bool {
	s.work += len(entries)
	return slices.ContainsFunc(entries, func(entry template.NPCEntry) bool {
		if entry.List == nil {
			return entry.Mobile.Script.ID == s.id
		}
		if _, known := s.lists[entry.List]; !known {
			s.lists[entry.List] = s.among(entry.List.Entries.Choices)
		}
		return s.lists[entry.List]
	})
}
