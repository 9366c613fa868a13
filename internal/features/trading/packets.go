package trading

import (
	"fmt"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

// The reports of a trade, each to one of its players.
type (
	opened struct {
		report.Essential
		side *side
	}
	changed struct {
		report.Essential
		side *side
	}
	closed struct {
		report.Essential
		tray components.Serial
	}
)

const (
	// trayGraphic is how ClassicUO knows a tray.
	trayGraphic     = 0x1E5E
	goldPerPlatinum = 1_000_000_000
)

// screen is what a client has been told of its trade.
type screen struct {
	side      *side
	theirGold int
}

func packets(w *feature.World, t *clients.Table) {
	s, screens := feature.Get[*System](w), clients.NewState[screen](t)
	clients.Handle(t, s.handle)
	t.Leaving.Listen(func(player ecs.Entity) { s.cancelFor(player, byLogout, "%s has left.") })

	clients.Deliver(t, func(c *clients.Client, r opened) {
		if mine := r.side; !mine.over && c.Knows(mine.other.player) {
			*screens.Of(c) = screen{side: mine}
			showTray(c, mine)
			showTray(c, mine.other)
			clients.Send(c, uo.TradeNews{
				Step: uo.TradeOpen, Mine: uint32(mine.traySerial), Theirs: uint32(mine.other.traySerial),
				Partner: c.SerialOf(mine.other.player), Name: c.Kinds.Name(mine.other.player),
			})
		}
	})
	clients.Deliver(t, func(c *clients.Client, r changed) {
		if shown := screens.Of(c); shown.side == r.side {
			shown.update(c)
		}
	})
	clients.Deliver(t, func(c *clients.Client, r closed) {
		*screens.Of(c) = screen{}
		clients.Send(c, uo.TradeNews{Step: uo.TradeClose, Mine: uint32(r.tray)})
	})

	// A client that is shown a mobile again drops all that the packet does not list.
	t.ShownMobile.Listen(func(sight clients.Sight) {
		c := sight.Client
		if mine := s.sides[c.Player()]; mine != nil && screens.Of(c).side == mine {
			if owner := s.sides[sight.Of]; owner == mine || owner == mine.other {
				showTray(c, owner)
				s.Windows.Refill(c.Player(), owner.tray)
			}
		}
	})
}

// handle passes over a trade that has ended, which ClassicUO cancels once more as its window closes.
func (s *System) handle(c *clients.Client, p uo.TradeRequest) {
	if mine := s.sides[c.Player()]; mine == nil || p.Mine != uint32(mine.traySerial) {
		return
	}
	switch p.Step {
	case uo.TradeClose:
		s.cancelFor(c.Player(), byPlayer, "%s has closed the window.")
	case uo.TradeAccept:
		s.Accept(c.Player(), p.Accept)
	case uo.TradeCoins:
		s.OfferGold(c.Player(), int(p.Platinum)*goldPerPlatinum+int(p.Gold))
	default:
	}
}

func showTray(c *clients.Client, of *side) {
	clients.Send(c, uo.ContainedItem{Serial: uint32(of.traySerial), Container: c.SerialOf(of.player), Graphic: trayGraphic, Amount: 1})
}

func (shown *screen) update(c *clients.Client) {
	mine := shown.side
	tray, gold := uint32(mine.traySerial), mine.other.gold
	if c.Version().ShowsTradeCoins() {
		clients.Send(c, uo.TradeNews{Step: uo.TradeBalance, Mine: tray, Gold: uint32(mine.balance)})
		clients.Send(c, uo.TradeNews{Step: uo.TradeCoins, Mine: tray, Gold: uint32(gold)})
	} else if gold != shown.theirGold {
		c.Deliver(report.Text{Voice: report.Voice{Hue: speech.Hue}, Text: fmt.Sprintf("%s now offers %d gold from the bank.", c.Kinds.Name(mine.other.player), gold)})
	}
	shown.theirGold = gold
	clients.Send(c, uo.TradeNews{Step: uo.TradeAccept, Mine: tray, IAccept: mine.accepted, TheyAccept: mine.other.accepted})
}
