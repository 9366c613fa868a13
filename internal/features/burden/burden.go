// Package burden makes a player who carries more than the weight limit pay for each step in stamina.
package burden

import (
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/systems/condition"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/speech"
)

const (
	// repeatAfter is the time between two like messages to a player who keeps trying.
	repeatAfter = 5 * time.Second

	warning = "You are overloaded, and each step tires you."
	refusal = "You are too tired to move with so much weight. Rest, or put something down."
)

// Config is what the system works with.
type Config struct {
	Rules     *settings.Rules
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Inventory *inventory.Inventory
	Movement  *movement.System
	Condition *condition.System
	Speech    *speech.System
}

// System charges for steps. It weighs a player's things only when they have changed.
type System struct {
	Config
	stones  map[ecs.Entity]int
	weighed *template.Catalog // whose weights those are
	told    map[ecs.Entity]message
}

type message struct {
	text  string
	until tick.Count
}

// New makes the system.
func New(config Config) *System {
	return &System{Config: config, stones: map[ecs.Entity]int{}, told: map[ecs.Entity]message{}}
}

// Pay takes the stamina that a step costs, and reports false if the player has too little.
func (s *System) Pay(player ecs.Entity, running bool) bool {
	excess := s.load(player) - s.Inventory.StonesMax(player)
	if excess <= 0 || s.Store.IsDead(player) || s.Store.Mobile.Get(player).IsStaff() {
		return true
	}
	rules := &s.Rules.Weight
	cost := rules.StepStamina + excess/rules.StonesPerStamina
	if s.Movement.Rides(player) {
		cost /= rules.RidingDivisor
	}
	if running {
		cost *= rules.RunningFactor
	}
	stats := *s.Store.Stats.Get(player)
	if cost > int(stats.Stamina.Now) {
		s.tell(player, refusal)
		return false
	}
	stats.Stamina.Now -= int32(cost)
	s.Condition.SetStats(player, stats)
	s.tell(player, warning)
	return true
}

func (s *System) load(player ecs.Entity) int {
	if catalog := s.Kinds.Catalog(); catalog != s.weighed {
		s.weighed = catalog
		clear(s.stones)
	}
	stones, known := s.stones[player]
	if !known || s.Inventory.Changed()[player] {
		stones = s.Inventory.Stones(player)
		s.stones[player] = stones
	}
	return stones
}

func (s *System) tell(player ecs.Entity, text string) {
	if last := s.told[player]; last.text != text || last.until <= s.Clock.Now() {
		s.told[player] = message{text, s.Clock.After(repeatAfter)}
		s.Speech.Tell(player, text)
	}
}

// Settle forgets the loads that have changed. It must come just before the inventory's changes are cleared.
func (s *System) Settle() {
	for holder := range s.Inventory.Changed() {
		delete(s.stones, holder)
	}
}

// Forget drops what is known of a player who leaves the world.
func (s *System) Forget(player ecs.Entity) {
	delete(s.stones, player)
	delete(s.told, player)
}
