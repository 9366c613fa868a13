package tests

import (
	"testing"
	"time"

	"moonstone/net/bot"
	"moonstone/tests/shardtest"
)

func TestWardsAddArmourAndReturnBlows(t *testing.T) {
	w := magicWorld(t, shardtest.Options{})
	ann, imp := joinMage(w, "Ann"), w.NPC("imp", besideStart(1))
	w.Lua(`p, imp = %v, %v; mobile.set_prop(p, "magic.armor", 7); mobile.set_prop(p, "magic.armor_until", world.now() + 2)`, ann.Thing, imp)
	w.Expect("7", `combat.armor_rating(p)`)
	w.Run(2 * time.Second)
	w.Expect("0", `combat.armor_rating(p)`)

	w.Lua(`mobile.set_prop(p, "magic.reactive_until", world.now() + 60); mobile.set_prop(p, "magic.reflect", true); combat.swing(imp, p)
		lost, returned = 500 - mobile.stats(p).hits, 500 - mobile.stats(imp).hits`)
	w.Expect("true true", `lost > 0, returned == math.floor(lost * 40 / 100)`)
	w.Lua(`mobile.kill(p)`)
	w.Expect("nil nil", `mobile.get_prop(p, "magic.reflect"), mobile.get_prop(p, "magic.reactive_until")`)
}

func TestASummonFillsSlotsAndEndsForGood(t *testing.T) {
	w := magicWorld(t, shardtest.Options{Dir: t.TempDir()})
	ann := joinMage(w, "Ann")
	summon := func(template string, seconds int) string {
		return w.Lua(`return spell.summon(%v, %q, 0, 101, 100, 0, %d)`, ann.Thing, template, seconds)
	}
	population := func(want int, when string) {
		t.Helper()
		if got := w.Store.World.Query(w.Store.Mind).Count(); got != want {
			t.Errorf("%s there are %d creatures, want %d", when, got, want)
		}
	}
	golem := summon("golem", 600)
	if second := summon("golem", 600); second != "nil" {
		t.Errorf("a second golem, %s, fits in 5 slots", second)
	}
	w.Expect("3 3 1", `pet.followers(%v), pet.slots_of("golem"), pet.slots_of("imp")`, ann.Thing)
	w.Lua(`mobile.kill(%s)`, golem)
	w.Tick()
	if corpses := w.Store.World.Query(w.Store.Corpse).Count(); corpses != 0 {
		t.Error("a summoned creature leaves a corpse")
	}

	steed := summon("steed", 2)
	w.Tick()
	ann.Do(ann.Use(uint32(w.Store.SerialOf(w.Store.World.Query(w.Store.Mind).Entities()[0]))))
	w.Expect("true true", `mobile.location(%s) ~= nil, stable.stable(%v, %[1]s) == StableResultType.NotAPet`, steed, ann.Thing)
	w.Run(3 * time.Second)
	population(0, "after its time")

	w.Expect("true", `pet.release(%v, %s)`, ann.Thing, summon("imp", 60))
	w.Tick()
	population(0, "after a release")

	summon("imp", 60)
	summon("imp", 600)
	w.Lua(`mobile.set_prop(%v, "summon.until", world.now() + 60)`, w.NPC("imp", besideStart(5)))
	w.Stop()
	w.Start(2 * time.Minute)
	w.Tick()
	population(1, "after a restart")
	w.Expect("1", `pet.followers(%v)`, w.Rejoin("Ann").Thing)
}

func TestHarmAndAggressionWithNoBlow(t *testing.T) {
	w := magicWorld(t, shardtest.Options{})
	ann, bob := joinMage(w, "Ann"), joinMage(w, "Bob")
	w.Lua(`ann, bob, imp, saint = %v, %v, %v, %v`, ann.Thing, bob.Thing, w.NPC("imp", besideStart(5)), w.NPC("saint", besideStart(6)))
	w.Expect("false false false false", `combat.harm(saint, 1), combat.harm(imp, -1), combat.harm(imp, 1, 12345), combat.aggress(ann, saint)`)
	w.Expect("true 493 true nil", `combat.harm(imp, 7, ann), mobile.stats(imp).hits, combat.target(imp) == ann, combat.target(ann)`)
	w.Expect("true true", `combat.aggress(ann, ann), combat.aid(ann, bob)`)
	if w.Store.Criminal.Has(ann.Entity) {
		t.Error("she is a criminal for no crime")
	}
	w.Expect("true true 500", `combat.aggress(ann, bob), combat.aid(bob, ann), mobile.stats(bob).hits`)
	if !w.Store.Criminal.Has(ann.Entity) || !w.Store.Criminal.Has(bob.Entity) {
		t.Error("to attack the innocent, or to help a criminal, is no crime")
	}
}

func TestWhatSpellsAskOfTheWorld(t *testing.T) {
	w := magicWorld(t, shardtest.Options{Files: map[string]string{"templates/regions/felucca/all.toml": `
region = [
  { id = "vale", name = "The Vale", mark = false, recall_in = false, areas = [{ x1 = 0, y1 = 0, x2 = 50, y2 = 50 }] },
  { id = "shrine", name = "Shrine", priority = 90, rune_name = "a quiet shrine", gate_out = false, areas = [{ x1 = 5, y1 = 5, x2 = 9, y2 = 9 }] },
]`}})
	ann := joinMage(w, "Ann")
	w.Expect("false false true true false", `world.travel_allowed(0, 6, 6, 0, "mark"), world.travel_allowed(0, 6, 6, 0, "gate_out"),
		world.travel_allowed(0, 20, 20, 0, "gate_out"), world.travel_allowed(0, 60, 60, 0, "mark"), world.travel_allowed(0, 60, 60, 0, "fly")`)
	w.Expect("a quiet shrine The Vale felucca", `world.rune_place(0, 6, 6, 0), world.rune_place(0, 20, 20, 0), world.rune_place(0, 60, 60, 0):lower()`)

	w.Lua(`p = %v; item.create("boulder", 0, 90, 90, 0); item.create("ash", 0, 91, 90, 0)`, ann.Thing)
	w.Expect("false true true", `world.can_fit(0, 90, 90, 0), world.can_fit(0, 90, 90, 10), world.can_fit(0, 91, 90, 0)`)
	w.Expect("false true true", `world.can_fit(0, 100, 100, 0), world.can_fit(0, 100, 100, 0, p), world.can_fit(0, 100, 100, 0, 0, false)`)
	w.Expect("true true", `mobile.has_free_hand(p), effect.moving_to(p, 105, 100, 0, EffectGraphicType.ExplosionBall)`)

	w.Lua(`handle, pouch = item.create("lever", 0, 108, 100, 0), item.create("pouch", 0, 108, 101, 0)`)
	w.Tick()
	w.Expect("false true true", `spell.can_use_from_afar(p, %d), spell.use_from_afar(p, handle), spell.use_from_afar(p, pouch)`, ann.book)
	w.Run(200 * time.Millisecond)
	w.Expect("pulled", `heard()`)
	if !ann.Is(func(v *bot.View) bool {
		for _, item := range v.Items {
			if item.Graphic == 0x0E79 {
				return item.Open
			}
		}
		return false
	}) {
		t.Error("the pouch is not open")
	}
}

func TestAShardWithNoSpellsKeepsItsOwnUseOfTheNames(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{
		"scripts/init.lua":        `spell = spell or {}; function spell.hurl() return "hurled" end`,
		"scripts/spells/mine.lua": `error("nothing requires this")`,
	}})
	w.Expect("hurled nil nil", `spell.hurl(), spell.later, spell.info(1)`)
}
