// Package dressing puts on a weapon or a garment that is double-clicked in the backpack.
package dressing

import (
	"moonstone/content/template"
	"moonstone/shard/feature"
	"moonstone/systems/carry"
	"moonstone/systems/use"
)

// Feature plugs the package into a shard. It should follow every feature that gives such an item another use.
var Feature = feature.Feature{Name: "dressing", Install: install}

func install(w *feature.World) {
	moves := feature.Get[*carry.System](w)
	feature.Get[*use.System](w).UseItem.Listen(func(c use.Click) bool {
		backpack := moves.Inventory.Worn(c.Player, template.LayerBackpack)
		if !moves.IsWearable(c.On) || w.Kinds.Traits(c.On).Container || !moves.Inventory.Within(c.On, backpack) || moves.Reach.IsGhost(c.Player) {
			return false
		}
		if _, ok := moves.Wield(c.Player, c.On); !ok {
			moves.Speech.Tell(c.Player, "You cannot put that on now.")
		}
		return true
	})
}
