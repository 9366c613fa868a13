package guilds

import (
	"slices"
	"time"

	"moonstone/engine/ecs"
)

// Pending is an offer that awaits its answer.
type Pending struct {
	From, To ecs.Entity
	Of       Proposal
}

// offerNews is what the one who gets an offer is told, with the name of the guild that makes it.
var offerNews = [...]string{
	OfMembership: "%s invites you to join. Press Guild on your paperdoll to answer.",
	OfAlliance:   "%s proposes an alliance.",
	OfWar:        "%s has declared war, which begins if your guild accepts.",
	OfPeace:      "%s offers peace.",
}

// Propose makes a guild's offer to a player or to another guild. If that has offered the same, both have agreed.
func (s *System) Propose(from, to ecs.Entity, of Proposal) Refusal {
	if why := s.checkOffer(from, to, of); why != "" {
		return why
	}
	if s.stands(Pending{to, from, of}) {
		return s.Accept(from, to, of)
	}
	g := s.guilds.Edit(from)
	g.Offers = slices.DeleteFunc(g.Offers, s.hasLapsed)
	switch earlier := s.offer(Pending{from, to, of}); {
	case earlier != nil && earlier.Void:
		return "That offer was declined or withdrawn, and cannot be made again so soon."
	case earlier != nil:
		return "That offer still awaits its answer."
	case len(g.Offers) >= s.Rules.Guilds.OffersMax:
		return refuse("Your guild has made %d offers lately, which is all that it may.", len(g.Offers))
	}
	g.Offers = append(g.Offers, Offer{Of: of, To: s.Store.SerialOf(to), Until: s.after(s.Rules.Guilds.OfferHours.Duration())})
	if of == OfMembership {
		s.notify(to, offerNews[of], s.name(from))
	} else {
		s.announce(to, offerNews[of], s.name(from))
	}
	return ""
}

// Accept has a player or a guild agree to an offer.
func (s *System) Accept(to, from ecs.Entity, of Proposal) Refusal {
	if !s.stands(Pending{from, to, of}) {
		return noOffer
	}
	if of == OfMembership {
		return s.Add(from, to)
	}
	if why := s.checkOffer(from, to, of); why != "" {
		return why
	}
	s.conclude(from, to, of)
	return ""
}

const noOffer Refusal = "That offer no longer stands."

// Cancel ends an offer, which its maker withdraws or the other side declines.
func (s *System) Cancel(from, to ecs.Entity, of Proposal) Refusal {
	if !s.stands(Pending{from, to, of}) {
		return noOffer
	}
	s.guilds.Edit(from)
	offer := s.offer(Pending{from, to, of})
	offer.Void, offer.Until = true, s.after(s.Rules.Guilds.AskAgainMinutes.Duration())
	s.announce(from, "The offer of %s to %s has come to nothing.", proposalNames[of], s.name(to))
	return ""
}

// Offers lists those that stand, by or to a guild or a player. It looks at every guild.
func (s *System) Offers(e ecs.Entity) (pending []Pending, looked int) {
	serial := s.Store.SerialOf(e)
	for _, from := range s.all {
		offers := s.guilds.Get(from).Offers
		looked += 1 + len(offers)
		for _, o := range offers {
			if (from == e || o.To == serial) && !o.Void && !s.hasLapsed(o) {
				pending = append(pending, Pending{from, s.Store.Lookup(o.To), o.Of})
			}
		}
	}
	return pending, looked
}

func (s *System) checkOffer(from, to ecs.Entity, of Proposal) Refusal {
	switch {
	case of == OfMembership:
		return s.checkRecruit(from, to)
	case !s.guilds.Has(from) || !s.guilds.Has(to):
		return noGuild
	case from == to:
		return "That is your own guild."
	case of == OfAlliance:
		return s.checkAlliance(from, to)
	case of == OfWar:
		return s.checkWar(from, to)
	case s.war(from, to) == nil:
		return noWar
	}
	return ""
}

func (s *System) after(d time.Duration) int64 { return s.Clock.Time().Add(d).Unix() }

func (s *System) hasLapsed(o Offer) bool { return o.Until <= s.now() || s.Store.Lookup(o.To).IsZero() }

func (s *System) offer(p Pending) *Offer {
	if g := s.guilds.Get(p.From); g != nil {
		for i, o := range g.Offers {
			if o.Of == p.Of && o.To == s.Store.SerialOf(p.To) && !s.hasLapsed(o) {
				return &g.Offers[i]
			}
		}
	}
	return nil
}

func (s *System) stands(p Pending) bool {
	offer := s.offer(p)
	return offer != nil && !offer.Void
}

// dropOffers forgets a guild's offers to someone.
func (s *System) dropOffers(from, to ecs.Entity, of ...Proposal) {
	g := s.guilds.Edit(from)
	g.Offers = slices.DeleteFunc(g.Offers, func(o Offer) bool { return o.To == s.Store.SerialOf(to) && slices.Contains(of, o.Of) })
}
