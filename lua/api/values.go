package api

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// entity is what argument i names, or the zero Entity.
func (h *Host) entity(c *call, i int) ecs.Entity {
	if n := c.int(i); n > 0 && n <= math.MaxInt32 {
		return h.Store.Find(components.Serial(n))
	}
	return ecs.Entity{}
}

// mobile is the mobile in the world that argument i names, if there is one.
func (h *Host) mobile(c *call, i int) (ecs.Entity, bool) {
	e := h.entity(c, i)
	return e, h.Store.Mobile.Has(e) && h.Store.Position.Has(e)
}

// ofMobile makes the body of a function whose first argument is a mobile in the world. For any
// other serial the function gives unknown.
func (h *Host) ofMobile(unknown vm.Value, run func(c *call, e ecs.Entity) vm.Value) func(*call) vm.Value {
	return func(c *call) vm.Value {
		if e, ok := h.mobile(c, 0); ok {
			return run(c, e)
		}
		return unknown
	}
}

// ofNPC is ofMobile for NPCs alone.
func (h *Host) ofNPC(unknown vm.Value, run func(c *call, npc ecs.Entity) vm.Value) func(*call) vm.Value {
	return func(c *call) vm.Value {
		if e := h.entity(c, 0); h.isNPC(e) {
			return run(c, e)
		}
		return unknown
	}
}

func (h *Host) isNPC(e ecs.Entity) bool { return h.Store.Mind.Has(e) && h.Store.Position.Has(e) }

func (h *Host) placeOf(e ecs.Entity) geo.Place { return h.Store.Position.Get(e).Place() }

func (h *Host) serialValue(e ecs.Entity) vm.Value { return vm.Int(int(h.Store.SerialOf(e))) }

// serials is a list of the entries' serials.
func (h *Host) serials(entries []spatial.Entry) vm.Value {
	list := h.vm.NewTable(len(entries), 0)
	for _, entry := range entries {
		list.Append(h.serialValue(entry.Entity))
	}
	return list.Value()
}

func (h *Host) table(shape vm.Shape, values ...vm.Value) vm.Value {
	return h.vm.NewRecord(shape, values...).Value()
}

var locationRecord = vm.ShapeOf("x", "y", "z", "map")

const locationType = "{ x: integer, y: integer, z: integer, map: MapType }"

func (h *Host) location(place geo.Place) vm.Value {
	return h.table(locationRecord, vm.Int(place.X), vm.Int(place.Y), vm.Int(place.Z), vm.Int(int(place.Facet)))
}

func optionalInt(n template.Optional[int]) vm.Value {
	if n.Set {
		return vm.Int(n.Value)
	}
	return vm.Nil
}

// optionalText is nil for empty text.
func optionalText(s string) vm.Value {
	if s != "" {
		return vm.String(s)
	}
	return vm.Nil
}

func between(n, low, high int) bool { return n >= low && n <= high }

func isWord(n int) bool { return between(n, 0, math.MaxUint16) }

func isCliloc(n int) bool { return between(n, 1, math.MaxInt32) }

// toLua converts an argument of a hook, or a prop.
func (h *Host) toLua(value any) vm.Value {
	switch v := value.(type) {
	case nil:
		return vm.Nil
	case vm.Value:
		return v
	case bool:
		return vm.Bool(v)
	case int:
		return vm.Int(v)
	case float64:
		return vm.Number(v)
	case string:
		return vm.String(v)
	case components.Serial:
		return vm.Int(int(v))
	case []int:
		list := h.vm.NewTable(len(v), 0)
		for _, n := range v {
			list.Append(vm.Int(n))
		}
		return list.Value()
	case hook.Fields:
		table := h.vm.NewTable(0, len(v))
		for _, name := range slices.Sorted(maps.Keys(v)) {
			table.SetField(name, h.toLua(v[name]))
		}
		return table.Value()
	}
	panic(fmt.Sprintf("api: a script cannot be given a %T", value))
}
