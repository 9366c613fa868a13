package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/systems/props"
	"moonstone/tests/shardtest"
)

const (
	owedInit      = `function bump(key) world.set_prop(key, (world.get_prop(key) or 0) + 1) end`
	owedTemplates = "[[item]]\nid = 'egg'\nitem_id = 0x09B5\nscript_id = 'egg'\ndecay_minutes = 60\n"
	eggFile       = "scripts/items/egg.lua"
	chickFile     = "scripts/mobiles/chick.lua"
	soundEgg      = `egg = { on_timer = function() bump("rang") end }`
)

func owedWorld(t *testing.T, egg, chick string) *shardtest.World {
	return shardtest.New(t, shardtest.Options{Dir: t.TempDir(), ScriptsMayFail: true, Settings: shortTurns, Files: map[string]string{
		"scripts/init.lua": owedInit, eggFile: egg, chickFile: chick, "templates/items/egg.toml": owedTemplates,
		"templates/mobiles/chick.toml": "[[mobile]]\nid = 'chick'\nbody = 0xD0\nscript_id = 'chick'",
	}})
}

// layEggs makes eggs whose timers fall due in so many seconds, and gives the last.
func layEggs(w *shardtest.World, count int, seconds float64) string {
	last := w.Lua(`for i = 1, %d do e = item.create("egg", 0, 20 + i %% 50, 20 + i %% 47, 0) item.start_timer(e, "hatch", %v) end return e`, count, seconds)
	w.Tick()
	return last
}

func savedTimers(w *shardtest.World) int {
	saved, _ := readSaved(w)
	return saved.World.Query(saved.Timers).Count()
}

func TestAStopDuringTheCatchUpLosesNoTimer(t *testing.T) {
	t.Parallel()
	w := owedWorld(t, `egg = { on_timer = function() for _ = 1, 500 do end bump("rang") end }`, "chick = {}")
	layEggs(w, 3000, 60)
	w.Stop()
	w.Start(10 * time.Minute)
	w.Run(5 * w.Clock.Interval())
	w.Restart()
	if rang := npcNumber(w, `world.get_prop"rang"`); rang == 3000 || rang+savedTimers(w) != 3000 {
		t.Fatalf("%d timers have rung and %d are saved, of 3000", rang, savedTimers(w))
	}
	w.Run(3 * time.Second)
	w.Expect("3000", `world.get_prop"rang"`)
}

func TestTimersWaitForABrokenScript(t *testing.T) {
	t.Parallel()
	for name, broken := range map[string]string{
		"syntax error":   "egg = = {}",
		"error part way": "egg = {} error('no') function egg.on_timer() end",
		"misspelt table": strings.Replace(soundEgg, "egg", "eg", 1),
	} {
		t.Run(name, func(t *testing.T) {
			w := owedWorld(t, soundEgg, "chick = {}")
			egg := layEggs(w, 3, 60)
			w.Stop()
			w.Options.Files[eggFile] = broken
			w.Start(2 * time.Hour) // past their decay too
			w.Run(time.Second)
			w.Restart()
			w.Run(time.Second)
			w.Expect("0 nil", `item.timer(%s, "hatch"), world.get_prop"rang"`, egg)
			mustReload(w, map[string]string{eggFile: soundEgg})
			w.Run(time.Second)
			w.Expect("3 nil", `world.get_prop"rang", item.name(%s)`, egg)
		})
	}
}

func TestATimerWaitsForATemplateThatAReloadTook(t *testing.T) {
	w := owedWorld(t, soundEgg, "chick = {}")
	layEggs(w, 1, 1)
	mustReload(w, map[string]string{"templates/items/egg.toml": ""})
	w.Run(2 * time.Second)
	mustReload(w, map[string]string{"templates/items/egg.toml": owedTemplates})
	w.Tick()
	w.Expect("1", `world.get_prop"rang"`)
}

func TestATimerWithNoHookJustEnds(t *testing.T) {
	w := owedWorld(t, "egg = {}", "chick = {}")
	egg := layEggs(w, 1, 1)
	w.Run(time.Second)
	if w.Expect("nil", `item.timer(%s, "hatch")`, egg); savedTimers(w) != 0 {
		t.Error("it is still saved")
	}
}

func TestAFailedTimerRingsAgainOnlyAtTheNextLoad(t *testing.T) {
	w := owedWorld(t, `tried = 0 egg = { on_timer = function(s) tried = tried + 1 item.give(item.owner(s), "egg") end }`, "chick = {}")
	egg := layEggs(w, 1, 1)
	w.Run(time.Minute)
	w.Expect("1 nil", `tried, item.timer(%s, "hatch")`, egg)
	mustReload(w, map[string]string{eggFile: soundEgg})
	w.Run(time.Second)
	if w.Expect("1", `world.get_prop"rang"`); savedTimers(w) != 0 {
		t.Error("it is still saved")
	}
}

func TestATimerThatIsCutShortPaysExactlyOnce(t *testing.T) {
	t.Parallel()
	for name, cut := range map[string]func(*shardtest.World){
		"reload": func(w *shardtest.World) { mustReload(w, nil) },
		"stop":   (*shardtest.World).Restart,
		"crash":  func(w *shardtest.World) { crashTo(w, copyOfWorld(w)) },
	} {
		t.Run(name, func(t *testing.T) {
			w := owedWorld(t, `local function pay(x) item.create("egg", 0, x, 90, 0) end
				ways = {
					function(s) item.message(s, 0, item.name(s)) wait(2) pay(1) end,
					function() pay(2) wait(2) end,
					function() wait(0.1) pay(3) wait(2) end,
					function() pay(4) error("no") end,
					function() timer.after(0, function() pay(5) end) wait(2) end,
					function() npc.spawn("chick", 0, 50, 50, 0, function() pay(6) end) wait(2) end,
				}
				egg = { on_timer = function(s, name) ways[tonumber(name)](s) end }`, "chick = {}")
			w.Lua(`local egg = item.create("egg", 0, 20, 20, 0) for i in ipairs(ways) do item.start_timer(egg, tostring(i), 1) end`)
			w.Run(2 * time.Second)
			cut(w)
			w.Run(5 * time.Second)
			if paid := w.Lua(`local paid = "" for x in ipairs(ways) do paid = paid .. #world.items_in_range(0, x, 90, 0) end return paid`); paid != "111111" {
				t.Errorf("the ways paid %s times", paid)
			}
			if savedTimers(w) != 0 {
				t.Error("it is still saved")
			}
		})
	}
}

func TestATimerThatItsHookStartsAgainOutlivesThatHook(t *testing.T) {
	w := owedWorld(t, `egg = { on_timer = function(s, name)
		if not item.timer(s, name) then item.start_timer(s, name, 1) end
		wait(1.5) bump("rang")
	end }`, "chick = {}")
	layEggs(w, 1, 1)
	w.Run(10 * time.Second)
	w.Expect("8", `world.get_prop"rang"`)
}

func TestATimerThatWasDueBeforeTheDecayRingsBeforeIt(t *testing.T) {
	w := owedWorld(t, `egg = { on_timer = function(s) bump("began") wait(1) if item.name(s) then bump("rang") end end }`, "chick = {}")
	layEggs(w, 1, 60)
	w.Stop()
	w.Start(2 * time.Hour)
	w.Run(2 * time.Second)
	w.Expect("1", `world.get_prop"rang"`)
}

func TestNoCheckpointFallsBetweenATimerAndWhatItSpawns(t *testing.T) {
	w := owedWorld(t, `egg = { on_timer = function() npc.spawn("chick", 0, 50, 50, 0) end }`,
		`chick = { on_spawn = function() for _ = 1, 10000 do end bump("hatched") end }`)
	layEggs(w, 100, 1)
	w.Until(2*time.Second, "the timers", func() bool { return w.Store.World.Query(w.Store.Timers).Count() == 0 })
	crashTo(w, copyOfWorld(w))
	w.Run(2 * time.Second)
	w.Expect("100 100", `#world.mobiles_in_range(0, 50, 50, 0), world.get_prop"hatched"`)
}

func TestFirstHooksAreOwedOverACrashAndABrokenScript(t *testing.T) {
	const egg, chick = `egg = { on_create = function() bump("made") end }`, `chick = { on_spawn = function() bump("born") end }`
	w := owedWorld(t, egg, chick)
	makeBoth := func() {
		w.NPC("chick", geo.Point{X: 50, Y: 50})
		item := w.Factory.Stocked(w.Kinds.Catalog().Item("egg"), w.Store.Random.Get(w.NPC("chick", geo.Point{X: 50, Y: 50}).Entity))
		w.Inventory.PutDown(item, geo.Place{Point: geo.Point{X: 50, Y: 50}})
	}
	makeBoth()
	w.Options.Files[eggFile], w.Options.Files[chickFile] = "= broken", "= broken"
	crashTo(w, copyOfWorld(w))
	makeBoth()
	w.Run(time.Second)
	mustReload(w, map[string]string{eggFile: egg, chickFile: chick})
	w.Tick()
	mustReload(w, nil)
	w.Tick()
	w.Expect("2 4", `world.get_prop"made", world.get_prop"born"`)
}

func TestALampIsSavedAsToldOnlyOnceItHasBeen(t *testing.T) {
	w := owedWorld(t, `egg = { on_darkness = function() bump("told") end }`, "chick = {}")
	w.Join("Ann")
	w.Lua(`item.create("egg", 0, 101, 100, 0)`)
	w.Clock.Advance()
	for range 30 { // the lamps are tended, and the hooks get no turn
		w.Clock.KeepTo(w.Clock.Time().Add(7 * time.Second))
		w.Ambience.Tick()
	}
	crashTo(w, copyOfWorld(w))
	w.Rejoin("Ann")
	w.Run(31 * time.Second)
	w.Expect("1", `world.get_prop"told"`)
}

func TestAStopRunsTheHooksThatWait(t *testing.T) {
	w := owedWorld(t, soundEgg, `chick = { on_speech = function(s) for _ = 1, 10000 do end bump("heard") npc.delete(s) end }`)
	ann := w.Join("Ann")
	for range 100 {
		w.NPC("chick", geo.Point{X: 101, Y: 100})
	}
	ann.Do(ann.Say("hello"))
	w.Restart()
	w.Expect("100 0", `world.get_prop"heard", #world.mobiles_in_range(0, 101, 100, 0)`)
}

func TestDeadlinesFollowTheCalendarAfterAPause(t *testing.T) {
	w := owedWorld(t, soundEgg, "chick = {}")
	ann, egg := w.Join("Ann"), layEggs(w, 1, 8)
	w.Condition.SetCriminal(ann.Entity, true)
	door := w.Store.Find(components.Serial(npcNumber(w, `item.create("egg", 0, 60, 60, 0)`)))
	w.Doors.Hang(door, geo.Place{Point: geo.Point{X: 60, Y: 60}}, 0x675)
	w.Doors.Open(door)
	w.Lua(`timer.after(8, function() bump("after") end) timer.every(3, function() bump("every") end)
		timer.after(0, function() wait(8) bump("woke") end) timer.after(14, function() bump("later") end)`)
	w.Tick()
	pause := func(d time.Duration) {
		w.Clock.KeepTo(w.Clock.Time().Add(d))
		w.Tick()
	}
	pause(10 * time.Second)
	w.Expect("1 1 1 1 nil", `world.get_prop"rang", world.get_prop"after", world.get_prop"every", world.get_prop"woke", world.get_prop"later"`)
	pause(-time.Hour) // a clock that is set back holds up no script
	w.Run(4 * time.Second)
	w.Expect("1 egg", `world.get_prop"later", item.template(%s)`, egg)
	if pause(10 * time.Second); w.Store.Door.Get(door).Open {
		t.Error("a door stands open past its time")
	}
	pause(2 * time.Hour)
	if w.Expect("nil", `item.name(%s)`, egg); w.Store.Criminal.Has(ann.Entity) {
		t.Error("a crime is held past its time")
	}
}

func TestAStrayVanishesByTheCalendar(t *testing.T) {
	w := owedWorld(t, soundEgg, "chick = {}")
	stray := w.NPC("chick", geo.Point{X: 50, Y: 50})
	w.Store.Stray.Set(stray.Entity, components.Stray{Until: w.Clock.Time().Unix() + 2})
	w.Restart()
	w.Clock.KeepTo(w.Clock.Time().Add(-5 * time.Second))
	w.Run(3 * time.Second)
	w.Clock.KeepTo(w.Clock.Time().Add(time.Minute))
	w.Tick()
	w.Expect("nil", "npc.name(%v)", stray)
}

func TestTheLimitOnPropsCountsThoseThatWereLoadedOrSplitOff(t *testing.T) {
	t.Parallel()
	w := owedWorld(t, soundEgg, "chick = {}")
	egg := w.Lua(`local egg = item.create("egg", 0, 20, 20, 0)
		for i = 1, 10 do item.set_prop(egg, "filler" .. i, ("x"):rep(65536)) end return egg`)
	w.Restart()
	stack := w.Store.Find(components.Serial(npcNumber(w, egg)))
	w.Inventory.SetAmount(stack, 1000)
	const stacks = 400 // with ten values each, which leaves room for fewer than 96
	for amount := 999; amount > 1000-stacks; amount-- {
		defer w.Factory.Delete(w.Factory.Split(stack, amount)) // before the last save
	}
	value, more := strings.Repeat("x", props.ValueBytesMax), 0
	for more < 100 && w.Props.Set(stack, fmt.Sprint("more", more), value) {
		more++
	}
	if room := props.TotalBytesMax/props.ValueBytesMax - 10*stacks; more > room || more < room-9 {
		t.Errorf("%d more values were kept, where about %d fit", more, room)
	}
}
