package tests

import (
	"testing"
	"time"

	"moonstone/content/settings"
	"moonstone/net/uo"
	"moonstone/systems/travel"
	"moonstone/tests/shardtest"
)

// travels reports whether a script can send a mobile ten tiles south. It is then put back.
func (d *duel) travels(who shardtest.Thing) bool {
	from := d.Where(who)
	d.Lua("travel.send(%v, 0, %d, %d, 0)", who, from.X, from.Y+10)
	d.Tick()
	moved := d.Where(who) != from
	d.Lua("mobile.teleport(%v, %d, %d, 0)", who, from.X, from.Y)
	return moved
}

func (d *duel) expectTravel(who shardtest.Thing, want bool, when string) {
	d.T.Helper()
	if got := d.travels(who); got != want {
		d.T.Errorf("%s travels %s: %v, want %v", d.Kinds.Name(who.Entity), when, got, want)
	}
}

func TestOnlyTheAggressorInAFightBetweenPlayersMustWaitToTravel(t *testing.T) {
	d := newDuel(t, nil)
	d.strike(d.ann, d.target("dummy", -1))
	d.expectTravel(d.ann.Thing, true, "from a fight with a monster")

	d.strike(d.ann, d.bob.Thing)
	d.Run(20 * time.Second)
	d.strike(d.bob, d.ann.Thing)
	d.expectTravel(d.bob.Thing, true, "after striking back")
	d.Run(20 * time.Second)
	d.expectTravel(d.ann.Thing, false, "20 seconds after the last blow")
	if !d.ann.Heard("You started a fight, and cannot travel for another 10 seconds.") {
		t.Error("Ann was not told why, and for how long")
	}
	if d.Travel.Allows(travel.Trip{Traveller: d.ann.Entity, Way: travel.Stuck, To: d.Roster.StartPlace()}) {
		t.Error("Ann may leave by claiming to be stuck")
	}
	d.ann.Leave()
	d.ann = d.Rejoin("Ann")
	d.expectTravel(d.ann.Thing, false, "after logging in again")
	d.Run(10 * time.Second)
	d.expectTravel(d.ann.Thing, true, "30 seconds after the last blow")
}

func TestAFightByOrWithAPetOrInAPartyHoldsItsAggressorToo(t *testing.T) {
	d := newDuel(t, nil)
	mine, his := d.pony(d.ann), d.pony(d.bob)
	recruit(d.ann, d.bob)
	d.Lua("combat.damage(%v, 1, %v)", his, mine)
	askOfParty(d.ann, uo.PartyRemove, d.ann)
	d.expectTravel(d.ann.Thing, false, "after her pet attacked")
	d.expectTravel(mine, false, "after attacking")
	d.expectTravel(d.bob.Thing, true, "after his pet was attacked")
	d.Lua("mobile.kill(%v)", d.ann.Thing)
	d.expectTravel(d.ann.Thing, true, "as a ghost")
}

func TestKillingTheVictimDoesNotEndTheWaitButASettingDoes(t *testing.T) {
	for name, seconds := range map[string]int{"on": 30, "off": 0} {
		t.Run(name, func(t *testing.T) {
			d := newDuel(t, func(r *settings.Rules) { r.AggressorTravelSeconds = seconds })
			d.Lua("combat.damage(%v, 9999, %v)", d.bob.Thing, d.ann.Thing)
			d.expectTravel(d.ann.Thing, seconds == 0, "from the corpse")
		})
	}
}
