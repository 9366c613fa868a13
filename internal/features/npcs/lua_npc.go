package npcs

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

var (
	homeRecord   = vm.ShapeOf("x1", "y1", "x2", "y2")
	searchRecord = vm.ShapeOf("id", "name", "body")
)

func (h *host) npcModule() script.Module {
	return script.Module{
		Name: "npc", Help: "Acts as an NPC. A player, or any other serial that is no NPC in the world, gives false, nil or an empty list.",
		Functions: slices.Concat(h.npcFacts(), h.npcSpawning(), h.npcSenses(), h.npcSpeech(), h.npcMovement(), h.PropFunctions(h.OfNPC)),
	}
}

func (h *host) npcFacts() []script.Function {
	fromTemplate := func(read func(*template.Mobile) vm.Value) func(script.Call) vm.Value {
		return h.OfNPC(vm.Nil, func(_ script.Call, npc ecs.Entity) vm.Value {
			if t := h.Kinds.Mobile(npc); t != nil {
				return read(t)
			}
			return vm.Nil
		})
	}
	return []script.Function{
		script.Repeatable("name", script.Params(script.Serial), "string?", "The NPC's name.",
			h.OrOfVictim("name", h.OfNPC(vm.Nil, func(_ script.Call, npc ecs.Entity) vm.Value { return vm.String(h.Kinds.Name(npc)) }))),
		script.Repeatable("location", script.Params(script.Serial), luakit.LocationType+"?", "Where the NPC is.",
			h.OfNPC(vm.Nil, h.LocationResult)),
		script.Repeatable("home", script.Params(script.Serial), "{ x1: integer, y1: integer, x2: integer, y2: integer }?", "The area of its spawn region in which the NPC appeared, if it has one.",
			h.OfNPC(vm.Nil, func(_ script.Call, npc ecs.Entity) vm.Value {
				home := h.Store.Home.Get(npc)
				if home == nil {
					return vm.Nil
				}
				r := home.Rect()
				return h.Record(homeRecord, vm.Int(r.X1), vm.Int(r.Y1), vm.Int(r.X2), vm.Int(r.Y2))
			})),
		script.Repeatable("script_id", script.Params(script.Serial), "string?", "The script_id of its template, if it has one.",
			fromTemplate(func(t *template.Mobile) vm.Value { return luakit.OptionalText(t.Script.ID) })),
		script.Func("bleed_chance", script.Params(script.Serial), "integer?", "Its template's percent chance that a blow starts a bleeding, if it sets one.",
			fromTemplate(func(t *template.Mobile) vm.Value { return luakit.OptionalInt(t.BleedChance) })),
		script.Func("flee_at", script.Params(script.Serial), "integer?", "Its template's percentage of hits under which it flees, or -1 for never, if it sets one.",
			fromTemplate(func(t *template.Mobile) vm.Value { return luakit.OptionalInt(t.FleeAt) })),
		script.Func("spell_circles", script.Params(script.Serial), "integer?", "The highest circle of Magery, 1 to 8, that its template lets it cast; nil for none.",
			fromTemplate(func(t *template.Mobile) vm.Value {
				if t.SpellCircles.Value == 0 {
					return vm.Nil
				}
				return luakit.OptionalInt(t.SpellCircles)
			})),
	}
}

func (h *host) npcSpawning() []script.Function {
	return []script.Function{
		script.Func("spawn", script.Params(script.Text("template").Naming(script.MobileTemplates), script.Map, script.X, script.Y, script.Z, script.Callback("callback").Or(vm.Nil)), "boolean",
			"Makes an NPC on the next turn, then runs its on_spawn and calls callback with its serial. False for an unknown template or a place off the map.",
			h.spawnNPC),
		script.Func("delete", script.Params(script.Serial), "boolean", "Deletes the NPC and all that it carries, on the next turn.",
			h.OfNPC(script.No, func(_ script.Call, npc ecs.Entity) vm.Value {
				return vm.Bool(h.Later(deleteCost, func() { h.Factory.Delete(npc) }))
			})),
		script.Func("search", script.Params(script.Text("text"), script.Integer("limit").Or(vm.Int(40))), "{ id: string, name: string, body: integer }[]",
			"The mobile templates, by id, whose id or name holds the text in any case, or whose body is that number. limit is kept within 1 to 100.",
			h.searchTemplates),
	}
}

func (h *host) searchTemplates(c script.Call) vm.Value {
	const limitMax, textMax = 100, 256
	found := h.VM.NewTable(0, 0)
	wanted := strings.TrimSpace(c.Text(0))
	if wanted == "" || len(wanted) > textMax {
		return found.Value()
	}
	wanted = strings.ToLower(wanted)
	base, digits := 10, wanted
	if hex, ok := strings.CutPrefix(wanted, "0x"); ok {
		base, digits = 16, hex
	}
	wantedBody, notNumber := strconv.ParseUint(digits, base, 16)
	limit := min(max(c.Int(1), 1), limitMax)
	for _, t := range h.Kinds.Catalog().Mobiles {
		c.Charge(4)
		body := t.BodyOf(t.Gender)
		matches := notNumber == nil && body == int(wantedBody) ||
			strings.Contains(strings.ToLower(t.ID), wanted) || strings.Contains(strings.ToLower(t.Name), wanted)
		if matches && !t.Abstract() {
			found.Append(h.Record(searchRecord, vm.String(t.ID), vm.String(cmp.Or(t.Name, t.ID)), vm.Int(body)))
			if found.Len() == limit {
				break
			}
		}
	}
	return found.Value()
}
