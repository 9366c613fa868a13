package dialog

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/hook"
)

// RangeMax is the view range of a client, and so the farthest that a dialog reaches by default.
const RangeMax = hook.RangeMax

// Source is the mobile or item that a dialog comes from.
type Source = hook.Source

// tether is a source, and how things stood when the dialog opened.
type tether struct {
	Source
	facet geo.Facet
	ghost bool // a ghost may answer what was offered to a ghost
	// unseen is a source that the player was never shown, such as an invisible trigger on the floor.
	unseen bool
}

func (d *Desk) tie(player ecs.Entity, source Source) tether {
	return tether{
		Source: source, facet: d.store.Position.Get(player).Facet, ghost: d.store.IsDead(player),
		unseen: d.store.Position.Has(source.Entity) && !d.kinds.Shows(player, source.Entity),
	}
}

// breach reports whether a player has lost a dialog's source, and how.
func (d *Desk) breach(player ecs.Entity, t tether) (_ Cause, broken bool) {
	switch {
	case t.Entity.IsZero():
		return 0, false
	case d.store.IsDead(player) && !t.ghost:
		return Dead, true
	case d.store.Position.Get(player).Facet != t.facet:
		return OutOfRange, true
	case t.unseen && d.store.Position.Has(t.Entity):
		return OutOfRange, !d.Within(player, t.Source)
	}
	return d.misses(player, t.Source)
}

func (d *Desk) misses(player ecs.Entity, source Source) (_ Cause, missed bool) {
	if d.store.Position.Has(d.Holder(source.Entity)) && !d.Within(player, source) {
		return OutOfRange, true
	}
	return Gone, !d.Perceives(player, source.Entity)
}

// Reaches reports whether a player is in range of a source and perceives it. It counts a refusal.
func (d *Desk) Reaches(player ecs.Entity, source Source) bool {
	cause, missed := d.misses(player, source)
	return !missed || d.Refuse(cause)
}

// Perceives reports whether a player may see and reach a mobile or an item.
func (d *Desk) Perceives(player, e ecs.Entity) bool { return d.reach.Perceives(player, e) }

// Handles is Perceives, but not for what a player has only been let look at.
func (d *Desk) Handles(player, e ecs.Entity) bool {
	return d.reach.Perceives(player, e) && !d.reach.OnlyGlimpses(player, e)
}

// Within reports whether a player is in range of a source, or of whatever holds it.
func (d *Desk) Within(player ecs.Entity, source Source) bool {
	at := d.store.Position.Get(d.Holder(source.Entity))
	return at != nil && d.store.Position.Get(player).Place().Within(at.Place(), source.Range)
}

// Holder is the mobile or the ground item that is e or has it. It has a Position if e is in the world.
func (d *Desk) Holder(e ecs.Entity) ecs.Entity { return d.inventory.Holder(e) }
