package structures

import (
	"math"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/factory"
	"moonstone/systems/hook"
	"moonstone/systems/target"
)

const (
	// outsideCost is for a search for a place outside, which may bake the chunks round a structure.
	outsideCost = 20_000

	boundsType = "x1: integer, y1: integer, x2: integer, y2: integer"
)

var (
	structureRecord = vm.ShapeOf("multi", "moving", "x1", "y1", "x2", "y2")
	shapeRecord     = vm.ShapeOf("parts", "x1", "y1", "x2", "y2")
	partRecord      = vm.ShapeOf("graphic", "x", "y", "z", "visible")
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Structures *System
	Targets    *target.System
	Factory    *factory.Factory
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	multi := script.Integer("multi")
	h.Declare(script.Module{
		Name: "structure",
		Help: "Houses, boats and whatever else is built from a shape: see [the guide](structures.md). A structure is an item, so `item` makes, moves and deletes it.",
		Functions: []script.Function{
			script.Repeatable("at", script.Params(script.Map, script.X, script.Y, script.Z.Or(vm.Nil)), "integer?",
				"The structure that has a part on the tile, or with z, that the place is in or on.", h.at),
			script.Repeatable("get", script.Params(script.Serial), "{ multi: integer, moving: boolean, "+boundsType+" }?",
				"Its shape's id and its bounds on the map. Nil unless it is a structure that stands in the world.", h.get),
			script.Repeatable("shape", script.Params(multi), "{ parts: { graphic: integer, x: integer, y: integer, z: integer, visible: boolean }[], "+boundsType+" }?",
				"A shape's parts and bounds, as offsets from its origin. Nil if the terrain has no such shape.", h.shape),
			script.Func("set", script.Params(script.Serial, multi, script.Boolean("moving").Or(vm.Nil)), "boolean",
				"Gives a shape to an item on the ground, or another to a structure. False if the terrain has no such shape, or the item is a door, a pile, a player's house or boat, or not on the ground.", h.set),
			script.Repeatable("mobiles", script.Params(script.Serial), "integer[]", "The players and NPCs in or on it.",
				func(c script.Call) vm.Value { return h.list(c, h.Structures.Mobiles) }),
			script.Repeatable("items", script.Params(script.Serial), "integer[]", "The items that lie in or on it.",
				func(c script.Call) vm.Value { return h.list(c, h.Structures.Items) }),
			script.Func("set_down", script.Params(script.Serial, script.Integer("structure")), "boolean",
				"Moves a mobile to the nearest open ground outside the structure. False if there is none within 16 tiles of it.", h.OfMobile(script.No, h.setDown)),
			script.Func("ask_place", script.Params(script.Player, multi, script.Callback("fn"), luakit.DialogOptionsParam), "boolean",
				"Gives a cursor that shows the shape, and calls fn once, with its origin as `{kind = \"location\", map, x, y, z}` or with `{kind = \"canceled\", reason}`. Options: source, range, reach, hue, offset_x, offset_y, offset_z.", h.askPlace),
		},
	})
	h.exposeEvents()
}

func (h *host) at(c script.Call) vm.Value {
	c.Charge(luakit.SenseCost)
	var e ecs.Entity
	if c.Given(3) {
		e = h.Structures.Holding(c.Place(0))
	} else {
		e = h.Structures.At(c.Tile(0))
	}
	if e.IsZero() {
		return vm.Nil
	}
	return h.SerialValue(e)
}

func (h *host) get(c script.Call) vm.Value {
	standing, ok := h.Space.Standing(h.Entity(c, 0))
	if !ok {
		return vm.Nil
	}
	c.Charge(6 * luakit.FieldCost)
	b := standing.Bounds()
	return h.Record(structureRecord, vm.Int(int(standing.Multi)), vm.Bool(standing.Moving), vm.Int(b.X1), vm.Int(b.Y1), vm.Int(b.X2), vm.Int(b.Y2))
}

// shapeAt is the shape that argument i names, or nil.
func (h *host) shapeAt(c script.Call, i int) *terrain.Shape {
	if !luakit.IsWord(c.Int(i)) {
		return nil
	}
	return h.Space.Shape(uint16(c.Int(i)))
}

func (h *host) shape(c script.Call) vm.Value {
	shape := h.shapeAt(c, 0)
	if shape == nil {
		return vm.Nil
	}
	c.Charge(len(shape.Parts()) * 5 * luakit.FieldCost)
	parts, b := h.VM.NewTable(len(shape.Parts()), 0), shape.Bounds()
	for _, p := range shape.Parts() {
		parts.Append(h.Record(partRecord, vm.Int(int(p.Graphic)), vm.Int(int(p.X)), vm.Int(int(p.Y)), vm.Int(int(p.Z)), vm.Bool(p.Visible)))
	}
	return h.Record(shapeRecord, parts.Value(), vm.Int(b.X1), vm.Int(b.Y1), vm.Int(b.X2), vm.Int(b.Y2))
}

func (h *host) set(c script.Call) vm.Value {
	e := h.Entity(c, 0)
	if item := h.Store.Item.Get(e); item == nil || item.Amount > 1 || h.shapeAt(c, 1) == nil || !h.Store.Position.Has(e) || h.Store.Door.Has(e) {
		return script.No
	}
	if h.Factory.IsBusy.Ask(e) { // its feature has recorded its shape
		return script.No
	}
	c.Charge(luakit.MoveCost)
	if !h.Store.Structure.Has(e) {
		h.Store.Decay.Remove(e) // which it had as something that could be lifted
	}
	as := components.ValueOf(h.Store.Structure, e)
	if as.Multi = uint16(c.Int(1)); c.Given(2) {
		as.Moving = c.Bool(2)
	}
	h.Space.Reshape(e, as)
	return script.Yes
}

func (h *host) list(c script.Call, held func([]ecs.Entity, ecs.Entity) []ecs.Entity) vm.Value {
	structure := h.Entity(c, 0)
	found := held(nil, structure)
	if bounds, ok := h.Structures.Footprint(structure); ok {
		c.Charge(bounds.Width() + bounds.Height() + luakit.SenseCost*max(len(found), len(h.Structures.near)))
	}
	list := h.VM.NewTable(len(found), 0)
	for _, e := range found {
		list.Append(h.SerialValue(e))
	}
	return list.Value()
}

func (h *host) setDown(c script.Call, mobile ecs.Entity) vm.Value {
	structure := h.Entity(c, 1)
	if !h.Store.Structure.Has(structure) || !h.Store.Position.Has(structure) {
		return script.No
	}
	c.Charge(outsideCost)
	return vm.Bool(h.Structures.SetDown(mobile, structure))
}

func (h *host) askPlace(c script.Call) vm.Value {
	o := luakit.DialogOptionsAt(c, 3, "reach", "hue", "offset_x", "offset_y", "offset_z")
	if h.shapeAt(c, 1) == nil {
		return script.No
	}
	offset := func(name string) int { return o.Number(name, -terrain.ShapeReach, terrain.ShapeReach, 0) }
	preview := target.Preview{
		Shown: true, Multi: uint16(c.Int(1)), Hue: uint16(o.Number("hue", 0, math.MaxUint16, 0)),
		Offset: geo.Point{X: offset("offset_x"), Y: offset("offset_y"), Z: offset("offset_z")},
	}
	reach := o.Tiles("reach", 1, 0)
	return h.AwaitDialog(c, c.Value(2), o, func(player ecs.Entity, a luakit.Awaited) {
		h.Targets.Ask(player, target.Cursor{
			Location: true, ThroughWalls: true, Reach: reach, Preview: preview, Source: a.Source, OnCancel: a.CancelCursor,
			OnPick: func(pick target.Pick) {
				at, by := pick.Place, preview.Offset
				a.Answer(hook.Fields{"kind": "location", "map": int(at.Facet), "x": at.X - by.X, "y": at.Y - by.Y, "z": at.Z - by.Z})
			},
		})
	})
}
