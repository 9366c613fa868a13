package trading

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
	"moonstone/systems/speech"
)

// tradeCost is for opening or ending a trade, beside the items that are looked at or moved.
const tradeCost = 5 * luakit.MoveCost

const goodsType = "items: integer[], pledged: integer[], gold: integer"

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Trades *System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	partner := script.Integer("partner")
	h.Declare(script.Module{Name: "trade", Help: "Trades between players. See [Trade](trade.md).", Functions: []script.Function{
		script.Func("open", script.Params(script.Player, partner), "boolean, string?",
			"Opens an empty trade between two players, unless they have one. With false comes why, in words for the first.",
			func(c script.Call) vm.Value {
				h.chargeForOpening(c, h.Entity(c, 0), h.Entity(c, 1))
				_, why := h.Trades.open(h.Entity(c, 0), h.Entity(c, 1))
				return luakit.Verdict(c, why)
			}),
		script.Func("offer_pet", script.Params(script.Player, script.Integer("creature"), partner), "boolean, string?",
			"Adds a token for the player's pet to the offer, and opens the trade if need be. With false comes why, in words.", h.offerPet),
		script.Func("partner", script.Params(script.Player), "integer?", "With whom the player is trading.",
			h.ofSide(vm.Nil, func(_ script.Call, mine *side) vm.Value { return h.SerialValue(mine.other.player) })),
		script.Func("offer", script.Params(script.Player), "{ "+goodsType+", accepted: boolean }?",
			"What the player offers: the items directly in the window, the pets and houses that tokens stand for, and gold from the bank.",
			h.ofSide(vm.Nil, func(c script.Call, mine *side) vm.Value {
				h.ChargeForContents(c, mine.tray)
				fields := h.Trades.goodsOf(mine).fields()
				fields["accepted"] = mine.accepted
				return h.ToLua(fields)
			})),
		script.Func("is_offered", script.Params(script.Serial), "boolean", "Whether an item is in a trade, at any depth, or a token stands for the serial.",
			func(c script.Call) vm.Value {
				e := h.Entity(c, 0)
				return vm.Bool(h.Trades.sideWith(e) != nil || h.Trades.Pledged(e))
			}),
		script.Func("cancel", script.Params(script.Player, script.Text("why").Or(vm.String(""))), "boolean",
			"Gives everything back, and tells both players why. False if the player is not trading.",
			h.ofSide(script.No, func(c script.Call, mine *side) vm.Value {
				c.Charge(tradeCost + luakit.MoveCost*(len(h.Inventory.Contents(mine.tray))+len(h.Inventory.Contents(mine.other.tray))))
				h.Trades.cancel(mine.trade, byScript, speech.Cut(c.Text(1)))
				return script.Yes
			})),
	}})
	h.exposeEvents()
	h.NeedContainer(trayID, "nothing can be traded", "0x3C")
}

func (h *host) ofSide(unknown vm.Value, run func(script.Call, *side) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		if mine := h.Trades.sides[h.Entity(c, 0)]; mine != nil {
			return run(c, mine)
		}
		return unknown
	}
}

// chargeForOpening pays for the trays, and for counting the gold in the bank boxes.
func (h *host) chargeForOpening(c script.Call, players ...ecs.Entity) {
	c.Charge(tradeCost)
	for _, player := range players {
		h.ChargeForContents(c, h.Inventory.Worn(player, template.LayerBank))
	}
}

func (h *host) offerPet(c script.Call) vm.Value {
	d := Deal{From: h.Entity(c, 0), Subject: h.Entity(c, 1), To: h.Entity(c, 2)}
	h.chargeForOpening(c, d.From, d.To)
	if err := h.Trades.Pledge(h.Trades.pet, d); err != nil {
		return luakit.Verdict(c, err.Error())
	}
	return script.Yes
}

func (g goods) fields() hook.Fields {
	return hook.Fields{"items": g.items, "pledged": g.pledged, "gold": g.gold}
}

func (h *host) exposeEvents() {
	s, partner := h.Trades, script.Integer("partner")
	ofPair := script.View[pair]{
		Subject: func(p pair) ecs.Entity { return p.player },
		Fields:  func(p pair) hook.Fields { return hook.Fields{"partner": h.Store.SerialOf(p.partner)} },
	}
	ofEnding := func(done bool, fields func(Ending) hook.Fields) script.View[Ending] {
		return script.View[Ending]{Fields: fields, Subject: func(e Ending) (player ecs.Entity) {
			if done == (e.Reason == "") && h.Store.World.Alive(e.Player) {
				player = e.Player
			}
			return player
		}}
	}
	script.ExposeQuestion(h.Host, &s.beforeOpen, script.Event{
		Name: "before_trade", Fields: script.Params(partner), Help: "A player is about to open a trade with another.",
	}, ofPair)
	script.ExposeQuestion(h.Host, &s.beforeExchange, script.Event{
		Name: "before_exchange", Fields: script.Params(partner), Help: "Both have accepted the trade that this player opened. To forbid it cancels it.",
	}, ofPair)
	script.Expose(h.Host, &s.onOpen, script.Event{
		Name: "trade_opened", Fields: script.Params(partner), Help: "A trade has opened. It comes for each of the two.",
	}, ofPair)
	script.Expose(h.Host, &s.OnEnd, script.Event{
		Name: "trade_completed", Fields: script.Params(partner, script.Table("gave"), script.Table("got")),
		Help: "The exchange is made. It comes for each of the two; gave and got have items, pledged and gold, as in trade.offer.",
	}, ofEnding(true, func(e Ending) hook.Fields {
		return hook.Fields{"partner": h.Store.SerialOf(e.Partner), "gave": e.gave.fields(), "got": e.got.fields()}
	}))
	script.Expose(h.Host, &s.OnEnd, script.Event{
		Name: "trade_cancelled", Fields: script.Params(partner, script.Text("reason")),
		Help: "Everything has been given back, for [a reason](trade.md#how-a-trade-ends). It comes for each of the two.",
	}, ofEnding(false, func(e Ending) hook.Fields {
		return hook.Fields{"partner": h.Store.SerialOf(e.Partner), "reason": e.Reason}
	}))
}
