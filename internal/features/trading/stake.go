package trading

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/inventory"
)

// Stake is a kind of thing that cannot lie in the window, such as a pet or a house, so that a token stands for it.
// A token is no possession: it ends with its trade, however that ends.
type Stake struct {
	// Graphic is the token's.
	Graphic uint16
	// Describe is the token's name. It is read at each tick, and a change clears both acceptances.
	Describe func(subject ecs.Entity) string
	// Announced says that each change of the subject comes by Amend or GoesWith, so that Describe is read only then.
	Announced bool
	// Veto says in words why a deal cannot be, or nothing. It is asked at the pledge, at each tick and just before
	// the exchange, and must change nothing. A veto cancels the trade.
	Veto func(Deal) string
	// Hand carries out a deal, in the tick in which the items change hands. It cannot fail.
	Hand func(Deal)
}

// Deal is the passing of one thing from a player to another.
type Deal struct {
	From, To, Subject ecs.Entity
	// Alongside is the earlier subjects of the same Stake that pass the same way in the trade.
	Alongside []ecs.Entity
}

type pledge struct {
	stake          *Stake
	subject, token ecs.Entity
}

// refusal is an error in words for a player.
type refusal string

func (r refusal) Error() string { return string(r) }

// Pledge adds a token to a player's offer, and opens the trade if need be. An error is in words for that player.
func (s *System) Pledge(stake *Stake, d Deal) error {
	p := &pledge{stake: stake, subject: d.Subject}
	if why := s.vetoOfNew(p, d); why != "" {
		return refusal(why)
	}
	mine, why := s.open(d.From, d.To)
	switch {
	case mine == nil:
		return refusal(why)
	case s.Pledged(d.Subject) || !s.Store.World.Alive(d.Subject): // by a script that was asked about the opening
		return refusal("That can no longer be offered.")
	case s.Inventory.Takes(mine.tray, inventory.Load{Items: 1}) != inventory.Fits:
		return refusal("Your offer is full.")
	}
	p.token = s.Store.CreateItem()
	s.Store.Item.Set(p.token, components.Item{Graphic: stake.Graphic, Amount: 1})
	s.Store.Name.Set(p.token, components.Name(stake.Describe(d.Subject)))
	mine.pledges, s.pledged[d.Subject] = append(mine.pledges, p), mine
	s.lay(p.token, mine.tray, len(s.Inventory.Contents(mine.tray)))
	return nil
}

func (s *System) vetoOfNew(p *pledge, d Deal) string {
	switch mine := s.sides[d.From]; {
	case s.Pledged(d.Subject):
		return "That is on offer already."
	case mine != nil && mine.other.player == d.To:
		return p.stake.Veto(mine.deal(p, mine.pledges))
	}
	if why := s.objection(d.From, d.To); why != "" {
		return why
	}
	return p.stake.Veto(Deal{From: d.From, To: d.To, Subject: d.Subject})
}

// Pledged reports whether a token stands for something.
func (s *System) Pledged(subject ecs.Entity) bool { return s.pledged[subject] != nil }

// Amend says that something has changed, which clears both acceptances if a token stands for it.
func (s *System) Amend(subject ecs.Entity) {
	if mine := s.pledged[subject]; mine != nil {
		mine.amended = true
		s.offerChanged(mine)
	}
}

func (mine *side) deal(p *pledge, earlier []*pledge) Deal {
	d := Deal{From: mine.player, To: mine.other.player, Subject: p.subject}
	for _, other := range earlier {
		if other.stake == p.stake {
			d.Alongside = append(d.Alongside, other.subject)
		}
	}
	return d
}

// reviewPledges cancels the trade at a veto, and keeps the tokens' names true.
func (s *System) reviewPledges(mine *side) {
	amended := mine.amended
	mine.amended = false
	for i, p := range mine.pledges {
		why := "Something in it is gone."
		if s.Store.World.Alive(p.subject) && s.Inventory.Parent(p.token) == mine.tray {
			why = p.stake.Veto(mine.deal(p, mine.pledges[:i]))
		}
		if why != "" {
			s.cancel(mine.trade, byVeto, why)
			return
		}
		if p.stake.Announced && !amended {
			continue
		}
		if name := components.Name(p.stake.Describe(p.subject)); name != components.ValueOf(s.Store.Name, p.token) {
			s.Store.Name.Set(p.token, name)
			s.Inventory.Restyle(p.token)
		}
	}
}
