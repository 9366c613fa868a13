// Package renown is what the world thinks of a player: fame, karma, titles, and the reports of murder.
package renown

import (
	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/condition"
	"moonstone/systems/death"
	"moonstone/systems/kind"
	"moonstone/systems/law"
	"moonstone/systems/speech"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "renown", Install: install, Lua: declare, Packets: packets}

// System awards fame and karma, and asks the murdered whom they accuse.
type System struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Condition *condition.System
	Speech    *speech.System
	Law       *law.System
	Scripts   *script.Host
	Rules     *settings.Rules

	grievances *ecs.Map[grievances]
	aggrieved  *ecs.Query
	asked      map[ecs.Entity]bool
}

func install(w *feature.World) {
	s := feature.Provide(w, new(feature.Fill(w, System{grievances: declareGrievances(w.Store), asked: map[ecs.Entity]bool{}})))
	s.aggrieved = w.Store.World.Query(s.grievances, w.Store.Position)
	feature.Get[*death.System](w).OnDying.Listen(s.judgeKilling)
	s.Law.BeforeCount.Listen(s.awaitReport)
	s.Law.OnCount.Listen(func(m law.Murder) {
		if s.Kinds.Catalog().Titles != nil {
			s.award(m.Killer, karma, -s.Rules.Renown.MurderKarma)
		}
	})
	w.EachTick(feature.Law, s.askVictims)
}
