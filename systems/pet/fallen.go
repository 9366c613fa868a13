package pet

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
)

// Fall follows a mobile's death. A bonded pet, whose entity is about to end, lives on in a copy outside
// the world: until its corpse is raised or, if that is gone first, in the stables.
func (s *System) Fall(victim, corpse ecs.Entity) {
	if s.Store.Pet.Has(victim) {
		s.Speech.Tell(s.OwnerOf(victim), "Your pet has been killed: "+s.Kinds.Name(victim)+".")
	}
	if !s.IsBonded(victim) {
		return
	}
	fallen := s.Store.CreateMobile()
	s.copyCreature(victim, fallen)
	s.Store.Mobile.Edit(fallen).Mark(components.Dead|components.WarMode, false)
	hits := &s.Store.Stats.Edit(fallen).Hits
	hits.Now = min(int32(s.Rules.Regeneration.ResurrectionHits), hits.Max)
	s.list(fallen)
	s.scheduleHunger(fallen, 0)
	if corpse.IsZero() {
		s.Board(fallen)
	} else {
		s.Store.Fallen.Set(fallen, components.Fallen{Corpse: s.Store.SerialOf(corpse)})
		s.Store.Remains.Set(corpse, components.Remains{Pet: s.Store.SerialOf(fallen)})
	}
	s.Speech.Tell(s.OwnerOf(fallen), "Your bonded pet has fallen. Unless it is raised, it will find its way to the stables.")
}

// FallenAt is the bonded pet that a corpse would rise as, or the zero Entity.
func (s *System) FallenAt(corpse ecs.Entity) ecs.Entity {
	if remains := s.Store.Remains.Get(corpse); remains != nil && s.Store.Fallen.Has(s.Store.Find(remains.Pet)) {
		return s.Store.Find(remains.Pet)
	}
	return ecs.Entity{}
}

// Rise follows the raising of an NPC from a corpse, and makes it the bonded pet that fell there.
func (s *System) Rise(e, corpse ecs.Entity) {
	fallen := s.FallenAt(corpse)
	if fallen.IsZero() {
		return
	}
	s.copyCreature(fallen, e)
	s.Factory.Delete(fallen)
	s.list(e)
	s.scheduleHunger(e, 0)
	s.SetOrder(e, components.OrderFollow, ecs.Entity{})
	s.Condition.StartRegeneration(e)
}

// copyCreature copies all that is saved of a creature, scripts' components too, but not its place, its
// things or its last fight.
func (s *System) copyCreature(from, to ecs.Entity) {
	store := s.Store
	left := []ecs.Component{
		store.Position, store.Contents, store.Random, store.Fallen,
		store.Dying, store.Fight, store.Aggressors, store.Ailments, store.Poison, store.Criminal,
	}
	for _, saved := range store.Saved() {
		if saved.Has(from) && !slices.Contains(left, saved.Component) {
			saved.Copy(from, to)
		}
	}
}
