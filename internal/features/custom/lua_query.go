package custom

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

const (
	// filterMax bounds with, and without.
	filterMax = 16
	// What one instruction pays for.
	archetypesPerInstruction = 2
	tilesPerInstruction      = 256
)

// filter is a query as a script wrote it.
type filter struct {
	with, without []*component
	area          *mapArea
}

// mapArea is a rectangle of a map.
type mapArea struct {
	geo.Rect
	facet geo.Facet
}

func (h *host) filterOf(c script.Call, spec *vm.Table) filter {
	f := filter{with: h.componentList(c, spec, "with"), without: h.componentList(c, spec, "without")}
	if given := spec.Field("area"); !given.IsNil() {
		area := script.OptionsOf(c, "area", given, "map", "x1", "y1", "x2", "y2", "x", "y", "z", "range")
		f.area = &mapArea{luakit.RectOf(c, area), luakit.MapOption(c, area)}
	}
	return f
}

// componentList reads a name or a list of names.
func (h *host) componentList(c script.Call, spec *vm.Table, key string) (list []*component) {
	add := func(name vm.Value) {
		if name.Kind() != vm.KindString || len(list) == filterMax {
			c.Raise("%s must be the name of a component, or a list of up to %d", key, filterMax)
		}
		t, err := h.componentNamed(name.String())
		script.RaiseIf(c.Call, err)
		list = append(list, t)
	}
	given := spec.Field(key)
	if names, isList := given.AsTable(); isList {
		for _, name := range names.All() {
			add(name)
		}
	} else if !given.IsNil() {
		add(given)
	}
	return list
}

// selection is a filter that is ready to run.
type selection struct {
	*ecs.Query
	area *mapArea
}

// selectionOf is false if nothing can match, since the world has yet to hear of a component.
func (h *host) selectionOf(f filter) (selection, bool) {
	with, without := []ecs.Component{h.Store.Serial}, []ecs.Component(nil)
	if f.area != nil {
		with = append(with, h.Store.Position)
	}
	for _, t := range f.with {
		if t.id == nil {
			return selection{}, false
		}
		with = append(with, t.id)
	}
	for _, hidden := range h.ecs.hidden {
		without = append(without, hidden())
	}
	for _, t := range f.without {
		if t.id != nil {
			without = append(without, t.id)
		}
	}
	return selection{h.Store.World.Query(with...).Without(without...), f.area}, true
}

func (h *host) selects(s selection, e ecs.Entity) bool {
	if !s.Matches(e) {
		return false
	}
	if s.area == nil {
		return true
	}
	at := h.Store.Position.Get(e)
	return at.Facet == s.area.facet && s.area.Contains(int(at.X), int(at.Y))
}

// matches lists the selected entities, from the index of places or from the tables, whichever is less
// work. It tells pay of the work, beforehand where it can.
func (h *host) matches(s selection, pay func(instructions int)) (found []ecs.Entity) {
	count := s.Count()
	if s.area == nil {
		pay(count / luakit.EntitiesPerInstruction)
		return h.entitiesOf(s, count)
	}
	facet := h.Space.Facet(s.area.facet)
	if facet == nil {
		return nil
	}
	width, height := facet.Terrain.Size()
	area := s.area.Overlap(geo.Rect{X2: width - 1, Y2: height - 1})
	if area.Empty() {
		return nil
	}
	// Places are taken to be so crowded that each instruction's worth has several things in it.
	const crowding = 8
	if places := area.Width() * area.Height() / tilesPerInstruction; places*crowding < count {
		pay(places)
		h.near = h.near[:0]
		for _, index := range []*spatial.Index{facet.Players, facet.NPCs, facet.Items} {
			h.near = index.Inside(h.near, area)
		}
		pay(len(h.near))
		for _, entry := range h.near {
			found = append(found, entry.Entity)
		}
	} else {
		pay(count)
		found = h.entitiesOf(s, count)
	}
	return slices.DeleteFunc(found, func(e ecs.Entity) bool { return !h.selects(s, e) })
}

// entitiesOf lists the count entities of a query, in the spare list if that is of about the right size.
func (h *host) entitiesOf(s selection, count int) []ecs.Entity {
	list := h.ecs.spare[:0]
	if cap(list) < count || cap(list) >= 2*count {
		return s.Entities()
	}
	h.ecs.spare = nil
	for table := range s.Tables {
		list = append(list, table.Entities()...)
	}
	return list
}

func (h *host) selectionArg(c script.Call) (selection, bool) {
	c.Charge(archetypeMoveCost + h.Store.World.Archetypes()/archetypesPerInstruction)
	return h.selectionOf(h.filterOf(c, script.OptionsOf(c, "a query", c.Value(0), "with", "without", "area")))
}

func (h *host) listMatches(c script.Call) vm.Value {
	var serials []int
	if s, ok := h.selectionArg(c); ok {
		found := h.matches(s, c.Charge)
		c.Charge(len(found) * luakit.SenseCost)
		for _, e := range found {
			serials = append(serials, int(h.Store.SerialOf(e)))
		}
	}
	slices.Sort(serials)
	return h.ToLua(serials)
}

func (h *host) countMatches(c script.Call) vm.Value {
	switch s, ok := h.selectionArg(c); {
	case !ok:
		return vm.Int(0)
	case s.area == nil:
		return vm.Int(s.Count())
	default:
		return vm.Int(len(h.matches(s, c.Charge)))
	}
}
