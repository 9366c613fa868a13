package civic

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

func (h *host) guildModule() script.Module {
	g, npc := h.Guilds, script.Integer("npc")
	dealing := func(deal func(c script.Call, npc, player ecs.Entity) bool) func(script.Call) vm.Value {
		return h.OfNPC(script.No, func(c script.Call, npc ecs.Entity) vm.Value {
			c.Charge(luakit.SayCost + luakit.MoveCost)
			player := h.Entity(c, 1)
			return vm.Bool(g.of(npc) != "" && h.Store.Playing(player) && deal(c, npc, player))
		})
	}
	return script.Module{Name: "npcguild", Help: "The [guilds of the trades](shops.md#guilds). The NPC answers aloud.", Functions: []script.Function{
		script.Repeatable("of", script.Params(npc), "string?", "The `npc_guild` of its template, in lower case.",
			h.OfNPC(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value { return luakit.OptionalText(g.of(e)) })),
		script.Repeatable("member", script.Params(script.Player), "string?", "The guild that a player belongs to.",
			func(c script.Call) vm.Value {
				return luakit.OptionalText(components.ValueOf(g.members, h.Entity(c, 0)).Guild)
			}),
		script.Func("quote", script.Params(npc, script.Player), "boolean", "Names the fee. False if the player cannot join.",
			dealing(func(_ script.Call, npc, player ecs.Entity) bool { return g.quote(npc, player) })),
		script.Repeatable("is_join_payment", script.Params(script.Serial, script.Integer("second").Or(vm.Nil), script.Integer("third").Or(vm.Nil)), "boolean",
			"Whether an argument is a pile of exactly 500 gold. The others may be the NPC and the player.", func(c script.Call) vm.Value {
				return vm.Bool(g.isPayment(h.Entity(c, 0)) || g.isPayment(h.Entity(c, 1)) || g.isPayment(h.Entity(c, 2)))
			}),
		script.Func("join", script.Params(npc, script.Player, script.Integer("gold")), "boolean", "Takes such a pile from the player, who is then a member.",
			dealing(func(c script.Call, npc, player ecs.Entity) bool { return g.join(npc, player, h.Entity(c, 2)) })),
		script.Func("resign", script.Params(npc, script.Player), "boolean", "Ends a membership of at least a week.",
			dealing(func(_ script.Call, npc, player ecs.Entity) bool { return g.resign(npc, player) })),
	}}
}
