package pet

import (
	"time"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
)

const (
	// loyaltyMax is the loyalty of a pet that is newly tamed or well fed.
	loyaltyMax = 100
	// hungerEvery is the time in which a pet loses a point: ten an hour.
	hungerEvery = 6 * time.Minute
	// What a unit of food, an order obeyed and an order refused do to loyalty.
	perMeal, perObeying, perRefusal = 10, 1, -3
	// docileSkill is the most Animal Taming that a creature may need and still obey anyone.
	docileSkill = 29.1
	// bondingTakes is the time from a pet's first meal to the one that bonds it.
	bondingTakes = 7 * 24 * time.Hour
)

// The skills that make a tamer.
const animalLore, animalTaming template.Skill = 2, 35

// The client's texts.
const looksDesperate, goneWild = 1043270, 1043255

// Obedience is how an order is taken, numbered as PetObeyResultType in Lua.
type Obedience uint8

// The ways.
const (
	Obeyed Obedience = iota
	Disobeyed
	Wild
	NotYoursToOrder
)

// Meal is how a feeding ends, numbered as PetFeedResultType in Lua.
type Meal uint8

// The ways.
const (
	Fed Meal = iota
	AlreadyHappy
	WrongFood
	NotYoursToFeed
	Bonded
)

// Tick makes pets hungrier, and ends the strays whose time is up.
func (s *System) Tick() {
	now := s.Clock.Now()
	for e, due := s.hungers.Pop(now); due; e, due = s.hungers.Pop(now) {
		if pet := s.Store.Pet.Get(e); pet != nil && pet.HungersAt <= now {
			s.scheduleHunger(e, 0)
			s.hunger(e)
		}
	}
	second := tick.Count(s.Clock.Time().Unix())
	for e, due := s.vanishing.Pop(second); due; e, due = s.vanishing.Pop(second) {
		if stray := s.Store.Stray.Get(e); stray != nil && stray.Until <= s.Clock.Time().Unix() {
			s.Factory.Delete(e)
		}
	}
}

// scheduleHunger sets the next loss of loyalty, later by a share of the interval so that the pets of
// a loaded world do not all come due in one tick.
func (s *System) scheduleHunger(e ecs.Entity, share float64) {
	due := s.Clock.After(hungerEvery + time.Duration(share*float64(hungerEvery)))
	s.Store.Pet.Get(e).HungersAt = due
	s.hungers.Add(due, e)
}

// hunger spares a pet that its owner cannot feed: one that is stabled or fallen, or whose owner is away.
func (s *System) hunger(e ecs.Entity) {
	if !s.Store.Playing(s.OwnerOf(e)) || s.Store.Stabled.Has(e) || s.Store.Fallen.Has(e) {
		return
	}
	if s.please(e, -1) && s.Store.Pet.Get(e).Loyalty < perMeal {
		s.Speech.TellCliloc(s.OwnerOf(e), looksDesperate, s.Kinds.Name(e))
	}
}

// please changes a pet's loyalty, and reports false if it has none left and has gone wild.
func (s *System) please(e ecs.Entity, by int) bool {
	pet := s.Store.Pet.Edit(e)
	if pet.Loyalty = uint8(min(max(int(pet.Loyalty)+by, 0), loyaltyMax)); pet.Loyalty > 0 {
		return true
	}
	owner := s.OwnerOf(e)
	if s.mountOf(owner) == e {
		s.Dismount(owner)
	}
	s.Speech.TellCliloc(owner, goneWild, s.Kinds.Name(e))
	s.free(e)
	return false
}

// ControlChance is the chance, from 0 to 1, that a creature would take an order from a player.
func (s *System) ControlChance(player, e ecs.Entity) float64 {
	taming, _ := s.Taming(e)
	if taming.MinSkill <= docileSkill {
		return 1
	}
	// Each point of skill to spare adds 3 in 100, and a point that is lacking takes away more.
	percent := 70.0
	for _, weight := range []struct {
		skill   template.Skill
		lacking float64
	}{{animalTaming, 14}, {animalLore, 7}} {
		spare := s.Skills.Points(player, weight.skill) - taming.MinSkill
		percent += 3*max(spare, 0) + weight.lacking*min(spare, 0)
	}
	if percent >= 0 {
		percent = min(max(percent, 20), 99)
	}
	if pet := s.Store.Pet.Get(e); pet != nil {
		percent -= float64(loyaltyMax - pet.Loyalty)
	}
	return max(percent, 0) / 100
}

// Obey rolls whether a pet takes an order from its owner or a friend, and changes its loyalty to suit.
func (s *System) Obey(player, e ecs.Entity) Obedience {
	switch {
	case !s.heeds(e, player):
		return NotYoursToOrder
	case s.Store.Random.Get(e).Float64() < s.ControlChance(player, e):
		s.please(e, perObeying)
		return Obeyed
	case s.please(e, perRefusal):
		return Disobeyed
	}
	return Wild
}

// Feed has a pet eat as much of a stack as it needs, from its owner or a friend who carries it or is
// handing it over.
func (s *System) Feed(player, e, food ecs.Entity) Meal {
	if !s.heeds(e, player) {
		return NotYoursToFeed
	}
	taming, _ := s.Taming(e)
	if t := s.Kinds.Item(food); t == nil || !taming.Eats(t) || s.Inventory.Holder(food) != player || s.Store.IsDead(e) {
		return WrongFood
	}
	pet, now := *s.Store.Pet.Get(e), s.Clock.Time()
	courting := !pet.Bonded && s.Owns(player, e) && (taming.MinSkill <= docileSkill || s.Skills.Points(player, animalTaming) >= taming.MinSkill)
	bonds := courting && pet.BondsAt != 0 && now.Unix() >= pet.BondsAt
	units := min(s.Inventory.Amount(food), (loyaltyMax-int(pet.Loyalty)+perMeal-1)/perMeal)
	if bonds {
		units = max(units, 1)
	}
	if units > 0 && !s.Carry.Consume(food, units) {
		return WrongFood
	}
	if courting && pet.BondsAt == 0 {
		pet.BondsAt = now.Add(bondingTakes).Unix()
	}
	pet.Bonded = pet.Bonded || bonds
	s.Store.Pet.Set(e, pet)
	s.please(e, units*perMeal)
	switch {
	case bonds:
		return Bonded
	case units == 0:
		return AlreadyHappy
	}
	return Fed
}

// IsBonded reports whether e is a pet that outlasts its death.
func (s *System) IsBonded(e ecs.Entity) bool {
	pet := s.Store.Pet.Get(e)
	return pet != nil && pet.Bonded
}
