// Package training lets NPCs teach the beginnings of their skills for gold.
package training

import (
	"fmt"
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/systems/attention"
	"moonstone/systems/carry"
	"moonstone/systems/condition"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/reach"
	"moonstone/systems/skill"
	"moonstone/systems/speech"
)

// In tenths of a point, each of which costs one gold coin.
const (
	mastery   = 600 // what an NPC needs to teach a skill
	lessonMax = 420 // the most that any lesson leads to
)

// teachingRange is from how many tiles a trainer names a price.
const teachingRange = 12

// Config is what the trainers work with.
type Config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Inventory *inventory.Inventory
	Reach     *reach.Rules
	Carry     *carry.System
	Condition *condition.System
	Speech    *speech.System
}

// System remembers the last price that each player was quoted.
type System struct {
	Config
	quotes    map[ecs.Entity]quote
	attention attention.Guard
}

type quote struct {
	trainer ecs.Entity
	skill   uint8
	price   int
}

// New makes the system.
func New(config Config) *System { return &System{Config: config, quotes: map[ecs.Entity]quote{}} }

// meet reports whether the two are an NPC and a living player, both in the world.
func (s *System) meet(trainer, player ecs.Entity) bool {
	return s.Store.Mind.Has(trainer) && s.Store.Position.Has(trainer) && s.Store.Playing(player) && !s.Store.IsDead(player)
}

// gap is how many tenths lie between a player's skill and the most that a trainer can teach of it.
func (s *System) gap(trainer, player ecs.Entity, id uint8) int {
	known, own := int(s.Condition.SkillsOf(trainer).Get(id).Value), s.Condition.SkillsOf(player).Get(id)
	if known < mastery {
		return 0
	}
	return min(skill.Room(s.Condition.SkillsOf(player)), min(known/3, lessonMax, int(own.Cap))-int(own.Value))
}

// Skills lists the ids of the skills in which a trainer has something to teach a player.
func (s *System) Skills(trainer, player ecs.Entity) (ids []int) {
	if !s.meet(trainer, player) {
		return nil
	}
	for _, known := range s.Condition.SkillsOf(trainer) {
		if s.gap(trainer, player, known.ID) > 0 {
			ids = append(ids, int(known.ID))
		}
	}
	return ids
}

// lesson is how many tenths a player can learn now. If none, the trainer says why.
func (s *System) lesson(trainer, player ecs.Entity, id uint8) int {
	switch gap := s.gap(trainer, player, id); {
	case gap <= 0:
		s.Speech.Say(trainer, "I have nothing to teach thee of "+nameOf(id)+".")
	case s.Condition.SkillsOf(player).Get(id).Lock != 0:
		s.Speech.Say(trainer, "Set thy "+nameOf(id)+" to rise, and then I can teach thee.")
	default:
		return gap
	}
	return 0
}

func nameOf(id uint8) string { return strings.ReplaceAll(template.SkillNames[id], "_", " ") }

// Quote has a trainer name the price of a lesson, which replaces any that the player was quoted before.
func (s *System) Quote(trainer, player ecs.Entity, id int) bool {
	if id < 0 || id >= template.Skills || !s.meet(trainer, player) ||
		!s.Reach.Check(player, trainer, teachingRange).Allows(player, s.Speech) {
		return false
	}
	delete(s.quotes, player)
	price := s.lesson(trainer, player, uint8(id))
	if price == 0 {
		return false
	}
	s.quotes[player] = quote{trainer, uint8(id), price}
	s.Speech.Say(trainer, fmt.Sprintf("Hand me %d gold and I will teach thee %s. For less I teach thee less.", price, nameOf(uint8(id))))
	return true
}

// Pay gives the quoted lesson, or as much of it as a pile of the player's coins pays for. It takes
// no more coins than it teaches tenths.
func (s *System) Pay(trainer, player, coins ecs.Entity) bool {
	q, quoted := s.quotes[player]
	if !quoted || q.trainer != trainer || !s.meet(trainer, player) || s.Reach.Check(player, trainer, teachingRange) != reach.Granted ||
		!s.Kinds.Is(coins, template.GoldID) || s.Inventory.Holder(coins) != player {
		return false
	}
	tenths := min(s.lesson(trainer, player, q.skill), q.price, s.Inventory.Amount(coins))
	if !s.Carry.Consume(coins, tenths) {
		return false
	}
	delete(s.quotes, player)
	raised := s.Condition.SkillsOf(player).Get(q.skill)
	raised.Value += uint16(tenths)
	s.Condition.SetSkill(player, raised)
	s.Speech.Say(trainer, fmt.Sprintf("Watch closely. For %d gold, thy %s is now %.1f.", tenths, nameOf(q.skill), float64(raised.Value)/10))
	return true
}

// Attend reports true to the first who asks about a player, and then false for half a second.
func (s *System) Attend(player ecs.Entity) bool {
	return s.Store.Playing(player) && s.attention.Claim(s.Clock, player)
}

// Leave forgets a player who leaves the world.
func (s *System) Leave(player ecs.Entity) { delete(s.quotes, player) }
