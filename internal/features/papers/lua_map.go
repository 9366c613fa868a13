package papers

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

func (h *host) mapModule() script.Module {
	s := h.Papers
	setter := func(name, help string, params []script.Param, set func(c script.Call, item ecs.Entity) bool) script.Function {
		return script.Func(name, slices.Insert(params, 0, script.Serial), "boolean", help+" False for a held item.", h.OfItem(script.No, func(c script.Call, item ecs.Entity) vm.Value {
			c.Charge(3 * luakit.MoveCost)
			return vm.Bool(!h.Store.Held.Has(item) && set(c, item))
		}))
	}
	flag := func(name, help, key string) script.Function {
		return setter(name, help, script.Params(script.Boolean("on")), func(c script.Call, item ecs.Entity) bool { return h.Props.Set(item, key, c.Bool(1)) })
	}
	var bounds []script.Param
	for _, name := range boundNames {
		bounds = append(bounds, script.Integer(name))
	}
	return script.Module{Name: "map", Functions: []script.Function{
		script.Func("display", script.Params(script.Player, script.Serial), "boolean", "Shows a [map item](books.md#maps). False if it has no area.", func(c script.Call) vm.Value {
			c.Charge(windowCost)
			return vm.Bool(h.Store.Playing(h.Entity(c, 0)) && s.showMap(h.Entity(c, 0), h.Entity(c, 1)))
		}),
		script.Repeatable("bounds", script.Params(script.Serial), "{ x1: integer, y1: integer, x2: integer, y2: integer, width: integer, height: integer, facet: MapType }?",
			"A map item's area, and its size in pixels.", h.OfItem(vm.Nil, h.bounds)),
		setter("set_bounds", "Sets them: x to 5119, y to 4095, and 1 to 800 pixels. Pins that then lie outside it go.", bounds, h.setBounds),
		script.Repeatable("pins", script.Params(script.Serial), "{ x: integer, y: integer }[]?", "A map item's pins, in pixels.", h.OfItem(vm.Nil, func(c script.Call, item ecs.Entity) vm.Value {
			c.Charge(2 * luakit.MoveCost)
			list := h.VM.NewTable(0, 0)
			for _, p := range s.pinsOf(item) {
				list.Append(h.ToLua(hook.Fields{"x": p.x, "y": p.y}))
			}
			return list.Value()
		})),
		setter("set_pins", "Replaces them by up to 50 that lie on it.", script.Params(script.Table("pins")), h.setPins),
		setter("add_world_pin", "Adds a pin at a tile of its area.", script.Params(script.X, script.Y), func(c script.Call, item ecs.Entity) bool {
			area, drawn := s.chartOf(item)
			return drawn && s.setPins(item, append(s.pinsOf(item), area.pinAt(c.Int(1), c.Int(2))))
		}),
		flag("set_editable", "Has a map item open ready for plotting.", editableProp),
		flag("set_protected", "Keeps players from changing a map item's pins.", protectedProp),
	}}
}

func (h *host) bounds(c script.Call, item ecs.Entity) vm.Value {
	c.Charge(luakit.SayCost)
	area, drawn := h.Papers.chartOf(item)
	if !drawn {
		return vm.Nil
	}
	fields := hook.Fields{}
	for i, bound := range area.bounds() {
		fields[boundNames[i]] = *bound
	}
	return h.ToLua(fields)
}

func (h *host) setBounds(c script.Call, item ecs.Entity) bool {
	var area chart
	for i, bound := range area.bounds() {
		*bound = c.Int(i + 1)
	}
	if !area.isSound() {
		return false
	}
	for i, bound := range area.bounds() {
		if !h.Props.Set(item, "map."+boundNames[i], float64(*bound)) {
			return false
		}
	}
	pins := h.Papers.pinsOf(item)
	return pins == nil || h.Papers.setPins(item, slices.DeleteFunc(pins, func(p pin) bool { return !area.has(p) }))
}

func (h *host) setPins(c script.Call, item ecs.Entity) bool {
	list, _ := c.Value(1).AsTable()
	var pins []pin
	for i := range min(list.Len(), pinsMax+1) {
		point, isTable := list.Index(i + 1).AsTable()
		if !isTable {
			return false
		}
		x, hasX := point.Field("x").AsInt()
		y, hasY := point.Field("y").AsInt()
		if !hasX || !hasY {
			return false
		}
		pins = append(pins, pin{x, y})
	}
	return h.Papers.setPins(item, pins)
}
