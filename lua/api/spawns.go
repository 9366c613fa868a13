package api

import (
	"cmp"
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/random"
	"moonstone/lua/vm"
)

const (
	definedSpawnsMax = 4096
	spawnListMax     = 64 // areas, or templates, in one region
	spawnSizeMax     = 1_000_000
	spawnMinutesMax  = 365 * 24 * 60
	spawnIDMax       = 128
)

var (
	spawnRecord = recordOf("id", "map", "max", "call", "min_minutes", "max_minutes", "areas", "population")
	rectRecord  = recordOf("x1", "y1", "x2", "y2")
)

func (h *Host) spawnsModule() module {
	return module{name: "spawns", help: "Defines and inspects [spawn regions](spawns.md).", functions: []function{
		{"define", params(param{name: "region", kind: vm.KindTable}), "",
			"Adds a region until the scripts next load: id, map, areas, mobile_ids or item_ids, and optionally max, call, min_minutes, max_minutes, exclude and z.",
			h.defineSpawn},
		{"list", nil, "string[]", "The ids of all regions, sorted.", func(c *call) vm.Value {
			regions := h.Spawns.Regions()
			c.Charge(len(regions) * fieldCost)
			list := h.vm.NewTable(len(regions), 0)
			for _, r := range regions {
				list.Append(vm.String(r.ID))
			}
			return list.Value()
		}},
		{"get", params(text("id")), "table?", "A region's id, map, max, call, min_minutes, max_minutes, areas and present population.", h.describeSpawn},
	}}
}

func (h *Host) describeSpawn(c *call) vm.Value {
	regions := h.Spawns.Regions()
	c.Charge(sayCost + len(regions) + min(h.Store.World.Query(h.Store.Spawned).Count(), h.options.Limits.InstructionsPerResume/entitiesPerInstruction))
	i := slices.IndexFunc(regions, func(r *template.Spawn) bool { return r.ID == c.text(0) })
	if i < 0 {
		return vm.Nil
	}
	r, areas := regions[i], h.vm.NewTable(0, 0)
	for _, a := range r.Areas {
		areas.Append(h.table(rectRecord, vm.Int(a.X1), vm.Int(a.Y1), vm.Int(a.X2), vm.Int(a.Y2)))
	}
	return h.table(spawnRecord, vm.String(r.ID), vm.Int(int(r.Facet)), vm.Int(r.Max), vm.Int(r.Call), vm.Number(r.MinMinutes), vm.Number(r.MaxMinutes),
		areas.Value(), vm.Int(h.Spawns.Population()[h.Store.Symbols.Of(r.ID)]))
}

func (h *Host) defineSpawn(c *call) vm.Value {
	c.Charge(mistakeCost)
	spec := optionsOf(c, "a region", c.args[0], "id", "map", "areas", "exclude", "mobile_ids", "item_ids", "max", "call", "min_minutes", "max_minutes", "z")
	id, _ := spec.Field("id").AsString()
	defined := h.mechanics.spawns
	switch {
	case id == "" || len(id) > spawnIDMax:
		c.Raise("id must be a string of 1 to %d bytes", spawnIDMax)
	case h.Kinds.Catalog().Spawn(id) != nil || slices.Contains(defined, id):
		c.Raise("there is a spawn region %q already", id)
	case len(defined) >= definedSpawnsMax:
		c.Raise("scripts have defined %d spawn regions, which is the limit", definedSpawnsMax)
	}
	r := &template.Spawn{Name: strings.Clone(id), Facet: mapOption(c, spec)}
	r.ID = r.Name
	r.File, r.Line = c.Where()
	readSpawnNumbers(c, spec, r)
	h.readSpawnPool(c, spec, r)
	if r.Areas, r.Exclude = spawnAreas(c, spec, "areas", r.Facet), spawnAreas(c, spec, "exclude", r.Facet); len(r.Areas) == 0 {
		c.Raise("areas must list at least one { x1, y1, x2, y2 }")
	}
	h.mechanics.spawns = append(h.mechanics.spawns, r.ID)
	if h.Space.Facet(r.Facet) != nil { // as with a template, one on a map that the world lacks stays empty
		h.onCommit(func() {
			h.Spawns.Define(r, random.New(h.options.Seed, h.dice.Uint64()))
			h.onUnload(func() { h.Spawns.Withdraw(r) })
		})
	}
	return vm.Nil
}

func readSpawnNumbers(c *call, spec *vm.Table, r *template.Spawn) {
	count := func(key string, low int) int {
		if spec.Field(key).IsNil() {
			return 1
		}
		return wholeOption(c, spec, key, low, spawnSizeMax)
	}
	minutes := func(key string, low float64) float64 {
		n, ok := cmp.Or(spec.Field(key), vm.Number(low)).AsNumber()
		if ok = ok && n >= low && n <= spawnMinutesMax; !ok {
			c.Raise("%s must be a number from %g to %d", key, low, spawnMinutesMax)
		}
		return n
	}
	r.Max, r.Call, r.MinMinutes = count("max", 0), count("call", 1), minutes("min_minutes", 0)
	r.MaxMinutes = minutes("max_minutes", r.MinMinutes)
	if !spec.Field("z").IsNil() {
		r.Z = template.Some(wholeOption(c, spec, "z", geo.MinZ, geo.MaxZ))
	}
}

// listOption is the elements of an optional list in a region.
func listOption(c *call, spec *vm.Table, key string) (elements []vm.Value) {
	if spec.Field(key).IsNil() {
		return nil
	}
	list, ok := spec.Field(key).AsTable()
	if !ok || list.Len() > spawnListMax {
		c.Raise("%s must be a list of up to %d", key, spawnListMax)
	}
	for i := range list.Len() {
		elements = append(elements, list.Index(i+1))
	}
	return elements
}

func (h *Host) readSpawnPool(c *call, spec *vm.Table, r *template.Spawn) {
	for _, id := range listOption(c, spec, "mobile_ids") {
		t := h.Kinds.Catalog().Mobile(id.String())
		if t == nil || t.Abstract() {
			c.Raise("mobile_ids: there is no mobile template %s with a body", briefly(id))
		}
		r.Pool.Add(template.NPCEntry{Mobile: t}, 1)
	}
	for _, id := range listOption(c, spec, "item_ids") {
		t := h.Kinds.Catalog().Item(id.String())
		if t == nil {
			c.Raise("item_ids: there is no item template %s", briefly(id))
		}
		r.Items = append(r.Items, t)
	}
	if (r.Pool.Total() == 0) == (len(r.Items) == 0) {
		c.Raise("a region needs mobile_ids or item_ids, and not both")
	}
	if h.mechanics.spawned += r.Max; h.mechanics.spawned > h.options.EntitiesMax {
		h.mechanics.spawned -= r.Max
		c.Raise("the scripts' regions would hold more than max_entities (%d)", h.options.EntitiesMax)
	}
}

func spawnAreas(c *call, spec *vm.Table, key string, facet geo.Facet) (areas []geo.Rect) {
	width, height := facet.Size()
	for _, given := range listOption(c, spec, key) {
		area := rectOf(c, optionsOf(c, "an area", given, "x1", "y1", "x2", "y2", "x", "y", "range"))
		if area.X1 < 0 || area.Y1 < 0 || area.X2 >= width || area.Y2 >= height {
			c.Raise("%s: an area is off %s, which is %d by %d", key, facet, width, height)
		}
		areas = append(areas, area)
	}
	return areas
}

// worldPaths is the part of the world module that searches.
func (h *Host) worldPaths() module {
	takes := params(onMap, integer("x1"), integer("y1"), integer("z1"), integer("x2"), integer("y2"), integer("z2"), boolean("partial").or(no))
	return module{name: "world", functions: []function{
		{"find_path", takes, "DirectionType[]?", "As npc.find_path, for a walker at any point.", func(c *call) vm.Value {
			from, to := c.place(0), c.point(4)
			if !h.Space.Contains(from) || !h.Space.Contains(geo.Place{Point: to, Facet: from.Facet}) {
				return vm.Nil
			}
			return h.stepsOf(c, h.Pathing.Between(from, to, c.bool(7)))
		}},
	}}
}

// stepsOf charges for a search, and lists its steps. At this rate the longest search fits in the
// default budget of a hook.
func (h *Host) stepsOf(c *call, result nav.Result) vm.Value {
	if c.Charge(sayCost + result.Work/2); result.Outcome != nav.Found && result.Outcome != nav.Partial {
		return vm.Nil
	}
	steps := make([]int, len(result.Steps))
	for i, d := range result.Steps {
		steps[i] = int(d)
	}
	return h.toLua(steps)
}
