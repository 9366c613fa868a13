package mobiles

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

var musicType = script.NewEnum("MusicType", strings.Join(template.MusicNames, " ")+" NoMusic="+strconv.Itoa(int(template.NoMusic)))

var flagsRecord = vm.ShapeOf("hidden", "frozen", "war_mode")

func (h *host) mobileModule() script.Module {
	return script.Module{
		Name: "mobile", Help: "Reads and changes players and NPCs. A serial that is no mobile in the world gives false or nil.",
		Functions: slices.Concat(h.mobileFacts(), h.mobileChanges(), h.mobileLooks(), h.mobileNumbers(), h.mobileStanding(), h.mobileSignals(),
			h.PropFunctions(h.OfMobile)),
	}
}

func (h *host) mobileFacts() []script.Function {
	return []script.Function{
		script.Repeatable("name", script.Params(script.Serial), "string?", "The mobile's name.",
			h.OrOfVictim("name", h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value { return vm.String(h.Kinds.Name(e)) }))),
		script.Repeatable("location", script.Params(script.Serial), luakit.LocationType+"?", "Where the mobile is.",
			h.OfMobile(vm.Nil, h.LocationResult)),
		script.Repeatable("direction", script.Params(script.Serial), "DirectionType?", "The way it faces.",
			h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Int(int(h.Store.Position.Get(e).Facing)) })),
		script.Repeatable("template", script.Params(script.Serial), "string?", "The id of an NPC's template; nil for a player.",
			h.OrOfVictim("template", h.Reading(vm.Nil, func(m *components.Mobile) vm.Value { return luakit.OptionalText(h.Store.Symbols.ID(m.Template)) }))),
		script.Repeatable("body_type", script.Params(script.Serial), "BodyType?", "The kind of its body.",
			h.Reading(vm.Nil, func(m *components.Mobile) vm.Value { return vm.Int(int(h.Kinds.BodyType(m.Body))) })),
		script.Repeatable("is_player", script.Params(script.Serial), "boolean", "Whether it is a player's character.",
			h.Reading(script.No, func(m *components.Mobile) vm.Value { return vm.Bool(m.IsPlayer()) })),
		script.Repeatable("is_female", script.Params(script.Serial), "boolean", "Whether it is female.",
			h.Reading(script.No, func(m *components.Mobile) vm.Value { return vm.Bool(m.Is(components.Female)) })),
		script.Repeatable("is_dead", script.Params(script.Serial), "boolean", "Whether it is a ghost.",
			h.Reading(script.No, func(m *components.Mobile) vm.Value { return vm.Bool(m.Is(components.Dead) && m.IsPlayer()) })),
		script.Repeatable("flags", script.Params(script.Serial), "{ hidden: boolean, frozen: boolean, war_mode: boolean }?", "Its states.",
			h.Reading(vm.Nil, func(m *components.Mobile) vm.Value {
				return h.Record(flagsRecord, vm.Bool(m.Is(components.Hidden)), vm.Bool(m.Is(components.Frozen)), vm.Bool(m.Is(components.WarMode)))
			})),
		script.Repeatable("is_mounted", script.Params(script.Serial), "boolean", "Whether it has something on its mount layer.",
			h.OfMobile(script.No, func(_ script.Call, e ecs.Entity) vm.Value {
				return vm.Bool(!h.Inventory.Worn(e, template.LayerMount).IsZero())
			})),
	}
}

func (h *host) mobileChanges() []script.Function {
	marker := func(name string, flag components.MobileFlags, help string) script.Function {
		return script.Func(name, script.Params(script.Serial, script.Boolean("on")), "boolean", help, h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
			h.Condition.Mark(e, flag, c.Bool(1))
			return script.Yes
		}))
	}
	return []script.Function{
		marker("set_hidden", components.Hidden, "Hides it from NPCs and from all players but staff, or reveals it."),
		marker("set_frozen", components.Frozen, "Stops it from stepping and turning, or frees it."),
		script.Func("set_war_mode", script.Params(script.Serial, script.Boolean("on")), "boolean", "Puts it in or out of war mode.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.SayCost)
				h.Condition.SetWarMode(e, c.Bool(1))
				return script.Yes
			})),
		script.Func("teleport", script.Params(script.Serial, script.X, script.Y, script.Z, script.Any("map").Naming(script.MembersOf(script.MapType)).From(0, geo.Facets-1).Or(vm.Nil)), "boolean",
			"Moves it at a jump, on its own map or to one given by number or by name. False for a place that is not in the world.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.SayCost)
				to := geo.Place{Point: c.Point(1), Facet: h.PlaceOf(e).Facet}
				if c.Given(4) {
					to.Facet = luakit.FacetOf(c.Value(4))
				}
				return vm.Bool(h.Movement.Teleport(e, to))
			})),
	}
}

func (h *host) mobileSignals() []script.Function {
	return []script.Function{
		script.Repeatable("message", script.Params(script.Player, script.Text("text")), "boolean", "Tells a player up to 128 characters. False for blank text.",
			func(c script.Call) vm.Value { return vm.Bool(h.Speech.Tell(h.Entity(c, 0), speech.Cut(c.Text(1)))) }),
		script.Repeatable("message_cliloc", script.Params(script.Player, luakit.ClilocParam, script.Text("args").Or(vm.String(""))), "boolean", "Tells a player a text of the client's. Tabs separate args.",
			func(c script.Call) vm.Value {
				return vm.Bool(luakit.IsCliloc(c.Int(1)) && h.Speech.TellCliloc(h.Entity(c, 0), uint32(c.Int(1)), luakit.CutArgs(c.Text(2))))
			}),
		script.Repeatable("play_sound", script.Params(script.Serial, luakit.SoundParam), "boolean", "Plays a sound (0 to 65535) where it stands, for the players within 15 tiles.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value { return vm.Bool(h.PlaySound(c, h.PlaceOf(e), c.Int(1))) })),
		script.Repeatable("play_music", script.Params(script.Player, script.OneOf("music", musicType)), "boolean", "Starts a track on a player's client.",
			func(c script.Call) vm.Value {
				return vm.Bool(luakit.IsWord(c.Int(1)) && h.Outbox.To(h.Entity(c, 0), report.Music{Track: uint16(c.Int(1))}))
			}),
		script.Func("pathfind_to", script.Params(script.Player, script.X, script.Y, script.Z), "boolean", "Asks a player's client to walk to a place on its map.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				to := geo.Place{Point: c.Point(1), Facet: h.PlaceOf(e).Facet}
				return vm.Bool(h.Space.Contains(to) && h.Outbox.To(e, report.Pathfind{To: to.Point}))
			})),
		script.Repeatable("animate", script.Params(script.Serial, script.Integer("action"), script.Integer("frames").Or(vm.Int(5)), script.Integer("repeats").Or(vm.Int(1))), "boolean",
			"Plays one of its body's animations for the players within 15 tiles.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				if !luakit.IsWord(c.Int(1)) || !luakit.Between(c.Int(2), 1, math.MaxUint8) || !luakit.Between(c.Int(3), 1, math.MaxUint8) {
					return script.No
				}
				c.Charge(luakit.SayCost)
				h.Outbox.Near(h.PlaceOf(e), speech.Range, report.Animation{Of: e, Action: c.Int(1), Frames: c.Int(2), Repeats: c.Int(3)})
				return script.Yes
			})),
	}
}
