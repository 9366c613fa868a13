package roster

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/hook"
)

// Enter brings a character into the world where it left, with the role that its account has now.
// One that lingers leaves and enters on the spot, so that scripts see the two events in pairs.
func (r *Roster) Enter(e ecs.Entity, role components.Role) {
	if r.store.Position.Has(e) {
		r.noteLeaving(e)
		r.space.Reenter(e)
	}
	player := *r.store.Player.Get(e)
	if !r.space.Contains(player.LeftAt.Place()) {
		player.LeftAt = components.PositionAt(r.start.Place, geo.South)
	}
	mobile := r.store.Mobile.Edit(e)
	mobile.Role = role
	mobile.Mark(components.WarMode, false)
	if mobile.Is(components.Dead) { // a ghost at peace is unseen
		mobile.Mark(components.Hidden, true)
	}
	r.space.Put(e, player.LeftAt)
	r.scripts.Emit(e, hook.CharacterEnteredWorld, whereabouts(player.AccountID, player.LeftAt.Place()))
	r.OnEnter.Emit(e)
}

// Leave takes a character out of the world.
func (r *Roster) Leave(e ecs.Entity) {
	r.noteLeaving(e)
	r.space.Take(e)
	r.OnLeave.Emit(e)
}

// Abandon is Leave for a character whose client has gone, and reports whether it lingers instead.
// Whenever it does leave, before is called first.
func (r *Roster) Abandon(e ecs.Entity, before func()) (lingers bool) {
	leave := func() {
		before()
		r.Leave(e)
	}
	if lingers = r.BeforeAbandon.Ask(Departure{e, leave}); !lingers {
		leave()
	}
	return lingers
}

// InWorld is the one of an account's characters that is in the world, or the zero Entity.
func (r *Roster) InWorld(account uint64) ecs.Entity {
	for _, e := range r.accounts[account] {
		if r.store.Position.Has(e) {
			return e
		}
	}
	return ecs.Entity{}
}

func (r *Roster) noteLeaving(e ecs.Entity) {
	player := r.store.Player.Edit(e)
	player.LeftAt = *r.store.Position.Get(e)
	r.scripts.Emit(e, hook.CharacterLeftWorld, whereabouts(player.AccountID, player.LeftAt.Place()))
}

func whereabouts(account uint64, place geo.Place) hook.Fields {
	return hook.Fields{"account_id": int(account), "map": int(place.Facet), "x": place.X, "y": place.Y, "z": place.Z}
}
