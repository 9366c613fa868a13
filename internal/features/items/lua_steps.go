package items

import (
	"cmp"
	"math"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/factory"
)

// stepReader reads the fields of one step, and raises an error for any that is wrong.
type stepReader struct {
	script.Call
	name  string
	value vm.Value
}

// is reports whether the step has the first key, and then checks that it has none but the others.
func (r stepReader) is(keys ...string) bool {
	if table, ok := r.value.AsTable(); ok && table.Field(keys[0]).IsNil() {
		return false
	}
	script.OptionsOf(r.Call, r.name, r.value, keys...)
	return true
}

func (r stepReader) field(p script.Param) vm.Value {
	table, _ := r.value.AsTable()
	value, objection := p.Read(table.Field(p.Name()))
	if objection != "" {
		r.Raise("%s: %s: %s", r.name, p.Name(), objection)
	}
	return value
}

// number is an optional field with bounds.
func (r stepReader) number(key string, low, high int) vm.Value {
	value := r.field(script.Integer(key).Or(vm.Nil))
	if n, given := value.AsInt(); given && !luakit.Between(n, low, high) {
		r.Raise("%s: %s must be from %d to %d, not %d", r.name, key, low, high, n)
	}
	return value
}

func (r stepReader) amount(fallback int) int {
	if n, given := r.number("amount", 1, math.MaxInt32).AsInt(); given {
		return n
	}
	return fallback
}

func (h *host) readStep(r stepReader) step {
	container := func(key string) ecs.Entity { return h.containerOf(r.Call, h.Find(r.field(script.Integer(key)))) }
	moveTo := func(to ecs.Entity) func(*factory.Transfer, ecs.Entity, int) {
		return func(t *factory.Transfer, item ecs.Entity, amount int) { h.Carry.PlanMove(t, item, amount, to) }
	}
	switch {
	case r.is("take", "from", "to", "amount", "hue"):
		do := h.Carry.PlanConsume
		if !r.field(script.Integer("to").Or(vm.Nil)).IsNil() {
			do = moveTo(container("to"))
		}
		return h.taking(r.Call, container("from"), h.templateIn(r, "take").ID, r.number("hue", 0, math.MaxUint16), r.amount(1), do)
	case r.is("give", "to", "amount", "hue"):
		return h.giving(r, container("to"))
	case r.is("move", "to", "amount"):
		return h.handling(r, "move", 0, moveTo(container("to")))
	case r.is("consume", "amount"):
		return h.handling(r, "consume", 1, h.Carry.PlanConsume)
	}
	r.Raise("%s has none of the keys take, give, move and consume", r.name)
	return nil
}

func (h *host) templateIn(r stepReader, key string) *template.Item {
	id := r.field(script.Text(key))
	t := h.Kinds.Catalog().Item(id.String())
	if t == nil || t.Graphic == 0 {
		r.Raise("%s: there is no item template %s with an item_id", r.name, script.Briefly(id))
	}
	return t
}

func (h *host) giving(r stepReader, to ecs.Entity) step {
	pile := h.roll(h.templateIn(r, "give"))
	pile.Amount = r.amount(pile.Amount)
	if hue, given := r.number("hue", 0, math.MaxUint16).AsInt(); given {
		pile.Hue = hue
	}
	return func(t *factory.Transfer) {
		if h.IsCrowded() {
			t.Refuse(factory.TooMany)
		}
		var parcel *factory.Parcel
		t.Grant(func() { parcel = t.Give(pile, to) })
		t.Then(func() { h.VM.Bill(luakit.MoveCost * len(parcel.Items)) })
	}
}

// handling is the step that does something with one item. An amount of 0 is all that is left of it.
func (h *host) handling(r stepReader, key string, fallback int, do func(*factory.Transfer, ecs.Entity, int)) step {
	item, amount := h.Find(r.field(script.Integer(key))), r.amount(fallback)
	h.ChargeForContents(r.Call, item)
	return func(t *factory.Transfer) {
		if !h.InWorld(item) {
			t.Refuse(factory.Missing)
		}
		do(t, item, cmp.Or(amount, t.Left(item)))
	}
}
