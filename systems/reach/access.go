package reach

import (
	"moonstone/engine/ecs"
	"moonstone/systems/inventory"
	"moonstone/systems/speech"
)

// packPolicy keeps what a mobile wears or holds, and so a pet's or an NPC's pack, from all other
// players but staff. A Shared policy lifts it.
func (r *Rules) packPolicy() inventory.Policy {
	return inventory.Policy{
		Governs: func(item ecs.Entity) bool {
			where := r.store.Contained.Get(item)
			return where != nil && !where.Parent.IsItem()
		},
		Refuses: func(access inventory.Access) (none inventory.Refusal) {
			if r.IsAnothers(access.Player, access.Container) {
				return inventory.NotYours
			}
			return none
		},
		Steady: true,
	}
}

// IsAnothers reports whether an item is kept from a player by being on another mobile, at any depth.
func (r *Rules) IsAnothers(player, item ecs.Entity) bool {
	worn := r.inventory.Outermost(item)
	if wearer := r.inventory.Parent(worn); wearer.IsZero() || wearer == player || r.IsStaff(player) {
		return false
	}
	for policy := range r.inventory.Policies(worn) {
		if policy.Shared && !r.store.Held.Has(worn) {
			return false
		}
	}
	return true
}

// Refuses judges a player's access to a container that the player perceives. To take or put is judged
// by each container around it too.
func (r *Rules) Refuses(access inventory.Access) inventory.Refusal {
	open := inventory.Access{Act: inventory.Open, Player: access.Player, Container: access.Container}
	if access.Act <= inventory.Open {
		return r.judge(open)
	}
	if r.OnlyGlimpses(access.Player, access.Container) {
		return inventory.NotYours
	}
	refusal := r.inventory.Judge(open)
	for access.Container = range r.inventory.Outward(access.Container) {
		if refusal.Refused() {
			break
		}
		refusal = r.inventory.Judge(access)
	}
	return refusal
}

// Admits is Refuses for a player who is to be told why not.
func (r *Rules) Admits(access inventory.Access, voice *speech.System) bool {
	switch refusal := r.Refuses(access); {
	case refusal.Cliloc != 0:
		voice.TellCliloc(access.Player, refusal.Cliloc, "")
	case refusal.Text != "":
		voice.Tell(access.Player, refusal.Text)
	default:
		return true
	}
	return false
}
