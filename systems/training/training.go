// Package training lets NPCs teach the beginnings of their skills for gold.
package training

import (
	"fmt"
	"strings"

	"moonstone/components"
	"moonstone/content"
	"moonstone/content/settings"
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
	// Rules is the default ones if nil.
	Rules *settings.Rules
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
	// The price is kept, so that a reload does not change what was agreed.
	tenths, goldPerTenth int
}

// New makes the system.
func New(config Config) *System {
	config.Rules = config.Rules.OrDefault()
	return &System{Config: config, quotes: map[ecs.Entity]quote{}}
}

// areTrainerAndPlayer reports whether the two are an NPC and a living player, both in the world.
func (s *System) areTrainerAndPlayer(trainer, player ecs.Entity) bool {
	return s.Store.Mind.Has(trainer) && s.Store.Position.Has(trainer) && s.Store.Playing(player) && !s.Store.IsDead(player)
}

// gap is how many tenths lie between a player's skill and the most that a trainer can teach of it.
func (s *System) gap(trainer, player ecs.Entity, id uint8) int {
	known, own := int(s.Condition.SkillsOf(trainer).Get(id).Value), s.Condition.SkillsOf(player).Get(id)
	rules := &s.Rules.Training
	if known < rules.TeacherSkill.Tenths() {
		return 0
	}
	room := skill.RoomUnder(s.Rules.Skills.TotalCap, s.Condition.SkillsOf(player))
	return min(room, min(known/rules.Divisor, rules.SkillMax.Tenths(), int(own.Cap))-int(own.Value))
}

// Skills lists the ids of the skills in which a trainer has something to teach a player.
func (s *System) Skills(trainer, player ecs.Entity) (ids []int) {
	if !s.areTrainerAndPlayer(trainer, player) {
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
		s.say(trainer, "training.nothing_to_teach", nameOf(id))
	case s.Condition.SkillsOf(player).Get(id).Lock != 0:
		s.say(trainer, "training.not_rising", nameOf(id))
	default:
		return gap
	}
	return 0
}

func (s *System) say(npc ecs.Entity, line string, args ...any) {
	s.Speech.Say(npc, content.Line(s.Kinds.Catalog(), line, args...))
}

func nameOf(id uint8) string { return strings.ReplaceAll(template.SkillNames[id], "_", " ") }

// Quote has a trainer name the price of a lesson, which replaces any that the player was quoted before.
func (s *System) Quote(trainer, player ecs.Entity, id int) bool {
	if id < 0 || id >= template.Skills || !s.areTrainerAndPlayer(trainer, player) {
		return false
	}
	if verdict := s.Reach.Check(player, trainer, s.Rules.Training.Range); verdict != reach.Granted {
		verdict.Explain(player, s.Speech)
		return false
	}
	delete(s.quotes, player)
	q := quote{trainer, uint8(id), s.lesson(trainer, player, uint8(id)), s.Rules.Training.GoldPerTenth}
	if q.tenths == 0 {
		return false
	}
	s.quotes[player] = q
	s.say(trainer, "training.quote", nameOf(q.skill), q.tenths*q.goldPerTenth)
	return true
}

// Pay gives the quoted lesson, or as much of it as a pile of the player's coins pays for. It takes
// only the coins for the tenths that it teaches.
func (s *System) Pay(trainer, player, coins ecs.Entity) bool {
	q, quoted := s.quotes[player]
	if !quoted || q.trainer != trainer || !s.areTrainerAndPlayer(trainer, player) || s.Reach.Check(player, trainer, s.Rules.Training.Range) != reach.Granted ||
		!s.Kinds.Is(coins, template.GoldID) || s.Inventory.Holder(coins) != player {
		return false
	}
	if s.Inventory.Amount(coins) < q.goldPerTenth {
		s.say(trainer, "training.too_little_gold", nameOf(q.skill), q.goldPerTenth)
		return false
	}
	tenths := min(s.lesson(trainer, player, q.skill), q.tenths, s.Inventory.Amount(coins)/q.goldPerTenth)
	price := tenths * q.goldPerTenth
	if paid := s.Carry.Consume(coins, price); !paid {
		return false
	}
	delete(s.quotes, player)
	raised := s.Condition.SkillsOf(player).Get(q.skill)
	raised.Value += uint16(tenths)
	s.Condition.SetSkill(player, raised)
	s.say(trainer, "training.taught", nameOf(q.skill), price, fmt.Sprintf("%.1f", float64(raised.Value)/10))
	return true
}

// Attend reports true to the first who asks about a player, and then false for half a second.
func (s *System) Attend(player ecs.Entity) bool {
	return s.Store.Playing(player) && s.attention.Claim(s.Clock, player)
}

// Leave forgets a player who leaves the world.
func (s *System) Leave(player ecs.Entity) { delete(s.quotes, player) }
