package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func besideStart(east int) geo.Point {
	return geo.Point{X: shardtest.Start.X + east, Y: shardtest.Start.Y}
}

func TestASpellIsCastFromTheBookAScrollAndAMacro(t *testing.T) {
	w := magicWorld(t, shardtest.Options{})
	ann, imp := joinMage(w, "Ann"), w.NPC("imp", besideStart(12))
	scroll := ann.create("zap_scroll", 2)
	for _, way := range []struct {
		request    uo.ClientPacket
		from, left string
	}{
		{uo.TextCommand{Kind: uo.CommandCastFromBook, Text: fmt.Sprint("1 ", ann.book)}, "", "8 9 2"},
		{uo.TextCommand{Kind: uo.CommandCast, Text: "1"}, "", "6 8 2"},
		{uo.CastSpell{Spell: 1, Book: ann.book}, "", "4 7 2"},
		{uo.Use{Serial: scroll}, " scroll", "4 7 1"},
	} {
		ann.rest()
		ann.Do(ann.Send(way.request))
		began := w.Clock.Elapsed()
		ann.awaitCursor()
		if delay := w.Clock.Elapsed() - began; delay != 500*time.Millisecond {
			t.Errorf("%+v: the cursor came after %v", way.request, delay)
		}
		var shown []string
		for _, packet := range ann.take() {
			switch p := packet.(type) {
			case uo.Message:
				shown = append(shown, fmt.Sprint(p.Type == uo.SpeechSpell, " ", p.Text))
			case uo.Animation:
				shown = append(shown, fmt.Sprint("action ", p.Action))
			case uo.TargetCursor:
				shown = append(shown, fmt.Sprint("harmful ", p.Intent == uo.TargetHarmful))
			}
		}
		if diff := cmp.Diff([]string{"true In Zap", "action 16", "harmful true"}, shown); diff != "" {
			t.Errorf("%+v: %s", way.request, diff)
		}
		w.Lua(`mobile.set_stats(%v, { mana = 100 })`, ann.Thing)
		ann.Do(ann.Target(imp.Serial))
		w.Expect(fmt.Sprintf("zap %v%s 96", imp, way.from), `heard(), mobile.stats(%v).mana`, ann.Thing)
		ann.expectHas(way.left)
	}
}

func TestACastIsRefusedInWordsAndCostsNothing(t *testing.T) {
	w := magicWorld(t, shardtest.Options{})
	ann := joinMage(w, "Ann")
	ask := func(spell int, cliloc uint32, when string) {
		t.Helper()
		ann.Do(ann.Send(uo.CastSpell{Spell: spell}))
		ann.expectTold(cliloc, when)
	}
	ask(7, 500015, "no such spell")
	ask(101, 500015, "another school")
	ask(5, 502345, "disabled")
	ask(6, 502345, "no script")
	w.Lua(`mobile.set_frozen(%v, true)`, ann.Thing)
	ask(1, 502643, "frozen")
	w.Lua(`mobile.set_frozen(%v, false); mobile.set_stats(%[1]v, { mana = 2 })`, ann.Thing)
	ask(1, 502625, "no mana")
	w.Lua(`mobile.set_stats(%v, { mana = 100 })`, ann.Thing)

	ann.Do(ann.Send(uo.CastSpell{Spell: 1}))
	ask(1, 502642, "in the delay")
	if ann.Walk(geo.East, 2) {
		t.Error("she walks during the delay")
	}
	ann.expectTold(500111, "a step")
	ann.awaitCursor()
	ann.Do(ann.CancelTarget())
	ask(1, 502644, "recovering")

	for target, cliloc := range map[uint32]uint32{
		ann.book: 501857, w.NPC("imp", besideStart(13)).Serial: 500446, w.NPC("saint", besideStart(2)).Serial: 1001018,
	} {
		ann.castAt(1, target)
		ann.expectTold(cliloc, "a bad target")
	}
	w.Lua(`verdict = function() return 500237 end`)
	ann.castAt(1, ann.Serial)
	ann.expectTold(500237, "the script's check")
	w.Lua(`verdict = function(p) item.take(p, "ash", 9) end`)
	ann.castAt(1, ann.Serial)
	ann.expectTold(502630, "one ash of two")
	ann.expectHas("1 10 0")

	ann.rest()
	w.Lua(`item.move_into(%d, item.create_in(%v, "pouch"))`, ann.book, ann.Thing)
	ask(1, 500015, "the book in a pouch")
	w.Expect("true", `heard() == "" and mobile.stats(%v).mana >= 100`, ann.Thing)
}

func TestReagentsAreFoundByGraphicAtAnyDepthAndLostToAFizzle(t *testing.T) {
	w := magicWorld(t, shardtest.Options{})
	ann := joinMage(w, "Ann")
	w.Lua(`item.take(%v, "ash", 9); item.create_in(item.create_in(%[1]v, "pouch"), "imported_ash", 2)`, ann.Thing)
	ann.castAt(1, ann.Serial)
	w.Expect("zap self 1", `heard(), item.count(%v, "imported_ash") + item.count(%[1]v, "ash")`, ann.Thing)

	scroll := ann.create("quake_scroll", 1)
	w.Lua(`mobile.set_skill(%v, "magery", 49); mobile.set_stats(%[1]v, { mana = 100 })`, ann.Thing)
	for _, request := range []uo.ClientPacket{uo.CastSpell{Spell: 64}, uo.Use{Serial: scroll}} {
		ann.rest()
		ann.Do(ann.Send(request))
		w.Run(2250 * time.Millisecond)
		ann.expectTold(502632, "too little skill")
	}
	w.Expect("8 1 true", `item.count(%v, "pearl"), item.count(%[1]v, "quake_scroll"), heard() == "" and mobile.stats(%[1]v).mana >= 100`, ann.Thing)
}

func TestWhatEndsACastEarly(t *testing.T) {
	w := magicWorld(t, shardtest.Options{})
	ann := joinMage(w, "Ann")
	w.Lua(`events.on("spell_failed", function(e) said[#said + 1] = e.spell .. " " .. e.reason end)`)
	for _, c := range []struct {
		spell         int
		meanwhile, is string
	}{
		{64, `combat.damage(p, 1)`, "quake disturbed"},
		{64, `spell.disturb(p)`, "quake disturbed"},
		{2, `combat.damage(p, 1)`, "mend self"}, // the first circle holds
		{2, `assert(spell.cancel(p) and not spell.is_casting(p))`, "mend canceled"},
		{2, `mobile.paralyze(p, 1)`, "mend refused"},
		{2, `mobile.kill(p)`, "mend canceled"},
	} {
		ann.rest()
		w.Lua(`local p = %v; assert(spell.cast(p, %d, p)); %s`, ann.Thing, c.spell, c.meanwhile)
		w.Run(600 * time.Millisecond)
		w.Expect(c.is, `heard()`)
	}
	w.Lua(`mobile.resurrect(%v); mobile.set_stats(%[1]v, { mana = 100 })`, ann.Thing)

	scroll := ann.create("zap_scroll", 1)
	ann.rest()
	ann.Do(ann.Use(scroll))
	ann.awaitCursor()
	ann.Do(ann.Lift(scroll, 1))
	ann.Do(ann.Target(ann.Serial))
	w.Tick()
	w.Expect("zap fizzled", `heard()`)

	ann.rest()
	ann.Do(ann.Send(uo.CastSpell{Spell: 2}))
	ann.awaitCursor()
	w.Lua(`mobile.kill(%v)`, ann.Thing)
	if w.Tick(); ann.hasCursor() {
		t.Error("a ghost keeps the cursor")
	}
}

func TestAReloadInMidCastBringsTheNewSpellOrNone(t *testing.T) {
	w := magicWorld(t, shardtest.Options{})
	ann := joinMage(w, "Ann")
	reload := func(spells string) {
		ann.rest()
		ann.Do(ann.Send(uo.CastSpell{Spell: 64}))
		if err := w.Save(map[string]string{"data/spells.toml": spells}).Err(); err != nil {
			t.Fatal(err)
		}
		w.Run(2250 * time.Millisecond)
	}
	reload(`spell = [{ id = 64, key = "quake", name = "Quake", circle = 8, script = "noted", reagents = ["ash"] }]`)
	w.Expect("quake none", `heard()`)
	ann.expectHas("9 10 0")
	reload(`spell = [{ id = 1, key = "zap", name = "Zap", circle = 1, script = "noted" }]`)
	ann.expectTold(502345, "the spell is gone")
	ann.expectHas("9 10 0")
}

func TestAnNPCCastsWithNoCursorBookOrReagents(t *testing.T) {
	w := magicWorld(t, shardtest.Options{})
	ann, imp := joinMage(w, "Ann"), w.NPC("imp", besideStart(3))
	cast := func(want, args string, more ...any) {
		t.Helper()
		w.Expect("true true", `spell.cast(%v, %s), spell.is_casting(%[1]v)`, imp, fmt.Sprintf(args, more...))
		w.Run(1250 * time.Millisecond)
		w.Expect(want, `heard()`)
	}
	w.Expect("false", `spell.cast(%v, "zap")`, imp)
	cast("mend self", `"mend"`)
	cast("hop 101,102", `"hop", { x = 101, y = 102, z = 0 }`)
	cast("hop 100,100", `"hop", %v`, ann.Thing)
	cast("", `"hop", { x = 120, y = 100, z = 0 }`)
	cast("", `"tap", %d`, ann.book) // another carries it
	w.Lua(`combat.attack(%v, %v)`, imp, ann.Thing)
	cast(fmt.Sprint("zap ", ann.Thing), `1`)
	w.Lua(`mobile.set_hidden(%v, true)`, ann.Thing)
	cast("", `"zap", %v`, ann.Thing)

	w.Lua(`spell.cast(%v, "mend"); mobile.kill(%[1]v)`, imp)
	w.Run(time.Second)
	w.Expect("", `heard()`)
}

func TestSpellsAnswerToTheLawAndMayBeReflected(t *testing.T) {
	w := magicWorld(t, shardtest.Options{})
	ann, bob, cat := joinMage(w, "Ann"), joinMage(w, "Bob"), joinMage(w, "Cat")
	criminals := func(want string) {
		t.Helper()
		got := fmt.Sprint(w.Store.Criminal.Has(ann.Entity), w.Store.Criminal.Has(bob.Entity), w.Store.Criminal.Has(cat.Entity))
		if got != want {
			t.Errorf("the criminals are %s, want %s", got, want)
		}
	}
	cat.castAt(2, ann.Serial)
	ann.castAt(1, ann.Serial)
	criminals("false false false")

	w.Lua(`heard(); mobile.set_prop(%v, "magic.reflect", true)`, bob.Thing)
	ann.castAt(1, bob.Serial)
	ann.castAt(1, bob.Serial)
	w.Expect(fmt.Sprintf("zap self by %v; zap %[1]v", bob.Thing), `heard()`)
	bob.castAt(1, ann.Serial)
	criminals("true false false")
	cat.castAt(2, ann.Serial)
	criminals("true false true")
}

func TestScriptsMayRefuseACastOrItsTarget(t *testing.T) {
	w := magicWorld(t, shardtest.Options{})
	ann := joinMage(w, "Ann")
	w.Lua(`events.on("before_cast", function(e) return e.spell ~= "mend" end)
		events.on("before_spell_effect", function(e) return e.target ~= e.serial end)
		events.on("spell_cast", function(e) said[#said + 1] = e.spell .. " at " .. e.x end)`)
	w.Expect("false", `spell.cast(%v, "mend")`, ann.Thing)
	ann.castAt(1, ann.Serial)
	ann.expectHas("10 10 0")
	imp := w.NPC("imp", besideStart(9))
	ann.castAt(1, imp.Serial)
	w.Tick()
	w.Expect(fmt.Sprintf("zap %v; zap at 109", imp), `heard()`)

	for _, meddling := range []string{`mobile.kill(t.serial)`, `spell.cancel(p)`, `mobile.teleport(p, 50, 50, 0)`} {
		w.Lua(`verdict = function(p, t) %s end`, meddling)
		ann.castAt(1, w.NPC("imp", besideStart(10)).Serial)
		ann.expectHas("8 9 0")
	}
}

func TestASpellbookOpensAndTakesScrolls(t *testing.T) {
	w := magicWorld(t, shardtest.Options{Dir: t.TempDir()})
	ann := joinMage(w, "Ann")
	w.Lua(`item.delete(%d)`, ann.book)
	book, zaps, quake := ann.create("book", 1), ann.create("zap_scroll", 3), ann.create("quake_scroll", 1)
	ann.Do(ann.Send(uo.TextCommand{Kind: uo.CommandOpenBook, Text: "\x01"}))
	if !ann.Is(func(v *bot.View) bool { return v.Items[book].Gump == uo.SpellbookGump }) {
		t.Error("the macro does not open a book in a shut backpack")
	}
	ann.Do(ann.Use(uint32(w.Store.SerialOf(w.Factory.Backpack(ann.Entity)))))
	ann.Do(ann.Use(book))
	for _, scroll := range []uint32{quake, zaps, zaps} {
		ann.take()
		ann.Do(ann.Lift(scroll, 3))
		ann.Do(ann.DropOnto(book))
		if scroll == quake && slices.ContainsFunc(ann.take(), func(p uo.ServerPacket) bool {
			item, is := p.(uo.ContainedItem)
			return is && item.Serial == book
		}) {
			t.Error("the book is sent again, which shuts it")
		}
	}
	ann.expectTold(500179, "a second scroll")
	ann.expectHas("10 10 2")
	var pages []string
	ann.Look(func(v *bot.View) {
		for _, page := range v.Contents(book) {
			pages = append(pages, fmt.Sprintf("%X %d", page.Serial, page.Amount))
		}
	})
	if slices.Sort(pages); strings.Join(pages, ", ") != "7FFFFFC0 64, 7FFFFFFF 1" {
		t.Errorf("the open book shows %q", pages)
	}
	w.Lua(`item.move_into(%d, item.create_in(%v, "pouch"))`, book, ann.Thing)
	ann.Do(ann.Use(book))
	ann.expectTold(500207, "a book in a pouch")

	w.Restart()
	w.Rejoin("Ann")
	w.Expect("1 64 9223372036854775809 false true", `table.concat(spell.spells(%d), " "), item.get_prop(%[1]d, "spellbook.spells"), spell.add(%[1]d, "quake"), spell.add(%[1]d, 2)`, book)
	w.Expect("1 nil 50 2.25 quake_scroll", `spell.of_scroll(%d), spell.find_book(%v, 1), spell.info(64).mana, spell.info("quake").delay, spell.info(64).scroll`, zaps, ann.Thing)
}
