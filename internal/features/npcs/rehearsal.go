package npcs

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/prefetch"
	"moonstone/engine/spatial"
	"moonstone/engine/tick"
	"moonstone/systems/pathing"
	"moonstone/systems/sense"
)

// rehearsalShare is how many NPCs a worker takes at a time. What it fetches for them must fit in its cache.
const rehearsalShare = 32

// rehearser is a worker's scratch space.
type rehearser struct {
	senses  *sense.Senses
	planner *pathing.Planner
	wanted  prefetch.List
	_       [prefetch.LineBytes]byte // keeps the workers off each other's lines
}

// rehearseShare is mostly waiting for memory. So it goes over its NPCs in passes, each of which has
// fetched for all of them what the next will read.
func (a *lookahead) rehearseShare(worker, share int) {
	r, npcs, forecasts := a.rehearsers[worker], tick.Share(a.group, rehearsalShare, share), tick.Share(a.forecasts, rehearsalShare, share)
	for i, npc := range npcs {
		forecasts[i] = forecast{}
		if a.store.Position.Has(npc) && npc.Slot() < len(a.habits) {
			forecasts[i].asked, a.habits[npc.Slot()] = a.habits[npc.Slot()], habit{at: uint16(share*rehearsalShare + i)}
		}
	}
	for _, pass := range [...]func(*lookahead, *rehearser, ecs.Entity, *forecast){
		(*lookahead).wantIndexes, (*lookahead).wantPlayers, (*lookahead).aim, (*lookahead).wantProfiles, (*lookahead).rehearse,
	} {
		for i, npc := range npcs {
			if f := &forecasts[i]; f.asked.looks() || f.asked.walk != stays {
				pass(a, r, npc, f)
			}
		}
		r.wanted.Fetch()
	}
}

// rowsAround has p, and the points a sector north and south of it, as far as they are on the facet.
func (a *lookahead) rowsAround(p geo.Place) (rows [3]geo.Point) {
	_, height := a.space.Facet(p.Facet).Terrain.Size()
	for i := range rows {
		rows[i] = geo.Point{X: p.X, Y: max(0, min(height-1, p.Y+(i-1)*spatial.SectorSize))}
	}
	return rows
}

func (a *lookahead) wantIndexes(r *rehearser, npc ecs.Entity, _ *forecast) {
	at := a.store.Position.Get(npc)
	facet := a.space.Facet(at.Facet)
	facet.WantIndexes(&r.wanted, at.Point(), a.kinds.Mover(a.store.Mobile.Get(npc)))
	for _, p := range a.rowsAround(at.Place()) {
		facet.Players.WantIndex(&r.wanted, p)
		facet.Sight.WantIndex(&r.wanted, p)
	}
	if route := a.store.Route.Get(npc); route != nil {
		prefetch.Want(&r.wanted, route)
		prefetch.Want(&r.wanted, &route.Obstacles)
	}
}

func (a *lookahead) wantPlayers(r *rehearser, npc ecs.Entity, _ *forecast) {
	at := a.store.Position.Get(npc)
	for _, p := range a.rowsAround(at.Place()) {
		a.space.Facet(at.Facet).Players.WantSector(&r.wanted, p)
	}
}

// aim guesses where the NPC will look and go, and drops a habit that will come to nothing.
func (a *lookahead) aim(r *rehearser, npc ecs.Entity, f *forecast) {
	at, asked := a.store.Position.Get(npc), &f.asked
	facet := a.space.Facet(at.Facet)
	if f.toward = at.Point(); asked.looks() {
		f.sight = r.senses.NewForecast(npc)
		if other := a.store.Position.Get(asked.other); other != nil && at.Place().Within(other.Place(), sense.RangeMax) {
			f.toward = other.Point()
		} else if asked.other = (ecs.Entity{}); asked.who == sense.Players {
			r.senses.Record(&f.sight)
			players := r.senses.Nearby(npc, int(asked.tiles), sense.Players)
			if len(players) == 0 {
				*asked = habit{}
				return
			}
			f.toward = players[0].Point()
			prefetch.Want(&r.wanted, a.store.Mobile.Get(players[0].Entity))
		}
		facet.Sight.WantChunks(&r.wanted, at.Point(), f.toward)
	}
	if asked.walk != stays {
		facet.Grid.WantRoute(&r.wanted, at.Point(), f.toward, a.kinds.Mover(a.store.Mobile.Get(npc)))
		facet.NPCs.WantSector(&r.wanted, at.Point())
		a.wantRoute(&r.wanted, npc)
	}
}

func (a *lookahead) wantProfiles(r *rehearser, npc ecs.Entity, f *forecast) {
	if at := a.store.Position.Get(npc); f.asked.looks() {
		a.space.Facet(at.Facet).Sight.WantProfiles(&r.wanted, at.Point(), f.toward)
	}
}

func (a *lookahead) rehearse(r *rehearser, npc ecs.Entity, f *forecast) {
	asked, hasGoal := &f.asked, false
	r.senses.Record(&f.sight)
	if asked.who != 0 {
		if seen := r.senses.InSight(npc, int(asked.tiles), asked.who, int(asked.limit)); len(seen) > 0 && asked.other.IsZero() {
			f.noticed, f.toward, hasGoal = seen[0].Entity, seen[0].Point(), true
		}
	}
	if !asked.other.IsZero() {
		r.senses.CanSee(npc, asked.other, sense.RangeMax, true)
		f.noticed, hasGoal = asked.other, true
	}
	if asked.walk == travels {
		route := a.store.Route.Get(npc)
		if hasGoal = route != nil; hasGoal {
			f.toward = route.Goal.Point
		}
	}
	if asked.walk != stays && hasGoal {
		f.paths = r.planner.Rehearse(npc, f.toward, int(asked.within))
	}
}
