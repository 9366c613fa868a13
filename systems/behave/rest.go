package behave

import (
	"moonstone/components"
	"moonstone/engine/ecs"
)

// Rest has an NPC's thinks spent here, and not in its on_think, until the rest runs out or something ends it.
// If its on_think is running, that think is the first.
func (s *System) Rest(npc ecs.Entity, rest components.Rest) {
	if mind := s.store.Mind.Drift(npc); mind != nil {
		mind.Rest, s.anyRest = rest, true
	}
}

// Rouse ends the rest of an entity, if it has one.
func (s *System) Rouse(e ecs.Entity) {
	if !s.anyRest {
		return
	}
	if mind := s.store.Mind.Drift(e); mind != nil {
		mind.Rest = components.Rest{}
	}
}

// RouseAll ends every rest.
func (s *System) RouseAll() {
	if !s.anyRest {
		return
	}
	s.anyRest = false
	for table := range s.minds.Tables {
		minds := s.store.Mind.Column(table)
		for row := range minds {
			minds[row].Rest = components.Rest{}
		}
	}
}

// Resting reports whether an NPC in the world goes on resting. It ends the rest of one that has a fight, an
// owner or a player near. Workers may ask, each of its own NPCs.
func (s *System) Resting(npc ecs.Entity, at *components.Position) bool {
	if !s.anyRest {
		return false
	}
	rest := &s.store.Mind.Drift(npc).Rest
	if rest.Thinks == 0 {
		return false
	}
	if s.store.Fight.Has(npc) || s.store.Pet.Has(npc) || rest.PlayerWithin > 0 && s.playerNear(at, int(rest.PlayerWithin)) {
		*rest = components.Rest{}
		return false
	}
	return true
}

func (s *System) playerNear(at *components.Position, tiles int) bool {
	return s.space.Watched(at.Place()) && s.space.Facet(at.Facet).Players.AnyNear(at.Point(), tiles)
}

// spendRest counts a think of an NPC's rest, if it has one, and gives the percent chance of a stroll
// in it and the odds of a sound.
func (s *System) spendRest(npc ecs.Entity) (chance uint8, soundOneIn int) {
	mind := s.store.Mind.Drift(npc)
	rest := &mind.Rest
	chance, soundOneIn = rest.Wander, int(rest.SoundOneIn)
	if rest.WanderEvery > 0 {
		if mind.Pace++; mind.Pace >= rest.WanderEvery {
			mind.Pace, chance = 0, 100
		}
	}
	switch rest.Thinks {
	case 0, components.RestUnending:
	case 1:
		*rest = components.Rest{}
	default:
		rest.Thinks--
	}
	return chance, soundOneIn
}
