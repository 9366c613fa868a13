package tests

import (
	"testing"
	"time"

	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func (d *duel) expectCriminal(p *shardtest.Player, want bool) {
	d.T.Helper()
	if got := d.Store.Criminal.Has(p.Entity); got != want {
		d.T.Errorf("%s is a criminal: %v, want %v", d.Kinds.Name(p.Entity), got, want)
	}
}

func TestWhoeverStrikesAnAllyFirstIsTheAggressorOnceThePartyEnds(t *testing.T) {
	d := newDuel(t, nil)
	recruit(d.ann, d.bob)
	d.strike(d.bob, d.ann.Thing)
	d.expectColour(d.ann, d.bob.Thing, uo.Ally)
	askOfParty(d.bob, uo.PartyRemove, d.bob)
	d.expectColour(d.ann, d.bob.Thing, uo.Attackable)
	d.strike(d.ann, d.bob.Thing)
	d.expectCriminal(d.ann, false)

	// Nor can she make a criminal of him by taking up a fight that he lawfully began.
	d.strike(d.bob, d.ann.Thing)
	d.expectCriminal(d.bob, false)
	d.expectTravel(d.ann.Thing, true, "after striking back")
	d.expectTravel(d.bob.Thing, false, "after striking first")
	d.Lua("mobile.kill(%v)", d.ann.Thing)
	if !d.Law.ForbidsLooting(d.bob.Entity, d.corpseOf(d.ann.Thing).Entity) {
		t.Error("Bob may loot Ann, who only struck back")
	}

	// Her death ends that fight.
	d.Lua("mobile.resurrect(%v)", d.ann.Thing)
	d.strike(d.bob, d.ann.Thing)
	d.expectCriminal(d.bob, true)
}

func TestTheEndOfAPartyEndsItsSparringAndGivesNoLicence(t *testing.T) {
	d := newDuel(t, nil)
	recruit(d.ann, d.bob)
	d.ann.Do(d.ann.SetWarMode(true))
	d.bob.Do(d.bob.Attack(d.ann.Serial))
	d.Run(6 * time.Second)
	askOfParty(d.ann, uo.PartyRemove, d.bob)
	d.Run(12 * time.Second)
	for _, p := range []*shardtest.Player{d.ann, d.bob} {
		d.expectOpponent(p, shardtest.Thing{})
		d.expectCriminal(p, false)
	}
	d.strike(d.bob, d.ann.Thing)
	d.expectCriminal(d.bob, true)
}

func TestNoAutomaticBlowIsACrime(t *testing.T) {
	for name, turnInnocent := range map[string]func(*duel) (foe shardtest.Thing, turn func()){
		"a criminal is pardoned": func(d *duel) (shardtest.Thing, func()) {
			d.Lua("mobile.set_criminal(%v, true)", d.bob.Thing)
			return d.bob.Thing, func() { d.Lua("mobile.set_criminal(%v, false)", d.bob.Thing) }
		},
		"a wild creature is tamed": func(d *duel) (shardtest.Thing, func()) {
			pony := d.target("pony", -1)
			return pony, func() { d.Lua("pet.tame(%v, %v)", d.bob.Thing, pony) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDuel(t, nil)
			foe, turn := turnInnocent(d)
			pony := d.pony(d.ann)
			d.ann.Do(d.ann.Attack(foe.Serial))
			d.Lua("combat.attack(%v, %v) pet.set_order(%[1]v, 'kill', %[2]v)", pony, foe)
			d.Run(time.Second)
			turn()
			d.Run(12 * time.Second)
			d.expectCriminal(d.ann, false)
			d.expectOpponent(d.ann, shardtest.Thing{})
			d.Expect("nil follow", "combat.target(%v), pet.order(%[1]v).order", pony)
			if !d.ann.Heard("would now be a crime") {
				t.Error("Ann was not told why she stopped")
			}
		})
	}
}

func TestAPardonedCriminalWhoFightsOnMayBeFought(t *testing.T) {
	d := newDuel(t, nil)
	d.Lua("mobile.set_criminal(%v, true)", d.bob.Thing)
	d.ann.Do(d.ann.Attack(d.bob.Serial))
	d.bob.Do(d.bob.Attack(d.ann.Serial))
	d.Lua("mobile.set_criminal(%v, false)", d.bob.Thing)
	d.Run(12 * time.Second)
	d.expectOpponent(d.ann, d.bob.Thing)
	d.expectCriminal(d.ann, false)
	d.expectCriminal(d.bob, false)
}

func TestAGuardingPetCommitsNoCrimeForItsMaster(t *testing.T) {
	d := newDuel(t, nil)
	pony := d.pony(d.ann)
	d.bob.Teleport(fromStart(5, 0))
	d.bob.Do(d.bob.SetWarMode(true))
	d.Lua("mobile.set_criminal(%v, true)", d.bob.Thing)
	d.strike(d.ann, d.bob.Thing) // he takes her for his target, but is too far to strike
	d.Lua("mobile.set_criminal(%v, false)", d.bob.Thing)
	d.Expect("false", "combat.attack(%v, %v)", pony, d.bob.Thing)
	d.bob.Teleport(fromStart(1, 0))
	d.Expect("true", "combat.attack(%v, %v)", pony, d.bob.Thing)
	d.expectCriminal(d.ann, false)
}
