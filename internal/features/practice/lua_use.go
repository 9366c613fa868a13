package practice

import (
	"fmt"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// The client's texts.
const dead, mustWait, notUsable = 1019048, 500118, 500014

const useHook, snoopHook = "on_use", "on_snoop"

// The skills that the engine knows by name.
const hiding, snooping, meditation, stealth template.Skill = 21, 28, 46, 47

// Taming is the skill whose button works in a shard with no scripts for skills.
const Taming template.Skill = 35

// Use is a press of the button beside a skill.
type Use struct {
	Player ecs.Entity
	Skill  template.Skill
}

// hookOf is a function of a skill's script, or Nil. A global that only shares the skill's name is not its script.
func (s *System) hookOf(id template.Skill, name string) vm.Value {
	if h := loadOf(s.Host); h != nil && h.scripted[id] {
		return s.Host.VM.Lookup(id.String(), name)
	}
	return vm.Nil
}

func (s *System) isUsable(id template.Skill) bool { return !s.hookOf(id, useHook).IsNil() }

// factsOf fills in what data/skills.toml leaves out.
func (s *System) factsOf(id template.Skill) (facts template.SkillFacts) {
	if table := s.Kinds.Catalog().Skills; table != nil {
		facts = table[id]
	}
	if facts.Name == "" {
		facts.Name = id.Title()
	}
	return facts
}

// Use runs the on_use of the skill with a number, or tells the player why not. No script may be running.
func (s *System) Use(player ecs.Entity, number int) {
	if number < 0 || number >= template.Skills {
		s.Speech.Tell(player, "There is no such skill.")
		return
	}
	use := Use{player, template.Skill(number)}
	switch now := s.Clock.Now(); {
	case s.Store.IsDead(player):
		s.Speech.TellCliloc(player, dead, "")
	case s.waits[player] > now:
		if s.nagged[player] <= now {
			s.nagged[player] = s.after(1)
			s.Speech.TellCliloc(player, mustWait, "")
		}
	case s.BeforeUse.Ask(use) || !s.Condition.IsAlive(player):
	case s.isUsable(use.Skill):
		s.run(use)
	case s.Unscripted.Ask(use):
	case s.Kinds.Catalog().Skills != nil:
		s.Speech.TellCliloc(player, notUsable, "")
	default:
		s.Speech.Tell(player, fmt.Sprintf("This shard has no use for the %s button yet.", strings.ReplaceAll(use.Skill.String(), "_", " ")))
	}
}

func (s *System) run(use Use) {
	s.breakTrance(use.Player)
	delete(s.waits, use.Player)
	result := s.call(use.Player, s.hookOf(use.Skill, useHook), s.Host.SerialValue(use.Player))
	rules := &s.Skills.Rules.Skills
	seconds := s.factsOf(use.Skill).Delay.Or(rules.WaitSeconds)
	if result.Task != nil {
		seconds = max(seconds, rules.BusySeconds)
	}
	_, chosen := s.waits[use.Player] // by skill.set_wait
	if len(result.Values) > 0 && result.Values[0].Kind() == vm.KindNumber {
		seconds, _ = result.Values[0].AsNumber()
	} else if chosen {
		return
	}
	s.waits[use.Player] = s.after(seconds)
}

// call runs a hook for a player, whose dialogs end with the player's life.
func (s *System) call(player ecs.Entity, fn vm.Value, args ...vm.Value) vm.Result {
	s.Host.Source = hook.Source{Entity: player, Range: hook.RangeMax}
	result := s.Host.VM.Start(fn, args...)
	s.Host.Settle(result)
	return result
}
