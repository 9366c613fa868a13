package api

import (
	"math"
	"strconv"
	"strings"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/lua/vm"
	"moonstone/systems/region"
	"moonstone/systems/travel"
)

// TravelSystems is the systems behind travel and regions.
type TravelSystems struct {
	Regions *region.Index
	Borders *region.Borders
	Travel  *travel.System
}

// tripCost is what asking for a trip or an offer costs, in instructions.
const tripCost = 1000

var (
	groupRecord       = vm.ShapeOf("id", "name", "number", "destinations")
	destinationRecord = vm.ShapeOf("id", "name", "number", "map", "x", "y", "z")
)

func (h *Host) travelModules() []module {
	return append(h.regionModules(), h.travelModule(), module{name: "map", help: "Knows the maps.", functions: []function{
		{"to_id", params(anything("value").or(vm.Nil), anything("fallback").or(vm.Int(-1))), "any",
			"The number of a map given by number, by a number in a string, or by name in any case; otherwise the fallback.",
			func(c *call) vm.Value {
				if id, ok := mapID(c.args[0]); ok {
					return vm.Int(id)
				}
				return c.args[1]
			}},
	}})
}

// mapID reads a map's name or number. A number need not be that of a map.
func mapID(value vm.Value) (int, bool) {
	const internal, longest = 127, 64
	if n, ok := value.AsNumber(); ok {
		return int(n), math.Abs(n) <= math.MaxInt32
	}
	name, _ := value.AsString()
	if len(name) > longest {
		return 0, false
	}
	if facet, ok := geo.ParseFacet(name); ok {
		return int(facet), true
	}
	if name = strings.TrimSpace(name); strings.EqualFold(name, "internal") {
		return internal, true
	}
	n, err := strconv.ParseInt(name, 10, 32)
	return int(n), err == nil
}

// request makes the body of a function of a traveller and a gate whose work waits for the next turn,
// since the travel rule is a script too. The function given as argument i gets what the work
// returns, unless that is nil.
func (h *Host) request(i int, prepare func(c *call, traveller, gate ecs.Entity) (work func() vm.Value)) func(*call) vm.Value {
	return h.ofMobile(no, func(c *call, traveller ecs.Entity) vm.Value {
		c.Charge(tripCost)
		fn, work := c.args[i], prepare(c, traveller, h.entity(c, 1))
		return vm.Bool(h.post(postedJob{held: fn, start: func() (vm.Value, []any) {
			if result := work(); !result.IsNil() {
				return fn, []any{result}
			}
			return vm.Nil, nil
		}}))
	})
}

func (h *Host) travelModule() module {
	gate, done := integer("gate"), callback("done").or(vm.Nil)
	by := func(name string, way travel.Way, help string) function {
		return function{name, params(serial, gate, onMap, x, y, z, done), "boolean", help,
			h.request(6, func(c *call, traveller, gate ecs.Entity) func() vm.Value {
				trip := travel.Trip{Traveller: traveller, Gate: gate, Way: way, To: c.place(2)}
				return func() vm.Value { return vm.Bool(h.Travel.Go(trip)) }
			})}
	}
	return module{
		name: "travel",
		help: "Sends mobiles through gates, under the travel rule. A request is checked and carried out on the next turn, " +
			"and done is then told whether the mobile moved. False for a serial that is no mobile in the world.",
		functions: []function{
			{"offer", params(serial, gate, callback("fn")), "boolean",
				"Calls fn with the groups of destinations that the mobile may choose at a public moongate, if there are any.",
				h.request(2, func(_ *call, traveller, gate ecs.Entity) func() vm.Value {
					return func() vm.Value { return h.groupList(h.Travel.Offer(traveller, gate)) }
				})},
			{"by_network", params(serial, gate, text("group"), text("destination"), done), "boolean",
				"Takes a mobile beside a public moongate to the destination with those ids.",
				h.request(4, func(c *call, traveller, gate ecs.Entity) func() vm.Value {
					// No longer id can match, and the copies keep no huge string alive.
					id := func(i int) string { return strings.Clone(c.text(i)[:min(len(c.text(i)), labelMax+1)]) }
					group, destination := id(2), id(3)
					return func() vm.Value { return vm.Bool(h.Travel.Choose(traveller, gate, group, destination)) }
				})},
			by("by_gate", travel.Moongate, "Takes a mobile that is beside an item which it can see to a place, with smoke and a sound."),
			by("by_teleporter", travel.Teleporter, "Takes a mobile that stands on an item, visible or not, to a place."),
			{"send", params(serial, onMap, x, y, z, done), "boolean",
				"Takes a mobile to a place with no gate, as a spell or a password would. Unlike mobile.teleport, it may be refused.",
				h.request(5, func(c *call, traveller, _ ecs.Entity) func() vm.Value {
					trip := travel.Trip{Traveller: traveller, Way: travel.Script, To: c.place(1)}
					return func() vm.Value { return vm.Bool(h.Travel.Go(trip)) }
				})},
			{"opens_on_step", nil, "boolean", "The setting travel.open_on_step.",
				func(*call) vm.Value { return vm.Bool(h.Travel.Settings.OpenOnStep) }},
		},
	}
}

// groupList is nil for no groups.
func (h *Host) groupList(groups []travel.Group) vm.Value {
	if len(groups) == 0 {
		return vm.Nil
	}
	list := h.vm.NewTable(len(groups), 0)
	for _, g := range groups {
		destinations := h.vm.NewTable(len(g.Destinations), 0)
		for _, d := range g.Destinations {
			destinations.Append(h.table(destinationRecord, vm.String(d.ID), vm.String(d.Name), vm.Int(d.Number),
				vm.Int(int(d.Place.Facet)), vm.Int(d.Place.X), vm.Int(d.Place.Y), vm.Int(d.Place.Z)))
		}
		list.Append(h.table(groupRecord, vm.String(g.ID), vm.String(g.Name), vm.Int(g.Number), destinations.Value()))
	}
	return list.Value()
}
