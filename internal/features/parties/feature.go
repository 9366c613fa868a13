// Package parties lets players band together.
package parties

import (
	"moonstone/engine/ecs"
	"moonstone/shard/feature"
	"moonstone/systems/combat"
	"moonstone/systems/law"
	"moonstone/systems/menu"
	"moonstone/systems/party"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "parties", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	parties := feature.Provide(w, party.New(feature.Fill(w, party.Config{})))
	menus := feature.Get[*menu.System](w)
	menus.Providers = append(menus.Providers, parties.MenuEntries)

	fights := feature.Get[*combat.System](w)
	parties.OnPart.Listen(fights.EndSparring)
	fights.Law.SameSide.Listen(func(pair [2]ecs.Entity) bool { return parties.Same(pair[0], pair[1]) })
	fights.Law.HasSide.Listen(parties.Has)
	fights.Law.LootAllowed.Listen(func(l law.Looting) bool { return parties.MayLoot(l.Looter, l.Owner) })
	w.EachTick(feature.Parties, parties.Tick)
}
