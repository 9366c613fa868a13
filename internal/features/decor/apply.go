package decor

import (
	"slices"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/travel"
)

// review matches an item of the world to its placement, or lists it as spare.
func (p *pass) review(e ecs.Entity) {
	d := p.Store.Decoration.Get(e)
	if d == nil {
		return
	}
	if wanted := p.plan.at(d.Site); wanted != nil && wanted.item.IsZero() && !d.Built {
		wanted.item = e
		return
	}
	if place, onGround := p.placeOf(e); onGround {
		p.byPlace[place] = append(p.byPlace[place], e)
		p.byRevision[d.Revision] = append(p.byRevision[d.Revision], e)
	}
	if !d.Built {
		p.spare = append(p.spare, e)
	}
}

// realize sees to it that an item stands for a placement, and is as its entry says.
func (p *pass) realize(w *placement) {
	if !w.item.IsZero() {
		p.update(w)
		return
	}
	isGate := w.Item.ID == travel.GateID || w.Item.ID == "decoration_public_moongate"
	switch {
	case p.removed[w.site] && p.restores == nil:
	case p.catalog.MissingScripts[w.Item.Script.File()]:
		p.skip(w.entry, "their script is gone")
	case isGate && !p.awaitsGates:
		p.gates = append(p.gates, w)
	case isGate && !p.foreignItem(w, p.Store.Moongate.Has).IsZero():
	case w.Kind == template.DoorDecoration:
		if done := p.adoptDoor(w); !done {
			p.furnish(w, p.successor(w))
		}
	default:
		p.furnish(w, p.successor(w))
	}
}

// update follows a change of the entry whose item is in the world already.
func (p *pass) update(w *placement) {
	d := p.Store.Decoration.Get(w.item)
	place, onGround := p.placeOf(w.item)
	if d == nil || !onGround {
		return
	}
	if p.restores != nil && place != w.site.At.Place() {
		place = w.site.At.Place()
	} else if d.Revision == w.revision && d.Kind == uint8(w.Kind) {
		return
	}
	old := w.item
	if p.furnishAt(w, old, place); w.item != old {
		p.spare = append(p.spare, old)
	}
}

// adoptDoor deals with a door in a placement's doorway that is no decoration, and reports whether
// there is no more to do. Worlds from before decorations have such doors in their generated towns.
func (p *pass) adoptDoor(w *placement) bool {
	e := p.foreignItem(w, func(e ecs.Entity) bool { return p.Store.Door.Has(e) || p.Kinds.Traits(e).Door })
	if e.IsZero() || w.Item.ID != template.DoorID || !p.Kinds.Is(e, template.DoorID) {
		return !e.IsZero()
	}
	p.mark(e, w)
	w.item = e
	return true
}

// foreignItem is an item at a placement that passes the test and is no decoration, or the zero Entity.
func (p *pass) foreignItem(w *placement, is func(ecs.Entity) bool) ecs.Entity {
	p.workLeft -= entryWork
	site := w.site.At.Place()
	p.near = p.Space.Facet(site.Facet).Items.Near(p.near[:0], site.Point, 1)
	for _, item := range p.near {
		if e := item.Entity; !p.Store.Decoration.Has(e) && is(e) {
			if place, _ := p.placeOf(e); place.Within(site, 0) && abs(place.Z-site.Z) <= teleporterSpacing {
				return e
			}
		}
	}
	return ecs.Entity{}
}

// successor is the unclaimed item that a new placement takes over, if any: its like on the spot, one
// whose location was changed in its entry, or the container that it replaces.
func (p *pass) successor(w *placement) ecs.Entity {
	free := func(e ecs.Entity) bool { return !p.taken[e] && p.Store.Position.Has(e) }
	here := p.byPlace[w.site.At.Place()]
	if i := slices.IndexFunc(here, func(e ecs.Entity) bool { return free(e) && p.Store.Decoration.Get(e).Site.Graphic == w.site.Graphic }); i >= 0 {
		return here[i]
	}
	for len(p.byRevision[w.revision]) > 0 {
		e := p.byRevision[w.revision][0]
		p.byRevision[w.revision] = p.byRevision[w.revision][1:]
		if free(e) && !p.Store.Decoration.Get(e).Built && !p.isAwaited(e) {
			return e
		}
	}
	if i := slices.IndexFunc(here, func(e ecs.Entity) bool {
		return free(e) && !p.Store.Decoration.Get(e).Built && len(p.Inventory.Contents(e)) > 0
	}); i >= 0 && p.holds(w.entry) {
		return here[i]
	}
	return ecs.Entity{}
}

// isAwaited reports whether a spare item stands where a placement of its own graphic will look for it.
func (p *pass) isAwaited(e ecs.Entity) bool {
	place, _ := p.placeOf(e)
	w := p.plan.at(siteAt(place, int(p.Store.Decoration.Get(e).Site.Graphic)))
	return w != nil && w.item.IsZero()
}

func (p *pass) furnish(w *placement, old ecs.Entity) {
	if p.furnishAt(w, old, w.site.At.Place()); old.IsZero() || w.item.IsZero() {
		return
	}
	if p.taken[old] = w.item == old; !p.taken[old] && p.Store.Decoration.Get(old).Built {
		p.spare = append(p.spare, old)
	}
}

// furnishAt makes the item of a placement, out of an old one if that is of the same template. Another
// container hands its contents on.
func (p *pass) furnishAt(w *placement, old ecs.Entity, place geo.Place) {
	p.workLeft -= changeWork
	inherits := len(p.Inventory.Contents(old)) > 0 && p.holds(w.entry)
	switch {
	case p.Kinds.Is(old, w.Item.ID) && (inherits || len(p.Inventory.Contents(old)) == 0) && p.Store.Door.Has(old) == (w.Kind == template.DoorDecoration):
		w.item = old
		p.tally.Changed++
	case p.Store.World.Len() >= p.EntitiesMax:
		p.skip(w.entry, "the world is full: raise world.max_entities")
		return
	default:
		w.item = p.Factory.Item(template.Pile{Item: w.Item})
		p.tally.Added++
		if inherits {
			p.handOver(old, w.item)
		}
	}
	p.dress(w.item, w)
	p.put(w.item, place)
	if w.Kind == template.DoorDecoration {
		p.hung = append(p.hung, w.item)
	}
}

// retire deletes an item that no file has any more, unless someone would lose something by it.
func (p *pass) retire(e ecs.Entity) {
	switch {
	case p.taken[e] || !p.Store.Decoration.Has(e):
		return
	case !p.Store.Position.Has(e): // a script has given it to someone
		p.Store.Decoration.Remove(e)
	case p.holdsBelongings(e):
		d := p.Store.Decoration.Edit(e)
		d.Kind, d.Built = uint8(template.StaticDecoration), false
		p.tally.Kept++
		if at := p.Store.Position.Get(e); p.tally.Kept <= keptListedMax {
			p.Log.Warn().Uint32("serial", uint32(p.Store.SerialOf(e))).Str("at", describe(at.Place())).
				Msg("a container that is in no decoration file any more has someone's things in it, so it stays until a reload finds it empty")
		}
	default:
		p.discard(e)
		p.tally.Removed++
	}
	p.workLeft -= changeWork
}

// keptListedMax is how many of the containers that stay a pass names in the log.
const keptListedMax = 20
