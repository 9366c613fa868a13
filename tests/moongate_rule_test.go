package tests

import (
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
)

// The client's texts.
const criminalsCannotEscape, noRoad = 1005561, 1019004

// The shipped rule, for each kind of traveller and both facets, by the list and by each way of travel.
func TestWhatIsOfferedIsWhatEveryKindOfTravelAllows(t *testing.T) {
	t.Parallel()
	w := gateWorld(t, settings.Travel{Rule: true}, nil)
	w.Lua(`gates = require("common.gates")`)
	for _, c := range []struct {
		name, becomes     string
		role              components.Role
		from              geo.Place
		felucca, ilshenar bool
	}{
		{"Plain", "", components.PlainPlayer, britainGate, true, true},
		{"Criminal", "mobile.set_criminal(me, true)", components.PlainPlayer, britainGate, false, false},
		{"Murderer", "", components.PlainPlayer, britainGate, true, false},
		{"Staff", "mobile.set_criminal(me, true)", components.GameMaster, britainGate, true, true},
		{"Young", "mobile.set_prop(me, 'young', true)", components.PlainPlayer, compassionGate, false, true},
		{"Old", "mobile.set_prop(me, 'expansion', 'uor')", components.PlainPlayer, britainGate, true, false},
	} {
		p := besideBritainGate(w, c.name, c.role)
		w.Lua("me = %v; %s", p.Thing, c.becomes)
		if c.name == "Murderer" {
			w.Store.Murders.Set(p.Entity, components.Murders{Kills: 5})
		}
		for _, to := range []struct {
			allowed       bool
			group, button uint32
			ids           string
			place         geo.Place
		}{
			{c.felucca, showFelucca, firstDestination, "'felucca', 'moonglow'", moonglowGate},
			{c.ilshenar, showIlshenar, secondDestination, "'ilshenar', 'honesty'", gatePlace(geo.Ilshenar, 722, 1366, -60)},
		} {
			expect := func(way string) {
				t.Helper()
				w.Run(100 * time.Millisecond)
				if arrived := p.place() == to.place; arrived != to.allowed {
					t.Errorf("%s to %s by %s: arrived %v", c.name, to.ids, way, arrived)
				}
				p.goTo(c.from)
			}
			p.goTo(c.from)
			if slices.Contains(p.open().Buttons, to.group) {
				if p.press(to.group, to.button); !to.allowed {
					t.Errorf("%s is offered %s", c.name, to.ids)
				}
			}
			expect("the gump")
			w.Lua("travel.by_network(me, %d, %s)", p.gate(), to.ids)
			expect("a script")
			for _, template := range []string{"moongate", "teleporter"} {
				w.Lua("pad = gates.place(%q, {map=%d, x=%d, y=%d, z=%d}, {map=%d, x=%d, y=%d, z=%d})", template,
					c.from.Facet, c.from.X, c.from.Y+1, c.from.Z, to.place.Facet, to.place.X, to.place.Y, to.place.Z)
				for p.place() == c.from {
					p.Walk(geo.South, 1)
				}
				w.Lua("item.delete(pad)")
				expect(template)
			}
		}
		p.Leave()
	}
}

func TestTurningCriminalWithTheListOpenIsRefusedOnlyUnderTheRule(t *testing.T) {
	t.Parallel()
	for _, on := range []bool{false, true} {
		w := gateWorld(t, settings.Travel{Rule: on}, nil)
		ann := besideBritainGate(w, "Ann", components.PlainPlayer)
		ann.open()
		w.Lua("mobile.set_criminal(%v, true)", ann.Thing)
		ann.press(firstDestination)
		if stayed := ann.place() != moonglowGate; stayed != on || ann.told(criminalsCannotEscape) != on {
			t.Errorf("with rule = %v, Ann stayed: %v", on, stayed)
		}
	}
}

func TestTheManualsRuleKeepsGhostsOnTheirFacet(t *testing.T) {
	t.Parallel()
	w := gateWorld(t, settings.Travel{Rule: true}, doctest.Files(t, "moongates.md"))
	ann := besideBritainGate(w, "Ann", components.PlainPlayer)
	w.Lua("mobile.kill(%v); travel.by_gate(%[1]v, %d, 'ilshenar', 1215, 467, -13)", ann.Thing, ann.gate())
	if g := ann.open(); !ann.Heard("The dead cannot leave") || !slices.Equal(g.Buttons, []uint32{1, 1001, 2001, 2002}) {
		t.Fatalf("the ghost was not refused, or is offered %v", g.Buttons)
	}
	ann.press(firstDestination)
	ann.expectAt("a ghost on its own facet", moonglowGate)
}

func TestButtonsKeepTheirNumbersWhenTheRuleLeavesSomeOut(t *testing.T) {
	w := gateWorld(t, settings.Travel{Rule: true}, map[string]string{
		"scripts/moongates/rule.lua": `return { allows = function(trip) return trip.group == "ilshenar" and trip.destination == "honor" end }`,
	})
	if g := besideBritainGate(w, "Ann", components.PlainPlayer).open(); !slices.Equal(g.Buttons, []uint32{1, 1002, 2003}) {
		t.Errorf("buttons %v", g.Buttons)
	}
}

func TestARuleThatFailsOrRemovesTheGateLetsNobodyThrough(t *testing.T) {
	t.Parallel()
	for rule, logged := range map[string]string{
		`error("at load")`: "rule.lua:1: at load",
		`return { allows = function() error("when asked") end }`:   "rule.lua:1: when asked",
		`return { allows = function(t) item.delete(t.gate) end }`:  "",
		`return { allows = function() return false, 1019004 end }`: "",
	} {
		w := gateWorld(t, settings.Travel{Rule: true}, map[string]string{"scripts/moongates/rule.lua": rule})
		ann := besideBritainGate(w, "Ann", components.PlainPlayer)
		before, gate := ann.place(), ann.gate()
		w.Lua("travel.by_network(%v, %d, 'felucca', 'yew')", ann.Thing, gate)
		if g := ann.act(ann.Use(gate)); g.Buttons != nil || !strings.Contains(w.Log(), logged) {
			t.Errorf("under %s the gump has %v, and the log:\n%s", rule, g.Buttons, w.Log())
		}
		ann.expectAt(rule, before)
		if told := ann.told(noRoad); told != strings.Contains(rule, "1019004") {
			t.Errorf("under %s, told why: %v", rule, told)
		}
	}
}

func TestARecallThatTheRuleRefusesIsNotPaidFor(t *testing.T) {
	t.Parallel()
	w := gateWorld(t, settings.Travel{Rule: true}, nil)
	ann := besideBritainGate(w, "Ann", components.PlainPlayer)
	w.Lua(`ann = %v; mobile.set_skill(ann, "magery", 100); mobile.set_stats(ann, { mana_max = 100, mana = 100 }); item.create_in(ann, "full_spellbook")
		for _, reagent in ipairs(spell.info("recall").reagents) do item.give(ann, reagent.template, reagent.amount) end
		rune = item.create_in(ann, "recall_rune"); require("magery.runes").mark(rune, { map = 0, x = 1340, y = 2000, z = 5 })`, ann.Thing)
	for _, c := range []struct{ criminal, want string }{{"true", "false false"}, {"false", "true true"}} {
		w.Lua(`mobile.set_criminal(ann, %s); assert(spell.cast(ann, "recall", rune))`, c.criminal)
		w.Run(3 * time.Second)
		w.Expect(c.want, "mobile.location(ann).x == 1340, mobile.stats(ann).mana < 100")
	}
	if !ann.Is(func(v *bot.View) bool { return v.HeardCliloc(criminalsCannotEscape) }) {
		t.Error("she was not told why")
	}
}
