package boats

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Boats *System
}

var boatParam = script.Integer("boat")

func declare(w *feature.World, _ *script.Host) {
	h := new(feature.Fill(w, host{}))
	h.Declare(script.Module{
		Name: "boat", Help: "Launches and sails [boats](boats.md). A boat's serial is that of its hull.",
		Functions: slices.Concat(h.facts(), h.orders(), h.yard()),
	})
	h.exposeEvents()
}

// ofBoat makes the body of a function whose first argument is a boat. For any other serial the function gives unknown.
func (h *host) ofBoat(unknown vm.Value, run func(c script.Call, hull ecs.Entity, p *pose) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		hull := h.Entity(c, 0)
		p, afloat := h.Boats.poseOf(hull)
		if !afloat {
			return unknown
		}
		return run(c, hull, &p)
	}
}

// riders pays for the search.
func (h *host) riders(c script.Call, p *pose) []ecs.Entity {
	riders := h.Boats.riders(nil, p)
	c.Charge(luakit.SayCost + len(h.Boats.near))
	return riders
}

func (h *host) exposeEvents() {
	s := h.Boats
	script.Expose(h.Host, &s.onLaunch,
		script.Event{Name: "boat_launched", Templates: script.ItemTemplates, Fields: script.Params(luakit.MaybeSerial("owner")), Help: "A boat has been put on the water."},
		script.View[ecs.Entity]{
			Subject: func(hull ecs.Entity) ecs.Entity { return hull },
			Fields: func(hull ecs.Entity) hook.Fields {
				return hook.Fields{"owner": h.SerialOrNil(h.Store.Find(s.boats.Get(hull).Owner))}
			},
		})
	script.Expose(h.Host, &s.onHalt,
		script.Event{
			Name: "boat_halted", Templates: script.ItemTemplates, Fields: script.Params(script.Text("cause"), script.Boolean("turning")),
			Help: "A boat could not move on, or could not turn, for some [cause](boats.md#causes).",
		},
		script.View[halt]{
			Subject: func(e halt) ecs.Entity { return e.hull },
			Fields:  func(e halt) hook.Fields { return hook.Fields{"cause": string(e.cause), "turning": e.turning} },
		})
	script.Expose(h.Host, &s.onDryDock,
		script.Event{
			Name: "boat_docked", Templates: script.ItemTemplates, Fields: script.Params(boatParam, luakit.MaybeSerial("player")),
			Help: "A boat has been dry docked by a player, or laid up. The subject is its deed.",
		},
		script.View[docking]{
			Subject: func(d docking) ecs.Entity { return d.deed },
			Fields: func(d docking) hook.Fields {
				return hook.Fields{"boat": int(d.boat), "player": h.SerialOrNil(d.player)}
			},
		})
}

var infoRecord = vm.ShapeOf("owner", "deed", "lock", "facing", "anchored", "under_way", "pilot", "harbour",
	"tillerman", "hold", "port_plank", "starboard_plank")

var plankRecord = vm.ShapeOf("open", "side")

func (h *host) facts() []script.Function {
	s := h.Boats
	return []script.Function{
		script.Repeatable("at", script.Params(script.Map, script.X, script.Y, script.Z), "integer?", "The boat that a place is aboard of.",
			func(c script.Call) vm.Value {
				c.Charge(luakit.SayCost)
				return h.SerialOrNil(s.At(c.Place(0)))
			}),
		script.Repeatable("of", script.Params(script.Serial), "integer?", "The boat that a mobile or an item is, is a fitting of, or rides on.",
			func(c script.Call) vm.Value {
				c.Charge(luakit.SayCost)
				return h.SerialOrNil(s.Of(h.Entity(c, 0)))
			}),
		script.Repeatable("info", script.Params(boatParam),
			"{ owner: integer?, deed: integer?, lock: string, facing: DirectionType, anchored: boolean, under_way: boolean, pilot: integer?, harbour: "+
				luakit.LocationType+", tillerman: integer?, hold: integer?, port_plank: integer?, starboard_plank: integer? }?",
			"How it stands. lock is the key.value of its keys, and harbour is dry land for those who must leave it.",
			h.ofBoat(vm.Nil, func(c script.Call, hull ecs.Entity, _ *pose) vm.Value {
				c.Charge(luakit.MoveCost)
				b := *s.boats.Get(hull)
				values := []vm.Value{
					h.SerialOrNil(h.Store.Find(b.Owner)), h.SerialOrNil(s.deedOf(hull)), vm.String(s.lockValue(hull)), vm.Int(int(b.Facing)),
					vm.Bool(b.Anchored), vm.Bool(s.underWay(hull)), h.SerialOrNil(s.pilotOf(hull)), h.Location(s.harbour(hull)),
				}
				for r := range roles {
					values = append(values, h.SerialOrNil(s.fitting(hull, r)))
				}
				return h.Record(infoRecord, values...)
			})),
		script.Repeatable("plank", script.Params(script.Serial), "{ open: boolean, side: DirectionType }?", "Whether a plank is out, and the way that it points.",
			func(c script.Call) vm.Value {
				plank := h.Entity(c, 0)
				if f := s.fittings.Get(plank); f != nil && f.Role.isPlank() {
					if p, afloat := s.poseOf(s.Of(plank)); afloat {
						return h.Record(plankRecord, vm.Bool(f.Open), vm.Int(int(p.side(f.Role))))
					}
				}
				return vm.Nil
			}),
		script.Repeatable("riders", script.Params(boatParam), "integer[]?", "The players aboard, then the NPCs, then the items on deck.",
			h.ofBoat(vm.Nil, func(c script.Call, _ ecs.Entity, p *pose) vm.Value {
				list := h.VM.NewTable(0, 0)
				for _, e := range h.riders(c, p) {
					list.Append(h.SerialValue(e))
				}
				return list.Value()
			})),
	}
}
