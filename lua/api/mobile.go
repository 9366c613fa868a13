package api

import (
	"math"
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/lua/vm"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

var flagsRecord = vm.ShapeOf("hidden", "frozen", "war_mode")

func (h *Host) mobileModule() module {
	return module{
		name: "mobile", help: "Reads and changes players and NPCs. A serial that is no mobile in the world gives false or nil.",
		functions: slices.Concat(h.mobileFacts(), h.mobileChanges(), h.mobileLooks(), h.mobileNumbers(), h.mobileStanding(), h.mobileSignals(),
			h.propFunctions(h.ofMobile)),
	}
}

// reading makes the body of a function that tells something of a Mobile component.
func (h *Host) reading(unknown vm.Value, read func(*components.Mobile) vm.Value) func(*call) vm.Value {
	return h.ofMobile(unknown, func(_ *call, e ecs.Entity) vm.Value { return read(h.Store.Mobile.Get(e)) })
}

func (h *Host) mobileFacts() []function {
	return []function{
		{"name", params(serial), "string?", "The mobile's name.",
			h.orOfVictim("name", h.ofMobile(vm.Nil, func(_ *call, e ecs.Entity) vm.Value { return vm.String(h.Kinds.Name(e)) }))},
		{"location", params(serial), locationType + "?", "Where the mobile is.",
			h.ofMobile(vm.Nil, func(_ *call, e ecs.Entity) vm.Value { return h.location(h.placeOf(e)) })},
		{"direction", params(serial), "DirectionType?", "The way it faces.",
			h.ofMobile(vm.Nil, func(_ *call, e ecs.Entity) vm.Value { return vm.Int(int(h.Store.Position.Get(e).Facing)) })},
		{"template", params(serial), "string?", "The id of an NPC's template; nil for a player.",
			h.orOfVictim("template", h.reading(vm.Nil, func(m *components.Mobile) vm.Value { return optionalText(h.Store.Symbols.ID(m.Template)) }))},
		{"notoriety", params(serial, integer("viewer").or(vm.Int(0))), "string?", "How it stands with the law, or in a viewer's eyes, such as \"innocent\".",
			h.ofMobile(vm.Nil, func(c *call, e ecs.Entity) vm.Value { return vm.String(h.Law.SeenBy(h.entity(c, 1), e).String()) })},
		{"body_type", params(serial), "BodyType?", "The kind of its body.",
			h.reading(vm.Nil, func(m *components.Mobile) vm.Value { return vm.Int(int(template.TypeOfBody(int(m.Body)))) })},
		{"is_player", params(serial), "boolean", "Whether it is a player's character.",
			h.reading(no, func(m *components.Mobile) vm.Value { return vm.Bool(m.IsPlayer()) })},
		{"is_dead", params(serial), "boolean", "Whether it is a ghost.",
			h.reading(no, func(m *components.Mobile) vm.Value { return vm.Bool(m.Is(components.Dead) && m.IsPlayer()) })},
		{"flags", params(serial), "{ hidden: boolean, frozen: boolean, war_mode: boolean }?", "Its states.",
			h.reading(vm.Nil, func(m *components.Mobile) vm.Value {
				return h.table(flagsRecord, vm.Bool(m.Is(components.Hidden)), vm.Bool(m.Is(components.Frozen)), vm.Bool(m.Is(components.WarMode)))
			})},
		{"is_mounted", params(serial), "boolean", "Whether it has something on its mount layer.",
			h.ofMobile(no, func(_ *call, e ecs.Entity) vm.Value {
				return vm.Bool(!h.Inventory.Worn(e, template.LayerMount).IsZero())
			})},
		{"light", params(serial), "integer?", "The darkness where it stands, from 0 by day to 30.", h.ofMobile(vm.Nil, h.darknessAt)},
	}
}

func (h *Host) mobileChanges() []function {
	marker := func(name string, flag components.MobileFlags, help string) function {
		return function{name, params(serial, boolean("on")), "boolean", help, h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value {
			h.Condition.Mark(e, flag, c.bool(1))
			return yes
		})}
	}
	return []function{
		marker("set_hidden", components.Hidden, "Hides it from NPCs and from all players but staff, or reveals it."),
		marker("set_frozen", components.Frozen, "Stops it from stepping and turning, or frees it."),
		{"set_war_mode", params(serial, boolean("on")), "boolean", "Puts it in or out of war mode.",
			h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value {
				c.Charge(sayCost)
				h.Condition.SetWarMode(e, c.bool(1))
				return yes
			})},
		{"teleport", params(serial, x, y, z, anything("map").naming(membersOf(mapType)).from(0, geo.Facets-1).or(vm.Nil)), "boolean",
			"Moves it at a jump, on its own map or to one given by number or by name. False for a place that is not in the world.",
			h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value {
				c.Charge(sayCost)
				to := geo.Place{Point: c.point(1), Facet: h.placeOf(e).Facet}
				if c.given(4) {
					to.Facet = facetOf(c.args[4])
				}
				return vm.Bool(h.Movement.Teleport(e, to))
			})},
		{"kill", params(serial, integer("killer").or(vm.Int(0))), "boolean",
			"Kills it, even if it is invulnerable, and leaves a corpse: a player is a ghost at once, and an NPC goes on the next turn. False for the dead.",
			h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value {
				c.Charge(spawnCost)
				h.chargeForContents(c, e)
				return vm.Bool(h.Death.Kill(e, h.entity(c, 1)))
			})},
		{"resurrect", params(serial), "boolean",
			"Raises a ghost with 10 hits or, given a corpse, its ghost or its NPC, there and with what the corpse holds. False for anything else.",
			func(c *call) vm.Value {
				c.Charge(spawnCost)
				h.chargeForContents(c, h.entity(c, 0))
				return vm.Bool(!h.Death.Resurrect(h.entity(c, 0)).IsZero())
			}},
	}
}

// facetOf reads a map's number or name. Anything else is a facet that no world has.
func facetOf(value vm.Value) geo.Facet {
	n, ok := value.AsInt()
	if name, named := value.AsString(); named {
		n, ok = mapType.find(name)
	}
	if !ok {
		return geo.Facets
	}
	return facetNumbered(n)
}

func (h *Host) mobileSignals() []function {
	return []function{
		{"message", params(player, text("text")), "boolean", "Tells a player up to 128 characters. False for blank text.",
			func(c *call) vm.Value { return vm.Bool(h.Speech.Tell(h.entity(c, 0), speech.Cut(c.text(1)))) }},
		{"message_cliloc", params(player, clilocParam, text("args").or(vm.String(""))), "boolean", "Tells a player a text of the client's. Tabs separate args.",
			func(c *call) vm.Value {
				return vm.Bool(isCliloc(c.int(1)) && h.Speech.TellCliloc(h.entity(c, 0), uint32(c.int(1)), cutArgs(c.text(2))))
			}},
		{"play_sound", params(serial, soundParam), "boolean", "Plays a sound (0 to 65535) where it stands, for the players within 15 tiles.",
			h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value { return vm.Bool(h.playSound(c, h.placeOf(e), c.int(1))) })},
		{"play_music", params(player, oneOf("music", musicType)), "boolean", "Starts a track on a player's client.",
			func(c *call) vm.Value {
				return vm.Bool(isWord(c.int(1)) && h.Outbox.To(h.entity(c, 0), report.Music{Track: uint16(c.int(1))}))
			}},
		{"pathfind_to", params(player, x, y, z), "boolean", "Asks a player's client to walk to a place on its map.",
			h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value {
				to := geo.Place{Point: c.point(1), Facet: h.placeOf(e).Facet}
				return vm.Bool(h.Space.Contains(to) && h.Outbox.To(e, report.Pathfind{To: to.Point}))
			})},
		{"animate", params(serial, integer("action"), integer("frames").or(vm.Int(5)), integer("repeats").or(vm.Int(1))), "boolean",
			"Plays one of its body's animations for the players within 15 tiles.",
			h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value {
				if !isWord(c.int(1)) || !between(c.int(2), 1, math.MaxUint8) || !between(c.int(3), 1, math.MaxUint8) {
					return no
				}
				c.Charge(sayCost)
				h.Outbox.Near(h.placeOf(e), speech.Range, report.Animation{Of: e, Action: c.int(1), Frames: c.int(2), Repeats: c.int(3)})
				return yes
			})},
	}
}
