// Package magic casts spells, for players and NPCs alike: it asks, waits, aims and takes payment, and
// leaves what a spell does to its script. See docs/magic.md.
//
// Nothing is spent before a cast's last step, which is whole within one tick. So a cast under way is
// not saved, and whatever ends it early has nothing to give back.
package magic

import (
	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/tick"
	"moonstone/systems/carry"
	"moonstone/systems/combat"
	"moonstone/systems/condition"
	"moonstone/systems/effect"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/pet"
	"moonstone/systems/props"
	"moonstone/systems/reach"
	"moonstone/systems/report"
	"moonstone/systems/skill"
	"moonstone/systems/space"
	"moonstone/systems/speech"
	"moonstone/systems/target"
	"moonstone/systems/use"
)

// Config is what the system works with.
type Config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Space     *space.Space
	Clock     *tick.Clock
	Outbox    *report.Outbox
	Rules     *settings.Rules
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Carry     *carry.System
	Use       *use.System
	Reach     *reach.Rules
	Movement  *movement.System
	Condition *condition.System
	Props     *props.System
	Speech    *speech.System
	Effects   *effect.System
	Skills    *skill.System
	Targets   *target.System
	Combat    *combat.System
	Pets      *pet.System
}

// Target is a mobile or an item, or with the zero Entity a place. Once it has been checked, Place is
// also where an entity is.
type Target struct {
	Entity ecs.Entity
	Place  geo.Place
}

// Cast is one casting of a spell.
type Cast struct {
	Caster ecs.Entity
	Spell  *template.Spell
	// Scroll is the zero Entity for a spell from a book, or from an NPC's head.
	Scroll ecs.Entity
	// Target is known from BeforeEffect on.
	Target Target
	// Reflector is who has turned the spell back on its caster, if anyone has.
	Reflector ecs.Entity
}

// Reason is why a cast that began has come to nothing.
type Reason string

// The reasons.
const (
	Canceled  Reason = "canceled" // by the caster, a script, death or a logout
	Disturbed Reason = "disturbed"
	Refused   Reason = "refused" // for its target, or for want of reagents or mana
	Fizzled   Reason = "fizzled"
)

// Failure is a cast that has come to nothing.
type Failure struct {
	Cast
	Reason Reason
}

// scripts is the spells' hooks. Only has may be called while a script runs.
type scripts interface {
	has(*template.Spell) bool
	checks(*template.Spell) bool
	// allows tells the caster of a refusal itself.
	allows(Cast) bool
	cast(Cast)
	BeginTurn() (over func() bool)
}

// System casts spells.
type System struct {
	Config
	// BeforeCast refuses a cast at its start, and BeforeEffect once it has a target, by an answer of true.
	// Whoever answers so tells the caster why. Their listeners may change anything.
	BeforeCast, BeforeEffect event.Question[Cast, bool]
	// OnCast tells of a spell that is paid for, just before its script runs.
	OnCast event.Signal[Cast]
	// OnFailure tells of every other end of a cast that began.
	OnFailure event.Signal[Failure]

	scripts scripts
	casters map[ecs.Entity]*caster
	// The delays that are running. The players' wait behind no NPC's.
	players, npcs tick.Timers[*caster]

	deadlines
	afar []use.Click
}

// New makes the system.
func New(config Config) *System {
	return &System{Config: config, casters: map[ecs.Entity]*caster{}, deadlines: deadlines{queued: map[deadline]*tick.Timer[deadline]{}}}
}

// Spells is those of the moment.
func (s *System) Spells() *template.Spells { return &s.Kinds.Catalog().Spells }

func (s *System) tell(e ecs.Entity, cliloc uint32) {
	if s.Store.Player.Has(e) {
		s.Speech.TellCliloc(e, cliloc, "")
	}
}

func (s *System) placeOf(e ecs.Entity) geo.Place { return s.Store.Position.Get(e).Place() }
