package regions

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/records"
	"moonstone/systems/region"
)

const (
	areasMax = 64
	nameMax  = 255
	// cellCost is for entering an area in one cell of the index, or taking it out.
	cellCost = 20
)

var (
	definitionKeys = slices.Concat([]string{"map", "areas", "name", "priority", "guarded", "dungeon", "music", "rune_name", "travel_only", "saved"}, template.TravelRuleNames)
	areaKeys       = []string{"x1", "y1", "x2", "y2", "z1", "z2"}
)

type definingHost struct {
	luakit.Kit
	Definitions *definitions
}

func declareDefined(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, definingHost{})
	id := script.Text("id")
	h.Declare(script.Module{Name: "region", Help: "Makes [regions](structures.md#regions-at-run-time) at run time. A reload and a restart keep them.", Functions: []script.Function{
		script.Func("define", script.Params(id, script.Table("definition")), "boolean",
			"Makes a region, or replaces the one of that id, and says whether it is new. Keys: "+strings.Join(definitionKeys, ", ")+".", h.define),
		script.Func("remove", script.Params(id), "boolean", "Ends a region that define made. False if there is none.", h.remove),
		script.Repeatable("list", nil, "string[]", "The ids of the regions that define made, the oldest first.", h.list),
	}})
}

func (h *definingHost) define(c script.Call) vm.Value {
	if id := c.Text(0); id == "" || len(id) > records.KeyMax {
		c.RaiseArg(1, "id: must have 1 to %d bytes", records.KeyMax)
	}
	def := h.readDefinition(c)
	old := h.Definitions.find(def.ID)
	h.chargeFor(c, def.region())
	h.chargeFor(c, old)
	if !h.Pending() {
		script.RaiseIf(c.Call, h.Definitions.define(def))
		return vm.Bool(old == nil)
	}
	at := c.Origin()
	h.OnCommit(func() {
		if err := h.Definitions.define(def); err != nil {
			h.Fail(at.File, at.Line, "region.define: "+err.Error(), "")
		}
	})
	return vm.Bool(old == nil)
}

func (h *definingHost) remove(c script.Call) vm.Value {
	id := c.Text(0)
	old := h.Definitions.find(id)
	h.chargeFor(c, old)
	h.OnCommit(func() { h.Definitions.remove(id) })
	return vm.Bool(old != nil)
}

func (h *definingHost) chargeFor(c script.Call, r *template.Region) {
	if r != nil {
		c.Charge(luakit.MoveCost + cellCost*region.Cells(r))
	}
}

func (h *definingHost) list(c script.Call) vm.Value {
	d := h.Definitions
	c.Charge(len(d.listed) * luakit.SenseCost)
	ids := h.VM.NewTable(len(d.listed), 0)
	for _, e := range d.Records.List(recordKind) {
		if r := d.listed[e]; r != nil {
			ids.Append(vm.String(r.ID))
		}
	}
	return ids.Value()
}

func (h *definingHost) readDefinition(c script.Call) (def definition) {
	in := readerOf(c, c.Value(1), "definition", definitionKeys)
	facet, known := luakit.MapID(in.table.Field("map"))
	if !known || !luakit.Between(facet, 0, geo.Facets-1) || h.Space.Facet(geo.Facet(facet)) == nil {
		in.refuse("map", "a map that the world has")
	}
	def.ID, def.Facet = strings.Clone(c.Text(0)), geo.Facet(facet)
	def.Name, def.RuneName = in.text("name", def.ID), in.text("rune_name", "")
	def.Priority = in.number("priority", math.MinInt32, math.MaxInt32, template.DefaultPriority)
	def.Guarded, def.Dungeon = in.flag("guarded", false), in.flag("dungeon", false)
	def.TravelOnly, def.Passing = in.flag("travel_only", false), !in.flag("saved", true)
	if def.Music, known = template.ParseMusic(in.text("music", "NoMusic")); !known {
		in.refuse("music", "the name of a track")
	}
	for bit, rule := range template.TravelRuleNames {
		if !in.flag(rule, true) {
			def.Forbids |= 1 << bit
		}
	}
	areas, isTable := in.table.Field("areas").AsTable()
	if !isTable || !luakit.Between(areas.Len(), 1, areasMax) {
		in.refuse("areas", "a list of 1 to 64 areas")
	}
	width, height := h.Space.Facet(def.Facet).Terrain.Size()
	for i := range areas.Len() {
		def.Areas = append(def.Areas, readerOf(c, areas.Get(vm.Int(i+1)), "an area", areaKeys).volume(width, height))
	}
	return def
}

// reader takes the fields of a table in define's second argument, and raises at a wrong one.
type reader struct {
	c     script.Call
	table *vm.Table
}

func readerOf(c script.Call, v vm.Value, what string, keys []string) reader {
	table, ok := v.AsTable()
	if !ok {
		c.RaiseArg(2, "%s must be a table, not %s", what, script.Briefly(v))
	}
	c.Charge(len(keys) * luakit.FieldCost)
	luakit.RefuseUnknownOptions(c, 2, table, keys)
	return reader{c, table}
}

func (r reader) refuse(key, wanted string) {
	r.c.RaiseArg(2, "%s must be %s, not %s", key, wanted, script.Briefly(r.table.Field(key)))
}

// number refuses a missing field if the fallback is out of range.
func (r reader) number(key string, least, most, fallback int) int {
	n, ok := fallback, true
	if v := r.table.Field(key); !v.IsNil() {
		n, ok = v.AsInt()
	}
	if !ok || !luakit.Between(n, least, most) {
		r.refuse(key, fmt.Sprintf("a whole number from %d to %d", least, most))
	}
	return n
}

func (r reader) flag(key string, fallback bool) bool {
	v := r.table.Field(key)
	if !v.IsNil() && v != script.Yes && v != script.No {
		r.refuse(key, "true or false")
	}
	return v == script.Yes || v.IsNil() && fallback
}

func (r reader) text(key, fallback string) string {
	v := r.table.Field(key)
	if v.IsNil() {
		return fallback
	}
	text, ok := v.AsString()
	if !ok || text == "" || len(text) > nameMax {
		r.refuse(key, fmt.Sprintf("a string of 1 to %d bytes", nameMax))
	}
	return strings.Clone(text)
}

func (r reader) volume(width, height int) (v template.Volume) {
	const required = -1
	v.X1, v.Y1 = r.number("x1", 0, width-1, required), r.number("y1", 0, height-1, required)
	v.X2, v.Y2 = r.number("x2", v.X1, width-1, required), r.number("y2", v.Y1, height-1, required)
	v.Z1 = r.number("z1", geo.MinZ, geo.MaxZ, geo.MinZ)
	v.Z2 = r.number("z2", v.Z1, geo.MaxZ, geo.MaxZ)
	return v
}
