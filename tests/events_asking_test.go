package tests

import (
	"strings"
	"testing"
	"time"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func TestBeforeDamageChangesAndCancelsBlowsFromEverySource(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, dummy := a.ann, a.target("dummy", 1)
	a.arm(ann, "sword")
	a.Lua(`events.on("before_damage", function(blow) if blow.element == "poison" then return false end blow.amount = blow.amount / 3 end)
		events.on("before_damage", function(blow) asked, blow.amount = blow.amount, blow.amount + 1 end)`)
	blows := entriesDuring[uo.Damage](ann, func() { ann.Do(ann.Attack(dummy.Serial)) })
	if len(blows) != 1 || blows[0].Amount != 7 {
		t.Errorf("the client was shown %v", blows)
	}
	a.Expect("6 true 4 true", "asked, combat.stop(%v), combat.damage(%v, 9), combat.poison(%[2]v, 4)", ann.Thing, dummy)
	a.Run(4 * time.Second)
	a.expectHitsLost(dummy, 11)
	a.Expect("3", "asked")
}

func TestBeforeDeathSparesWithOneHitOrWhatItHeals(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	dummy := a.target("dummy", 1)
	a.Lua(`lives = 3 events.on("before_death", function(death)
		lives = lives - 1
		if lives == 1 then combat.heal(death.serial, 25) end
		return lives < 0
	end, { template = "dummy" })`)
	const hurt = "combat.damage(%v, 1e6) > 0, mobile.stats(%[1]v).hits"
	a.Expect("true 1", hurt, dummy)
	a.Expect("true 25", hurt, dummy)
	a.Expect("false true", "mobile.kill(%v), mobile.kill(%[1]v)", dummy)
	a.Tick()
	a.corpseOf(dummy)
}

func TestBeforeTravelMayForbidATripOrEndItByMovingTheTraveller(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	a.Lua(`gate = item.create("sack", 0, 101, 100, 0)
		events.on("before_travel", function(trip)
			seen = trip.way .. " " .. tostring(trip.gate == gate)
			if trip.x == 120 then mobile.teleport(trip.serial, 105, 100, 0) end
			return trip.x ~= 110
		end)`)
	for _, c := range [][2]string{{"by_gate(%v, gate, 0, 110", "false 100 moongate true"}, {"by_gate(%v, gate, 0, 120", "false 105 moongate true"}, {"send(%v, 0, 130", "true 130 script false"}} {
		a.Lua("travel."+c[0]+", 100, 0, function(moved) done = moved end)", a.ann.Thing)
		a.Tick()
		a.Expect(c[1], "done, mobile.location(%v).x, seen", a.ann.Thing)
	}
}

func TestAHandlerThatKillsItsVictimOrItsAttackerEndsTheBlowCleanly(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, first, second := a.ann, a.target("dummy", 1), a.target("dummy", -1)
	a.arm(ann, "sword")
	overhear(a.World)
	a.Lua(`hear("mobile_damaged", "serial") hear("mobile_died", "serial")
		events.on("before_damage", function(blow) mobile.kill(blow.serial == %v and blow.serial or blow.attacker) end)
		events.on("before_damage", function(blow) assert(blow.serial ~= %[1]v, "asked about the dead") end)`, first)
	a.Expect("0", "combat.damage(%v, 5)", first)
	expectTold(a.World, "mobile_died %v", first)
	ann.Do(ann.Attack(second.Serial))
	expectTold(a.World, "mobile_died %v; mobile_damaged %v", ann.Thing, second)
}

func TestHandlersThatMisbehaveAreLoggedAndBounded(t *testing.T) {
	a := newArena(t, shardtest.Options{ScriptsMayFail: true})
	left, right := a.target("dummy", 1), a.target("dummy", 2)
	for i, c := range []struct{ handler, lost, logged string }{
		{"blow.amount = 1 error('oops')", "5", "oops"},
		{"blow.amount = 'lots'", "5", `amount must be a number, not \"lots\"`},
		{"wait(1) return false", "5", "'wait' cannot be used here"},
		{"blow.amount = -3", "0", ""},
		{"depth = (depth or 0) + 1 combat.damage(blow.attacker, 1, blow.serial)", "5", "have set each other off 4 deep"},
	} {
		a.Lua(strings.Repeat("\n", i)+"handle = events.on('before_damage', function(blow) %s end)", c.handler)
		if a.Expect(c.lost+" true", "combat.damage(%v, 5, %v), events.off(handle)", left, right); !strings.Contains(a.Log(), c.logged) {
			t.Errorf("after %s the log has %s", c.handler, a.Log())
		}
	}
	a.Expect("4", "depth")

	// A runaway is passed over once it has had its share of the tick, and the next handler is still asked.
	a.Lua(`runs = 0 events.on("before_damage", function() runs = runs + 1 while true do end end) events.on("before_damage", function() return false end)`)
	for range 2 {
		a.Tick()
		for range 100 {
			if lost := a.Combat.Damage(left.Entity, ecs.Entity{}, 1, template.Physical); lost != 0 {
				t.Fatal("the second handler was not asked")
			}
		}
	}
	a.Expect("8", "runs")
}

func TestAHookGoesOnAfterAHandlerHasInterruptedIt(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	dummy, witness := a.target("dummy", 1), a.target("dummy", 2)
	a.Lua(`events.on("before_damage", function(blow) inside = mobile.template(%v) blow.amount = npc.distance_to(blow.serial, 100, 100) end)
		function witness.on_mobile_killed(serial, killed)
			lost, after = combat.damage(serial, 50), mobile.template(killed)
			wait(0.1)
			resumed = true
		end
		mobile.kill(%[1]v)`, dummy)
	a.Run(time.Second)
	a.Expect("2 nil dummy true", "lost, inside, after, resumed")
	a.expectHitsLost(witness, 2)
}
