package npcs

import (
	"math"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/systems/pathing"
	"moonstone/systems/sense"
)

// habit is what an NPC's script asked in its last think. It is only a guess at the next.
type habit struct {
	other ecs.Entity // of whom it asked can_see
	at    uint16     // where it last stood in a group

	who          sense.Who // whom it looked for, if anybody
	tiles, limit uint8
	walk         walk
	within       uint8
}

func (h *habit) looks() bool { return h.who != 0 || !h.other.IsZero() }

type walk uint8

const (
	stays   walk = iota
	travels      // to the goal of its route
	chases       // whom it saw
)

func small(n int) uint8 { return uint8(max(0, min(n, math.MaxUint8))) }

// habitOf is where to note what is asked of an NPC, which is nowhere unless it is of a group.
func (a *lookahead) habitOf(npc ecs.Entity) *habit {
	if len(a.group) == 0 {
		return nil
	}
	if npc.Slot() >= len(a.habits) {
		a.habits = append(a.habits, make([]habit, a.store.World.Slots()-len(a.habits))...)
	}
	a.noted = a.clock.Now()
	return &a.habits[npc.Slot()]
}

// forecastOf is what was worked out for an NPC with the habit, or nil.
func (a *lookahead) forecastOf(npc ecs.Entity, h *habit) *forecast {
	if int(h.at) < len(a.forecasts) && a.group[h.at] == npc {
		return &a.forecasts[h.at]
	}
	return nil
}

func (a *lookahead) consultSight(npc ecs.Entity, h *habit) {
	if f := a.forecastOf(npc, h); f != nil {
		a.senses.Consult(&f.sight)
	}
}

// inSight is sense.Senses.InSight for a script.
func (a *lookahead) inSight(npc ecs.Entity, tiles int, who sense.Who, limit int) []spatial.Entry {
	if h := a.habitOf(npc); h != nil {
		h.who, h.tiles, h.limit = who, small(tiles), small(limit)
		a.consultSight(npc, h)
	}
	seen := a.senses.InSight(npc, tiles, who, limit)
	if len(seen) > 0 {
		a.noticed = seen[0].Point()
	}
	return seen
}

// canSee is sense.Senses.CanSee for a script.
func (a *lookahead) canSee(npc, other ecs.Entity, tiles int, inSight bool) bool {
	if h := a.habitOf(npc); h != nil && inSight {
		h.other, a.noticed = other, a.store.Position.Get(other).Point()
		a.consultSight(npc, h)
	}
	return a.senses.CanSee(npc, other, tiles, inSight)
}

// walkTo is pathing.System.WalkTo for a script.
func (a *lookahead) walkTo(npc ecs.Entity, goal geo.Point, within int, running bool) pathing.Progress {
	if h := a.habitOf(npc); h != nil {
		if h.walk, h.within = travels, small(within); goal.Distance(a.noticed) == 0 {
			h.walk = chases
		}
		if f := a.forecastOf(npc, h); f != nil {
			a.paths.Consult(f.paths)
		}
	}
	return a.paths.WalkTo(npc, goal, within, running)
}
