package items

import (
	"fmt"
	"math"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/factory"
)

// stepsMax is the most steps in one call of item.transfer.
const stepsMax = 100

var optionalHue = script.Integer("hue").From(0, math.MaxUint16).Or(vm.Nil)

var reasons = map[factory.Outcome]string{
	factory.Missing: "missing", factory.Busy: "busy", factory.Indivisible: "indivisible",
	factory.TooMany: "full", factory.TooHeavy: "too_heavy", factory.TooDeep: "too_deep",
}

func (h *host) itemTransfers() []script.Function {
	holder, id := script.Integer("holder"), script.Text("template").Naming(script.AnyItemTemplates)
	return []script.Function{
		script.Repeatable("count", script.Params(holder, id, optionalHue), "integer",
			"How many of a template, in all its stacks, item.take could take from a container or a mobile's backpack.",
			func(c script.Call) vm.Value {
				count := 0
				for _, stack := range h.stacksIn(c, h.containerOf(c, h.Entity(c, 0)), c.Text(1), c.Value(2)) {
					count += h.Inventory.Amount(stack)
				}
				return vm.Int(count)
			}),
		script.Func("take", script.Params(holder, id, script.Integer("amount").From(1, math.MaxInt32).Or(vm.Int(1)), optionalHue), "boolean",
			"Consumes so many of a template across the stacks in a container or a mobile's backpack, at any depth, or with too few takes none. It opens no lock inside.",
			func(c script.Call) vm.Value {
				from := h.containerOf(c, h.Entity(c, 0))
				return vm.Bool(h.commit(h.taking(c, from, c.Text(1), c.Value(3), c.Int(2), h.Carry.PlanConsume)) == factory.Done)
			}),
		script.Func("transfer", script.Params(script.Table("steps")), "boolean, string?",
			"Takes, gives, moves and consumes in [one list of steps](items.md#transfers), all of which happen or none. With false comes the reason.",
			h.transfer),
	}
}

// stacksIn lists the items of a template that a script may take from a container, the plain ones first.
func (h *host) stacksIn(c script.Call, container ecs.Entity, id string, hue vm.Value) []ecs.Entity {
	var plain, odd []ecs.Entity
	wanted, picky := hue.AsInt()
	for item := range h.Inventory.Carried(container) {
		switch {
		case !h.Kinds.Is(item, id) || picky && int(h.Store.Item.Get(item).Hue) != wanted:
		case h.Carry.Busy(item) || h.Inventory.LockedWithin(item, container) || len(h.Inventory.Contents(item)) > 0:
		case h.Inventory.IsAsMade(item):
			plain = append(plain, item)
		default:
			odd = append(odd, item)
		}
	}
	c.Charge(script.CallCost * (len(plain) + len(odd)))
	return append(plain, odd...)
}

// A step has been read and paid for. A charge or an error ends the call, so neither may come once a transfer has begun.
type step func(*factory.Transfer)

func (h *host) commit(steps ...step) factory.Outcome {
	t := h.Factory.Transfer()
	for _, add := range steps {
		add(t)
	}
	h.VM.Bill(luakit.MoveCost * t.Len())
	return t.Commit()
}

// taking is the step that does something with so many of a template, stack by stack.
func (h *host) taking(c script.Call, from ecs.Entity, id string, hue vm.Value, amount int, do func(*factory.Transfer, ecs.Entity, int)) step {
	stacks := h.stacksIn(c, from, id, hue)
	return func(t *factory.Transfer) {
		wanted := amount
		for _, stack := range stacks {
			if part := min(wanted, t.Left(stack)); part > 0 && t.Within(stack, from) {
				do(t, stack, part)
				wanted -= part
			}
		}
		if wanted > 0 || amount < 1 {
			t.Refuse(factory.Missing)
		}
	}
}

func (h *host) transfer(c script.Call) vm.Value {
	list, _ := c.Value(0).AsTable()
	var steps []step
	for key, value := range list.All() {
		if n, _ := key.AsInt(); n != len(steps)+1 || n > stepsMax {
			c.RaiseArg(1, `steps: a list of up to %d tables expected, such as { { take = "apple", from = player } }`, stepsMax)
		}
		c.Charge(luakit.MoveCost)
		steps = append(steps, h.readStep(stepReader{c, fmt.Sprint("step ", len(steps)+1), value}))
	}
	if outcome := h.commit(steps...); outcome != factory.Done {
		c.Return(script.No)
		return vm.String(reasons[outcome])
	}
	return script.Yes
}
