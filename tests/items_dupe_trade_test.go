package tests

import (
	"cmp"
	"maps"
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/random"
	"moonstone/internal/features/trading"
	"moonstone/net/bot"
	"moonstone/shard/feature"
	"moonstone/tests/shardtest"
)

// haggling is the bazaar's trades between players, and its own record of what each was offered.
type haggling struct {
	*bazaar
	standing map[ecs.Entity]bool  // whose acceptance stood after the tick before
	before   map[ecs.Entity]offer // each player's, after the tick before
	accepted map[ecs.Entity]bool  // who has sent an acceptance in this tick
}

// offer is the items in a tray at any depth.
type offer struct {
	items map[ecs.Entity]offered
	gold  int
}

type offered struct {
	parent ecs.Entity
	look   components.Item
}

func newHaggling(b *bazaar) *haggling {
	h := &haggling{b, map[ecs.Entity]bool{}, map[ecs.Entity]offer{}, map[ecs.Entity]bool{}}
	b.world.Rules.Trade.PauseSeconds, b.world.Rules.Trade.ItemsMax = 0, 5
	feature.Get[*trading.System](b.world).OnEnd.Listen(h.ended)
	return h
}

// ended checks that one who accepted in an earlier tick has got just what was on offer then.
func (h *haggling) ended(e trading.Ending) {
	h.reached["trade ends: "+e.Reason]++
	if e.Reason != "" || h.accepted[e.Player] {
		return
	}
	promised := h.before[e.Partner]
	for item, was := range promised.items {
		if was.look.Template == 0 { // a token
			continue
		}
		h.reached["item traded"]++
		if h.Inventory.Holder(item) != e.Player || *h.Store.Item.Get(item) != was.look {
			h.T.Errorf("%v accepted %v, and has not got it", h.Thing(e.Player), h.Thing(item))
		}
	}
	if promised.gold > 0 {
		h.reached["gold traded"]++
	}
}

func (h *haggling) act(p *shardtest.Player) error {
	window, dice := tradeOf(p), &h.dice
	switch roll := dice.IntN(20); {
	case window.TheyAccept && roll < 17:
	case window.Mine == 0 || roll < 3:
		return h.hand(p, h.Factory.Backpack(p.Entity), cmp.Or(window.Partner, random.Pick(dice, h.players).Serial))
	case roll < 4:
		return p.CancelTrade()
	case roll < 10:
		return p.OfferGold(uint32(random.Pick(dice, []int{0, 7, 300, 5000, window.Balance, 1 << 30})))
	}
	h.accepted[p.Entity] = true
	return p.AcceptTrade(dice.IntN(20) > 0)
}

// check fails on an acceptance that has outlasted a change to either offer.
func (h *haggling) check(step int) {
	now := map[ecs.Entity]offer{}
	for _, p := range h.players {
		if window := tradeOf(p); window.Mine != 0 {
			theirs := offer{map[ecs.Entity]offered{}, window.TheirGold}
			for item := range h.Inventory.Carried(h.find(window.Theirs)) {
				theirs.items[item] = offered{h.Inventory.Parent(item), *h.Store.Item.Get(item)}
			}
			now[h.find(window.Partner)] = theirs
			if shown := bot.Get(p.Bot, func(v *bot.View) []bot.Item { return v.Contents(window.Theirs) }); len(shown) != len(h.Inventory.Contents(h.find(window.Theirs))) {
				h.T.Errorf("step %d: %v is shown only %v of the other offer", step, p.Thing, shown)
			}
		}
	}
	for _, p := range h.players {
		window := tradeOf(p)
		changed := slices.ContainsFunc([]ecs.Entity{p.Entity, h.find(window.Partner)}, func(e ecs.Entity) bool {
			return now[e].gold != h.before[e].gold || !maps.Equal(now[e].items, h.before[e].items)
		})
		if changed && window.Mine != 0 && h.standing[p.Entity] && !h.accepted[p.Entity] {
			if h.reached["change after an acceptance"]++; window.IAccept {
				h.T.Errorf("step %d: the acceptance of %v has outlasted a change", step, p.Thing)
			}
		}
		h.standing[p.Entity] = window.IAccept
	}
	h.before = now
	clear(h.accepted)
}

func (h *haggling) paths() []string {
	return []string{"item traded", "gold traded", "change after an acceptance", "trade ends: closed", "trade ends: distance", "trade ends: logout", "trade ends: no_room"}
}
