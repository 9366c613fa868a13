package scenario

import (
	"math"
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

func (s *session) itemActions() []script.Function {
	item, amount := script.Integer("item"), script.Integer("amount").Or(vm.Int(math.MaxUint16))
	return []script.Function{
		action("use", params(who, script.Integer("serial")), "Double-clicks a mobile or an item.", func(c script.Call) {
			p, e := s.player(c), s.entity(c, 1)
			s.act(c, p, func() { s.Use.DoubleClick(p.entity, e) })
		}),
		action("drop_on", params(who, item, script.Integer("target"), amount),
			"Lifts an item, or so many of a stack, and drops it on a mobile, a container or a stack. The test fails if it cannot be lifted.",
			func(c script.Call) {
				const anywhere = math.MaxUint16
				target := s.entity(c, 2)
				s.carry(c, c.Int(3), func(player, item ecs.Entity) {
					s.Carry.DropOnto(player, item, target, geo.Point{X: anywhere, Y: anywhere})
				})
			}),
		action("drop", params(who, item, amount), "As drop_on, but onto the ground at the player's feet.", func(c script.Call) {
			s.carry(c, c.Int(2), func(player, item ecs.Entity) { s.Carry.DropAt(player, item, s.Store.Position.Get(player).Point()) })
		}),
		action("equip", params(who, item), "As drop_on, but onto the player's paperdoll.", func(c script.Call) {
			s.carry(c, 1, func(player, item ecs.Entity) { s.Carry.Equip(player, item, player) })
		}),
		function("has_open", params(who, script.Integer("container")), "boolean", "Whether the player has been shown the inside of a container.",
			func(c script.Call) vm.Value { return vm.Bool(slices.Contains(s.player(c).opened, s.entity(c, 1))) }),
	}
}

// carry has the player of the first argument lift the item of the second, and then put it somewhere.
func (s *session) carry(c script.Call, amount int, put func(player, item ecs.Entity)) {
	p, item, lifted := s.player(c), s.entity(c, 1), false
	name := s.Kinds.Name(item)
	s.act(c, p, func() {
		s.Carry.Lift(p.entity, item, amount)
		if lifted = s.Inventory.InHand(p.entity) == item; lifted {
			put(p.entity, item)
		}
	})
	if !lifted {
		c.Raise("%s cannot lift %s; heard %s", p.name(), name, quoted(p.heard()))
	}
}
