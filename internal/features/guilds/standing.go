package guilds

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
)

// Standing is how two players' guilds stand with each other.
type Standing uint8

// The standings. The members of one guild are Allied.
const (
	Neutral Standing = iota
	Allied
	AtWar
)

// viewMax is the farthest from which a client is shown a mobile.
const viewMax = 25

// Standing is how two different players stand. For one who is in no guild it is a single look-up.
func (s *System) Standing(a, b ecs.Entity) Standing {
	ours := s.members.Get(a)
	if ours == nil || a == b {
		return Neutral
	}
	theirs := s.members.Get(b)
	if theirs == nil {
		return Neutral
	}
	switch g := s.guilds.Get(s.Store.Lookup(ours.Guild)); {
	case ours.Guild == theirs.Guild || slices.Contains(g.Alliance, theirs.Guild):
		return Allied
	case g.warWith(theirs.Guild) != nil:
		return AtWar
	}
	return Neutral
}

// isEmbattled reports whether a player and an enemy have struck each other lately.
func (s *System) isEmbattled(player ecs.Entity) bool {
	serial := s.Store.SerialOf(player)
	attacked := func(victim ecs.Entity, by func(components.Aggressor) bool) bool {
		return slices.ContainsFunc(components.ValueOf(s.Store.Aggressors, victim), by)
	}
	return attacked(player, func(a components.Aggressor) bool { return s.Standing(player, s.Store.Find(a.Who)) == AtWar }) ||
		slices.ContainsFunc(s.around(player), func(other ecs.Entity) bool {
			return s.Standing(player, other) == AtWar && attacked(other, func(a components.Aggressor) bool { return a.Who == serial })
		})
}

// endFights calls off those between two guilds, so that the next blow is one that somebody chose.
func (s *System) endFights(a, b ecs.Entity) {
	s.Combat.EndFights(func(x, y ecs.Entity) bool {
		ours, theirs := s.Of(x), s.Of(y)
		return ours == a && theirs == b || ours == b && theirs == a
	})
}

// show has a player's colour and tooltip sent again, and with them those of the player's pets.
func (s *System) show(player ecs.Entity) {
	if s.Store.Position.Has(player) {
		s.Space.Restyle(player)
	}
}

func (s *System) showAgain(guild ecs.Entity) {
	for _, player := range s.rolls[guild] {
		s.show(player)
	}
}

// showAround shows a member again, and those in view whom membership gives another colour.
func (s *System) showAround(player ecs.Entity) {
	s.show(player)
	for _, other := range s.around(player) {
		if s.Standing(player, s.Combat.Law.Answerable(other)) != Neutral {
			s.Space.Restyle(other)
		}
	}
}

// around is the mobiles that a player may have in view.
func (s *System) around(player ecs.Entity) (mobiles []ecs.Entity) {
	if at := s.Store.Position.Get(player); at != nil {
		facet := s.Space.Facet(at.Facet)
		for _, entry := range slices.Concat(facet.Players.Near(nil, at.Point(), viewMax), facet.NPCs.Near(nil, at.Point(), viewMax)) {
			mobiles = append(mobiles, entry.Entity)
		}
	}
	return mobiles
}
