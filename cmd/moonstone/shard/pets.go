package shard

import (
	"moonstone/engine/ecs"
	"moonstone/systems/pet"
	"moonstone/systems/stable"
)

func (s *Shard) wirePets() {
	s.Pets = pet.New(pet.Config{
		Store: s.Store, Kinds: s.Kinds, Space: s.Space, Clock: s.Clock, Inventory: s.Inventory, Factory: s.Factory, Movement: s.Movement,
		Condition: s.Condition, Props: s.Props, Reach: s.Reach, Carry: s.Carry, Skills: s.Skills, Speech: s.Speech, Rules: s.config.Settings.Rules,
	})
	s.Stables = &stable.System{Store: s.Store, Pets: s.Pets, Bank: s.Bank}
	s.Movement.Teleported = s.Pets.Accompany
	s.Props.Changed = s.Pets.PropChanged
	s.Use.Ride = s.Pets.Ride
	s.Menus.IsMount = s.Pets.Rideable
	s.Law.Master = s.Pets.OwnerOf
	s.Clients.Followers = s.Pets.Followers
	s.Death.AboutToDie = append(s.Death.AboutToDie, func(victim, _ ecs.Entity) { s.Pets.Dismount(victim) })
	s.Death.Died = append(s.Death.Died, func(victim, _, corpse ecs.Entity) { s.Pets.Fall(victim, corpse) })
	s.Death.Raised = append(s.Death.Raised, s.Pets.Rise)
	earlier := s.Factory.Ending
	s.Factory.Ending = func(e ecs.Entity) {
		s.Pets.Forget(e)
		earlier(e)
	}
}
