// Package guilds is the guilds that players found: members, alliances, wars, and how all these stand
// before the law. Who may do what is for the scripts to say. See docs/guilds.md.
package guilds

import (
	"moonstone/engine/ecs"
	"moonstone/shard/feature"
	"moonstone/systems/death"
	"moonstone/systems/factory"
	"moonstone/systems/law"
	"moonstone/systems/roster"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "guilds", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	s := feature.Provide(w, new(feature.Fill(w, System{
		guilds: declareGuilds(w.Store), members: declareMembers(w.Store), notices: declareNotices(w.Store),
		rolls: map[ecs.Entity][]ecs.Entity{}, byName: map[string]ecs.Entity{}, byAbbreviation: map[string]ecs.Entity{},
	})))
	w.OnRestore(s.restore)
	feature.Get[*factory.Factory](w).OnDestroy.Listen(s.forget)
	feature.Get[*death.System](w).OnDying.Listen(s.countKill)
	feature.Get[*roster.Roster](w).OnLeave.Listen(s.noteSeen)

	judging := s.Combat.Law
	judging.HasSide.Listen(s.members.Has)
	judging.SameSide.Listen(func(pair [2]ecs.Entity) bool { return s.Standing(pair[0], pair[1]) == Allied })
	judging.AtWar.Listen(func(pair [2]ecs.Entity) bool { return s.Standing(pair[0], pair[1]) == AtWar })
	judging.LootAllowed.Listen(func(l law.Looting) bool { return s.Standing(l.Looter, l.Owner) != Neutral })
}
