package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/props"
	"moonstone/tests/shardtest"
)

const npcKinds = `
[[mobile]]
id = "orc_mage"
name = "an Orcish Mage"
body = 17
script_id = "actor"
bleed_chance = 0
flee_at = -1
spell_circles = 4
[mobile.sounds]
idle = 0x45B

[[mobile]]
id = "orc"
body = 17
spell_circles = 0

[[mobile]]
id = "base_orc"

[[mobile]]
id = "maid"
name = "a sorceress"
race = "elf"
gender = "female"
`

func TestNPCFunctionsKnowNothingOfOtherSerials(t *testing.T) {
	t.Parallel()
	w := npcScene{}.start(t)
	ann, gone, door := w.Join("Ann"), w.NPC("man", npcAt(101, 100)), w.Thing(npcDoor(w, npcAt(99, 99)))
	w.Factory.Delete(gone.Entity)
	w.NPC("man", npcAt(101, 100))
	for _, serial := range []any{ann.Thing, gone, door, 0, -1, int64(1)<<32 + int64(gone.Serial) + 1} {
		for want, calls := range map[string]string{
			"nil": `bleed_chance(s) distance_to(s,1,1) find_path(s,1,1) flee_at(s) get_prop(s,"k") home(s) location(s) name(s)
				script_id(s) spell_circles(s) walk_to(s,1,1)`,
			"false": `can_see(s,ann) delete(s) face(s,1,1) look_at(s,ann) play_sound(s,1) say(s,"a") say_cliloc(s,500000)
				say_cliloc_to(s,ann,500000) set_prop(s,"k",1) step(s,0) wander(s)`,
			"0": `ghosts_in_sight(s) mobiles_in_sight(s) nearby(s,8,"all") players_in_sight(s)`,
		} {
			w.Lua("s, ann = %v, %v", serial, ann.Thing)
			for call := range strings.FieldsSeq(calls) {
				w.Expect(want, "(function(v) return type(v) == 'table' and #v or v end)(npc.%s)", call)
			}
		}
	}
}

func TestAnNPCTellsOfItselfAndItsTemplate(t *testing.T) {
	t.Parallel()
	w := npcScene{files: map[string]string{"templates/mobiles/kinds.toml": npcKinds}}.start(t)
	w.Lua("mage, orc = %v, %v; at = npc.location(mage)", w.NPC("orc_mage", npcAt(10, 20)), w.NPC("orc", npcAt(11, 20)))
	w.Expect("an Orcish Mage actor 0 -1 4", "npc.name(mage), npc.script_id(mage), npc.bleed_chance(mage), npc.flee_at(mage), npc.spell_circles(mage)")
	w.Expect("nil nil nil nil nil", "npc.script_id(orc), npc.bleed_chance(orc), npc.flee_at(orc), npc.spell_circles(orc), npc.home(orc)")
	w.Expect("10 20 0 0", "at.x, at.y, at.z, at.map")
	w.Expect("0 7 30", "npc.distance_to(mage, 10, 20), npc.distance_to(mage, 13, 13), npc.distance_to(mage, -20, 21)")
}

func TestSearchFindsTemplatesByIDNameOrBody(t *testing.T) {
	t.Parallel()
	var rats strings.Builder
	for i := range 120 {
		fmt.Fprintf(&rats, "[[mobile]]\nid = \"rat%03d\"\nbody = 0xEE\n", 119-i)
	}
	w := npcScene{files: map[string]string{"templates/mobiles/kinds.toml": npcKinds + rats.String()}}.start(t)
	w.Lua(`function found(...) local all = {} for i, t in ipairs(npc.search(...)) do all[i] = t.id .. "/" .. t.name .. "/" .. t.body end
		return table.concat(all, ",") end`)
	const orcs = "orc/orc/17,orc_mage/an Orcish Mage/17"
	for arguments, want := range map[string]string{
		`"ORC"`: "maid/a sorceress/606," + orcs, `"0x11"`: orcs, `"17", 2`: orcs, `"606"`: "maid/a sorceress/606",
		`"rat", 0`: "rat000/rat000/238", `"base"`: "", `" "`: "", `"%"`: "",
	} {
		w.Expect(want, "found(%s)", arguments)
	}
	w.Expect("40 100 4", `#npc.search("rat"), #npc.search("rat", 500), #npc.search("17")`) // two orcs, rat017 and rat117
}

func TestAnNPCIsHeardWithinFifteenTiles(t *testing.T) {
	t.Parallel()
	w := npcScene{files: map[string]string{"templates/mobiles/kinds.toml": npcKinds}}.start(t)
	near, far, mage := w.Join("Near"), w.Join("Far"), w.NPC("orc_mage", npcAt(115, 100))
	far.Teleport(npcAt(99, 100))
	w.Lua("s, far = %v, %v", mage, far.Thing)
	w.Expect("true true true", `npc.say(s, ("é"):rep(200)), npc.say_cliloc(s, 500000), npc.say_cliloc(s, 1042673, "a\tb", "5 é")`)
	w.Expect("true true true", `npc.play_sound(s, 0x69), npc.play_sound(s, "idle"), npc.play_sound(s, 65535)`)
	w.Expect("true", `npc.say_cliloc_to(s, far, 500001, "x", "y")`)
	w.Expect("false false false false", `npc.say(s, " \t"), npc.say_cliloc(s, 0), npc.say_cliloc(s, -5), npc.say_cliloc(s, 2^32 + 500000)`)
	w.Expect("false false false", `npc.say_cliloc_to(s, s, 500000), npc.say_cliloc_to(s, 0, 500000), npc.say_cliloc_to(s, far, 0)`)
	for _, sound := range []string{"-1", "65536", "1.5", `"death"`, `"purr"`, `"105"`, "{}"} {
		w.Expect("false", "npc.play_sound(s, %s)", sound)
	}
	w.Tick()

	voice, place := uo.Voice{Serial: mage.Serial, Body: 17, Hue: 0x3B2, Font: 3, Name: "an Orcish Mage"}, w.Where(mage)
	for player, want := range map[*shardtest.Player][]uo.ServerPacket{
		near: {
			uo.Message{Voice: voice, Language: "ENU", Text: strings.Repeat("é", 128)},
			uo.Cliloc{Voice: voice, Number: 500000}, uo.Cliloc{Voice: voice, Number: 1042673, Args: "a\tb", Affix: "5 ?"},
			uo.Sound{Sound: 0x69, At: place}, uo.Sound{Sound: 0x45B, At: place}, uo.Sound{Sound: 65535, At: place},
		},
		far: {uo.Cliloc{Voice: voice, Number: 500001, Args: "x", Affix: "y"}},
	} {
		var got []uo.ServerPacket
		player.Look(func(v *bot.View) {
			for _, packet := range v.Journal {
				switch packet.(type) {
				case uo.Message, uo.Cliloc, uo.Sound:
					got = append(got, packet)
				}
			}
		})
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("the journal of %v (-want +got):\n%s", player.Thing, diff)
		}
	}
}

func TestScriptsSpawnAndDeleteNPCsOnTheNextTurn(t *testing.T) {
	t.Parallel()
	w := npcScene{
		actor: `function actor.on_spawn(s) seen[#seen + 1] = "on_spawn" end`,
		files: map[string]string{"templates/mobiles/kinds.toml": npcKinds},
	}.start(t)
	ann := w.Join("Ann")
	for _, refused := range []string{
		`"nobody", 0, 5, 5, 0`, `"base_orc", 0, 5, 5, 0`, `"man", 0, -1, 5, 0`, `"man", 0, 5, 256, 0`, `"man", 0, 5, 5, 128`,
		`"man", 0, 5, 5, -129`, `"man", "Malas", 5, 5, 0`, `"man", 256, 5, 5, 0`,
	} {
		w.Expect("false", "npc.spawn(%s)", refused)
	}
	w.Expect("true", `npc.spawn("actor", "Felucca", 102, 100, 0, function(s) made = s; wait(0.01); seen[#seen + 1] = npc.name(s) end)`)
	npcList(w, "world.mobiles_in_range(0, 102, 100, 0)")
	w.Run(100 * time.Millisecond)
	npcSeen(w, "on_spawn Bob")
	npcs := npcsOf(w)
	if len(npcs) != 1 || w.Lua("return made") != npcs[0].String() || !ann.Sees(npcs[0]) {
		t.Fatalf("the NPCs are %v, of which Ann must see the one that the callback was given", npcs)
	}

	backpack := w.Factory.Backpack(npcs[0].Entity)
	w.Expect("true true Bob", "npc.delete(made), npc.delete(made), npc.name(made)")
	w.Tick()
	w.Expect("false nil", "npc.delete(made), npc.name(made)")
	if ann.Sees(npcs[0]) || w.Store.World.Alive(backpack) {
		t.Error("the deleted NPC is still shown, or its backpack lives on")
	}
}

func TestPropsKeepPlainValuesWithinLimits(t *testing.T) {
	t.Parallel()
	w := npcScene{}.start(t)
	w.Lua("s, other = %v, %v", w.NPC("man", npcAt(5, 5)), w.NPC("man", npcAt(6, 5)))
	for _, value := range []string{"false", "2.5", "'text'", "''", "nil"} {
		w.Expect("true true nil", "npc.set_prop(s, 'k', %[1]s), npc.get_prop(s, 'k') == %[1]s, npc.get_prop(other, 'k')", value)
	}
	w.Expect("true true nil", "npc.set_prop(s, 'k', 1), npc.set_prop(s, 'k'), npc.get_prop(s, 'k')")
	for _, refused := range []string{"'k', {}", "'k', print", "' ', 1", "'timer.x', 1", "('k'):rep(257), 1", "'k', ('v'):rep(65537)", "'spawn.x1', 0.5"} {
		w.Expect("false", "npc.set_prop(s, %s)", refused)
	}
	w.Lua("n = 0 while npc.set_prop(s, 'k' .. n, n) do n = n + 1 end")
	w.Expect(fmt.Sprint(props.PerEntityMax, " true"), "n, npc.set_prop(s, 'k0', 'changed')")
}

func TestPropsCannotFillTheMemory(t *testing.T) {
	t.Parallel()
	w := npcScene{}.start(t)
	big, kept := strings.Repeat("v", props.ValueBytesMax), 0
	hoarder := w.NPC("man", npcAt(5, 5))
	for _, e := range []shardtest.Thing{hoarder, {Entity: w.Props.World()}} {
		for kept <= props.TotalBytesMax/len(big) && w.Props.Set(e.Entity, fmt.Sprint(kept), big) {
			kept++
		}
	}
	if bytes := kept * len(big); bytes > props.TotalBytesMax || bytes < props.TotalBytesMax*9/10 {
		t.Fatalf("props kept %d bytes, with a limit of %d", bytes, props.TotalBytesMax)
	}
	w.Factory.Delete(hoarder.Entity)
	for tries := 0; !w.Props.Set(w.Props.World(), "more", big); tries++ {
		if tries == 1000 {
			t.Fatal("the room that a deleted NPC's props took never came back")
		}
	}
}

func TestVegaCountsTheHellosSheHears(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	ann := w.Join("Ann")
	w.Run(2 * time.Second)
	ann.Do(ann.Say("HELLO, cat"))
	ann.Do(ann.Say("goodbye"))
	ann.Do(ann.Say("hello again"))
	if !ann.Heard("Meow! That's 2 hellos.") || ann.Heard("3 hellos") {
		t.Error("Vega did not count two hellos")
	}
}
