package houses

import (
	"fmt"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
)

// Demolition is a house that is about to come down. Owner may be the zero Entity.
type Demolition struct {
	House, Owner ecs.Entity
	// Decayed is false if its owner or staff ordered it.
	Decayed bool
}

func (s *System) demolish(e, player ecs.Entity) string {
	if why := s.refusesOrder(e, player, Owner); why != "" {
		return why
	}
	if s.Trading.Pledged(e) {
		return "The house is on offer in a trade."
	}
	s.log.Info().Uint32("house", uint32(s.Store.SerialOf(e))).Str("by", s.Kinds.Name(player)).Msg("a demolition was ordered")
	s.dismantle(e, false)
	s.Factory.Delete(e)
	return ""
}

// forget comes before any deletion, so that nothing is lost even if staff delete a house as they would any item.
func (s *System) forget(e ecs.Entity) {
	if s.houses.Has(e) {
		s.dismantle(e, false)
	} else if crate := s.stored.Get(e); crate != nil {
		unlist(s.waiting, crate.Account, e)
	} else if s.kept.Has(e) {
		s.Trading.Amend(s.of(e))
	}
}

// dismantle leaves only the structure. The deed comes back unless the house has decayed.
func (s *System) dismantle(e ecs.Entity, decayed bool) {
	s.OnDemolish.Emit(Demolition{e, s.Owner(e), decayed})
	h := *s.houses.Get(e)
	fate := "has been demolished"
	if decayed {
		fate = "has fallen down for want of visits"
	}
	news := fmt.Sprintf("Your %s at %d, %d %s.", s.kindOf(&h).name, h.Site.X, h.Site.Y, fate)
	s.houses.Remove(e)
	unlist(s.owned, h.Account, e)
	s.unschedule(e)
	s.Space.Take(e)
	for _, item := range append(h.Doors, h.Sign) {
		s.Factory.Delete(item)
	}

	var goods []ecs.Entity
	if deed := s.template(h.Kind); deed != nil && !decayed {
		goods = append(goods, s.create(deed))
	}
	for _, item := range s.itemsIn(&h) {
		if s.kept.Remove(item); s.Kinds.Traits(item).Movable {
			goods = append(goods, item)
		} else if !s.Store.Door.Has(item) {
			s.Inventory.PutDown(item, s.grounded(s.Store.Position.Get(item).Place()))
		}
	}
	for _, mobile := range s.mobilesIn(&h) {
		s.Movement.Teleport(mobile, s.grounded(s.Store.Position.Get(mobile).Place()))
	}
	lowerAbsent(s, &h, s.Store.Player, func(p *components.Player) *components.Position { return &p.LeftAt })
	lowerAbsent(s, &h, s.Store.Away, func(a *components.Away) *components.Position { return &a.LeftAt })
	s.log.Info().Uint32("house", uint32(s.Store.SerialOf(e))).Uint64("account", h.Account).Bool("decayed", decayed).Int("items", len(goods)).
		Msg("a house came down, and what it held is kept for its owner")
	s.KeepFor(h.Account, news, goods...)
}

// lowerAbsent has those who left the world in a house come back on the ground, and not where a floor was.
func lowerAbsent[T any](s *System, h *house, of *ecs.Map[T], leftAt func(*T) *components.Position) {
	for table := range s.Store.World.Query(of).Tables {
		for _, e := range table.Entities() {
			if at := leftAt(of.Get(e)).Place(); at.Facet == h.Site.Facet && s.holds(h, at.Point) {
				leftAt(of.Edit(e)).Z = int8(s.grounded(at).Z)
			}
		}
	}
}

// visit puts off the decay of a house that one of its people has come to.
func (s *System) visit(e, player ecs.Entity) {
	if s.RankOf(e, player) >= Friend {
		s.refresh(e)
	}
}

func (s *System) refresh(e ecs.Entity) {
	s.houses.Edit(e).DecaysAt = s.now() + int64(s.Rules.Houses.DecayHours.Duration()/time.Second)
	s.schedule(e)
}

func (s *System) schedule(e ecs.Entity) {
	s.unschedule(e)
	s.queued[e] = s.deadlines.Add(tick.Count(s.houses.Get(e).DecaysAt), e)
}

func (s *System) unschedule(e ecs.Entity) {
	s.deadlines.Cancel(s.queued[e])
	delete(s.queued, e)
}

// decay meets one deadline in a tick. While decay is off each is renewed, so that turning it on fells no street at once.
func (s *System) decay() {
	if len(s.queued) == 0 {
		return
	}
	e, due := s.deadlines.Pop(tick.Count(s.now()))
	if !due {
		return
	}
	if delete(s.queued, e); !s.Rules.Houses.Decay || s.isLivedIn(e) {
		s.refresh(e)
		return
	}
	s.dismantle(e, true)
	s.Factory.Delete(e)
}

func (s *System) isLivedIn(e ecs.Entity) bool {
	for _, mobile := range s.mobilesIn(s.houses.Get(e)) {
		if s.Store.Player.Has(mobile) && s.RankOf(e, mobile) >= Friend {
			return true
		}
	}
	return false
}
