package structures

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/space"
)

// Visit is a player's entering or leaving a structure.
type Visit struct {
	Mobile    ecs.Entity
	Structure ecs.Entity // dead, if it was left by being deleted
	Serial    components.Serial
}

// visit is the structure that a player was last found in, if any.
type visit struct {
	structure ecs.Entity
	serial    components.Serial
}

func (s *System) follow(space.StructureChange) { s.anyBuilt, s.changed = true, true }

func (s *System) noticeVisits() {
	if !s.anyBuilt {
		return
	}
	s.crossed = s.crossed[:0]
	for table := range s.players.Tables {
		for _, player := range table.Entities() {
			if (s.changed || s.Space.ChangeOf(player) != nil) && s.lastVisit(player).structure != s.Holding(s.Store.Position.Get(player).Place()) {
				s.crossed = append(s.crossed, player)
			}
		}
	}
	s.changed = false
	for _, player := range s.crossed {
		s.cross(player)
	}
}

// lastVisit is none for a player who has just logged in.
func (s *System) lastVisit(player ecs.Entity) visit {
	last := s.visits.Get(player)
	if last == nil {
		return visit{}
	}
	if change := s.Space.ChangeOf(player); change != nil && !change.Placed {
		*last = visit{}
	}
	return *last
}

func (s *System) cross(player ecs.Entity) {
	at := s.Store.Position.Get(player)
	if at == nil { // a listener has taken the player away
		return
	}
	was, now := s.lastVisit(player), s.Holding(at.Place())
	if was.structure == now {
		return
	}
	serial := s.Store.SerialOf(now)
	s.visits.Set(player, visit{now, serial})
	if was.serial != 0 {
		s.OnLeave.Emit(Visit{player, was.structure, was.serial})
	}
	if serial != 0 {
		s.OnEnter.Emit(Visit{player, now, serial})
		s.changed = true // a listener may put the player out, in a change that the next tick will not have
	}
}
