package reach

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/inventory"
)

// A key fits a door or a container when its prop KeyProp equals the other's LockProp.
const (
	KeyProp  = "key.value"
	LockProp = "lock.value"
)

// Knock is a player at a locked door or container.
type Knock struct{ Player, Lock ecs.Entity }

// lockPolicy opens a locked container only for those who get past its lock.
func (r *Rules) lockPolicy() inventory.Policy {
	const itIsLocked = 501747 // the client's text
	return inventory.Policy{
		Governs: r.IsLocked,
		Refuses: func(access inventory.Access) (none inventory.Refusal) {
			if access.Act == inventory.Open && !r.Unlocks(access.Player, access.Container) {
				return inventory.Refusal{Cliloc: itIsLocked}
			}
			return none
		},
		Steady: true,
	}
}

// IsLocked reports whether e is a locked door or container.
func (r *Rules) IsLocked(e ecs.Entity) bool {
	door := r.store.Door.Get(e)
	return door != nil && door.Locked || r.store.Locked.Has(e)
}

// Unlocks reports whether a player gets past e's lock: it is not locked, or the player is staff,
// NeedsNoKey or HasKey.
func (r *Rules) Unlocks(player, e ecs.Entity) bool {
	return !r.IsLocked(e) || r.IsStaff(player) || r.NeedsNoKey.Ask(Knock{player, e}) || r.HasKey(player, e)
}

// HasKey reports whether a player carries a key that fits e, and is not locked away itself.
func (r *Rules) HasKey(player, e ecs.Entity) bool {
	if wards := components.ValueOf(r.store.Props, e)[LockProp]; wards != nil {
		for key := range r.inventory.Carried(player) {
			if components.ValueOf(r.store.Props, key)[KeyProp] == wards && !r.LockedAway(key) {
				return true
			}
		}
	}
	return false
}

// LockedAway reports whether an item lies in a locked container, at any depth.
func (r *Rules) LockedAway(item ecs.Entity) bool { return r.inventory.LockedAway(item) }
