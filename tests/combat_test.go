package tests

import (
	"testing"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func TestSwingsKeepToTheFormulaAndWarModeGainsNoTime(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, dummy := a.ann, a.target("dummy", 1)
	a.arm(ann, "sword")
	blows := entriesDuring[uo.Damage](ann, func() {
		ann.Do(ann.Attack(dummy.Serial))
		a.Run(5900 * time.Millisecond) // 15000 / ((50 + 100) x 50) = 2 seconds
	})
	if len(blows) != 3 || blows[0] != (uo.Damage{Serial: dummy.Serial, Amount: 20}) || len(bot.Get(ann.Bot, bot.Entries[uo.Swing])) != 3 {
		t.Errorf("the blows were %v", blows)
	}
	a.expectOpponent(ann, dummy)
	ann.Do(ann.SetWarMode(false))
	a.expectOpponent(ann, shardtest.Thing{})
	ann.Do(ann.Attack(dummy.Serial))
	a.expectHitsLost(dummy, 60)
	a.Run(100 * time.Millisecond)
	a.expectHitsLost(dummy, 80)
	a.expectHitsLost(ann.Thing, 0)
}

func TestAnAttackedNPCFightsBackAndAFightOutOfRangeLapses(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, dummy := a.ann, a.NPC("dummy", fromStart(2, 0))
	ann.Do(ann.Attack(dummy.Serial))
	a.Run(59 * time.Second)
	a.Expect("true true 0", "combat.target(%v) == %v, mobile.flags(%[1]v).war_mode, combat.range(%[1]v) - 1", dummy, ann.Thing)
	a.Run(time.Second)
	a.Expect("nil nil false", "combat.target(%v), combat.target(%v), mobile.flags(%[1]v).war_mode", dummy, ann.Thing)
	a.expectHitsLost(dummy, 0)

	ann.Teleport(fromStart(1, 0))
	ann.Do(ann.Attack(dummy.Serial))
	a.Until(time.Minute, "a blow in return", func() bool { return a.hitsLost(ann.Thing) > 0 })
}

func TestSomeCannotBeAttacked(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, hidden, staff := a.ann, a.target("dummy", 1), a.JoinAs("Gem", components.GameMaster)
	a.Lua("mobile.set_hidden(%v, true)", hidden)
	for _, target := range []shardtest.Thing{a.target("saint", 1), hidden, staff.Thing, a.target("dummy", 25), ann.Thing, a.pack(ann), {Serial: 0xFFFFFFFF}} {
		ann.Do(ann.Attack(target.Serial))
		a.Expect("nil false", "combat.target(%v), mobile.criminal(%[1]v)", ann.Thing)
	}
	a.Expect("0 false", "combat.damage(%v, 5), combat.poison(%[1]v, 0)", staff.Thing)
	a.Expect("false false nil nil", "combat.attack(0, 1), combat.stop(99999), combat.range(-1), combat.weapon(0)")
}

func TestArmourAndResistanceStopDamageAndTheStatusBarShowsThem(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, turtle := a.ann, a.target("turtle", 1)
	a.arm(ann, "sword")
	a.arm(ann, "cape")
	a.give(ann, "cape", 1)
	a.Tick()
	if s := statusAsSeen(ann, ann.Thing); s.Armour != 12 || s.MinDamage != 20 || s.MaxDamage != 20 {
		t.Errorf("the status is %+v", s)
	}
	a.Expect("40 sword 2", "combat.armor_rating(%v), combat.weapon(%v).type, combat.weapon(%[2]v).swing_seconds", turtle, ann.Thing)
	ann.Do(ann.Attack(turtle.Serial))
	a.Run(20 * time.Second)
	for _, blow := range bot.Get(ann.Bot, bot.Entries[uo.Damage]) {
		if blow.Amount < 10 || blow.Amount > 15 {
			t.Errorf("a blow of 20 on armour 40 did %d", blow.Amount)
		}
	}
	if blood := bot.Get(ann.Bot, bot.Entries[uo.Effect]); len(blood) > 0 || a.hitsLost(turtle) < 100 {
		t.Errorf("the bloodless turtle lost %d hits and showed %v", a.hitsLost(turtle), blood)
	}
	a.Expect("10 20 false 7", "combat.damage(%v, 20, nil, 'fire'), combat.damage(%[1]v, 20, nil, 'cold'), combat.poison(%[1]v, 4), combat.heal(%[1]v, 7)", turtle)
}

func TestABowNeedsRangeSightAndArrows(t *testing.T) {
	a := newArena(t, shardtest.Options{Land: terraintest.New(256, 256).Room(terraintest.Area(92, 97, 97, 103), 0, fromStart(-8, 0)).Atlas()})
	ann := a.ann
	a.arm(ann, "bow")
	arrows := a.give(ann, "arrow", 2)
	for _, east := range []int{11, -5} {
		ann.Do(ann.Attack(a.target("dummy", east).Serial))
		a.Expect("2", "item.amount(%v)", arrows)
	}
	dummy := a.target("dummy", 10)
	ann.Do(ann.Attack(dummy.Serial))
	a.Run(5 * time.Second)
	a.expectHitsLost(dummy, 18)
	if ann.Sees(arrows) || a.Store.World.Alive(arrows.Entity) || !ann.Heard("out of ammunition") {
		t.Error("the arrows did not run out")
	}
}

func TestWoundsAndPoisonHurtForAWhileAndCreditTheKill(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, ripper := a.ann, a.NPC("ripper", fromStart(1, 0))
	a.Expect("true false", "combat.swing(%v, %v), combat.swing(%[1]v, %[2]v)", ripper, ann.Thing)
	a.Run(8100 * time.Millisecond)
	a.expectHitsLost(ann.Thing, 1+4+3+2+1)

	bar := func() int {
		bars := bot.Get(ann.Bot, bot.Entries[uo.BarColour])
		return bars[len(bars)-1].Level
	}
	dummy, rat := a.target("dummy", 2), a.target("rat", 3)
	a.Expect("true false 1", "combat.poison(%v, 1), combat.poison(%[1]v, 0), mobile.poison_level(%[1]v)", dummy)
	if a.Tick(); bar() != 2 {
		t.Error("the bar is not green")
	}
	a.Lua("combat.poison(%v, 0, %v)", rat, ann.Thing)
	a.Run(19 * time.Second)
	a.expectHitsLost(dummy, 6*4)
	a.Expect("nil a rat/the corpse of a rat/"+ann.String(), "mobile.poison_level(%v), seen.death", dummy)
	if bar() != 0 {
		t.Error("the bar is still green")
	}
}

func TestPoolsRefillAtTheirRatesButNotAsleepOrAway(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	near, far := a.NPC("dummy", fromStart(3, 0)), a.NPC("dummy", fromStart(120, 0))
	a.Lua(`for _, s in ipairs { %v, %v, %v } do mobile.set_stats(s, { hits = 10, mana = 0, stamina = 0 }) end
		npc.set_prop(%[2]v, "regen.hits", 0.5) npc.set_prop(%[2]v, "regen.stamina", 0)`, a.ann.Thing, near, far)
	a.Run(12 * time.Second)
	const pools = "mobile.stats(%v).hits, mobile.stats(%[1]v).mana, mobile.stats(%[1]v).stamina"
	a.Expect("12 3 4", pools, a.ann.Thing)
	a.Expect("34 3 0", pools, near)
	a.Expect("10 0 0", pools, far)
	a.ann.Leave()
	a.Run(10 * time.Second)
	ann := a.Rejoin("Ann")
	a.Run(5100 * time.Millisecond)
	if got := statusAsSeen(ann, ann.Thing).Hits.Current; got != 13 {
		t.Errorf("Ann has %d hits, want 13", got)
	}
}

func TestAttackingTheInnocentIsACrimeAndStrikingBackIsNot(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, bob, cy := a.ann, a.Join("Bob"), a.Join("Cy")
	bob.Teleport(fromStart(5, 0))
	cy.Teleport(fromStart(10, 0))
	ann.Do(ann.Attack(bob.Serial))
	bob.Do(bob.Attack(ann.Serial))
	cy.Do(cy.Attack(ann.Serial))
	a.expectColour(cy, ann.Thing, uo.Criminal)
	a.expectColour(ann, bob.Thing, uo.Innocent)
	a.expectColour(ann, cy.Thing, uo.Attackable)
	a.expectColour(bob, cy.Thing, uo.Innocent)

	a.Lua("mobile.set_criminal(%v, false)", ann.Thing)
	a.Tick()
	a.expectColour(bob, ann.Thing, uo.Attackable)
	a.expectColour(cy, ann.Thing, uo.Innocent)
	a.Run(122 * time.Second)
	a.expectColour(bob, ann.Thing, uo.Innocent)
}

func TestAlliesAndPetsTakeTheirSidesStanding(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, bob, cy, pet := a.ann, a.Join("Bob"), a.Join("Cy"), a.target("dummy", 5)
	a.Law.Allied = func(x, y ecs.Entity) bool { return x != cy.Entity && y != cy.Entity }
	a.Law.Master = func(ecs.Entity) ecs.Entity { return bob.Entity }
	a.Expect("ally ally innocent", "mobile.notoriety(%v, %v), mobile.notoriety(%v, %[2]v), mobile.notoriety(%[3]v, %v)", bob.Thing, ann.Thing, pet, cy.Thing)
	a.Expect("true false", "combat.attack(%v, %v), mobile.criminal(%[1]v)", ann.Thing, bob.Thing)
	a.Expect("true true criminal", "combat.attack(%v, %v), mobile.criminal(%v), mobile.notoriety(%[1]v)", pet, cy.Thing, bob.Thing)
}

func TestFiveMurdersMakeAMurdererAndTimeForgivesThem(t *testing.T) {
	a := newArena(t, shardtest.Options{Dir: t.TempDir()})
	ann, bob := a.ann, a.Join("Bob")
	for range 5 {
		a.Lua("combat.damage(%v, 999, %v) mobile.resurrect(%[1]v)", bob.Thing, ann.Thing)
	}
	a.Tick()
	a.expectColour(bob, ann.Thing, uo.Murderer)
	a.Lua("combat.damage(%v, 999, %v)", ann.Thing, bob.Thing)
	a.Expect("0 false", "mobile.murders(%v).kills, mobile.criminal(%[1]v)", bob.Thing)
	a.Stop()
	a.Start(41 * time.Hour)
	ann = a.Rejoin("Ann")
	a.Run(8 * time.Second)
	a.Expect("4 0 innocent", "mobile.murders(%v).kills, mobile.murders(%[1]v).short_term, mobile.notoriety(%[1]v)", ann.Thing)
}

func TestAFightGoesOnAfterARestart(t *testing.T) {
	a := newArena(t, shardtest.Options{Dir: t.TempDir()})
	ripper, dummy, monk := a.NPC("ripper", fromStart(3, 0)), a.target("dummy", 4), a.target("monk", 8)
	a.Lua("combat.attack(%v, %v) combat.poison(%v, 0, %v)", ripper, dummy, monk, a.ann.Thing)
	a.Run(4 * time.Second)
	before := a.hitsLost(dummy)
	a.Restart()
	ann := a.Rejoin("Ann")
	a.Expect("true 0 true", "combat.target(%v) == %v, mobile.poison_level(%v), mobile.criminal(%v)", ripper, dummy, monk, ann.Thing)
	a.Run(20 * time.Second)
	a.expectHitsLost(a.Again(monk), 12)
	if after := a.hitsLost(a.Again(dummy)); before == 0 || after < before+20 {
		t.Errorf("the dummy had lost %d hits, and now %d", before, after)
	}
}

func TestTheCombatManualsExamplesWork(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true, Land: npcField().Atlas(), Files: doctest.Files(t, "combat.md")})
	ann := w.Join("Ann")
	w.NPC("viper", fromStart(5, 0))
	w.Until(time.Minute, "the viper's bite", func() bool { return w.Store.Poison.Has(ann.Entity) })
}
