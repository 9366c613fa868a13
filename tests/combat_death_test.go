package tests

import (
	"slices"
	"testing"
	"time"

	"moonstone/engine/ecs"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func TestAKilledNPCLeavesACorpseThatSurvivesARestartAndDecays(t *testing.T) {
	a := newArena(t, shardtest.Options{Dir: t.TempDir()})
	ann, rat := a.ann, a.target("rat", 1)
	a.target("dummy", 8)
	a.arm(ann, "sword")
	gold := a.made("item.find(%v, '0x0eed_gold_coin')[1]", rat)
	ann.Do(ann.Attack(rat.Serial))
	corpse := a.corpseOf(rat)
	falls := bot.Get(ann.Bot, bot.Entries[uo.Death])
	if shown := itemShown(ann, corpse); ann.Sees(rat) || shown.Amount != 238 || !slices.Equal(falls, []uo.Death{{Victim: rat.Serial, Corpse: corpse.Serial}}) {
		t.Errorf("the corpse is shown as %+v after %v", shown, falls)
	}
	a.Tick()
	a.expectOpponent(ann, shardtest.Thing{})
	a.Expect("a rat/the corpse of a rat/"+ann.String()+" "+rat.String()+"/"+ann.String(), "seen.death, seen.killed")

	a.Restart()
	ann = a.Rejoin("Ann")
	a.expectLiftRefused(ann, corpse, uo.LiftImmovable)
	ann.Do(ann.Use(corpse.Serial))
	a.drag(ann, gold, 10, ann.Thing)
	a.Expect("10 false", "item.amount(item.find(%v, '0x0eed_gold_coin')[1]), mobile.criminal(%[1]v)", ann.Thing)
	a.Stop()
	a.Start(7 * time.Minute)
	a.Tick()
	a.Expect("nil", "item.name(%v)", corpse)
}

func TestAnNPCKilledJustBeforeAStopStillFalls(t *testing.T) {
	a := newArena(t, shardtest.Options{Dir: t.TempDir()})
	rat := a.target("rat", 1)
	a.Expect("true false false", "mobile.kill(%v), mobile.kill(%[1]v), mobile.is_dead(%[1]v)", rat)
	a.Restart()
	a.Tick()
	a.Expect("nil a rat/the corpse of a rat/nobody", "npc.name(%v), seen.death", rat)
}

func TestAPlayersThingsGoToTheCorpseByLootType(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, rat := a.ann, a.target("rat", 1)
	sword, charm, keepsake := a.arm(ann, "sword"), a.arm(ann, "charm"), a.give(ann, "keepsake", 1)
	sack, holySack, held := a.give(ann, "sack", 1), a.give(ann, "holy_sack", 1), a.give(ann, "arrow", 9)
	inSack, inHolySack := a.stock(sack, "charm", 1), a.stock(holySack, "cape", 1)
	ann.Do(ann.Lift(held.Serial, 4))
	var order []string
	a.Death.AboutToDie = append(a.Death.AboutToDie, func(_, _ ecs.Entity) { order = append(order, a.Kinds.Name(a.Inventory.Holder(sword.Entity))) })
	a.Death.Died = append(a.Death.Died, func(_, killer, corpse ecs.Entity) { order = append(order, a.Kinds.Name(killer), a.Kinds.Name(corpse)) })
	a.Lua("mobile.kill(%v, %v)", ann.Thing, rat)
	a.Tick()
	corpse := a.corpseOf(ann.Thing)
	a.expectHeldBy(corpse, sword, sack, inHolySack, held)
	a.expectHeldBy(ann.Thing, charm, keepsake, holySack, inSack)
	if !slices.Equal(order, []string{"Ann", "a rat", "the corpse of Ann"}) || a.Store.LastKiller.Get(ann.Entity).Name != "a rat" {
		t.Errorf("the callbacks saw %q", order)
	}

	ann.Teleport(fromStart(9, 9))
	a.Expect("true 9 nil", "mobile.resurrect(%v), item.amount(%v), item.name(%[1]v)", corpse, held)
	a.Tick()
	a.expectHeldBy(ann.Thing, sword, sack, inHolySack, held)
	a.Expect("100 10 sword", "mobile.location(%v).x, mobile.stats(%[1]v).hits, combat.weapon(%[1]v).type", ann.Thing)
}

func TestABlessedItemStaysHoweverItsBagsAreNested(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	holySack := a.give(a.ann, "holy_sack", 1)
	sack := a.stock(holySack, "sack", 1)
	charm := a.stock(sack, "charm", 1)
	a.Lua("mobile.kill(%v)", a.ann.Thing)
	a.Tick()
	a.expectHeldBy(a.corpseOf(a.ann.Thing), sack)
	a.expectHeldBy(a.ann.Thing, holySack, charm)
}

func TestAGhostWearsAShroudAndIsSeenOnlyInWarMode(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, bob, dummy := a.ann, a.Join("Bob"), a.target("dummy", 1)
	robe := func() uint16 {
		return bot.Get(ann.Bot, func(v *bot.View) uint16 { item, _ := v.Worn(ann.Serial, 0x16); return item.Graphic })
	}
	a.Lua("mobile.kill(%v)", ann.Thing)
	a.Tick()
	if bob.Sees(ann.Thing) || robe() != 0x204E || len(bot.Get(bob.Bot, bot.Entries[uo.Death])) != 1 {
		t.Errorf("Bob did not see Ann fall and fade, or she wears %#x", robe())
	}
	if ann.Do(ann.SetWarMode(true)); mobileAsSeen(bob, ann.Thing).Body != 0x192 {
		t.Error("Bob does not see the ghost in war mode")
	}
	a.Expect("false false", "combat.attack(%v, %v), combat.attack(%[2]v, %[1]v)", ann.Thing, dummy)
	if ann.Do(ann.SetWarMode(false)); bob.Sees(ann.Thing) {
		t.Error("Bob sees the ghost at peace")
	}
	a.Lua("mobile.resurrect(%v)", ann.Thing)
	if a.Tick(); !bob.Sees(ann.Thing) || robe() != 0x1F03 {
		t.Errorf("Bob does not see Ann risen, or she wears %#x", robe())
	}
}

func TestGhostsSeeEachOtherUntilOneIsRaised(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, bob := a.ann, a.Join("Bob")
	for _, p := range []*shardtest.Player{ann, bob} {
		a.Lua("mobile.kill(%v)", p.Thing)
		a.Tick()
	}
	if !ann.Sees(bob.Thing) || !bob.Sees(ann.Thing) {
		t.Error("the ghosts do not see each other")
	}
	a.Lua("mobile.resurrect(%v)", bob.Thing)
	if a.Tick(); !ann.Sees(bob.Thing) || bob.Sees(ann.Thing) {
		t.Error("Bob, alive, is not seen by the ghost or still sees her")
	}
}

func TestAGhostWhoLeavesInWarModeComesBackUnseen(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, bob := a.ann, a.Join("Bob")
	a.Lua("mobile.kill(%v)", ann.Thing)
	ann.Do(ann.SetWarMode(true))
	ann.Leave()
	if ann = a.Rejoin("Ann"); bob.Sees(ann.Thing) {
		t.Error("Bob sees the ghost at peace")
	}
}

func TestLootingTheInnocentIsACrimeAndUndressesTheCorpse(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, bob, cy := a.ann, a.Join("Bob"), a.Join("Cy")
	sword, cape := a.arm(ann, "sword"), a.arm(ann, "cape")
	a.Lua("mobile.kill(%v) mobile.resurrect(%[1]v)", ann.Thing)
	a.Tick()
	corpse := a.corpseOf(ann.Thing)
	if dress := bot.Get(cy.Bot, bot.Entries[uo.CorpseDress]); len(dress) != 1 || len(dress[0].Garments) != 2 || !cy.Sees(cape) {
		t.Errorf("the corpse is dressed in %v", dress)
	}
	ann.Do(ann.Use(corpse.Serial))
	a.drag(ann, sword, 1, ann.Thing)
	bob.Do(bob.Use(corpse.Serial))
	a.Expect("false false", "mobile.criminal(%v), mobile.criminal(%v)", ann.Thing, bob.Thing)
	bob.Do(bob.Send(uo.Lift{Serial: cape.Serial, Amount: 1}, uo.Drop{Serial: cape.Serial, Onto: bob.Serial}))
	a.expectHeldBy(bob.Thing, cape)
	a.expectColour(cy, bob.Thing, uo.Criminal)
	if cy.Sees(cape) || cy.Sees(sword) {
		t.Error("the corpse still wears what was taken")
	}
}

func TestAnNPCRaisedFromItsCorpseGetsNoNewLoot(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	rat := a.target("rat", 1)
	a.Lua("item.consume(item.find(%v, '0x0eed_gold_coin')[1], 25) mobile.set_name(%[1]v, 'Nibbles') mobile.kill(%[1]v)", rat)
	a.Tick()
	a.Expect("true false", "mobile.resurrect(%v), mobile.resurrect(%[1]v)", a.corpseOf(rat))
	if risen := npcsOf(a.World); len(risen) != 1 || a.Kinds.Name(risen[0].Entity) != "Nibbles" || a.Inventory.Gold(risen[0].Entity) != 5 {
		t.Errorf("the NPCs are %v", risen)
	}
}
