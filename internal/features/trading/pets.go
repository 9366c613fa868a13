package trading

import (
	"cmp"
	"fmt"

	"moonstone/engine/ecs"
	"moonstone/systems/combat"
	"moonstone/systems/pet"
)

const deedGraphic = 0x14F0

// petStake is the terms on which a pet changes hands.
type petStake struct {
	Pets   *pet.System
	Combat *combat.System
}

func (k petStake) stake() *Stake {
	return &Stake{Graphic: deedGraphic, Describe: k.describe, Veto: k.veto, Hand: func(d Deal) { k.Pets.Transfer(d.From, d.Subject, d.To) }}
}

// describe puts the kind first, since an owner may name a cat "a dragon".
func (k petStake) describe(e ecs.Entity) string {
	sort, name := "creature", k.Pets.Kinds.Name(e)
	if t := k.Pets.Kinds.Mobile(e); t != nil {
		sort = cmp.Or(t.Name, t.ID)
	}
	if k.Pets.IsSummoned(e) {
		sort += " (summoned)"
	}
	if name == sort {
		return "Pet: " + sort
	}
	return fmt.Sprintf("Pet: %s, named %s", sort, name)
}

func (k petStake) veto(d Deal) string {
	pets, store := k.Pets, k.Pets.Store
	slots := pets.Followers(d.To) + pet.SlotsOf(pets.Kinds.Mobile(d.Subject))
	for _, other := range d.Alongside {
		slots += pet.SlotsOf(pets.Kinds.Mobile(other))
	}
	near := func(player ecs.Entity) bool {
		return store.Position.Get(d.Subject).Place().Within(store.Position.Get(player).Place(), pets.Rules.Trade.PetRange)
	}
	switch {
	case !pets.Owns(d.From, d.Subject) || store.IsDead(d.Subject):
		return "A pet must be alive, unridden and its giver's own."
	case !near(d.From) || !near(d.To):
		return "You must both be near the pet."
	case !k.Combat.Target(d.Subject).IsZero():
		return "A pet cannot change hands during a fight."
	case pets.ControlChance(d.To, d.Subject) == 0:
		return "The pet would never obey its new owner."
	case slots > pets.Rules.Pets.FollowersMax:
		return "The new owner would have too many followers."
	}
	return ""
}
