// Package skill tests mobiles' skills, and lets players' skills grow with use.
package skill

import (
	"slices"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/systems/condition"
	"moonstone/systems/kind"
)

// The locks of a skill that may change.
const lockUp, lockDown = 0, 1

// oddsMin is the least chance of a gain, in a shard with data/skills.toml.
const oddsMin = 0.01

// Attempt is a test of a skill.
type Attempt struct {
	Mobile  ecs.Entity
	Skill   template.Skill
	Success bool
}

// Gain is a skill's growth with use.
type Gain struct {
	Player ecs.Entity
	Skill  template.Skill
	Tenths int
}

// System tests skills. Each roll comes from the random stream of the mobile that is tested.
type System struct {
	// Rules is the default ones until it is set.
	Rules *settings.Rules
	// OnUse tells of each test, and OnGain of what it has taught.
	OnUse  event.Signal[Attempt]
	OnGain event.Signal[Gain]
	// OnPractice tells of each test of a living player whose outcome was in doubt.
	OnPractice event.Signal[Attempt]
	// Scale asks what all of a mobile's skills are multiplied by. Workers may ask.
	Scale event.Question[ecs.Entity, float64]
	// Kinds, if set, gives data/skills.toml.
	Kinds *kind.Registry

	store     *components.Store
	condition *condition.System
}

// New makes the system.
func New(store *components.Store, condition *condition.System) *System {
	return &System{Rules: settings.DefaultRules(), store: store, condition: condition}
}

// Points is the value of a mobile's skill.
func (s *System) Points(e ecs.Entity, id template.Skill) float64 {
	points := float64(s.condition.SkillsOf(e).Get(uint8(id)).Value) / 10
	if scale := s.Scale.Ask(e); scale != 0 {
		return points * scale
	}
	return points
}

// Check tries a task that is beyond a mobile under low points and certain from high. Between the two
// the chance rises evenly, and only there can the skill grow.
func (s *System) Check(e ecs.Entity, id template.Skill, low, high float64) bool {
	points := s.Points(e, id)
	if points < low || points >= high {
		s.OnUse.Emit(Attempt{e, id, points >= low})
		return points >= low
	}
	return s.Try(e, id, (points-low)/(high-low))
}

// Try is Check for a task whose chance, from 0 to 1, the caller has worked out.
func (s *System) Try(e ecs.Entity, id template.Skill, chance float64) bool {
	success := s.store.Random.Get(e).Float64() < chance
	s.OnUse.Emit(Attempt{e, id, success})
	if s.store.Player.Has(e) && s.condition.IsAlive(e) {
		s.learn(e, id, chance, success)
		s.OnPractice.Emit(Attempt{e, id, success})
	}
	return success
}

func (s *System) learn(player ecs.Entity, id template.Skill, chance float64, success bool) {
	skills, stream := s.condition.SkillsOf(player), s.store.Random.Get(player)
	skill := skills.Get(uint8(id))
	if skill.Lock != lockUp || skill.Value >= skill.Cap {
		return
	}
	// There is most to learn for a beginner, and from a hard task done well.
	rules := &s.Rules.Skills
	lesson := rules.FailureLesson
	if success {
		lesson = rules.SuccessLesson
	}
	room, lesson := 1-float64(skill.Value)/float64(skill.Cap), (1-chance)*lesson
	odds, table := (room+lesson)/2, s.table()
	totalRoom := float64(RoomUnder(rules.TotalCap, skills)) / float64(max(1, rules.TotalCap.Tenths()))
	if table != nil {
		odds = max(((room+totalRoom)/2+lesson)/2*table[id].GainFactor, oddsMin)
	}
	tenths := 1
	if int(skill.Value) < rules.NoviceBelow.Tenths() {
		tenths = min(stream.Between(1, rules.NoviceGainMax.Tenths()), int(skill.Cap-skill.Value))
	} else if stream.Float64() >= odds*rules.GainFactor {
		return
	}
	tenths = s.makeRoom(player, skills, tenths, table != nil && stream.Float64() >= totalRoom)
	skill.Value += uint16(tenths)
	s.condition.SetSkill(player, skill)
	if tenths > 0 {
		s.OnGain.Emit(Gain{player, id, tenths})
	}
}

func (s *System) table() *template.SkillTable {
	if s.Kinds == nil {
		return nil
	}
	return s.Kinds.Catalog().Skills
}

// RoomUnder is how many tenths some skills may still gain before their sum reaches a total.
func RoomUnder(total settings.Points, skills components.Skills) int {
	room := total.Tenths()
	for _, skill := range skills {
		room -= int(skill.Value)
	}
	return max(room, 0)
}

// makeRoom lowers a skill that is locked down if the total needs it or forgets is set, and says how many of the tenths fit.
func (s *System) makeRoom(player ecs.Entity, skills components.Skills, tenths int, forgets bool) int {
	room := RoomUnder(s.Rules.Skills.TotalCap, skills)
	i := slices.IndexFunc(skills, func(skill components.Skill) bool { return skill.Lock == lockDown && skill.Value > 0 })
	wanted := tenths - room
	if forgets {
		wanted = tenths
	}
	if wanted > 0 && i >= 0 {
		falling := skills[i]
		freed := min(wanted, int(falling.Value))
		falling.Value -= uint16(freed)
		s.condition.SetSkill(player, falling)
		room += freed
	}
	return min(room, tenths)
}
