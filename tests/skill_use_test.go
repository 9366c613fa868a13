package tests

import (
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/movement"
	"moonstone/tests/shardtest"
)

var practiceFiles = map[string]string{
	"data/skills.toml": `skill = [{ id = "hiding", delay = 5 }, { id = "mining", str_gain = 100 }]`,
	"scripts/skills/hiding.lua": `hiding = { uses = 0 }
		function hiding.on_use(user) hiding.uses = hiding.uses + 1; if hiding.slow then wait(1) end; return hiding.gives end`,
	"scripts/skills/snooping.lua": `snooping = {}
		function snooping.on_snoop(user, owner, container) snooping.owner = owner; item.show_contents(container, user) end`,
	"scripts/items/pill.lua":   `pill = {} function pill.on_use(serial) item.delete(serial) return true end`,
	"templates/mobiles/m.toml": `mobile = [{ id = "ox", body = 232, hits = 500, damage = 1 }]`,
	"templates/items/i.toml": `item = [{ id = "pill", item_id = 0x0F09, weight = 0.5, stackable = false, script_id = "pill" },
		{ id = "box", item_id = 0x0E7D, weight = 2, container_gump = 0x43 }]`,
}

func pressSkill(p *shardtest.Player, id int) {
	p.Do(p.Send(uo.TextCommand{Kind: uo.CommandUseSkill, Text: strconv.Itoa(id) + " 0"}))
}

func luaSerial(t *testing.T, w *shardtest.World, expression string, args ...any) uint32 {
	t.Helper()
	serial, err := strconv.ParseUint(w.Lua("return "+expression, args...), 10, 32)
	if err != nil {
		t.Fatal(err)
	}
	return uint32(serial)
}

func timesTold(p *shardtest.Player, number uint32) (n int) {
	for _, line := range bot.Get(p.Bot, bot.Entries[uo.Cliloc]) {
		if line.Number == number {
			n++
		}
	}
	return n
}

func TestASkillsButtonRunsItsScriptAndOneWaitCoversAllSkills(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: practiceFiles})
	ann := w.Join("Ann")
	const hiding, mining = 21, 45
	pressSkill(ann, mining)
	pressSkill(ann, hiding)
	pressSkill(ann, hiding)
	pressSkill(ann, mining)
	w.Expect("1 5", "hiding.uses, math.ceil(skill.wait(%v))", ann.Thing)
	if unusable, nags := timesTold(ann, 500014), timesTold(ann, 500118); unusable != 1 || nags != 1 {
		t.Errorf("told %d times of no script, and %d times to wait", unusable, nags)
	}
	for setting, seconds := range map[string]string{"hiding.gives = 2": "2", "hiding.gives = 1e9": "3600", "hiding.gives = -1": "0", "hiding.slow = true": "10"} {
		w.Lua("skill.set_wait(%v, 0) hiding.slow = nil "+setting, ann.Thing)
		pressSkill(ann, hiding)
		w.Expect(seconds, "math.ceil(skill.wait(%v))", ann.Thing)
	}
	w.Lua(`skill.set_wait(%v, 0) events.on("before_skill_use", function(e) return e.skill ~= "hiding" end)`, ann.Thing)
	pressSkill(ann, hiding)
	w.Expect("5 0 true false", "hiding.uses, skill.wait(%v), skill.info('hiding').usable, skill.info('mining').usable", ann.Thing)
}

func TestTheManualsSkillPassesItsOwnTest(t *testing.T) {
	examples := doctest.Blocks(t, "skills.md", "lua")
	passScenarios(t, fstest.MapFS{"scripts/skills/camping.lua": {Data: []byte(examples[0])}, "tests/camping_test.lua": {Data: []byte(examples[1])}}, "")
}

func TestAHiddenPlayerHasOnlySoManySteps(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: practiceFiles})
	ann, bob := w.Join("Ann"), w.Join("Bob")
	w.Lua("mobile.set_hidden(%v, true) mobile.set_stealth_steps(%[1]v, 2)", ann.Thing)
	step := func() {
		ann.Do(ann.Move(geo.South, false))
		w.Run(movement.WalkTime)
	}
	step()
	if step(); bob.Sees(ann.Thing) {
		t.Error("seen with steps left")
	}
	if step(); !bob.Sees(ann.Thing) {
		t.Error("unseen with no steps left")
	}
	w.Lua("mobile.set_stealth_steps(%v, 9) mobile.set_hidden(%[1]v, true)", ann.Thing)
	w.Expect("0 true", "mobile.stealth_steps(%v), mobile.set_stealth_steps(%[1]v, 9)", ann.Thing)
	ann.Walk(geo.South, 1) // at a run
	w.Expect("0 false", "mobile.stealth_steps(%v), mobile.flags(%[1]v).hidden", ann.Thing)
}

func TestASnoopSeesAnothersPackAndCanTouchNothing(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: practiceFiles})
	ann, bob := w.Join("Ann"), w.Join("Bob")
	pack, pill := luaSerial(t, w, "mobile.backpack(%v)", bob.Thing), luaSerial(t, w, "item.create_in(%v, 'pill')", bob.Thing)
	box, own := luaSerial(t, w, "item.create_in(%v, 'box')", bob.Thing), luaSerial(t, w, "item.create_in(%v, 'pill')", ann.Thing)
	hidden := luaSerial(t, w, "item.create_in(%v, 'pill')", box)
	sees := func(serial uint32) bool {
		return ann.Is(func(v *bot.View) bool { _, shown := v.Items[serial]; return shown })
	}
	ann.Do(ann.Use(box))
	w.Expect("nil", "snooping.owner")
	ann.Do(ann.Use(pack))
	if w.Expect(bob.String(), "snooping.owner"); !sees(pill) || sees(hidden) {
		t.Fatalf("she sees the pack's pill: %v, and the box's: %v", sees(pill), sees(hidden))
	}
	ann.Do(ann.Use(pill))
	expectLastWords(t, ann, "not yours")
	ann.Do(ann.Use(box))
	if !sees(hidden) {
		t.Error("the box did not open")
	}
	ann.Do(ann.Send(uo.Lift{Serial: pill, Amount: 1}))
	ann.Do(ann.Send(uo.Lift{Serial: hidden, Amount: 1}))
	for _, onto := range []uint32{pack, box, pill} {
		ann.Do(ann.Send(uo.Lift{Serial: own, Amount: 1}))
		ann.Do(ann.Send(uo.Drop{Serial: own, Onto: onto}))
	}
	w.Expect("2 1", "item.count(%v, 'pill'), item.count(%v, 'pill')", bob.Thing, ann.Thing)

	w.Lua("target.pick(%v, function(pick) stolen = item.transfer { { move = pick.serial, to = %[1]v } } end)", ann.Thing)
	w.Tick()
	ann.Do(ann.Target(pill))
	w.Tick()
	w.Expect("true 2", "stolen, item.count(%v, 'pill')", ann.Thing)

	ann.Walk(geo.South, 3)
	ann.Walk(geo.North, 3)
	if w.Lua("snooping.owner = nil"); sees(hidden) {
		t.Error("the pack is still open after a walk")
	}
	ann.Do(ann.Use(box))
	w.Expect("nil", "snooping.owner")
}

func TestScriptsHearOfAnOpeningAndCanKeepItShut(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: practiceFiles})
	ann := w.Join("Ann")
	box := luaSerial(t, w, "item.create('box', 0, 101, 100, 0)")
	pill := luaSerial(t, w, "item.create_in(%v, 'pill')", box)
	w.Lua(`sprung = 0 item.set_locked(%v, true)
		events.on("before_open", function(e) sprung = sprung + 1; keyed = e.locked; return sprung > 1 end, { template = "box" })`, box)
	w.Tick()
	opens := func() bool {
		ann.Do(ann.Use(box))
		return ann.Is(func(v *bot.View) bool { _, shown := v.Items[pill]; return shown })
	}
	opens()
	w.Expect("0", "sprung")
	w.Lua("item.set_prop(%v, 'lock.value', 7) item.set_prop(item.create_in(%v, 'pill'), 'key.value', 7)", box, ann.Thing)
	if first, second := opens(), opens(); first || !second {
		t.Errorf("it opened at first: %v, and then: %v", first, second)
	}
	w.Expect("2 true", "sprung, keyed")
	w.Expect("true false false pill nil 2.5", "item.in_range(%v, %v, 1), item.in_range(%[1]v, %[2]v, 0), item.in_range(%v, %[2]v, 9), item.script(%[3]v), item.worn_by(%[3]v), item.traits(%[1]v).weight",
		box, ann.Thing, pill)
}

func TestAnArrowFollowsItsTargetUntilItIsLostOrDismissed(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: practiceFiles})
	ann, ox := w.Join("Ann"), w.NPC("ox", geo.Point{X: 130, Y: 100})
	want := func(arrow uo.Arrow) {
		t.Helper()
		w.Tick()
		if arrow.Serial = ox.Serial; latest[uo.Arrow](ann) != arrow {
			t.Errorf("the arrow is %+v, want %+v", latest[uo.Arrow](ann), arrow)
		}
	}
	w.Expect("false true", "mobile.show_arrow(%v, %v, 10), mobile.show_arrow(%[1]v, %[2]v, 40)", ann.Thing, ox)
	want(uo.Arrow{On: true, X: 130, Y: 100})
	w.Lua("mobile.teleport(%v, 135, 90, 0)", ox)
	want(uo.Arrow{On: true, X: 135, Y: 90})
	w.Lua("mobile.teleport(%v, 150, 90, 0)", ox)
	want(uo.Arrow{})
	w.Lua("mobile.show_arrow(%v, %v)", ann.Thing, ox)
	want(uo.Arrow{On: true, X: 150, Y: 90})
	ann.Do(ann.Send(uo.ArrowClick{Right: true}))
	want(uo.Arrow{})
}

func TestCalmDiscordAndTrancesLastUntilSomethingEndsThem(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: practiceFiles})
	ann, ox := w.Join("Ann"), w.NPC("ox", geo.Point{X: 110, Y: 100})
	w.Lua("ann, ox = %v, %v mobile.set_skill(ox, 'Wrestling', 80)", ann.Thing, ox)
	w.Expect("true true nil false", "combat.attack(ox, ann), combat.calm(ox, 2), combat.target(ox), combat.attack(ox, ann)")
	w.Expect("true false 80", "mobile.scale_skills(ox, 0.5, 2), skill.check(ox, 'wrestling', 50, 60), mobile.skill(ox, 'Wrestling').value")
	w.Run(2100 * time.Millisecond)
	w.Expect("true true", "combat.attack(ox, ann), skill.check(ox, 'wrestling', 50, 60)")
	w.Expect("true 1 false", "combat.calm(ox, 60), combat.damage(ox, 1), combat.is_calm(ox)")

	w.Lua("mobile.set_skill(ann, 'Meditation', 100) mobile.set_stats(ann, { mana_max = 100, mana = 0 }) mobile.set_trance(ann, 4)")
	w.Run(4100 * time.Millisecond)
	w.Expect("8 4", "mobile.stats(ann).mana, mobile.trance(ann)")
	for _, disturbance := range []string{"mobile.teleport(ann, 100, 101, 0)", "combat.damage(ann, 1)", "mobile.set_stats(ann, { mana = 1 })", "mobile.set_stats(ann, { mana = 100 })"} {
		w.Lua("mobile.set_trance(ann, 2) " + disturbance)
		w.Tick()
		w.Expect("nil", "mobile.trance(ann)")
	}
	if broken, done := timesTold(ann, 500134), timesTold(ann, 501846); broken != 3 || done != 1 {
		t.Errorf("%d trances were broken and %d ended well", broken, done)
	}
}

func TestStatsGrowWithSuccessWithinTheirLocksAndCaps(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: practiceFiles, Settings: func(s *settings.Settings) { s.Rules.Stats.RestSeconds = 1 }})
	ann := w.Join("Ann")
	w.Lua("ann = %v", ann.Thing)
	dig := func(want string, chance int) {
		t.Helper()
		for range 2 { // the second finds the stat resting
			w.Lua("skill.try(ann, 'mining', %d)", chance)
			w.Tick()
		}
		w.Run(time.Second)
		w.Expect(want, "mobile.stats(ann).base_strength, mobile.stats(ann).dexterity, mobile.stats(ann).base_hits_max")
	}
	dig("60 10 80", 0)
	dig("61 10 80", 1)
	w.Lua("mobile.add_stat_bonus(ann, 'strength', 20, 600)")
	dig("62 10 81", 1)
	ann.Do(ann.Send(uo.SetStatLock{Stat: 0, Lock: 2}))
	dig("62 10 81", 1)
	ann.Do(ann.Send(uo.SetStatLock{Stat: 0, Lock: 0}))
	w.Lua("mobile.set_stats(ann, { strength = 99, dexterity = 63, intelligence = 63 })")
	dig("99 63 81", 1)
	ann.Do(ann.Send(uo.SetStatLock{Stat: 1, Lock: 1}))
	dig("100 62 82", 1)
	dig("100 62 82", 1)
}

func TestCheckFindsASkillsScriptThatCannotBeUsed(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{
		"scripts/init.lua":           "",
		"scripts/skills/anatomy.lua": "anatomy = {}",
		"scripts/skills/hidding.lua": "hidding = {} function hidding.on_use() end",
	}})
	found := w.Scripts.Check().String()
	for _, want := range []string{"skills/anatomy.lua:1: warning: there is no function anatomy.on_use", `skills/hidding.lua:1: warning: no skill has the id "hidding"`} {
		if !strings.Contains(found, want) {
			t.Errorf("%s is not in\n%s", want, found)
		}
	}
}
