package tests

import (
	"strings"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/net/uo"
)

func TestBadCallsRaiseErrorsThatSayWhatIsWrong(t *testing.T) {
	t.Parallel()
	w := npcScene{}.start(t)
	w.Lua("s = %v", w.NPC("man", npcAt(5, 5)))
	for call, want := range map[string]string{
		`npc.name()`:                    "bad argument #1 to 'name' (serial: integer expected, got nil",
		`npc.name("1")`:                 "integer expected, got string",
		`npc.face(s, 1.5, 1)`:           "x: integer expected, got 1.5",
		`npc.face(s, 1, 0/0)`:           "y: integer expected, got nan",
		`npc.say(s, 5)`:                 "text: string expected, got number",
		`npc.step(s, "north")`:          `DirectionType has no member "north"`,
		`npc.step(s, 0, 1)`:             "running: boolean expected",
		`npc.play_sound(s)`:             "bad argument #2",
		`npc.nearby(s, 5, "orcs")`:      `"npcs", "players" or "all" expected`,
		`npc.spawn("man", 0,1,1,0, {})`: "callback: function expected",
		`npc.say = nil`:                 "read-only",
		`npc.fly = print`:               "read-only",
		`rawset(MapType, "Mars", 9)`:    "read-only",
		`DirectionType.North = 3`:       "read-only",
		`wait(0)`:                       "positive, finite",
		`wait(1/0)`:                     "positive, finite",
		`wait(1)`:                       "wait",
		`timer.every(0, print)`:         "positive, finite",
		`timer.after(1)`:                "fn: function expected",
		`events.on("player_sa", print)`: "player_say",
		`dice.roll("2d")`:               "bad argument #1",
		`require("../moonstone")`:       "moonstone",
		`require("common.missing")`:     "common.missing",
	} {
		if _, err := w.Scripts.Eval("bad.lua", "\n"+call); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "bad.lua:2") {
			t.Errorf("%s: got %v, want an error at bad.lua:2 with %q", call, err, want)
		}
	}
}

func TestEnumsHaveMoongatesNumbers(t *testing.T) {
	t.Parallel()
	w := npcScene{}.start(t)
	for enum, members := range map[string]string{
		"DirectionType": "North=0 SouthEast=3 NorthWest=7 Running=0x80",
		"MapType":       "Felucca=0 Trammel=1 Ilshenar=2 Malas=3 Tokuno=4 TerMur=5",
		"BodyType":      "Empty=0 Sea=2 Human=4 Equipment=5",
		"SpeechType":    "Regular=0 System=1 Emote=2 Whisper=8 Yell=9",
		"SpeechKeywordType": `Withdraw=0 Resign=5 Guards=7 Claim=9 VendorBuy=0x3C Train=0x6C VendorSell=0x14D PetDrop=0x156 PetAttack=0x15E
			PetStop=0x161 PetFollowMe=0x163 AllAttack=0x169 AllGuardMe=0x16B PetRelease=0x16D AllStay=0x170`,
		"BankResultType":       "Ok=0 Busy=8 NotMoney=12",
		"StableResultType":     "Ok=0 Full=5 Failed=9",
		"PetObeyResultType":    "Obeyed=0 NotYours=3",
		"PetFeedResultType":    "Fed=0 NotYours=3",
		"PetResultType":        "Ok=0 NoPlayer=5",
		"MonsterAnimationType": "Walk=0 GetHit=10 Fidget1=17 GetHitInAir=21",
		"HumanAnimationType":   "Fidget1=5 Fidget2=6 AttackSlash1H=9 Spell1=16 Spell2=17 AttackBow=18 GetHit=20 Punch=31 Bow=32 Salute=33 Eat=34",
		"EffectGraphicType":    "Explosion=0x36B0 FireColumn=0x3709 Smoke=0x3728 SparkleHeal=0x376A Glow=0x37B9",
		"SkillType":            "Alchemy=0 AnimalLore=2 Magery=25",
		"AnimalAnimationType":  "Eat=3",
		"MusicType":            "Britain1=9",
		"SeasonType":           "Winter=3",
		"WeatherKindType":      "Snow=2",
		"MoonPhaseType":        "FullMoon=4",
		"EffectLayerType":      "Waist=3",
		"EffectRenderModeType": "Normal=0",
	} {
		for member := range strings.FieldsSeq(members) {
			w.Expect("true", "%s.%s", enum, strings.Replace(member, "=", "==", 1))
		}
	}
}

func TestScriptsLoadInOrderAndABrokenOneIsSkipped(t *testing.T) {
	t.Parallel()
	w := npcScene{mayFail: true, files: map[string]string{
		"scripts/init.lua":          `order = { "init" } function note(name) order[#order + 1] = name end`,
		"scripts/common/once.lua":   `note("once") return {}`,
		"scripts/mobiles/c.lua":     "\uFEFFnote('c')\r\nassert(require('common.once') == once)\r\n",
		"scripts/mobiles/a.lua":     `note("a") once = require("common.once")`,
		"scripts/mobiles/b.lua":     "note('b')\nif then",
		"scripts/mobiles/d.lua":     "\n\nwait(1) note('d')",
		"scripts/mobiles/old/e.lua": `note("e")`,
		"scripts/items/a.lua":       `note("item")`,
	}}.start(t)
	w.Expect("init a once c item", "table.concat(order, ' ')")
	if log := w.Log(); strings.Count(log, `"level":"error"`) != 2 || !strings.Contains(log, "mobiles/b.lua:2") || !strings.Contains(log, "mobiles/d.lua:3") {
		t.Errorf("the log must name the two broken files and their lines:\n%s", log)
	}
}

func TestTimersAndWaitsKeepTheWorldsTime(t *testing.T) {
	t.Parallel()
	w := npcScene{}.start(t)
	w.Lua(`local function note(text) seen[#seen + 1] = text end
		once = timer.after(1, function() note("after") wait(0.5) note("waited") end)
		never = timer.after(1, error)
		beat = timer.every(0.4, function() note("beat") wait(1) note("echo") end)`)
	w.Expect("true false false", "timer.cancel(never), timer.cancel(never), timer.cancel(99)")
	w.Run(975 * time.Millisecond)
	npcSeen(w, "beat beat")
	w.Tick()
	npcSeen(w, "after")
	w.Expect("false true", "timer.cancel(once), timer.cancel(beat)")
	w.Run(5 * time.Second)
	npcSeen(w, "echo waited echo")
}

func TestEventHandlersRunInOrderEachWithItsOwnTable(t *testing.T) {
	t.Parallel()
	w := npcScene{actor: `
		for _, name in ipairs({ "character_created", "character_entered_world", "character_left_world" }) do
			events.on(name, function(e) seen[#seen + 1] = table.concat({ name, e.name, e.map, e.x, e.y, e.z, type(e.account_id) }, ":") end)
		end
		first = events.on("player_say", function(e) seen[#seen + 1] = e.text; e.text = "spoilt"; wait(1); seen[#seen + 1] = "later" end)
		events.on("player_say", function(e) seen[#seen + 1] = e.text .. e.type .. ":" .. e.serial end)`}.start(t)
	ann := w.Join("Ann")
	npcSeen(w, "character_created:Ann:0:100:100:0:number character_entered_world:Ann:0:100:100:0:number")
	ann.Do(ann.Say("hi"))
	w.Expect("true false", "events.off(first), events.off(first)")
	ann.Do(ann.Say("ho"))
	w.Run(time.Second)
	npcSeen(w, "hi hi0:%v ho0:%[1]v later", ann.Thing)
	ann.Leave()
	npcSeen(w, "character_left_world:Ann:0:100:100:0:number")
}

func TestLogFillsHolesAndDropsAFlood(t *testing.T) {
	t.Parallel()
	w := npcScene{}.start(t)
	w.Lua(`log.warning("{Who} has {Count} of {What}", "Ann", 3) print("a", 1.5, nil) for _ = 1, 5000 do log.info("flood") end`)
	w.Run(time.Second)
	w.Lua(`log.error("calm")`)
	for _, want := range []string{`"level":"warn"`, `Ann has 3 of {What}`, `a\t1.5\tnil`, `"lines_dropped":4002,"message":"calm"`} {
		if !strings.Contains(w.Log(), want) {
			t.Errorf("the log lacks %s", want)
		}
	}
}

func TestDiceRollEveryResultOfTheirNotation(t *testing.T) {
	t.Parallel()
	w := npcScene{}.start(t)
	w.Lua(`rolled = {} for _ = 1, 500 do rolled[dice.roll("2d3+10") - 11] = "x" end`)
	w.Expect("xxxxx nil -24 nil", `table.concat(rolled), rolled[0], dice.try_roll("96-120"), dice.try_roll("two")`)
}

func TestNPCsHearAPlayerAsFarAsTheToneCarries(t *testing.T) {
	t.Parallel()
	w := npcScene{actor: `function actor.on_speech(s, speaker, text, keywords, tone)
		seen[#seen + 1] = npc.distance_to(s, 100, 100)
		last = table.concat({ speaker, text, table.concat(keywords, "+"), tone }, " ")
		npc.say(s, "NPCs do not hear this")
	end`}.start(t)
	ann := w.Join("Ann")
	for _, tiles := range []int{19, 18, 16, 15, 2, 1} {
		w.NPC("actor", npcAt(100+tiles, 100))
	}
	for tone, want := range map[uo.SpeechType]string{uo.SpeechSay: "1 2 15", uo.SpeechEmote: "1 2 15", uo.SpeechWhisper: "1", uo.SpeechYell: "1 2 15 16 18"} {
		ann.Do(ann.Send(uo.Speech{Type: tone, Language: "ENU", Text: "bank", Keywords: []uint16{2, 0x14D}}))
		w.Tick()
		npcSeen(w, "%s", want)
		w.Expect("true", "last == '%v bank 2+333 %d'", ann.Thing, tone)
	}
	ann.Do(ann.Say("plain"))
	w.Expect("true", "last == '%v plain  0'", ann.Thing)
}

func TestOnSpawnRunsOnceAheadOfOtherHooks(t *testing.T) {
	t.Parallel()
	w := npcScene{actor: `
		born = {}
		function actor.on_spawn(s) assert(not born[s]) born[s] = true for _ = 1, 30000 do end end
		function actor.on_think(s) assert(born[s]) seen[s] = true end
		actor.on_speech, actor.on_mobile_in_range = actor.on_think, actor.on_think`}.start(t)
	ann := w.Join("Ann")
	for i := range 100 { // more than one tick has instructions for
		w.NPC("actor", npcAt(95+i%10, 101+i/10))
	}
	ann.Do(ann.Say("hello"))
	w.Run(time.Second)
	w.Lua("n = 0 for _ in pairs(seen) do n = n + 1 end")
	w.Expect("100", "n")
}

func TestOnMobileInRangeFiresOncePerArrival(t *testing.T) {
	t.Parallel()
	w := npcScene{actor: `function actor.on_mobile_in_range(s, other) seen[#seen + 1] = s .. ">" .. other end`}.start(t)
	a, b, dog := w.NPC("actor", npcAt(100, 109)), w.NPC("actor", npcAt(110, 109)), w.NPC("dog", npcAt(91, 109))
	ann := w.Join("Ann")
	w.Lua("a, b, dog, ann = %v, %v, %v, %v", a, b, dog, ann.Thing)
	after := func(source, want string, args ...any) {
		t.Helper()
		w.Lua(source)
		w.Run(75 * time.Millisecond)
		npcSeen(w, want, args...)
	}
	after("", "")
	ann.Walk(geo.South, 3)
	after("", "%v>%v", a, ann.Thing)
	after("npc.step(dog, 'East')", "%v>%v", a, dog)
	after("npc.step(dog, 'West') npc.step(dog, 'East') npc.face(a, 0, 0)", "")
	after("mobile.teleport(ann, 50, 50, 0) npc.step(a, 'East') npc.step(b, 'West')", "%v>%v %[2]v>%[1]v", a, b)
	after("npc.step(a, 'West') npc.step(b, 'West')", "%v>%v", a, dog)
	after("mobile.set_hidden(ann, true) mobile.teleport(ann, 104, 105, 0)", "")
	after("mobile.teleport(b, 200, 200, 0)", "")
	after("mobile.teleport(b, 110, 105, 0)", "")
	after("npc.spawn('dog', 0, 115, 105, 0)", "%v>%v", b, ann.Serial+1)
}
