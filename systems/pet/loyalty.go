package pet

import (
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
)

// The skills that make a tamer.
const animalLore, animalTaming template.Skill = 2, 35

// The client's texts.
const looksDesperate, goneWild = 1043270, 1043255

// Obedience is how an order is taken.
type Obedience uint8

// The ways.
const (
	Obeyed Obedience = iota
	Disobeyed
	Wild
	NotYoursToOrder
	obediences
)

// ObedienceNames is the members of PetObeyResultType in Lua.
var ObedienceNames = [obediences]string{
	Obeyed: "Obeyed", Disobeyed: "Disobeyed", Wild: "Wild", NotYoursToOrder: "NotYours",
}

// Meal is how a feeding ends.
type Meal uint8

// The ways.
const (
	Fed Meal = iota
	AlreadyHappy
	WrongFood
	NotYoursToFeed
	Bonded
	meals
)

// MealNames is the members of PetFeedResultType in Lua.
var MealNames = [meals]string{
	Fed: "Fed", AlreadyHappy: "AlreadyHappy", WrongFood: "WrongFood", NotYoursToFeed: "NotYours", Bonded: "Bonded",
}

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
	every := s.Rules.Pets.HungerMinutes.Duration()
	due := s.Clock.After(every + time.Duration(share*float64(every)))
	s.Store.Pet.Get(e).HungersAt = due
	s.hungers.Add(due, e)
}

// hunger spares a pet that its owner cannot feed: one that is stabled or fallen, or whose owner is away.
func (s *System) hunger(e ecs.Entity) {
	if !s.Store.Playing(s.OwnerOf(e)) || s.Store.Stabled.Has(e) || s.Store.Fallen.Has(e) {
		return
	}
	wild := s.changeLoyalty(e, -1)
	if !wild && int(s.Store.Pet.Get(e).Loyalty) < s.Rules.Pets.LoyaltyPerMeal {
		s.Speech.TellCliloc(s.OwnerOf(e), looksDesperate, s.Kinds.Name(e))
	}
}

// changeLoyalty sets a pet free if that leaves it none.
func (s *System) changeLoyalty(e ecs.Entity, by int) (wild bool) {
	pet := s.Store.Pet.Edit(e)
	pet.Loyalty = uint8(min(max(int(pet.Loyalty)+by, 0), s.Rules.Pets.LoyaltyMax))
	if pet.Loyalty > 0 {
		return false
	}
	owner := s.OwnerOf(e)
	if s.mountOf(owner) == e {
		s.Dismount(owner)
	}
	s.Speech.TellCliloc(owner, goneWild, s.Kinds.Name(e))
	s.free(e)
	return true
}

// loyaltyLost is 0 also for a pet that has more than the rules now allow.
func (s *System) loyaltyLost(pet *components.Pet) int {
	return max(0, s.Rules.Pets.LoyaltyMax-int(pet.Loyalty))
}

// ControlChance is the chance, from 0 to 1, that a creature would take an order from a player.
func (s *System) ControlChance(player, e ecs.Entity) float64 {
	taming, _ := s.Taming(e)
	rules := &s.Rules.Pets
	if taming.MinSkill <= rules.DocileSkill {
		return 1
	}
	percent := rules.ObeyPercent
	for _, weight := range []struct {
		skill   template.Skill
		lacking float64
	}{{animalTaming, rules.ObeyPerTamingLacked}, {animalLore, rules.ObeyPerLoreLacked}} {
		spare := s.Skills.Points(player, weight.skill) - taming.MinSkill
		percent += rules.ObeyPerSparePoint*max(spare, 0) + weight.lacking*min(spare, 0)
	}
	if percent >= 0 {
		percent = min(max(percent, rules.ObeyPercentMin), rules.ObeyPercentMax)
	}
	if pet := s.Store.Pet.Get(e); pet != nil {
		percent -= float64(s.loyaltyLost(pet))
	}
	return max(percent, 0) / 100
}

// Obey rolls whether a pet takes an order from its owner or a friend, and changes its loyalty to suit.
func (s *System) Obey(player, e ecs.Entity) Obedience {
	if !s.takesOrdersFrom(e, player) {
		return NotYoursToOrder
	}
	roll := s.Store.Random.Get(e).Float64()
	if roll < s.ControlChance(player, e) {
		s.changeLoyalty(e, s.Rules.Pets.LoyaltyPerOrder)
		return Obeyed
	}
	if wild := s.changeLoyalty(e, -s.Rules.Pets.LoyaltyPerRefusal); wild {
		return Wild
	}
	return Disobeyed
}

// Feed has a pet eat as much of a stack as it needs, from its owner or a friend who carries it or is
// handing it over.
func (s *System) Feed(player, e, food ecs.Entity) Meal {
	if !s.takesOrdersFrom(e, player) {
		return NotYoursToFeed
	}
	taming, _ := s.Taming(e)
	if t := s.Kinds.Item(food); t == nil || !taming.Eats(t) || s.Inventory.Holder(food) != player || s.Store.IsDead(e) {
		return WrongFood
	}
	pet, now, rules := *s.Store.Pet.Get(e), s.Clock.Time(), &s.Rules.Pets
	mayBond := !pet.Bonded && !s.IsSummoned(e) && s.Owns(player, e) && (taming.MinSkill <= rules.DocileSkill || s.Skills.Points(player, animalTaming) >= taming.MinSkill)
	bonds := mayBond && pet.BondsAt != 0 && now.Unix() >= pet.BondsAt
	units := min(s.Inventory.Amount(food), (s.loyaltyLost(&pet)+rules.LoyaltyPerMeal-1)/rules.LoyaltyPerMeal)
	if bonds {
		units = max(units, 1)
	}
	if units > 0 {
		if eaten := s.Carry.Consume(food, units); !eaten {
			return WrongFood
		}
	}
	if mayBond && pet.BondsAt == 0 {
		pet.BondsAt = now.Add(rules.BondingHours.Duration()).Unix()
	}
	pet.Bonded = pet.Bonded || bonds
	s.Store.Pet.Set(e, pet)
	s.changeLoyalty(e, units*rules.LoyaltyPerMeal)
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
