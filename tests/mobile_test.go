package tests

import (
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// annBobAndCat starts a shard of staffFiles, where show(t) writes a table in the order of its keys.
func annBobAndCat(t *testing.T) (w *shardtest.World, ann, bob *shardtest.Player, cat shardtest.Thing) {
	t.Helper()
	w = shardtest.New(t, shardtest.Options{Files: staffFiles()})
	ann, bob, cat = w.Join("Ann"), w.Join("Bob"), w.NPC("cat", geo.Point{X: 103, Y: 104})
	w.Lua(`ann, bob, cat = %v, %v, %v
		function show(t)
			local fields = {}
			for key, value in pairs(t) do table.insert(fields, key .. "=" .. tostring(value)) end
			table.sort(fields)
			return table.concat(fields, ",")
		end`, ann.Thing, bob.Thing, cat)
	w.Tick()
	return w, ann, bob, cat
}

// mobileAsSeen is how a client draws a mobile, which may be its own.
func mobileAsSeen(p *shardtest.Player, t shardtest.Thing) uo.Mobile {
	return bot.Get(p.Bot, func(v *bot.View) uo.Mobile {
		if t.Serial == v.Self.Serial {
			return v.Self
		}
		return v.Mobiles[t.Serial]
	})
}

func statusAsSeen(p *shardtest.Player, t shardtest.Thing) uo.Status {
	return bot.Get(p.Bot, func(v *bot.View) uo.Status { return v.Statuses[t.Serial] })
}

func TestMobileTellsWhatAndWhereAMobileIs(t *testing.T) {
	w, ann, _, _ := annBobAndCat(t)
	ann.Walk(geo.West, 2)
	w.Expect("Ann nil innocent true false", "mobile.name(ann), mobile.template(ann), mobile.notoriety(ann), mobile.is_player(ann), mobile.is_dead(ann)")
	w.Expect("a cat cat attackable false", "mobile.name(cat), mobile.template(cat), mobile.notoriety(cat), mobile.is_player(cat)")
	w.Expect("map=0,x=103,y=104,z=0 true", "show(mobile.location(cat)), mobile.direction(ann) == DirectionType.West")
	w.Expect("true true", "mobile.body_type(cat) == BodyType.Animal, mobile.body_type(ann) == BodyType.Human")
	w.Expect("true 9 false true nil", `mobile.set_prop(cat, "lives", 9), mobile.get_prop(cat, "lives"), mobile.set_prop(cat, "t", {}),
		mobile.set_prop(cat, "lives"), mobile.get_prop(cat, "lives")`)

	w.Expect("false", "mobile.is_mounted(ann)")
	w.Inventory.Wear(w.Factory.Item(template.Pile{Item: w.Kinds.Catalog().Item("rock")}), ann.Entity, template.LayerMount)
	w.Expect("true nil", "mobile.is_mounted(ann), mobile.poison_level(ann)")
	w.Store.Poison.Set(ann.Entity, components.Poison{Level: 2})
	w.Expect("2", "mobile.poison_level(ann)")
}

func TestASerialThatIsNoMobileInTheWorldGivesNilOrFalse(t *testing.T) {
	w, ann, bob, _ := annBobAndCat(t)
	bob.Leave()
	for _, serial := range []any{0, -1, "2^40", 999, bob.Thing, w.Thing(w.Factory.Backpack(ann.Entity))} {
		for want, calls := range map[string]string{
			"nil": `name(s) location(s) direction(s) template(s) notoriety(s) body_type(s) flags(s) stats(s) skill(s,0) skills(s) light(s)
				hunger(s) thirst(s) criminal(s) murders(s) poison_level(s) get_prop(s,"k")`,
			"false": `is_player(s) is_dead(s) is_murderer(s) is_mounted(s) set_stats(s,{}) set_skill(s,0,1) set_name(s,"x") set_body(s,1)
				set_hue(s,1) set_hidden(s,true) set_frozen(s,true) set_war_mode(s,true) set_criminal(s,true) set_hunger(s,1) set_thirst(s,1)
				teleport(s,1,1,0) message(s,"x") message_cliloc(s,1) play_sound(s,1) play_music(s,1) animate(s,1) pathfind_to(s,1,1,0)
				kill(s) resurrect(s) set_prop(s,"k",1)`,
		} {
			for call := range strings.FieldsSeq(calls) {
				w.Expect(want, "(function(s) return mobile.%s end)(%v)", call, serial)
			}
		}
	}
}

func TestSetStatsIsAllOrNothingAndReachesTheBars(t *testing.T) {
	w, ann, bob, _ := annBobAndCat(t)
	const want = "base_dexterity=71,base_hits_max=200,base_intelligence=72,base_mana_max=30,base_stamina_max=40,base_strength=70," +
		"body=400,dexterity=71,fame=5,hits=50,hits_max=200,intelligence=72,karma=-6,mana=30,mana_max=30,stamina=0,stamina_max=40,strength=70"
	w.Expect("true "+want, `mobile.set_stats(ann, { strength = 70, dexterity = 71, intelligence = 72, hits = 50, hits_max = 200,
		mana = 2^40, mana_max = 30, stamina = -3, stamina_max = 40, fame = 5, karma = -6 }), show(mobile.stats(ann))`)
	for _, bad := range []string{"body = 1", "luck = 1", "dexterity = -1", "hits_max = 65536", "mana = 1.5", "fame = '1'", "karma = -70000", "7"} {
		w.Expect("false "+want, "mobile.set_stats(ann, { strength = 1, %s }), show(mobile.stats(ann))", bad)
	}
	w.Tick()
	if own := statusAsSeen(ann, ann.Thing); own.Strength != 70 || own.Hits != (uo.Gauge{Current: 50, Max: 200}) || own.Mana.Current != 30 {
		t.Errorf("Ann's bar: %+v", own)
	}
	if other := statusAsSeen(bob, ann.Thing); other.Hits != (uo.Gauge{Current: 25, Max: 100}) || other.Full {
		t.Errorf("Ann's bar for Bob: %+v", other)
	}
	w.Expect("true 20", "mobile.set_stats(ann, { hits_max = 20 }), mobile.stats(ann).hits")
}

func TestSkillsAreSetInPointsWithinTheirCaps(t *testing.T) {
	w, ann, _, _ := annBobAndCat(t)
	w.Expect("cap=100,lock=up,value=0 tactics=55", "show(mobile.skill(cat, SkillType.Magery)), show(mobile.skills(%v))", w.NPC("brigand", geo.Point{}))
	ann.Do(ann.Send(uo.SetSkillLock{Skill: 2, Lock: uo.Locked}))
	w.Expect("true true true true", `mobile.set_skill(ann, "AnimalLore", 110.3, 120), mobile.set_skill(ann, SkillType.Magery, 150),
		mobile.set_skill(ann, SkillType.Alchemy, 0, 50), mobile.set_skill(cat, SkillType.Hiding, 0.1)`)
	for _, bad := range []string{"58, 1", "-1, 1", "2, -1", "2, 0/0", "2, 1/0", "2, 1, -1", "2, 1, 7000"} {
		w.Expect("false", "mobile.set_skill(ann, %s)", bad)
	}
	w.Expect("cap=120,lock=locked,value=110.3 animal_lore=110.3,magery=100 hiding=0.1 nil",
		"show(mobile.skill(ann, 2)), show(mobile.skills(ann)), show(mobile.skills(cat)), mobile.skill(ann, 58)")
	w.Tick()
	got := bot.Get(ann.Bot, func(v *bot.View) uo.Skill { return v.Skills[2] })
	if got != (uo.Skill{ID: 2, Value: 1103, Base: 1103, Cap: 1200, Lock: uo.Locked}) {
		t.Errorf("the client has %+v", got)
	}
}

func TestNewLooksReachTheWearerAndOnlookers(t *testing.T) {
	w, ann, bob, cat := annBobAndCat(t)
	w.Expect("true true true true", `mobile.set_name(ann, " Zoë\tLee "), mobile.set_body(ann, 0x11), mobile.set_hue(ann, 0x22), mobile.set_name(cat, ("é"):rep(30))`)
	w.Expect("false false false false false", `mobile.set_name(ann, " "), mobile.set_name(ann, ("x"):rep(31)),
		mobile.set_body(ann, 0), mobile.set_body(ann, 65536), mobile.set_hue(ann, -1)`)
	w.Tick()
	for _, viewer := range []*shardtest.Player{ann, bob} {
		if seen := mobileAsSeen(viewer, ann.Thing); seen.Body != 0x11 || seen.Hue != 0x22 || !strings.HasSuffix(statusAsSeen(viewer, ann.Thing).Name, " Lee") {
			t.Errorf("%v sees %+v, called %q", viewer.Thing, seen, statusAsSeen(viewer, ann.Thing).Name)
		}
	}
	labels := textsDuring(bob, func() {
		bob.Do(bob.Click(ann.Serial))
		bob.Do(bob.Click(cat.Serial))
	})
	if labels != "Zoë Lee\n"+strings.Repeat("é", 30) {
		t.Errorf("the labels are %q", labels)
	}
}

func TestHungerAndThirstAreKeptApart(t *testing.T) {
	w, _, _, _ := annBobAndCat(t)
	w.Expect("20 true 3 20", "mobile.hunger(ann), mobile.set_hunger(ann, 3), mobile.hunger(ann), mobile.thirst(ann)")
	w.Expect("true false false 3 0", "mobile.set_thirst(ann, 0), mobile.set_thirst(ann, 21), mobile.set_hunger(ann, -1), mobile.hunger(ann), mobile.thirst(ann)")
}

func TestFlagsHideFreezeAndArm(t *testing.T) {
	w, ann, bob, _ := annBobAndCat(t)
	for _, on := range []bool{true, false} {
		w.Expect("true true", "mobile.set_war_mode(ann, %[1]v), mobile.set_frozen(ann, %[1]v)", on)
		w.Tick()
		atWar := mobileAsSeen(bob, ann.Thing).Flags&uo.MobileWar != 0
		if ann.Is(func(v *bot.View) bool { return v.War }) != on || atWar != on || ann.Walk(geo.East, 2) == on {
			t.Errorf("war mode and freezing did not follow %v", on)
		}
		w.Expect("true", "mobile.set_hidden(ann, %v)", on)
		w.Tick()
		if bob.Sees(ann.Thing) == on {
			t.Errorf("hiding did not follow %v", on)
		}
		w.Expect("true", "show(mobile.flags(ann)) == 'frozen=%[1]v,hidden=%[1]v,war_mode=%[1]v'", on)
	}
}

func TestACriminalIsGreyForTwoMinutesFromTheLastCrime(t *testing.T) {
	w, ann, bob, cat := annBobAndCat(t)
	expect := func(when string, want template.Notoriety) {
		t.Helper()
		for _, viewer := range []*shardtest.Player{ann, bob} {
			if got := mobileAsSeen(viewer, ann.Thing).Notoriety; got != uo.Notoriety(want) {
				t.Errorf("%s: %v sees notoriety %d, want %d", when, viewer.Thing, got, want)
			}
		}
		w.Expect(want.String()+" true", "mobile.notoriety(ann), mobile.criminal(ann) == %v", want == template.Criminal)
	}
	w.Expect("true true", "mobile.set_criminal(ann, true), mobile.set_criminal(cat, true)")
	w.Factory.Delete(cat.Entity)
	w.Run(time.Minute)
	w.Lua("mobile.set_criminal(ann, true) mobile.set_criminal(bob, true) mobile.set_criminal(bob, false)")
	w.Run(119 * time.Second)
	w.Condition.Restore()
	w.Run(900 * time.Millisecond)
	expect("just before the end", template.Criminal)
	w.Run(1100 * time.Millisecond)
	expect("just after it", template.Innocent)
	w.Expect("false innocent", "mobile.criminal(bob), mobile.notoriety(bob)")
}

func TestACrimeNeverLowersANotoriety(t *testing.T) {
	w, ann, _, _ := annBobAndCat(t)
	w.Expect("kills=0,short_term=0 false", "show(mobile.murders(ann)), mobile.is_murderer(ann)")
	w.Store.Murders.Set(ann.Entity, components.Murders{Kills: 4, ShortTerm: 2})
	w.Expect("kills=4,short_term=2 false", "show(mobile.murders(ann)), mobile.is_murderer(ann)")
	w.Store.Murders.Edit(ann.Entity).Kills++
	for want, mobile := range map[string]any{
		"murderer murderer true":          ann.Thing,
		"criminal attackable false":       "cat",
		"invulnerable invulnerable false": w.NPC("saint", geo.Point{}),
	} {
		w.Lua("s = %v mobile.set_criminal(s, true) during = mobile.notoriety(s) mobile.set_criminal(s, false)", mobile)
		w.Expect(want, "during, mobile.notoriety(s), mobile.is_murderer(s)")
	}
	w.Expect("true", "mobile.is_murderer(%v)", w.NPC("brigand", geo.Point{}))
}

func TestKillMakesAGhostOrRemovesAnNPC(t *testing.T) {
	w, ann, bob, cat := annBobAndCat(t)
	w.Expect("false true false true true", "mobile.resurrect(ann), mobile.kill(ann), mobile.kill(ann), mobile.is_dead(ann), mobile.kill(cat, bob)")
	w.Run(100 * time.Millisecond)
	if body := mobileAsSeen(ann, ann.Thing).Body; body != 0x192 || bob.Sees(cat) {
		t.Errorf("Ann's body is %#x, or the cat is still there", body)
	}
	w.Expect("true false 10", "mobile.resurrect(ann), mobile.is_dead(ann), mobile.stats(ann).hits")
	w.Tick()
	if body := mobileAsSeen(bob, ann.Thing).Body; body != 0x190 {
		t.Errorf("raised, Ann's body is %#x", body)
	}
}

func TestTeleportMovesOnlyWithinTheWorld(t *testing.T) {
	w, _, bob, cat := annBobAndCat(t)
	w.Expect("true false false false false", `mobile.teleport(cat, 90, 91, 5, "FELUCCA"), mobile.teleport(cat, 256, 1, 0),
		mobile.teleport(cat, 1, 1, 128), mobile.teleport(cat, 1, 1, 0, MapType.Malas), mobile.teleport(cat, 1, 1, 0, "narnia")`)
	w.Tick()
	if at := mobileAsSeen(bob, cat).At; at != (geo.Point{X: 90, Y: 91, Z: 5}) {
		t.Errorf("Bob sees the cat at %v", at)
	}
}

func TestSignalsReachWhomTheyAreFor(t *testing.T) {
	w, ann, bob, cat := annBobAndCat(t)
	atLogin := len(bot.Get(bob.Bot, func(v *bot.View) []uo.ServerPacket { return v.Journal }))
	w.Expect("true true true true true true", `mobile.message(ann, ("x"):rep(200)), mobile.message_cliloc(ann, 500001, "a\tb"),
		mobile.play_music(ann, "Britain1"), mobile.pathfind_to(ann, 105, 106, 0), mobile.play_sound(cat, 0x69), mobile.animate(cat, 3, 7, 2)`)
	w.Expect("false false false false false false false false", `mobile.message(ann, " "), mobile.message_cliloc(ann, 0), mobile.play_music(ann, -1),
		mobile.play_music(cat, 1), mobile.pathfind_to(ann, 300, 1, 0), mobile.pathfind_to(cat, 1, 1, 0), mobile.play_sound(cat, 65536), mobile.animate(cat, 1, 0)`)
	if got := textsDuring(ann, w.Tick); got != strings.Repeat("x", 128) {
		t.Errorf("Ann was told %q", got)
	}
	ann.Look(func(v *bot.View) {
		walks, clilocs := bot.Entries[uo.Pathfind](v), bot.Entries[uo.Cliloc](v)
		if v.Music != 9 || !slices.Equal(walks, []uo.Pathfind{{To: geo.Point{X: 105, Y: 106}}}) || len(clilocs) != 1 || clilocs[0].Args != "a\tb" {
			t.Errorf("Ann has music %d, %v and %v", v.Music, walks, clilocs)
		}
	})
	want := []uo.ServerPacket{uo.Sound{Sound: 0x69, At: w.Where(cat)}, uo.Animation{Serial: cat.Serial, Action: 3, Frames: 7, Repeats: 2}}
	if got := bot.Get(bob.Bot, func(v *bot.View) []uo.ServerPacket { return v.Journal[atLogin:] }); !slices.Equal(got, want) {
		t.Errorf("Bob got %+v", got)
	}
}
