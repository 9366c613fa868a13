// Package heat remembers which players are in a fight or just out of one, and who started it.
// It is not saved: after a start nobody is in the world to fight.
package heat

import (
	"fmt"
	"maps"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/systems/law"
)

// Config is what the system works with.
type Config struct {
	Rules *settings.Rules
	Store *components.Store
	Clock *tick.Clock
	Law   *law.System
}

// System keeps the players' heat, also while they are out of the world.
type System struct {
	Config
	players map[ecs.Entity]heat
}

// heat is until when, on the world's clock, a player counts as fighting, and as an aggressor.
type heat struct{ fighting, aggressor time.Duration }

// New makes the system.
func New(config Config) *System { return &System{Config: config, players: map[ecs.Entity]heat{}} }

func (s *System) clash(c law.Clash) {
	s.noteBlow(c.Aggressor, s.Store.Player.Has(c.Defender))
	s.noteBlow(c.Defender, false)
}

func (s *System) noteBlow(e ecs.Entity, attacksPlayer bool) {
	if !s.Store.Player.Has(e) || s.Store.Mobile.Get(e).IsStaff() {
		return
	}
	h, now := s.players[e], s.Clock.Elapsed()
	h.fighting = now + time.Duration(s.Rules.LingerSeconds)*time.Second
	if attacksPlayer {
		h.aggressor = now + time.Duration(s.Rules.AggressorTravelSeconds)*time.Second
	}
	s.players[e] = h
}

// InFight reports whether a player, or a pet of the player's, is in a fight or just out of one.
func (s *System) InFight(player ecs.Entity) bool {
	return s.players[player].fighting > s.Clock.Elapsed()
}

// detains is why a mobile may not travel, or nothing. A pet is held with its master, and a ghost never.
func (s *System) detains(traveller ecs.Entity) string {
	left := s.players[s.Law.Answerable(traveller)].aggressor - s.Clock.Elapsed()
	switch {
	case left <= 0 || s.Store.IsDead(traveller):
		return ""
	case left <= time.Second:
		return "You started a fight, and cannot travel for another second."
	}
	return fmt.Sprintf("You started a fight, and cannot travel for another %d seconds.", (left+time.Second-1)/time.Second)
}

// tick forgets those who have cooled, once a minute.
func (s *System) tick() {
	if s.Clock.Now()%s.Clock.Ticks(time.Minute) == 0 {
		now := s.Clock.Elapsed()
		maps.DeleteFunc(s.players, func(_ ecs.Entity, h heat) bool { return max(h.fighting, h.aggressor) <= now })
	}
}
