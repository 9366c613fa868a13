// Package reach decides what a player may know of and lay hands on.
package reach

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/sight"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/space"
	"moonstone/systems/visibility"
)

// Arm is from how many tiles a player lifts, drops and gives.
const Arm = 2

// Rules answers for the players in the world. Workers may ask while the world is still.
type Rules struct {
	// NeedsNoKey lets a player past a lock, by an answer of true. Its listeners must change nothing.
	NeedsNoKey event.Question[Knock, bool]

	store      *components.Store
	kinds      *kind.Registry
	space      *space.Space
	inventory  *inventory.Inventory
	visibility *visibility.System
	banking    map[ecs.Entity]geo.Place    // where each player stood when the bank box opened
	glimpses   map[ecs.Entity][]ecs.Entity // the containers, by player
}

// New makes the rules.
func New(store *components.Store, kinds *kind.Registry, space *space.Space, inventory *inventory.Inventory, visibility *visibility.System) *Rules {
	r := &Rules{
		store: store, kinds: kinds, space: space, inventory: inventory, visibility: visibility,
		banking: map[ecs.Entity]geo.Place{}, glimpses: map[ecs.Entity][]ecs.Entity{},
	}
	inventory.Govern(r.packPolicy())
	inventory.Govern(r.bankPolicy())
	inventory.Govern(r.lockPolicy())
	return r
}

// Verdict is whether something is within reach, and if not, why.
type Verdict uint8

// The verdicts.
const (
	Granted Verdict = iota
	Denied          // gone, hidden, out of view, locked away or someone else's
	TooFar
	OutOfSight
)

// Perceives reports whether a player may deal with a mobile or an item, given a short enough
// distance. It is in view, not hidden from the player, not on a cursor, and no container's policy keeps it away.
func (r *Rules) Perceives(player, e ecs.Entity) bool {
	if !r.visibility.Sees(player, r.inventory.Holder(e)) {
		return false
	}
	for item := range r.inventory.Outward(e) {
		see, open := inventory.Access{Act: inventory.See, Player: player, Container: item}, inventory.Access{Act: inventory.Open, Player: player, Container: item}
		if r.store.Held.Has(item) || !r.kinds.Shows(player, item) || r.judge(see).Refused() || item != e && r.judge(open).Refused() {
			return false
		}
	}
	return true
}

// OnShow reports whether an item is worn where a player who sees its wearer sees it too.
func (r *Rules) OnShow(player, item ecs.Entity) bool {
	layer := r.inventory.Layer(item)
	return layer != template.LayerNone && layer <= template.LayerMount && r.kinds.Shows(player, item)
}

// Check says whether a player perceives e, from within so many tiles and with nothing in between.
// What lies in a container is judged by the outermost one. Staff reach whatever they perceive.
func (r *Rules) Check(player, e ecs.Entity, tiles int) Verdict {
	if !r.Perceives(player, e) {
		return Denied
	}
	holder := r.inventory.Holder(e)
	if holder == player {
		return Granted
	}
	aim := sight.EyeHeight
	if r.store.Item.Has(holder) {
		aim = r.kinds.Traits(holder).Height/2 + 1
	}
	// An open door has swung out of sight of one side of its wall, but its doorway has not.
	if door := r.store.Door.Get(holder); door != nil && door.Open && r.CheckPoint(player, door.Shut.Point(), aim, tiles) == Granted {
		return Granted
	}
	return r.CheckPoint(player, r.store.Position.Get(holder).Point(), aim, tiles)
}

// CheckPoint is Check for a point in view, looked at so far above it.
func (r *Rules) CheckPoint(player ecs.Entity, p geo.Point, aim, tiles int) Verdict {
	switch from := r.store.Position.Get(player); {
	case r.IsStaff(player):
	case !nav.Arrived(from.Point(), p, tiles):
		return TooFar
	case !r.space.Facet(from.Facet).Sight.Clear(from.Point().Raised(sight.EyeHeight), p.Raised(aim)):
		return OutOfSight
	}
	return Granted
}

// CheckUse is Check from the use_range of the item, or of the outermost container around it.
func (r *Rules) CheckUse(player, item ecs.Entity) Verdict {
	if t := r.kinds.Item(r.inventory.Holder(item)); t != nil {
		return r.Check(player, item, t.UseRange)
	}
	return r.Check(player, item, Arm)
}

// IsStaff reports whether a player is a game master or an administrator.
func (r *Rules) IsStaff(player ecs.Entity) bool { return r.store.Mobile.Get(player).IsStaff() }

// IsGhost reports whether a player is dead, and so handles nothing. Staff never are.
func (r *Rules) IsGhost(player ecs.Entity) bool {
	return r.store.IsDead(player) && !r.IsStaff(player)
}
