package spawns

import (
	"cmp"
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

const (
	definedSpawnsMax = 4096
	spawnListMax     = 64 // areas, or templates, in one region
	spawnIDMax       = 128
)

var (
	spawnRecord = vm.ShapeOf("id", "map", "max", "call", "min_minutes", "max_minutes", "areas", "population")
	rectRecord  = vm.ShapeOf("x1", "y1", "x2", "y2")
)

// definedSpawns is the regions that one load of the scripts has defined.
type definedSpawns struct {
	ids        []string
	population int // the sum of their maxima
}

func (h *host) spawnsModule() script.Module {
	return script.Module{Name: "spawns", Help: "Defines and inspects [spawn regions](spawns.md).", Functions: []script.Function{
		script.Func("define", script.Params(script.Table("region")), "",
			"Adds a region until the scripts next load: id, map, areas, and mobile_ids, npc_list_ids or item_ids. The other keys of a spawn file, but name, are optional.",
			h.defineSpawn),
		script.Func("list", nil, "string[]", "The ids of all regions, sorted.", func(c script.Call) vm.Value {
			regions := h.Spawns.Regions()
			c.Charge(len(regions) * luakit.FieldCost)
			list := h.VM.NewTable(len(regions), 0)
			for _, r := range regions {
				list.Append(vm.String(r.ID))
			}
			return list.Value()
		}),
		script.Func("nearest", script.Params(script.Map, script.X, script.Y, script.Text("script_id")), "{ id: string, map: MapType, x: integer, y: integer }?",
			"The region on a map that is nearest to x, y and may spawn an NPC with that script_id, with the middle of its nearest area. It finds those who are asleep.",
			h.nearestSpawn),
		script.Func("get", script.Params(script.Text("id")), "table?", "A region's id, map, max, call, min_minutes, max_minutes, areas and present population.", h.describeSpawn),
	}}
}

func (h *host) describeSpawn(c script.Call) vm.Value {
	regions := h.Spawns.Regions()
	c.Charge(luakit.SayCost + len(regions) + min(h.Store.World.Query(h.Store.Spawned).Count(), h.Options.Limits.InstructionsPerResume/luakit.EntitiesPerInstruction))
	i := slices.IndexFunc(regions, func(r *template.Spawn) bool { return r.ID == c.Text(0) })
	if i < 0 {
		return vm.Nil
	}
	r, areas := regions[i], h.VM.NewTable(0, 0)
	for _, a := range r.Areas {
		areas.Append(h.Record(rectRecord, vm.Int(a.X1), vm.Int(a.Y1), vm.Int(a.X2), vm.Int(a.Y2)))
	}
	return h.Record(spawnRecord, vm.String(r.ID), vm.Int(int(r.Facet)), vm.Int(r.Max), vm.Int(r.Call), vm.Number(r.MinMinutes), vm.Number(r.MaxMinutes),
		areas.Value(), vm.Int(h.Spawns.Population()[h.Store.Symbols.Of(r.ID)]))
}

func (h *host) defineSpawn(c script.Call) vm.Value {
	c.Charge(script.MistakeCost)
	spec := script.OptionsOf(c, "a region", c.Value(0), "id", "map", "areas", "exclude", "mobile_ids", "npc_list_ids", "item_ids",
		"max", "call", "min_minutes", "max_minutes", "only_outside", "pref_z", "z")
	id, _ := spec.Field("id").AsString()
	defined := h.spawns.ids
	switch {
	case id == "" || len(id) > spawnIDMax:
		c.Raise("id must be a string of 1 to %d bytes", spawnIDMax)
	case h.Kinds.Catalog().Spawn(id) != nil || slices.Contains(defined, id):
		c.Raise("there is a spawn region %q already", id)
	case len(defined) >= definedSpawnsMax:
		c.Raise("scripts have defined %d spawn regions, which is the limit", definedSpawnsMax)
	}
	r := &template.Spawn{Name: strings.Clone(id), Facet: luakit.MapOption(c, spec)}
	r.ID = r.Name
	r.File, r.Line = c.Where()
	readSpawnNumbers(c, spec, r)
	readSpawnPlacement(c, spec, r)
	h.readSpawnPool(c, spec, r)
	h.spawns.ids = append(h.spawns.ids, r.ID)
	if h.Space.Facet(r.Facet) != nil { // as with a template, one on a map that the world lacks stays empty
		h.OnCommit(func() {
			h.Spawns.Define(r, random.New(h.Options.Seed, h.Dice.Uint64()))
			h.OnUnload(func() { h.Spawns.Withdraw(r) })
		})
	}
	return vm.Nil
}

func readSpawnNumbers(c script.Call, spec *vm.Table, r *template.Spawn) {
	count := func(key string, low int) int {
		if spec.Field(key).IsNil() {
			return 1
		}
		return luakit.WholeOption(c, spec, key, low, template.SpawnPopulationMax)
	}
	minutes := func(key string, low float64) float64 {
		n, ok := cmp.Or(spec.Field(key), vm.Number(low)).AsNumber()
		if ok = ok && n >= low && n <= template.SpawnMinutesMax; !ok {
			c.Raise("%s must be a number from %g to %d", key, low, template.SpawnMinutesMax)
		}
		return n
	}
	r.Max, r.Call, r.MinMinutes = count("max", 0), count("call", 1), minutes("min_minutes", 0)
	r.MaxMinutes = minutes("max_minutes", r.MinMinutes)
}

func readSpawnPlacement(c script.Call, spec *vm.Table, r *template.Spawn) {
	if r.Areas, r.Exclude = spawnAreas(c, spec, "areas", r.Facet), spawnAreas(c, spec, "exclude", r.Facet); len(r.Areas) == 0 {
		c.Raise("areas must list at least one { x1, y1, x2, y2 }")
	}
	outside := spec.Field("only_outside")
	if r.OnlyOutside = outside == script.Yes; !outside.IsNil() && outside.Kind() != vm.KindBool {
		c.Raise("only_outside must be true or false, not %s", script.Briefly(outside))
	}
	if !spec.Field("pref_z").IsNil() {
		r.PrefZ = template.Some(luakit.WholeOption(c, spec, "pref_z", geo.MinZ, geo.MaxZ-geo.MinZ))
	}
	if !spec.Field("z").IsNil() {
		r.Z = template.Some(luakit.WholeOption(c, spec, "z", geo.MinZ, geo.MaxZ))
	}
}

func (h *host) readSpawnPool(c script.Call, spec *vm.Table, r *template.Spawn) {
	for _, id := range luakit.ListOption(c, spec, "mobile_ids", spawnListMax) {
		t := h.Kinds.Catalog().Mobile(id.String())
		if t == nil || t.Abstract() {
			c.Raise("mobile_ids: there is no mobile template %s with a body", script.Briefly(id))
		}
		r.AddMobile(t)
	}
	for _, id := range luakit.ListOption(c, spec, "npc_list_ids", spawnListMax) {
		list := h.Kinds.Catalog().NPCList(id.String())
		if list == nil {
			c.Raise("npc_list_ids: there is no NPC list %s", script.Briefly(id))
		}
		r.AddList(list)
	}
	for _, id := range luakit.ListOption(c, spec, "item_ids", spawnListMax) {
		t := h.Kinds.Catalog().Item(id.String())
		if t == nil {
			c.Raise("item_ids: there is no item template %s", script.Briefly(id))
		}
		r.Items = append(r.Items, t)
	}
	if (r.Pool.Total() == 0) == (len(r.Items) == 0) {
		c.Raise("a region needs NPCs (mobile_ids, npc_list_ids) or item_ids, and not both")
	}
	if h.spawns.population += r.Max; h.spawns.population > h.Options.EntitiesMax {
		h.spawns.population -= r.Max
		c.Raise("the scripts' regions would hold more than max_entities (%d)", h.Options.EntitiesMax)
	}
}

func spawnAreas(c script.Call, spec *vm.Table, key string, facet geo.Facet) (areas []geo.Rect) {
	width, height := facet.Size()
	for _, given := range luakit.ListOption(c, spec, key, spawnListMax) {
		area := luakit.RectOf(c, script.OptionsOf(c, "an area", given, "x1", "y1", "x2", "y2", "x", "y", "range"))
		if area.X1 < 0 || area.Y1 < 0 || area.X2 >= width || area.Y2 >= height {
			c.Raise("%s: an area is off %s, which is %d by %d", key, facet, width, height)
		}
		areas = append(areas, area)
	}
	return areas
}
