package api

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
)

var (
	homeRecord   = vm.ShapeOf("x1", "y1", "x2", "y2")
	searchRecord = vm.ShapeOf("id", "name", "body")
)

func (h *Host) npcModule() module {
	return module{
		name: "npc", help: "Acts as an NPC. A player, or any other serial that is no NPC in the world, gives false, nil or an empty list.",
		functions: slices.Concat(h.npcFacts(), h.npcLife(), h.npcSenses(), h.npcVoice(), h.npcLegs(), h.propFunctions(h.ofNPC)),
	}
}

func (h *Host) npcFacts() []function {
	fromTemplate := func(read func(*template.Mobile) vm.Value) func(*call) vm.Value {
		return h.ofNPC(vm.Nil, func(_ *call, npc ecs.Entity) vm.Value {
			if t := h.Kinds.Mobile(npc); t != nil {
				return read(t)
			}
			return vm.Nil
		})
	}
	return []function{
		{"name", params(serial), "string?", "The NPC's name.",
			h.orOfVictim("name", h.ofNPC(vm.Nil, func(_ *call, npc ecs.Entity) vm.Value { return vm.String(h.Kinds.Name(npc)) }))},
		{"location", params(serial), locationType + "?", "Where the NPC is.",
			h.ofNPC(vm.Nil, func(_ *call, npc ecs.Entity) vm.Value { return h.location(h.placeOf(npc)) })},
		{"home", params(serial), "{ x1: integer, y1: integer, x2: integer, y2: integer }?", "The area of its spawn region in which the NPC appeared, if it has one.",
			h.ofNPC(vm.Nil, func(_ *call, npc ecs.Entity) vm.Value {
				home := h.Store.Home.Get(npc)
				if home == nil {
					return vm.Nil
				}
				r := home.Rect()
				return h.table(homeRecord, vm.Int(r.X1), vm.Int(r.Y1), vm.Int(r.X2), vm.Int(r.Y2))
			})},
		{"script_id", params(serial), "string?", "The script_id of its template, if it has one.",
			fromTemplate(func(t *template.Mobile) vm.Value { return optionalText(t.Script.ID) })},
		{"bleed_chance", params(serial), "integer?", "Its template's percent chance that a blow starts a bleeding, if it sets one.",
			fromTemplate(func(t *template.Mobile) vm.Value { return optionalInt(t.BleedChance) })},
		{"flee_at", params(serial), "integer?", "Its template's percentage of hits under which it flees, or -1 for never, if it sets one.",
			fromTemplate(func(t *template.Mobile) vm.Value { return optionalInt(t.FleeAt) })},
		{"spell_circles", params(serial), "integer?", "The highest circle of Magery, 1 to 8, that its template lets it cast; nil for none.",
			fromTemplate(func(t *template.Mobile) vm.Value {
				if t.SpellCircles.Value == 0 {
					return vm.Nil
				}
				return optionalInt(t.SpellCircles)
			})},
	}
}

func (h *Host) npcLife() []function {
	return []function{
		{"spawn", params(text("template").naming(mobileTemplates), onMap, x, y, z, callback("callback").or(vm.Nil)), "boolean",
			"Makes an NPC on the next turn, then runs its on_spawn and calls callback with its serial. False for an unknown template or a place off the map.",
			h.spawnNPC},
		{"delete", params(serial), "boolean", "Deletes the NPC and all that it carries, on the next turn.",
			h.ofNPC(no, func(_ *call, npc ecs.Entity) vm.Value {
				return vm.Bool(h.later(deleteCost, func() { h.Factory.Delete(npc) }))
			})},
		{"search", params(text("text"), integer("limit").or(vm.Int(40))), "{ id: string, name: string, body: integer }[]",
			"The mobile templates, by id, whose id or name holds the text in any case, or whose body is that number. limit is kept within 1 to 100.",
			h.searchTemplates},
	}
}

func (h *Host) searchTemplates(c *call) vm.Value {
	const limitMax, textMax = 100, 256
	found := h.vm.NewTable(0, 0)
	wanted := strings.TrimSpace(c.text(0))
	if wanted == "" || len(wanted) > textMax {
		return found.Value()
	}
	wanted = strings.ToLower(wanted)
	base, digits := 10, wanted
	if hex, ok := strings.CutPrefix(wanted, "0x"); ok {
		base, digits = 16, hex
	}
	wantedBody, notNumber := strconv.ParseUint(digits, base, 16)
	limit := min(max(c.int(1), 1), limitMax)
	for _, t := range h.Kinds.Catalog().Mobiles {
		c.Charge(4)
		body := t.BodyOf(t.Gender)
		matches := notNumber == nil && body == int(wantedBody) ||
			strings.Contains(strings.ToLower(t.ID), wanted) || strings.Contains(strings.ToLower(t.Name), wanted)
		if matches && !t.Abstract() {
			found.Append(h.table(searchRecord, vm.String(t.ID), vm.String(cmp.Or(t.Name, t.ID)), vm.Int(body)))
			if found.Len() == limit {
				break
			}
		}
	}
	return found.Value()
}
