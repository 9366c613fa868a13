package tests

import (
	"testing"
	"time"

	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// pony makes a pet of two slots beside its owner.
func (d *duel) pony(owner *shardtest.Player) shardtest.Thing {
	d.T.Helper()
	pony := d.NPC("pony", d.Where(owner.Thing).Moved(geo.South))
	d.Expect("true", "pet.tame(%v, %v) == PetResultType.Ok", owner.Thing, pony)
	d.Tick()
	return pony
}

func TestPetsLeaveWithTheirOwnerAndComeBackAsTheyWere(t *testing.T) {
	for name, absence := range map[string]func(*duel){
		"logout":  func(d *duel) { d.bob.Leave() },
		"restart": func(d *duel) { d.Restart() },
		"crash":   func(d *duel) { crashTo(d.World, copyOfWorld(d.World)) },
		"crash while away": func(d *duel) {
			d.bob.Leave()
			crashTo(d.World, copyOfWorld(d.World))
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDuel(t, nil)
			stabled := d.pony(d.bob)
			d.Pets.Board(stabled.Entity)
			ridden, left := d.pony(d.bob), d.pony(d.bob)
			d.bob.Do(d.bob.Use(ridden.Serial))
			d.Lua("pet.set_order(%v, 'stay') mobile.teleport(%[1]v, 110, 100, 0) mobile.set_stats(%[1]v, { hits = 7 })", left)
			absence(d)
			d.expectInWorld(left, false)

			bob := d.Rejoin("Bob")
			d.Expect("stay 110 7", "pet.order(%v).order, mobile.location(%[1]v).x, mobile.stats(%[1]v).hits", left)
			d.Expect("4 1 true", "pet.followers(%v), #stable.pets(%[1]v), mobile.is_mounted(%[1]v)", bob.Thing)
			d.expectInWorld(ridden, false)
			d.expectInWorld(stabled, false)
			if pets := d.Store.World.Query(d.Store.Pet).Count(); pets != 3 || !bob.Sees(left) {
				t.Errorf("there are %d pets, want 3; Bob sees the one that he left: %v", pets, bob.Sees(left))
			}
		})
	}
}

func TestLoggingOutDoesNotSnatchAPetFromAFight(t *testing.T) {
	d := newDuel(t, nil)
	pony := d.pony(d.bob)
	d.Lua("combat.damage(%v, 1, %v)", pony, d.ann.Thing)
	d.bob.Leave()
	d.Lua("combat.stop(%v)", pony)
	d.Run(50 * time.Second)
	d.expectInWorld(pony, true)
	d.Run(20 * time.Second)
	d.expectInWorld(pony, false)
}

func TestABondedPetThatIsRaisedWhileItsOwnerIsAwayJoinsTheOwner(t *testing.T) {
	d := newDuel(t, nil)
	pony := d.pony(d.bob)
	d.Store.Pet.Edit(pony.Entity).Bonded = true
	d.Lua("mobile.kill(%v)", pony)
	d.bob.Leave() // in the tick of its death
	d.Expect("true", "mobile.resurrect(%v)", d.corpseOf(pony))
	d.Tick()
	if len(d.Pets.Of(d.bob.Entity)) != 1 {
		t.Fatalf("Bob's pets are %v", d.Pets.Of(d.bob.Entity))
	}
	pony = d.Thing(d.Pets.Of(d.bob.Entity)[0])
	d.expectInWorld(pony, false)
	d.Rejoin("Bob")
	d.expectInWorld(pony, true)
}

func TestDeletingACharacterFreesThePetsThatLeftWithIt(t *testing.T) {
	d := newDuel(t, nil)
	pony := d.pony(d.bob)
	d.bob.Leave()
	lobby := d.Connect(bot.Options{Account: "Bob"})
	lobby.Do(lobby.Delete(0))
	d.expectInWorld(pony, true)
	d.Expect("nil", "pet.info(%v).owner", pony)
}

func TestPetsStayBehindIfTheSettingSaysSo(t *testing.T) {
	d := newDuel(t, nil)
	pony := d.pony(d.bob)
	d.Options.Settings = func(s *settings.Settings) { s.Rules.PetsLeaveWithOwner = false }
	d.Restart()
	d.expectInWorld(pony, true)
	d.Rejoin("Bob").Leave()
	d.expectInWorld(pony, true)
}

func TestAPetTakesItsOwnersColourWhenAThinkChangesIt(t *testing.T) {
	d := newDuel(t, nil)
	pony := d.pony(d.bob)
	d.Save(map[string]string{"scripts/mobiles/witness.lua": "witness = { on_think = function() mobile.set_criminal(" + d.bob.String() + ", true) end }"})
	d.NPC("dummy", fromStart(5, 5))
	d.Run(time.Second)
	d.expectColour(d.ann, d.bob.Thing, uo.Criminal)
	d.expectColour(d.ann, pony, uo.Criminal)
}

func TestABodyWithNoRidingAnimationNeitherMountsNorStaysMounted(t *testing.T) {
	const gargoyle, orc, elf, wrongShape = 666, 17, 605, 1062061
	d := newDuel(t, nil)
	pony := d.pony(d.bob)
	for _, body := range []int{gargoyle, orc} {
		d.Lua("mobile.set_body(%v, %d)", d.bob.Thing, elf)
		d.bob.Do(d.bob.Use(pony.Serial))
		d.Expect("true true", "mobile.is_mounted(%v), mobile.set_body(%[1]v, %d)", d.bob.Thing, body)
		d.Tick()
		d.expectTold(d.bob, wrongShape)
		d.bob.Do(d.bob.Use(pony.Serial))
		if looksMounted(d.ann, d.bob.Thing) || !d.ann.Sees(pony) {
			t.Errorf("body %d is seen to ride", body)
		}
	}

	d.Options.Settings = func(s *settings.Settings) { s.Rules.RidersNeedAnimation = false }
	d.Lua("mobile.set_body(%v, %d)", d.bob.Thing, gargoyle)
	d.Restart()
	d.bob = d.Rejoin("Bob")
	d.bob.Do(d.bob.Use(pony.Serial))
	d.Expect("true", "mobile.is_mounted(%v)", d.bob.Thing)

	d.Options.Settings = nil // a gargoyle who was saved in the saddle
	d.Restart()
	d.Expect("false", "mobile.is_mounted(%v)", d.Rejoin("Bob").Thing)
	d.expectInWorld(pony, true)
}
