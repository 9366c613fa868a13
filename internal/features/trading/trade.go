// Package trading lets two players exchange items, gold and pets, whole or not at all. See docs/trade.md.
//
// What a player offers lies in a tray, a container that the player wears out of sight. So it has one place
// at every moment, and a saved world needs nothing else to give it back.
package trading

import (
	"fmt"
	"slices"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/systems/bank"
	"moonstone/systems/carry"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/reach"
	"moonstone/systems/report"
	"moonstone/systems/speech"
	"moonstone/systems/target"
	"moonstone/systems/window"
)

type config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Outbox    *report.Outbox
	Rules     *settings.Rules
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Reach     *reach.Rules
	Windows   *window.System
	Carry     *carry.System
	Bank      *bank.System
	Speech    *speech.System
	Cursors   *target.System
}

// System keeps the open trades. A player is in one at a time.
type System struct {
	config
	// OnEnd tells of the end of a trade that its players have seen, once for each.
	OnEnd event.Signal[Ending]
	// GoesWith asks for the subject with which an item on the ground, and all in it, would change hands.
	GoesWith event.Question[ecs.Entity, ecs.Entity]

	onOpen                     event.Signal[pair]
	beforeOpen, beforeExchange event.Question[pair, bool]

	pet     *Stake
	trades  []*trade             // oldest first
	sides   map[ecs.Entity]*side // by player
	pledged map[ecs.Entity]*side // by subject
}

type pair struct{ player, partner ecs.Entity }

// Ending is how a trade ended for one of its players.
type Ending struct {
	Player, Partner ecs.Entity
	// Reason is why it was cancelled, and empty after an exchange.
	Reason string

	gave, got goods
}

// The reasons.
const (
	byPlayer   = "closed"
	byDistance = "distance"
	byDeath    = "death"
	byLogout   = "logout"
	byReload   = "reload"
	byRoom     = "no_room"
	byGold     = "no_gold"
	byVeto     = "veto"
	byScript   = "script"
)

type trade struct {
	sides [2]*side
	// shown is false until the end of the tick in which it opens, and it never is if it was for a drop that failed.
	shown, forDrop bool
	over           bool
	stale          bool   // the clients must hear of the acceptances and the gold
	sealed         uint64 // the fingerprint of what has been accepted
}

// side is one player's half of a trade.
type side struct {
	*trade
	other         *side
	player, tray  ecs.Entity
	traySerial    components.Serial // which outlasts the tray
	pledges       []*pledge
	gold, balance int
	accepted      bool
	readBy        tick.Count // when the player has had time to see the latest change to the other offer
	// amended is set from a change to a pledged subject until its token is named anew.
	amended bool
}

// open finds or begins the trade between two players, and gives the first one's side or else why not.
func (s *System) open(player, partner ecs.Entity) (_ *side, refusal string) {
	if mine := s.sides[player]; mine != nil && mine.other.player == partner {
		return mine, ""
	}
	if refusal = s.objection(player, partner); refusal != "" {
		return nil, refusal
	}
	if s.beforeOpen.Ask(pair{player, partner}) {
		return nil, "You cannot trade with them now."
	}
	if refusal = s.objection(player, partner); refusal != "" { // the scripts may have changed anything
		return nil, refusal
	}
	t := &trade{}
	for i, e := range []ecs.Entity{player, partner} {
		tray := s.newTray(e)
		t.sides[i] = &side{trade: t, player: e, tray: tray, traySerial: s.Store.SerialOf(tray)}
		s.sides[e] = t.sides[i]
		s.readBalance(t.sides[i])
	}
	t.sides[0].other, t.sides[1].other = t.sides[1], t.sides[0]
	s.trades = append(s.trades, t)
	return t.sides[0], ""
}

func (s *System) objection(player, partner ecs.Entity) string {
	switch {
	case !s.Rules.Trade.Enabled:
		return "This shard has no trade between players."
	case player == partner || !s.Store.Playing(player) || !s.Store.Playing(partner):
		return "You can trade only with another player."
	case s.Store.IsDead(player) || s.Store.IsDead(partner):
		return "The dead cannot trade."
	case !s.face(player, partner):
		return fmt.Sprintf("To trade you must stand within %d tiles, and see each other.", reach.Arm)
	case s.sides[player] != nil:
		return "Finish your other trade first."
	case !s.Outbox.Reaches(player) || !s.Outbox.Reaches(partner):
		return s.Kinds.Name(partner) + " has lost the connection."
	case !s.Inventory.Worn(player, trayLayer).IsZero() || !s.Inventory.Worn(partner, trayLayer).IsZero():
		return s.Kinds.Name(partner) + " is trading with someone else."
	}
	return ""
}

func (s *System) face(a, b ecs.Entity) bool {
	return s.Reach.Check(a, b, reach.Arm) == reach.Granted && s.Reach.Check(b, a, reach.Arm) == reach.Granted
}

// settle follows what has happened in a tick, and shows the trades that it has opened.
func (s *System) settle() {
	for _, t := range slices.Clone(s.trades) {
		switch {
		case t.over:
		case !t.shown && t.forDrop && len(s.Inventory.Contents(t.sides[0].tray))+len(s.Inventory.Contents(t.sides[1].tray)) == 0:
			s.end(t)
		case s.review(t) && !t.shown:
			s.show(t)
		case !t.over && (s.Clock.Now()+tick.Count(t.sides[0].traySerial/2))%s.Clock.Ticks(sealCheckInterval) == 0: // not all in one tick
			s.checkSeal(t)
		}
	}
}

func (s *System) show(t *trade) {
	t.shown, t.stale = true, true
	for _, mine := range t.sides {
		s.Outbox.To(mine.player, opened{side: mine})
		s.Windows.Open(mine.player, mine.tray)
		s.Windows.Open(mine.player, mine.other.tray)
		s.onOpen.Emit(pair{mine.player, mine.other.player})
	}
}

// report comes after the trays' contents have been posted, as ClassicUO redraws them only when it hears of the acceptances.
func (s *System) report() {
	for _, t := range s.trades {
		if t.shown && t.stale {
			t.stale = false
			for _, mine := range t.sides {
				s.Outbox.To(mine.player, changed{side: mine})
			}
		}
	}
}

// review cancels a trade that cannot go on, and reports whether it can.
func (s *System) review(t *trade) bool {
	for _, mine := range t.sides {
		switch {
		case !s.Store.Playing(mine.player):
			s.cancel(t, byLogout, "The other player has left.")
		case s.Store.IsDead(mine.player):
			s.cancelFor(mine.player, byDeath, "%s has died.")
		}
	}
	if !t.over && !s.face(t.sides[0].player, t.sides[1].player) {
		s.cancel(t, byDistance, "You are too far apart, or out of each other's sight.")
	}
	for _, mine := range t.sides {
		if t.over {
			break
		}
		if s.Inventory.Changed()[mine.player] {
			s.readBalance(mine)
		}
		switch {
		case s.Inventory.Parent(mine.tray) != mine.player,
			t.shown && (!s.Windows.IsOpen(mine.player, mine.tray) || !s.Windows.IsOpen(mine.player, mine.other.tray)):
			s.cancelFor(mine.player, byPlayer, "%s has closed the window.")
		case mine.gold > mine.balance:
			s.cancelFor(mine.player, byGold, "%s no longer has that much gold.")
		default:
			s.reviewPledges(mine)
		}
	}
	return !t.over
}

// cancelFor cancels a player's trade, if there is one. The words have a %s for the player's name.
func (s *System) cancelFor(player ecs.Entity, reason, words string) {
	if mine := s.sides[player]; mine != nil {
		s.cancel(mine.trade, reason, fmt.Sprintf(words, s.Kinds.Name(player)))
	}
}

func (s *System) cancelAll() {
	for _, t := range slices.Clone(s.trades) {
		s.cancel(t, byReload, "The shard has been updated.")
	}
}

func (s *System) cancel(t *trade, reason, why string) {
	if t.over {
		return
	}
	s.end(t)
	for _, mine := range t.sides {
		s.Speech.Tell(mine.player, "The trade is cancelled. "+why)
		if t.shown {
			s.OnEnd.Emit(Ending{Player: mine.player, Partner: mine.other.player, Reason: reason})
		}
	}
}

// end forgets a trade, and gives back whatever is still on offer.
func (s *System) end(t *trade) {
	t.over = true
	s.trades = slices.DeleteFunc(s.trades, func(other *trade) bool { return other == t })
	for _, mine := range t.sides {
		delete(s.sides, mine.player)
		for _, p := range mine.pledges {
			delete(s.pledged, p.subject)
		}
	}
	for _, mine := range t.sides {
		s.clear(mine.tray, mine.player)
		if t.shown {
			s.Outbox.To(mine.player, closed{tray: mine.traySerial})
			s.Carry.Return(mine.player) // ClassicUO empties its hand when its tray goes
		}
	}
}
