package houses

import (
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

const verdictType = "boolean, string?"

func (h *host) orders() []script.Function {
	s, whom := h.Houses, script.Integer("whom")
	return []script.Function{
		script.Func("place", script.Params(script.Player, script.Integer("deed"), script.Map, script.X, script.Y), "integer?, string?",
			"Uses up a deed in the player's backpack for a house with its origin on the tile, and gives the player a key. Gives the house, or nil and why not.", h.place),
		h.order("set_rank", script.Params(whom, rankParam), "Changes a rank that is below the player's own, or gives up the player's own.",
			func(c script.Call, e, player ecs.Entity) string {
				return s.setRank(e, player, h.Entity(c, 2), rankArg(c, 3))
			}),
		h.order("eject", script.Params(whom), "Puts out someone of a lower rank.",
			func(c script.Call, e, player ecs.Entity) string { return s.eject(e, player, h.Entity(c, 2)) }),
		h.order("set_public", script.Params(script.Boolean("public")), "Opens the house to all but the banned and takes its locks off, or undoes that.",
			func(c script.Call, e, player ecs.Entity) string { return s.setPublic(e, player, c.Bool(2)) }),
		h.order("rename", script.Params(script.Text("name")), "Writes up to 40 characters on the sign.",
			func(c script.Call, e, player ecs.Entity) string { return s.rename(e, player, c.Text(2)) }),
		h.order("cut_key", nil, "Puts a key into the player's backpack.",
			func(_ script.Call, e, player ecs.Entity) string { return s.cutKey(e, player) }),
		h.order("change_locks", nil, "Makes all its keys useless.",
			func(_ script.Call, e, player ecs.Entity) string { return s.changeLocks(e, player) }),
		h.order("offer", script.Params(script.Integer("buyer")), "Puts the house into a trade with another player.",
			func(c script.Call, e, player ecs.Entity) string { return s.offer(e, player, h.Entity(c, 2)) }),
		h.order("demolish", nil, "Takes the house down. Its deed and all that lies in it go to the owner's bank box.",
			func(c script.Call, e, player ecs.Entity) string {
				h.chargeForItems(c, e)
				return s.demolish(e, player)
			}),
		h.keeping("lock_down", nil, "Fixes an item where it lies, in the house in which the player stands, and keeps it from decay.",
			func(_ script.Call, player, item ecs.Entity) string { return s.lockDown(player, item) }),
		h.keeping("secure", script.Params(rankParam.Or(vm.String(CoOwner.String()))), "Makes a container there secure, to open for a rank and those above it.",
			func(c script.Call, player, item ecs.Entity) string { return s.secure(player, item, rankArg(c, 2)) }),
		h.keeping("release", nil, "Undoes lock_down or secure.",
			func(_ script.Call, player, item ecs.Entity) string { return s.release(player, item) }),
		script.Func("claim_crates", script.Params(script.Player), "boolean",
			"Moves the crates that wait for the player's account into the bank box, as far as they fit, and tells the player. False if none wait.", h.claimCrates),
	}
}

// order declares a function of a house, a player and some more.
func (h *host) order(name string, more []script.Param, help string, run func(c script.Call, e, player ecs.Entity) string) script.Function {
	return script.Func(name, append(script.Params(houseParam, script.Player), more...), verdictType, help, func(c script.Call) vm.Value {
		c.Charge(orderCost)
		return luakit.Verdict(c, run(c, h.Entity(c, 0), h.Entity(c, 1)))
	})
}

// keeping declares a function of a player, an item and some more.
func (h *host) keeping(name string, more []script.Param, help string, run func(c script.Call, player, item ecs.Entity) string) script.Function {
	return script.Func(name, append(script.Params(script.Player, script.Integer("item")), more...), verdictType, help, func(c script.Call) vm.Value {
		h.chargeForItems(c, h.Houses.of(h.Entity(c, 0)))
		return luakit.Verdict(c, run(c, h.Entity(c, 0), h.Entity(c, 1)))
	})
}

func (h *host) place(c script.Call) vm.Value {
	c.Charge(2 * siteCost)
	e, refusal := h.Houses.place(h.Entity(c, 0), h.Entity(c, 1), c.Tile(2))
	if refusal != "" {
		return luakit.Outcome(c, vm.Nil, refusal)
	}
	return h.SerialValue(e)
}

func (h *host) claimCrates(c script.Call) vm.Value {
	s, player := h.Houses, h.Entity(c, 0)
	if !h.Store.Playing(player) || len(s.waiting[s.accountOf(player)]) == 0 {
		return script.No
	}
	c.Charge(siteCost + len(s.waiting[s.accountOf(player)])*crateItems)
	s.deliver(player)
	return script.Yes
}
