package reach

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/systems/inventory"
)

// glimpsesMax is how many containers a player may have a glimpse of. One more ends the oldest.
const glimpsesMax = 64

// Glimpse lets a player look into a container, and those around it, whatever their policies say, until
// they are out of reach. It gives no leave to take or put.
func (r *Rules) Glimpse(player, container ecs.Entity) {
	shown := r.glimpses[player]
	for outer := range r.inventory.Outward(container) {
		shown = append(slices.DeleteFunc(shown, func(e ecs.Entity) bool { return e == outer }), outer)
	}
	r.glimpses[player] = shown[max(0, len(shown)-glimpsesMax):]
}

// OnlyGlimpses reports whether a player would not perceive an item but for a Glimpse, and so must not use it.
func (r *Rules) OnlyGlimpses(player, item ecs.Entity) bool {
	if r.glimpses[player] == nil {
		return false
	}
	for outer := range r.inventory.Outward(r.inventory.Parent(item)) {
		if r.inventory.Judge(inventory.Access{Act: inventory.Open, Player: player, Container: outer}).Refused() {
			return true
		}
	}
	return false
}

// judge is the Inventory's, but for what a player has a glimpse of.
func (r *Rules) judge(access inventory.Access) inventory.Refusal {
	refusal := r.inventory.Judge(access)
	if refusal.Refused() && access.Act <= inventory.Open && slices.Contains(r.glimpses[access.Player], access.Container) {
		return inventory.Refusal{}
	}
	return refusal
}

func (r *Rules) endGlimpses() {
	for player, shown := range r.glimpses {
		var kept []ecs.Entity
		for _, container := range shown {
			if r.store.Playing(player) && r.store.Item.Has(container) && r.store.Position.Has(r.inventory.Holder(container)) &&
				r.CheckUse(player, container) == Granted {
				kept = append(kept, container)
			}
		}
		if r.glimpses[player] = kept; kept == nil {
			delete(r.glimpses, player)
		}
	}
}
