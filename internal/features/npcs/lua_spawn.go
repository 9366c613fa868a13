package npcs

import (
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// deleteCost is what ending an NPC takes from the turn, in instructions.
const deleteCost = 200

// pendingNPCs counts the NPCs that scripts have asked for and that are yet to be made.
type pendingNPCs struct {
	all      int
	bySector map[geo.Place]int
}

func (u *pendingNPCs) add(sector geo.Place, npcs int) {
	if u.bySector == nil {
		u.bySector = map[geo.Place]int{}
	}
	u.all += npcs
	if u.bySector[sector] += npcs; u.bySector[sector] == 0 {
		delete(u.bySector, sector)
	}
}

func (h *host) spawnNPC(c script.Call) vm.Value {
	t, place := h.Kinds.Catalog().Mobile(c.Text(0)), c.Place(1)
	if t == nil || t.Abstract() || !h.Space.Contains(place) {
		return script.No
	}
	c.Charge(luakit.SpawnCost)
	coming := &h.pendingNPCs
	sector := geo.Place{Point: geo.Point{X: place.X / spatial.SectorSize, Y: place.Y / spatial.SectorSize}, Facet: place.Facet}
	if h.Store.World.Len()+coming.all >= h.Options.EntitiesMax {
		c.Abort("the world has %d entities, which is world.max_entities: look for a script that creates without end", h.Options.EntitiesMax)
	}
	if len(h.Space.Facet(place.Facet).NPCs.Sector(place.Point))+coming.bySector[sector] >= luakit.CrowdMax {
		c.Abort("the sector of %d, %d has %d NPCs already: look for a script that spawns without end", place.X, place.Y, luakit.CrowdMax)
	}
	var then *script.Kept
	if !c.Value(5).IsNil() {
		then = h.Keep(c.Value(5))
	}
	load := h.VM
	asked := h.Later(luakit.SpawnCost, func() {
		coming.add(sector, -1)
		npc := h.Store.SerialOf(h.Factory.NPC(t, place))
		if then != nil && h.VM == load { // behind the on_spawn that was just posted
			fn := h.Release(then)
			h.Queue(script.Job{Assured: true, Held: fn, Start: func() (vm.Value, []any) { return fn, []any{npc} }})
		}
	})
	if asked {
		coming.add(sector, 1)
	} else if then != nil {
		h.Release(then)
	}
	return vm.Bool(asked)
}
