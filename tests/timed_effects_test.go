package tests

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/internal/buffs"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// glowScript notes each call in a prop of the world, which is saved along with the calls that are owed.
const glowScript = `
function note(text) world.set_prop("calls", (world.get_prop("calls") or "") .. text .. ";") end
effect.declare("glow", {
	fields = { power = "integer", hot = "boolean" }, icon = "bless", title = "Aglow",
	on_start = function(s, v) wait(0.5) note("start " .. v.power) mobile.set_hidden(s, true) end,
	on_end = function(s, v, why) note(("end %d %s %s"):format(v.power, v.hot, why)) mobile.set_hidden(s, false) end,
})
effect.declare("oath", { survives_death = true, icon = "bless" })
`

const initFile = "scripts/init.lua"

func effectsWorld(t *testing.T, init string) (*shardtest.World, *shardtest.Player) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Dir: t.TempDir(), Files: map[string]string{
		initFile: init, "templates/mobiles/m.toml": arenaMobiles, "templates/items/i.toml": arenaItems, "scripts/mobiles/witness.lua": arenaScript,
	}})
	ann := w.Join("Ann")
	w.Lua(`mobile.set_stats(%v, { strength = 50, dexterity = 20, hits_max = 75, hits = 75, stamina_max = 20, stamina = 20 })`, ann.Thing)
	return w, ann
}

// expectBuffs compares a client's buff window with entries such as "bless=Aglow/5", by icon.
func expectBuffs(t *testing.T, p *shardtest.Player, want string) {
	t.Helper()
	window := map[uint16]string{}
	for _, buff := range bot.Get(p.Bot, bot.Entries[uo.Buff]) {
		icon := buffs.Icons[slices.IndexFunc(buffs.Icons, func(i buffs.Icon) bool { return i.Number == buff.Icon })]
		if window[buff.Icon] = fmt.Sprintf("%s=%s/%d", icon.Name, buff.Args, buff.Seconds); !buff.On {
			delete(window, buff.Icon)
		}
	}
	if got := strings.Join(slices.Sorted(maps.Values(window)), " "); got != want {
		t.Errorf("the buff window has %q, want %q", got, want)
	}
}

func statusOf(p *shardtest.Player) uo.Status {
	return bot.Get(p.Bot, func(v *bot.View) uo.Status { return v.Statuses[p.Serial] })
}

func TestEffectsRunOnAndEndWhateverCutsIn(t *testing.T) {
	for name, cut := range map[string]func(*shardtest.World, *shardtest.Player) *shardtest.Player{
		"reload":  func(w *shardtest.World, p *shardtest.Player) *shardtest.Player { mustReload(w, nil); return p },
		"logout":  func(w *shardtest.World, p *shardtest.Player) *shardtest.Player { p.Leave(); return w.Rejoin("Ann") },
		"restart": func(w *shardtest.World, _ *shardtest.Player) *shardtest.Player { w.Restart(); return w.Rejoin("Ann") },
		"crash": func(w *shardtest.World, _ *shardtest.Player) *shardtest.Player {
			crashTo(w, copyOfWorld(w))
			return w.Rejoin("Ann")
		},
	} {
		t.Run(name, func(t *testing.T) {
			w, ann := effectsWorld(t, glowScript)
			w.Expect("true true true true true", `mobile.paralyze(%v, 3), mobile.add_stat_bonus(%[1]v, "strength", 10, 3), mobile.set_night_sight(%[1]v, 20, 3),
				mobile.disguise(%[1]v, { name = "Zed", body = 17, hue = 5 }, 3), effect.apply(%[1]v, "glow", 3, { power = 7, hot = true })`, ann.Thing)
			w.Run(200 * time.Millisecond) // on_start is waiting
			ann = cut(w, ann)
			w.Run(time.Second)
			expectBuffs(t, ann, "bless=Aglow/3 disguise=Disguised/3 night_sight=Night sight/3 paralysis=Paralysed/3 strength=Strength +10/3")
			if status := statusOf(ann); status.Name != "Zed" || status.Strength != 60 || status.Hits.Max != 80 || ann.Walk(geo.East, 2) {
				t.Errorf("Ann can walk, or her status is %+v", status)
			}
			w.Expect("start 7; 50 1", `world.get_prop"calls", mobile.stats(%v).base_strength, ecs.count{ with = { "paralysis", "disguise", "glow", "stat_shift", "night_sight" } }`, ann.Thing)

			w.Run(2 * time.Second)
			expectBuffs(t, ann, "")
			if status := statusOf(ann); status.Name != "Ann" || status.Strength != 50 || status.Hits.Max != 75 || !ann.Walk(geo.East, 2) {
				t.Errorf("Ann cannot walk, or her status is %+v", status)
			}
			w.Expect("start 7;end 7 true expired; false 400 0", `world.get_prop"calls", mobile.flags(%v).hidden, mobile.stats(%[1]v).body, #effect.list(%[1]v)`, ann.Thing)
			want := []uo.PersonalLight{{Serial: ann.Serial, Level: 20}, {Serial: ann.Serial}}
			if lights := bot.Get(ann.Bot, bot.Entries[uo.PersonalLight]); !slices.Equal(lights, want) {
				t.Errorf("the client's light went %v", lights)
			}
		})
	}
}

func TestEffectsEndOfflineButTheirCallsAndPoisonWait(t *testing.T) {
	w, ann := effectsWorld(t, glowScript)
	w.Lua(`effect.apply(%v, "glow", 10) mobile.disguise(%[1]v, { name = "Zed" }, 10) mobile.start_timer(%[1]v, "nag", 10)`, ann.Thing)
	w.Run(time.Second)
	w.Expect("poisoned higher false", `mobile.poison(%v, 1), mobile.poison(%[1]v, 1), mobile.poison(0, 1)`, ann.Thing)
	w.Stop()
	w.Options.Files[initFile] += `timer.on("nag", function(s, name) mobile.set_prop(s, name, true) end)`
	w.Start(time.Hour)
	w.Run(time.Second)
	w.Expect("start 0; Ann false 0", `world.get_prop"calls", ecs.get(%v, "name", "name"), ecs.has(%[1]v, "glow"), ecs.count{ without = { "mobile", "item" } }`, ann.Thing)
	w.Restart()
	ann = w.Rejoin("Ann")
	w.Run(time.Second)
	w.Expect("start 0;end 0 false expired; false true", `world.get_prop"calls", mobile.flags(%v).hidden, mobile.get_prop(%[1]v, "nag")`, ann.Thing)
	expectBuffs(t, ann, "poison=Poisoned/15")
	w.Expect("true false", `mobile.cure(%v), mobile.cure(%[1]v)`, ann.Thing)
	w.Tick()
	expectBuffs(t, ann, "")
}

func TestBonusesAndCursesNeverStackOrReachTheBase(t *testing.T) {
	w, ann := effectsWorld(t, "")
	dummy := w.NPC("dummy", fromStart(1, 0))
	w.Lua(`m = %v function bonus(...) return mobile.add_stat_bonus(m, "dexterity", ...) end function curse(...) return mobile.add_stat_curse(m, "dexterity", ...) end
		function dex() local s = mobile.stats(m) return s.dexterity, s.base_dexterity, s.stamina, s.stamina_max, s.base_stamina_max end`, ann.Thing)
	w.Expect("true false false true 30 20 20 30 20", `bonus(5, 9), bonus(8, 9), bonus(5, 9, true), bonus(10, 2, true), dex()`)
	w.Expect("true false true -90 1 20 1 1 20", `curse(4, 9), curse(4, 9), curse(100, 1), mobile.stat_bonus(m, "dexterity"), dex()`)
	w.Expect("true 1 25 1 1 20", `mobile.set_stats(m, { dexterity = 25 }), dex()`)
	w.Expect("true 25", `(function(s) s.body = nil return mobile.set_stats(m, s) end)(mobile.stats(m)), mobile.stats(m).base_dexterity`)
	w.Run(time.Second + w.Clock.Interval())
	w.Expect("true 36 26", `ecs.set(m, "stats", "dexterity", ecs.get(m, "stats", "dexterity") + 1), (dex()), mobile.stats(m).base_dexterity`)
	w.Run(time.Second)
	w.Expect("26 20 false", `(dex()), mobile.stats(m).stamina_max, ecs.has(m, "stat_shift")`)
	w.Expect("true 35 5000", `mobile.add_stat_bonus(%v, "strength", 10, 5), mobile.stats(%[1]v).strength, mobile.stats(%[1]v).hits_max`, dummy)
	w.Expect("false false false 0", `bonus(0, 1), bonus(1, 0), mobile.add_stat_bonus(m, "luck", 1, 1), mobile.stat_bonus(m, "luck")`)
}

func TestParalysisYieldsToDamageAndToFreezing(t *testing.T) {
	w, ann := effectsWorld(t, `heard = ""
		events.on("effect_started", function(e) heard = heard .. e.effect .. " " end) events.on("effect_ended", function(e) heard = heard .. e.reason .. ";" end)`)
	w.Lua(`m = %v function state() return mobile.is_paralyzed(m), mobile.flags(m).frozen end`, ann.Thing)
	w.Expect("true false 1 true true", `mobile.paralyze(m, 1), mobile.paralyze(m, 9), effect.remaining(m, "paralysis"), state()`)
	w.Expect("1 false false", `combat.damage(m, 1), state()`)
	w.Expect("true true false false false", `mobile.paralyze(m, 9), mobile.release_paralysis(m), mobile.release_paralysis(m), state()`)
	w.Expect("true true false", `mobile.paralyze(m, 1), mobile.set_frozen(m, true), mobile.paralyze(m, 1)`)
	w.Run(2 * time.Second)
	w.Expect("paralysis damage;paralysis removed;paralysis removed; false true", `heard, state()`)
}

func TestADisguiseGivesBackOnlyWhatItStillHides(t *testing.T) {
	w, ann := effectsWorld(t, "")
	rat := w.NPC("rat", fromStart(1, 0))
	w.Lua(`heard = "" for _, name in ipairs { "effect_started", "effect_ended" } do
		events.on(name, function(e) heard = heard .. e.template .. ";" end, { template = "rat" })
	end`)
	w.Expect("false false false false", `mobile.disguise(%v, {}, 1), mobile.disguise(%[1]v, { name = " ", hue = 3 }, 1), mobile.disguise(%[1]v, { bdoy = 1 }, 1),
		mobile.disguise(%[1]v, { name_list = "none" }, 1)`, ann.Thing)
	w.Expect("true false true true", `mobile.disguise(%v, { name = "Rex", body = 17 }, 9), mobile.disguise(%[1]v, { hue = 1 }, 9), mobile.set_body(%[1]v, 5), mobile.end_disguise(%[1]v)`, rat)
	if w.Expect("a rat 5 false", `mobile.name(%v), mobile.stats(%[1]v).body, mobile.is_disguised(%[1]v)`, rat); w.Store.Name.Has(rat.Entity) {
		t.Error("the rat no longer follows its template's name")
	}
	w.Lua(`mobile.disguise(%v, { hue = 1 }, 9)`, ann.Thing)
	w.Tick()
	w.Expect("rat;rat;", "heard")
}

func TestDeathAndDeletionEndEffects(t *testing.T) {
	w, ann := effectsWorld(t, glowScript)
	rat := w.NPC("rat", fromStart(1, 0))
	w.Lua(`m, sword = %v, item.give(%[1]v, "sword") mobile.paralyze(m, 9) mobile.disguise(m, { name = "Zed", body = 17 }, 9) mobile.add_stat_curse(m, "strength", 9, 9)
		effect.apply(m, "oath", 20) effect.apply(m, "glow", 9, { power = 1 }) effect.apply(%v, "glow", 9, { power = 2 }) effect.apply(sword, "glow", 9, { power = 3 })`, ann.Thing, rat)
	w.Run(time.Second)
	expectBuffs(t, ann, "bless=oath, Aglow/20 disguise=Disguised/9 paralysis=Paralysed/9 weaken=Strength -9/9")
	w.Lua(`world.set_prop("calls", nil) item.delete(sword) mobile.kill(m) mobile.kill(%v)`, rat)
	w.Restart()
	ann = w.Rejoin("Ann")
	w.Run(time.Second)
	calls := strings.Split(w.Lua(`return world.get_prop"calls"`), ";")
	if slices.Sort(calls); strings.Join(calls, ";") != ";end 1 false death;end 2 false death;end 3 false deleted" {
		t.Errorf("the calls were %q", calls)
	}
	w.Expect("Ann 402 50 false oath nil false false", `mobile.name(%v), mobile.stats(%[1]v).body, mobile.stats(%[1]v).strength, mobile.flags(%[1]v).frozen,
		effect.list(%[1]v)[1].name, effect.list(%[1]v)[2], mobile.paralyze(%[1]v, 1), effect.apply(%[1]v, "glow", 1)`, ann.Thing)
}

func TestNoFaultInAScriptMakesAnEffectLast(t *testing.T) {
	w, ann := effectsWorld(t, glowScript+`ecs.declare("mark")`)
	w.Options.ScriptsMayFail = true
	w.Lua(`effect.apply(%v, "glow", 1.5, { power = 4 }) ecs.add(%[1]v, "mark")`, ann.Thing)
	w.Run(time.Second)
	mustReload(w, map[string]string{initFile: `effect.declare("mark")`})
	w.Run(time.Second)
	mustReload(w, map[string]string{initFile: `effect.declare("glow", { on_end = function() error("no") end })`})
	w.Run(time.Second)
	mustReload(w, map[string]string{initFile: glowScript + `ecs.declare("mark")`})
	w.Run(time.Second)
	w.Expect("start 4;end 4 false expired; false false", `world.get_prop"calls", ecs.has(%v, "glow"), ecs.has(%[1]v, "mark")`, ann.Thing)
	w.Expect("8", `(function() for i = 0, 99 do if not effect.apply(%v, "glow", 9) then return i end effect.remove(%[1]v, "glow") end end)()`, ann.Thing)

	for source, want := range map[string]string{
		`ecs.add(1, "glow")`:                          "effect.apply",
		`ecs.remove(1, "glow")`:                       "effect.remove",
		`effect.apply(1, "glwo", 1)`:                  `did you mean "glow"`,
		`effect.apply(1, "paralysis", 1)`:             "mobile.paralyze",
		`effect.apply(1, "glow", 1, { power = "x" })`: "takes an integer",
		`effect.declare("glow")`:                      "declared already, at scripts/init.lua:3",
		`effect.declare("strength_bonus")`:            "built-in effect",
		`effect.declare("x", { icon = "bles" })`:      `did you mean "bless"`,
		`effect.declare("x", { on_end = 1 })`:         "must be a function",
		`timer.on("", print)`:                         "1 to 32 characters",
	} {
		if got := w.Lua(`return select(2, pcall(function() %s end))`, source); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q in it", source, got, want)
		}
	}
	w.Expect("false", `effect.apply(item.give(%v, "arrow"), "glow", 1)`, ann.Thing)
}

func TestAScriptsComponentMayHaveTheNameOfANewBuiltInOne(t *testing.T) {
	w, ann := effectsWorld(t, `ecs.declare("paralysis", { n = "integer" }) ecs.declare("record")`)
	w.Expect("true 2 false", `ecs.add(%v, "paralysis", { n = 2 }), ecs.get(%[1]v, "paralysis", "n"), mobile.is_paralyzed(%[1]v)`, ann.Thing)
}

func TestMobilesTimersGoToTheirTakerOrTheirScriptAndWaitForABrokenFile(t *testing.T) {
	const taker = `timer.on("b", function(s, name) world.set_prop("taken", (world.get_prop("taken") or 0) + 1) end)`
	w, ann := effectsWorld(t, "")
	w.Options.ScriptsMayFail = true
	rat := w.NPC("rat", fromStart(1, 0))
	w.Lua(`mobile.start_timer(%v, "b", 5) mobile.start_timer(%[1]v, "cooldown", 5) mobile.start_timer(%v, "a", 9) mobile.start_timer(%[2]v, "b", 9)`, ann.Thing, rat)
	w.Expect("5 true nil", `mobile.timer(%v, "b"), mobile.start_timer(%[1]v, "c", 1) and mobile.stop_timer(%[1]v, "c"), mobile.timer(%[1]v, "c")`, ann.Thing)
	w.Stop()
	w.Options.Files["scripts/items/taker.lua"] = "= " + taker
	w.Start(6 * time.Second)
	w.Rejoin("Ann")
	w.Run(time.Second)
	mustReload(w, map[string]string{
		"scripts/items/taker.lua": taker, "scripts/mobiles/witness.lua": `witness = { on_timer = function(s, name) npc.set_prop(s, "rang", name) end }`,
	})
	w.Run(3 * time.Second)
	w.Expect("2 a nil", `world.get_prop"taken", npc.get_prop(%v, "rang"), mobile.timer(%v, "cooldown")`, rat, ann.Thing)
}

func TestOneWeaponAndOneHideDifferFromTheirTemplates(t *testing.T) {
	a := newArena(t, shardtest.Options{Dir: t.TempDir()})
	sword, cape, turtle := a.arm(a.ann, "sword"), a.arm(a.ann, "cape"), a.target("turtle", 1)
	a.Expect("true true true false false", `combat.set_damage(%v, 70), combat.set_armor(%v, 30), combat.set_armor(%v, 0), combat.set_damage(%[1]v, 9, 8), combat.set_armor(%[1]v, -1)`, sword, cape, turtle)
	a.Tick()
	a.ann.Do(a.ann.Send(uo.TooltipRequest{Serials: []uint32{sword.Serial, cape.Serial}}))
	tips := bot.Get(a.ann.Bot, func(v *bot.View) string {
		return fmt.Sprint(v.Tooltips[sword.Serial].Lines, v.Tooltips[cape.Serial].Lines)
	})
	if status := statusOf(a.ann); status.MinDamage != 70 || status.Armour != 30 || !strings.Contains(tips, "Damage 70-70") || !strings.Contains(tips, "Armour 30") {
		t.Errorf("the status is %+v, and the tooltips %s", status, tips)
	}
	a.Restart()
	a.Rejoin("Ann")
	a.Expect("true", `combat.swing(%v, %v)`, a.ann.Thing, turtle)
	a.expectHitsLost(a.Again(turtle), 70)
	a.Expect("true 20 true 40", `combat.set_damage(%v), combat.ratings(%[1]v).damage_max, combat.set_armor(%v), combat.armor_rating(%[2]v)`, sword, turtle)
}

func TestTheManualsEffects(t *testing.T) {
	w, ann := effectsWorld(t, doctest.Files(t, "effects.md")[initFile])
	w.Lua(`m, sword = %v, item.give(%[1]v, "sword") ignite(m, 0) jail(m, 0.05) enchant(sword) enrage(m)`, ann.Thing)
	w.Run(time.Second)
	expectBuffs(t, ann, "pain=On fire/5")
	w.Expect("true true 23 60", `ignite(m, 0), mobile.get_prop(m, "jailed"), combat.ratings(sword).damage_min, combat.armor_rating(m)`)
	w.Run(5500 * time.Millisecond)
	if !ann.Heard("You catch fire!") || !ann.Heard("The flames die down.") || !ann.Heard("served your time") || statusOf(ann).Hits.Current > 67 {
		t.Errorf("Ann has %v hits, and heard %v", statusOf(ann).Hits, bot.Get(ann.Bot, bot.Entries[uo.Message]))
	}
}
