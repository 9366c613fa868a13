package api

import (
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/lua/vm"
)

const (
	// spawnCost is what making an NPC costs, in instructions: once from the call that asks, and once
	// from the turn in which it is made.
	spawnCost = 1000
	// deleteCost is what ending one takes from that turn.
	deleteCost = 200
	// crowdMax is the NPCs in a sector, eight to a tile, past which scripts can spawn no more there.
	// Each move in a crowd costs as much as the crowd is large.
	crowdMax = 2048
)

// unborn counts the NPCs that scripts have asked for and that are yet to be made.
type unborn struct {
	all      int
	bySector map[geo.Place]int
}

func (u *unborn) add(sector geo.Place, npcs int) {
	u.all += npcs
	if u.bySector[sector] += npcs; u.bySector[sector] == 0 {
		delete(u.bySector, sector)
	}
}

func (h *Host) spawnNPC(c *call) vm.Value {
	t, place := h.Kinds.Catalog().Mobile(c.text(0)), c.place(1)
	if t == nil || t.Abstract() || !h.Space.Contains(place) {
		return no
	}
	c.Charge(spawnCost)
	if h.schedule.unborn == nil {
		h.schedule.unborn = &unborn{bySector: map[geo.Place]int{}}
	}
	coming := h.schedule.unborn
	sector := geo.Place{Point: geo.Point{X: place.X / spatial.SectorSize, Y: place.Y / spatial.SectorSize}, Facet: place.Facet}
	if h.Store.World.Len()+coming.all >= h.options.EntitiesMax {
		c.Abort("the world has %d entities, which is world.max_entities: look for a script that creates without end", h.options.EntitiesMax)
	}
	if len(h.Space.Facet(place.Facet).NPCs.Sector(place.Point))+coming.bySector[sector] >= crowdMax {
		c.Abort("the sector of %d, %d has %d NPCs already: look for a script that spawns without end", place.X, place.Y, crowdMax)
	}
	var then *kept
	if !c.args[5].IsNil() {
		then = h.keep(c.args[5])
	}
	load := h.vm
	asked := h.later(spawnCost, func() {
		coming.add(sector, -1)
		npc := h.Store.SerialOf(h.Factory.NPC(t, place))
		if then != nil && h.vm == load { // behind the on_spawn that was just posted
			fn := h.release(then)
			h.posted.Push(h.posted.cause, postedJob{held: fn, start: func() (vm.Value, []any) { return fn, []any{npc} }})
		}
	})
	if asked {
		coming.add(sector, 1)
	} else if then != nil {
		h.release(then)
	}
	return vm.Bool(asked)
}
