package moongates

import (
	"cmp"
	"strings"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/travel"
)

// tripCost is what asking for a trip or an offer costs, in instructions.
const tripCost = 1000

var (
	groupRecord       = vm.ShapeOf("id", "name", "number", "destinations")
	destinationRecord = vm.ShapeOf("id", "name", "number", "map", "x", "y", "z")
)

// request makes the body of a function of a traveller and a gate whose work waits for the next turn,
// since the travel rule is a script too. The function given as argument i gets what the work
// returns, unless that is nil.
func (h *host) request(i int, prepare func(c script.Call, traveller, gate ecs.Entity) (work func() vm.Value)) func(script.Call) vm.Value {
	return h.OfMobile(script.No, func(c script.Call, traveller ecs.Entity) vm.Value {
		c.Charge(tripCost)
		fn, work := c.Value(i), prepare(c, traveller, h.Entity(c, 1))
		return vm.Bool(h.Queue(script.Job{Held: fn, Start: func() (vm.Value, []any) {
			if result := work(); !result.IsNil() {
				return fn, []any{result}
			}
			return vm.Nil, nil
		}}))
	})
}

func (h *host) travelModule() script.Module {
	gate, done := script.Integer("gate"), script.Callback("done").Or(vm.Nil)
	by := func(name string, way travel.Way, help string) script.Function {
		return script.Func(name, script.Params(script.Serial, gate, script.Map, script.X, script.Y, script.Z, done), "boolean", help,
			h.request(6, func(c script.Call, traveller, gate ecs.Entity) func() vm.Value {
				trip := travel.Trip{Traveller: traveller, Gate: gate, Way: way, To: c.Place(2)}
				return func() vm.Value { return vm.Bool(h.Travel.Go(trip)) }
			}))
	}
	return script.Module{
		Name: "travel",
		Help: "Sends mobiles through gates, under the travel rule. A request is checked and carried out on the next turn, " +
			"and done is then told whether the mobile moved. False for a serial that is no mobile in the world.",
		Functions: []script.Function{
			script.Func("offer", script.Params(script.Serial, gate, script.Callback("fn")), "boolean",
				"Calls fn with the groups of destinations that the mobile may choose at a public moongate, if there are any.",
				h.request(2, func(_ script.Call, traveller, gate ecs.Entity) func() vm.Value {
					return func() vm.Value { return h.groupList(h.Travel.Offer(traveller, gate)) }
				})),
			script.Func("by_network", script.Params(script.Serial, gate, script.Text("group"), script.Text("destination"), done), "boolean",
				"Takes a mobile beside a public moongate to the destination with those ids.",
				h.request(4, func(c script.Call, traveller, gate ecs.Entity) func() vm.Value {
					// No longer id can match, and the copies keep no huge string alive.
					id := func(i int) string { return strings.Clone(c.Text(i)[:min(len(c.Text(i)), labelMax+1)]) }
					group, destination := id(2), id(3)
					return func() vm.Value { return vm.Bool(h.Travel.Choose(traveller, gate, group, destination)) }
				})),
			by("by_gate", travel.Moongate, "Takes a mobile that is beside an item which it can see to a place, with smoke and a sound."),
			by("by_teleporter", travel.Teleporter, "Takes a mobile that stands on an item, visible or not, to a place."),
			script.Func("send", script.Params(script.Serial, script.Map, script.X, script.Y, script.Z, done), "boolean",
				"Takes a mobile to a place with no gate, as a spell or a password would. Unlike mobile.teleport, it may be refused.",
				h.request(5, func(c script.Call, traveller, _ ecs.Entity) func() vm.Value {
					trip := travel.Trip{Traveller: traveller, Way: travel.Script, To: c.Place(1)}
					return func() vm.Value { return vm.Bool(h.Travel.Go(trip)) }
				})),
			script.Repeatable("objection", script.Params(script.Serial, script.Map, script.X, script.Y, script.Z), "string?",
				"Why send would refuse the trip before it asks the travel rule: a fight, the jail, another's house. A spell asks this before it is paid for.",
				h.OfMobile(vm.Nil, func(c script.Call, traveller ecs.Entity) vm.Value {
					c.Charge(luakit.MoveCost)
					return luakit.OptionalText(h.Travel.Objection(travel.Trip{Traveller: traveller, Way: travel.Script, To: c.Place(1)}))
				})),
			script.Func("refusal", script.Params(script.Serial, script.Map, script.X, script.Y, script.Z), "string|integer?",
				"As objection, and then the travel rule's own refusal of send, which may be a cliloc. The rule itself may not ask it.",
				h.OfMobile(vm.Nil, h.refusal)),
			script.Func("opens_on_step", nil, "boolean", "The setting travel.open_on_step.",
				func(script.Call) vm.Value { return vm.Bool(h.Travel.Settings.OpenOnStep) }),
		},
	}
}

func (h *host) refusal(c script.Call, traveller ecs.Entity) vm.Value {
	if c.Charge(tripCost); h.judging {
		c.Raise("the travel rule cannot ask for its own answer")
	}
	trip := travel.Trip{Traveller: traveller, Way: travel.Script, To: c.Place(1)}
	if why := h.Travel.Objection(trip); why != "" {
		return vm.String(why)
	}
	switch verdict := h.Travel.Rule(trip); {
	case !verdict.Refused && !verdict.Broken:
		return vm.Nil
	case verdict.Cliloc != 0:
		return vm.Int(int(verdict.Cliloc))
	default:
		return vm.String(cmp.Or(verdict.Text, "You cannot go there."))
	}
}

// groupList is nil for no groups.
func (h *host) groupList(groups []travel.Group) vm.Value {
	if len(groups) == 0 {
		return vm.Nil
	}
	list := h.VM.NewTable(len(groups), 0)
	for _, g := range groups {
		destinations := h.VM.NewTable(len(g.Destinations), 0)
		for _, d := range g.Destinations {
			destinations.Append(h.Record(destinationRecord, vm.String(d.ID), vm.String(d.Name), vm.Int(d.Number),
				vm.Int(int(d.Place.Facet)), vm.Int(d.Place.X), vm.Int(d.Place.Y), vm.Int(d.Place.Z)))
		}
		list.Append(h.Record(groupRecord, vm.String(g.ID), vm.String(g.Name), vm.Int(g.Number), destinations.Value()))
	}
	return list.Value()
}
