package custom

import (
	"math"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/vm"
)

const readOnlyReason = "only the shard changes it"

func computed(name string, is fieldType, get func(ecs.Entity) vm.Value) *field {
	f := newField(name, is)
	f.get, f.instead = get, readOnlyReason
	return f
}

// whole is a read-only integer in a built-in component.
func whole[T any](m *ecs.Map[T], name string, get func(*T) int) *field {
	return computed(name, integerField, func(e ecs.Entity) vm.Value { return vm.Int(get(m.Get(e))) })
}

func flag[T any](m *ecs.Map[T], name string, get func(*T) bool) *field {
	return computed(name, booleanField, func(e ecs.Entity) vm.Value { return vm.Bool(get(m.Get(e))) })
}

func word[T any](m *ecs.Map[T], name string, get func(*T) string) *field {
	return computed(name, stringField, func(e ecs.Entity) vm.Value { return vm.String(get(m.Get(e))) })
}

// through names the function that changes a read-only field.
func (f *field) through(function string) *field {
	f.instead = "use " + function
	return f
}

// within lets scripts write an integer, through its component's apply.
func (f *field) within(low, high int) *field {
	f.instead, f.low, f.high = "", low, high
	return f
}

// setting lets scripts write a field on its own.
func (f *field) setting(set func(ecs.Entity, vm.Value)) *field {
	f.instead, f.set = "", set
	return f
}

func builtIn(id ecs.Component, fields ...*field) *component {
	return &component{name: id.Name(), id: id, fields: fields, fixed: true}
}

// intOr is a value that has been checked, or for Nil the one that stays.
func intOr[T ~int8 | ~int16 | ~int32 | ~uint8 | ~uint16](value vm.Value, kept T) T {
	if n, given := value.AsInt(); given {
		return T(n)
	}
	return kept
}

func (h *host) builtInComponents() []*component {
	s := h.Store
	type (
		item      = components.Item
		contained = components.Contained
		door      = components.Door
	)
	return []*component{
		h.positionComponent(), h.mobileComponent(), h.statsComponent(), h.nameComponent(), h.homeComponent(),
		builtIn(s.Player, whole(s.Player, "account_id", func(p *components.Player) int { return int(p.AccountID) })),
		{name: "npc", id: s.Mind, fixed: true},
		builtIn(s.Spawned, word(s.Spawned, "region", func(v *components.Spawned) string { return s.Symbols.ID(v.Region) })),
		builtIn(s.Item,
			word(s.Item, "template", func(v *item) string { return s.Symbols.ID(v.Template) }),
			whole(s.Item, "item_id", func(v *item) int { return int(v.Graphic) }).through("item.set_item_id"),
			whole(s.Item, "hue", func(v *item) int { return int(v.Hue) }).through("item.set_hue"),
			whole(s.Item, "amount", func(v *item) int { return int(v.Amount) }).through("item.set_amount")),
		builtIn(s.Contained,
			whole(s.Contained, "parent", func(v *contained) int { return int(v.Parent) }).through("item.move_into"),
			whole(s.Contained, "layer", func(v *contained) int { return int(v.Layer) }).through("item.equip")),
		builtIn(s.Door,
			flag(s.Door, "open", func(v *door) bool { return v.Open }).through("item.set_open"),
			flag(s.Door, "locked", func(v *door) bool { return v.Locked }).through("item.set_locked")),
		builtIn(s.Criminal, whole(s.Criminal, "expires", func(v *components.Criminal) int { return int(v.Until) }).through("mobile.set_criminal")),
		builtIn(s.Poison, whole(s.Poison, "level", func(v *components.Poison) int { return int(v.Level) })),
	}
}

func (h *host) positionComponent() *component {
	type position = components.Position
	m := h.Store.Position
	t := builtIn(m,
		whole(m, "x", func(p *position) int { return int(p.X) }).within(0, math.MaxInt16),
		whole(m, "y", func(p *position) int { return int(p.Y) }).within(0, math.MaxInt16),
		whole(m, "z", func(p *position) int { return int(p.Z) }).within(geo.MinZ, geo.MaxZ),
		whole(m, "map", func(p *position) int { return int(p.Facet) }).within(0, geo.Facets-1),
		whole(m, "direction", func(p *position) int { return int(p.Facing) }).through("npc.face"))
	t.refuses = func(e ecs.Entity) string { return h.forItems(e, "item.move_to") }
	t.apply = func(e ecs.Entity, v []vm.Value) bool {
		at := *m.Get(e)
		at.X, at.Y, at.Z, at.Facet = intOr(v[0], at.X), intOr(v[1], at.Y), intOr(v[2], at.Z), intOr(v[3], at.Facet)
		return h.Movement.Teleport(e, at.Place())
	}
	return t
}

func (h *host) forItems(e ecs.Entity, function string) string {
	if h.Store.Item.Has(e) {
		return "for an item, use " + function
	}
	return ""
}

func (h *host) mobileComponent() *component {
	type mobile = components.Mobile
	m := h.Store.Mobile
	state := func(name string, mark components.MobileFlags) *field {
		return flag(m, name, func(v *mobile) bool { return v.Is(mark) })
	}
	marked := func(name string, mark components.MobileFlags) *field {
		return state(name, mark).setting(func(e ecs.Entity, on vm.Value) { h.Condition.Mark(e, mark, on.Truthy()) })
	}
	return builtIn(m,
		word(m, "template", func(v *mobile) string { return h.Store.Symbols.ID(v.Template) }),
		whole(m, "body", func(v *mobile) int { return int(v.Body) }).within(1, math.MaxUint16).
			setting(func(e ecs.Entity, body vm.Value) { h.Condition.SetBody(e, intOr[uint16](body, 0)) }),
		whole(m, "hue", func(v *mobile) int { return int(v.Hue) }).within(0, math.MaxUint16).
			setting(func(e ecs.Entity, hue vm.Value) { h.Condition.SetHue(e, intOr[uint16](hue, 0)) }),
		marked("hidden", components.Hidden), marked("frozen", components.Frozen),
		state("war_mode", components.WarMode).through("mobile.set_war_mode"),
		state("dead", components.Dead).through("mobile.kill or mobile.resurrect"),
		state("female", components.Female))
}

func (h *host) statsComponent() *component {
	m := h.Store.Stats
	t := builtIn(m)
	for i, key := range luakit.StatsRecord[1:] {
		f := whole(m, key.Name, func(s *components.Stats) int { return int(*luakit.StatFields(s)[i]) }).within(0, math.MaxUint16)
		switch f.name {
		case "karma":
			f.low = -math.MaxUint16
		case "hits", "mana", "stamina": // kept between 0 and their maxima
			f.within(math.MinInt32, math.MaxInt32)
		}
		t.fields = append(t.fields, f)
	}
	t.apply = func(e ecs.Entity, values []vm.Value) bool {
		stats := *m.Get(e)
		for i, stat := range luakit.StatFields(&stats) {
			*stat = intOr(values[i], *stat)
		}
		h.Condition.SetStats(e, stats)
		return true
	}
	return t
}

// nameComponent is on everything, though the world stores only the names that templates do not give.
func (h *host) nameComponent() *component {
	name := computed("name", stringField, func(e ecs.Entity) vm.Value { return vm.String(h.Kinds.Name(e)) })
	name.instead = ""
	return &component{
		name: "name", id: h.Store.Serial, fields: []*field{name}, fixed: true,
		refuses: func(e ecs.Entity) string {
			if h.Store.Record.Has(e) {
				return "a record is called by its kind and key"
			}
			return h.forItems(e, "item.set_name")
		},
		apply: func(e ecs.Entity, v []vm.Value) bool { return v[0].IsNil() || h.Condition.Rename(e, v[0].String()) },
	}
}

func (h *host) homeComponent() *component {
	m := h.Store.Home
	t := &component{name: m.Name(), id: m, npcsOnly: true}
	for i, name := range []string{"x1", "y1", "x2", "y2"} {
		t.fields = append(t.fields, whole(m, name, func(v *components.Home) int { return int([...]int16{v.X1, v.Y1, v.X2, v.Y2}[i]) }).within(0, math.MaxInt16))
	}
	t.apply = func(e ecs.Entity, v []vm.Value) bool {
		home := *m.Get(e)
		x1, y1, x2, y2 := intOr(v[0], home.X1), intOr(v[1], home.Y1), intOr(v[2], home.X2), intOr(v[3], home.Y2)
		m.Set(e, components.Home{X1: min(x1, x2), Y1: min(y1, y2), X2: max(x1, x2), Y2: max(y1, y2)})
		return true
	}
	return t
}
