package reach

import (
	"maps"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/inventory"
)

// bankPolicy hides a bank box from all but its owner, staff included, and from the owner while it is shut.
func (r *Rules) bankPolicy() inventory.Policy {
	return inventory.Policy{
		Governs: func(item ecs.Entity) bool { return r.inventory.Layer(item) == template.LayerBank },
		Refuses: func(access inventory.Access) (none inventory.Refusal) {
			if r.inventory.Parent(access.Container) != access.Player || !r.BankIsOpen(access.Player) {
				return inventory.NotYours
			}
			return none
		},
	}
}

// OpenBank puts a player's bank box within reach for as long as the player stays on the spot.
func (r *Rules) OpenBank(player ecs.Entity) { r.banking[player] = r.store.Position.Get(player).Place() }

// BankIsOpen reports whether a player's bank box is within reach.
func (r *Rules) BankIsOpen(player ecs.Entity) bool {
	opened, open := r.banking[player]
	at := r.store.Position.Get(player)
	return open && at != nil && at.Place() == opened && !r.IsGhost(player)
}

// ShutBank ends what OpenBank began.
func (r *Rules) ShutBank(player ecs.Entity) { delete(r.banking, player) }

// Settle shuts the boxes of those who have moved, so that coming back does not open them. Glimpses end likewise.
func (r *Rules) Settle() {
	r.endGlimpses()
	maps.DeleteFunc(r.banking, func(player ecs.Entity, _ geo.Place) bool { return !r.BankIsOpen(player) })
}
