// Package compat does, for content that was written for Moongate, what that server's engine does and
// Moonstone's leaves to scripts. See docs/coming-from-moongate.md.
package compat

import (
	"moonstone/components"
	"moonstone/engine/tick"
	"moonstone/shard/feature"
	"moonstone/systems/combat"
	"moonstone/systems/condition"
	"moonstone/systems/effect"
	"moonstone/systems/factory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/pet"
	"moonstone/systems/props"
	"moonstone/systems/region"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "compat", Install: install, Lua: declare, Packets: packets}

// system only marks corpses, unless the catalog of the moment is Moongate's.
type system struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Space     *space.Space
	Clock     *tick.Clock
	Props     *props.System
	Speech    *speech.System
	Factory   *factory.Factory
	Movement  *movement.System
	Effects   *effect.System
	Condition *condition.System
	Combat    *combat.System
	Pets      *pet.System
	Regions   *region.Index

	summons []summons
	// second is that of the last look at the guards and the players, in Unix time.
	second int64
}

func install(w *feature.World) {
	s := new(feature.Fill(w, system{}))
	s.Speech.OnSpeech.Listen(ifActive(s, s.hear))
	s.Combat.Death.OnDeath.Listen(ifActive(s, s.markCorpse))
	s.Props.OnChange.Listen(ifActive(s, s.followOrder))
	w.OnRestore(s.restoreGuards)
	w.EachTick(feature.Law, s.tick)
}

func (s *system) isActive() bool { return s.Kinds.Catalog().Moongate }

func ifActive[T any](s *system, listen func(T)) func(T) {
	return func(v T) {
		if s.isActive() {
			listen(v)
		}
	}
}

func (s *system) tick() {
	if second := s.Clock.Time().Unix(); second != s.second {
		s.second = second
		if s.tendGuards(); s.isActive() {
			s.starve()
		}
	}
}
