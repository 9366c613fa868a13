package tests

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moonstone/components"
	"moonstone/content"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

var (
	britainGate    = gatePlace(geo.Felucca, 1336, 1997, 5)
	moonglowGate   = gatePlace(geo.Felucca, 4467, 1283, 5)
	compassionGate = gatePlace(geo.Ilshenar, 1215, 467, -13)
)

// The gump's buttons.
const (
	gateClose                           = 1
	showFelucca, showIlshenar           = 1001, 1002
	firstDestination, secondDestination = 2001, 2002
)

const gateRange = 1

func gatePlace(facet geo.Facet, x, y, z int) geo.Place {
	return geo.Place{Facet: facet, Point: geo.Point{X: x, Y: y, Z: z}}
}

// gateWorld is the shipped shard without its NPCs.
func gateWorld(t *testing.T, travel settings.Travel, files map[string]string) *shardtest.World {
	all := map[string]string{}
	for _, name := range content.Files(content.Default(), "templates/spawns") {
		all[name] = ""
	}
	maps.Copy(all, files)
	return shardtest.New(t, shardtest.Options{
		Shipped: true, Files: all, Settings: func(s *settings.Settings) { s.Travel = travel },
		ScriptsMayFail: strings.Contains(files["scripts/moongates/rule.lua"], "error("),
	})
}

type traveller struct {
	*shardtest.Player
	w *shardtest.World
}

// besideBritainGate brings in a player, who stands to the gate's east.
func besideBritainGate(w *shardtest.World, name string, role components.Role) traveller {
	p := traveller{w.JoinAs(name, role), w}
	p.goTo(gatePlace(geo.Felucca, britainGate.X+gateRange, britainGate.Y, 5))
	return p
}

func (p traveller) goTo(to geo.Place) {
	p.w.Expect("true", "mobile.teleport(%v, %d, %d, %d, %d)", p.Thing, to.X, to.Y, to.Z, to.Facet)
	p.w.Tick()
}

// place is where the client believes itself to be.
func (p traveller) place() geo.Place {
	return bot.Get(p.Bot, func(v *bot.View) geo.Place { return geo.Place{Point: v.Self.At, Facet: v.Facet} })
}

func (p traveller) expectAt(when string, want geo.Place) {
	p.w.T.Helper()
	if got := p.place(); got != want || p.w.Store.Position.Get(p.Entity).Place() != want {
		p.w.T.Fatalf("%s: the client is at %v and the server has %v, want %v\n%s", when, got, p.w.Where(p.Thing), want, p.w.Log())
	}
}

// gate is the serial of the moongate that the client sees.
func (p traveller) gate() uint32 {
	return bot.Get(p.Bot, func(v *bot.View) uint32 {
		for serial, item := range v.Items {
			if item.Graphic == 0xF6C {
				return serial
			}
		}
		return 0
	})
}

// gump is the one that is open, or the zero Gump.
func (p traveller) gump() bot.Gump {
	return bot.Get(p.Bot, func(v *bot.View) bot.Gump { return append(slices.Clone(v.Gumps), bot.Gump{})[0] })
}

func (p traveller) act(err error) bot.Gump {
	p.w.T.Helper()
	p.Do(err)
	p.w.Run(time.Second)
	return p.gump()
}

func (p traveller) open() bot.Gump { return p.act(p.Use(p.gate())) }

func (p traveller) press(buttons ...uint32) (g bot.Gump) {
	p.w.T.Helper()
	for _, button := range buttons {
		if !slices.Contains(p.gump().Buttons, button) {
			p.w.T.Fatalf("no button %d among %v\n%s", button, p.gump().Buttons, p.w.Log())
		}
		g = p.act(p.Press(p.gump(), button, nil))
	}
	return g
}

func (p traveller) told(cliloc uint32) bool {
	return p.Is(func(v *bot.View) bool { return v.HeardCliloc(cliloc) })
}

func gumpShows(g bot.Gump, text string) bool { return slices.Contains(g.Lines, text) }

func shippedFile(t *testing.T, name string) string {
	text, err := fs.ReadFile(content.Default(), name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestANewcomerTakesTheBritainGateToIlshenarAndBack(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	if gates := len(w.Store.World.Query(w.Store.Moongate).Entities()); gates != 17 {
		t.Errorf("a new world has %d gates", gates)
	}
	ann, bob := traveller{w.Join("Ann"), w}, traveller{w.Join("Bob"), w}
	if ann.open().Buttons != nil {
		t.Fatal("the gate opens from two tiles away")
	}
	for ann.place().Distance(britainGate.Point) > gateRange {
		ann.Walk(geo.North, 1)
	}
	ann.open()
	ann.press(showIlshenar, firstDestination)
	ann.expectAt("after choosing Compassion", compassionGate)
	w.Expect("Compassion", "mobile.region(%v)", ann.Thing)
	for who, p := range map[string]traveller{"Ann": ann, "Bob, left behind,": bob} {
		effects := bot.Get(p.Bot, bot.Entries[uo.Effect])
		if len(effects) != 1 || effects[0].Graphic != 0x3728 {
			t.Errorf("%s saw %+v", who, effects)
		}
	}
	if !slices.ContainsFunc(bot.Get(ann.Bot, bot.Entries[uo.Sound]), func(s uo.Sound) bool { return s.Sound == 0x1FE }) || bob.Sees(ann.Thing) {
		t.Error("Ann heard no sound, or Bob still sees her")
	}

	if !gumpShows(ann.open(), "Britain") {
		t.Fatal("the selected group outlasted the trip")
	}
	ann.press(secondDestination)
	ann.expectAt("after choosing Britain", britainGate)
	if !bob.Sees(ann.Thing) || !ann.Walk(geo.South, 2) {
		t.Error("Bob does not see Ann, or she cannot walk")
	}
}

func TestTheGateGumpHasTheNumbersThatMacrosRelyOn(t *testing.T) {
	t.Parallel()
	ann := besideBritainGate(gateWorld(t, settings.Travel{}, nil), "Ann", components.PlainPlayer)
	g := ann.open()
	if g.TypeID != 0xB960 || g.X != 120 || g.Y != 90 || !slices.Equal(g.Buttons, []uint32{1, 1001, 1002, 2001, 2002, 2003, 2004, 2005, 2006, 2007, 2008}) {
		t.Errorf("gump %#x at %d, %d with buttons %v", g.TypeID, g.X, g.Y, g.Buttons)
	}
	var got []string
	for _, c := range ann.press(showIlshenar).Commands {
		if c.Text != "" {
			c.Args = c.Args[:len(c.Args)-1]
		}
		if c.Name != "page" {
			got = append(got, strings.TrimSpace(fmt.Sprintln(c.Name, c.Args, c.Text)))
		}
	}
	want := []string{
		"resizepic [0 0 9200 460 350]", "checkertrans [12 12 436 326]", "text [24 24 1152] Public Moongate", "text [24 48 1102] Choose where to travel.",
		"button [418 18 4017 4019 1 0 1]", "croppedtext [18 88 130 20 1152] Realms",
		"button [24 116 4005 4007 1 0 1001]", "croppedtext [56 118 92 20 1102] Felucca",
		"button [24 142 4005 4007 1 0 1002]", "croppedtext [56 144 92 20 1153] Ilshenar", "croppedtext [160 88 282 20 1152] Destinations",
		"button [180 116 4005 4007 1 0 2001]", "croppedtext [212 118 230 20 1152] Compassion",
		"button [180 140 4005 4007 1 0 2002]", "croppedtext [212 142 230 20 1152] Honesty",
	}
	if diff := cmp.Diff(want, got[:len(want)]); diff != "" {
		t.Error(diff)
	}
}

func TestTheSelectedGroupLastsUntilCloseOrLogout(t *testing.T) {
	t.Parallel()
	w := gateWorld(t, settings.Travel{}, nil)
	ann, bob := besideBritainGate(w, "Ann", components.PlainPlayer), besideBritainGate(w, "Bob", components.PlainPlayer)
	ann.open()
	ann.act(ann.Press(ann.press(showIlshenar), 0, nil))
	if !gumpShows(ann.open(), "Chaos") || gumpShows(bob.open(), "Chaos") {
		t.Error("the selection is not Ann's, or not hers alone")
	}
	if ann.press(gateClose).Buttons != nil || gumpShows(ann.open(), "Chaos") {
		t.Error("Close left the gump or the selection")
	}
	ann.press(showIlshenar)
	ann.Leave()
	ann.Player = w.Connect(bot.Options{Account: "Ann"})
	ann.Do(ann.Play(0))
	ann.Entered()
	if !gumpShows(ann.open(), "Britain") {
		t.Error("the selection outlasted the session")
	}
}

func TestAChoiceIsCheckedAgainstTheLiveGateAndThePlayersRange(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]string{
		"walked off":   "mobile.teleport(player, 1338, 1997, 5)",
		"other facet":  "mobile.teleport(player, 1337, 1997, 5, 'trammel')",
		"gate removed": "item.delete(gate)",
		"gate moved":   "item.move_to(gate, 1335, 1997, 5)",
	} {
		t.Run(name, func(t *testing.T) {
			w := gateWorld(t, settings.Travel{}, nil)
			ann := besideBritainGate(w, "Ann", components.PlainPlayer)
			g, gate := ann.open(), ann.gate()
			w.Lua("player, gate = %v, %d; assert(%s)", ann.Thing, gate, change)
			before := w.Store.Position.Get(ann.Entity).Place()
			ann.act(ann.Press(g, firstDestination, nil))
			w.Lua("travel.by_network(player, gate, 'felucca', 'moonglow')") // as a script with no gump might
			w.Tick()
			ann.expectAt("after the reply", before)
		})
	}
}

func TestAHiddenGateDoesNothingAndOnePlacedByHandWorks(t *testing.T) {
	w := gateWorld(t, settings.Travel{OpenOnStep: true}, map[string]string{"templates/items/hidden.toml": `item = [
		{ id = "hidden_public", base_id = "public_moongate", visibility = "game_master" },
		{ id = "hidden_gate", base_id = "moongate", visibility = "game_master" },
	]`})
	ann, here := besideBritainGate(w, "Ann", components.PlainPlayer), gatePlace(geo.Felucca, 1336, 2021, 5)
	for _, template := range []string{"hidden_public", "hidden_gate", "public_moongate"} {
		var gate uint32
		_, _ = fmt.Sscan(w.Lua(`return require("common.gates").place(%q, {map=0, x=1336, y=2021, z=5}, {x=1336, y=1997, z=5})`, template), &gate)
		ann.goTo(gatePlace(geo.Felucca, 1336, 2020, 5))
		for ann.place().Y == 2020 {
			ann.Walk(geo.South, 1)
		}
		if opened := ann.act(ann.Use(gate)).Buttons != nil; opened != (template == "public_moongate") {
			t.Errorf("%s opened: %v", template, opened)
		}
		ann.expectAt(template, here)
	}
	ann.press(firstDestination)
	ann.expectAt("by the gate placed by hand", moonglowGate)
}

func TestSteppingInOpensTheGumpOnlyWithTheSetting(t *testing.T) {
	t.Parallel()
	for _, on := range []bool{false, true} {
		ann := besideBritainGate(gateWorld(t, settings.Travel{OpenOnStep: on}, nil), "Ann", components.PlainPlayer)
		ann.Walk(geo.West, 2)
		ann.goTo(gatePlace(geo.Felucca, 1336, 1998, 5))
		if opened := ann.gump().Buttons != nil; opened != on {
			t.Errorf("with open_on_step = %v, opened: %v", on, opened)
		}
		ann.open()
		if ann.press(firstDestination).Buttons != nil {
			t.Error("arriving opened the gump")
		}
		ann.open()
		ann.press(firstDestination)
		if effects := bot.Get(ann.Bot, bot.Entries[uo.Effect]); len(effects) != 1 {
			t.Errorf("one trip, and choosing the place where she stands, showed %d effects", len(effects))
		}
	}
}

func TestTeleportersMakeNoLoopAndTemporaryGatesClose(t *testing.T) {
	t.Parallel()
	w := gateWorld(t, settings.Travel{}, doctest.Files(t, "moongates.md"))
	ann := besideBritainGate(w, "Ann", components.PlainPlayer)
	plaza, shrine := gatePlace(geo.Felucca, 1339, 1999, 5), gatePlace(geo.Ilshenar, 1217, 467, -13)
	stepOn := func(pad geo.Place) {
		ann.goTo(gatePlace(pad.Facet, pad.X, pad.Y+1, pad.Z))
		for from := ann.place(); ann.place() == from; {
			ann.Walk(geo.North, 1)
		}
		w.Run(time.Second)
	}
	w.Lua(`wizard.cast_gate(); forgotten = item.create("moongate", 0, 1330, 1990, 5)`)
	stepOn(plaza)
	ann.expectAt("through the gate", shrine)
	w.Run(30 * time.Second)
	stepOn(shrine)
	ann.expectAt("after the gate closed", shrine)
	w.Until(time.Minute, "a gate with no timer to decay", func() bool { return w.Lua("return item.template(forgotten)") == "nil" })

	w.Lua("wizard.lay_pads()")
	stepOn(shrine)
	ann.expectAt("by the teleporter", plaza)
	for _, creatures := range []bool{false, true} {
		cat := w.NPC("cat", geo.Point{X: plaza.X + 1, Y: plaza.Y, Z: 5})
		ann.goTo(britainGate)
		w.Lua("item.set_prop(world.items_in_range(0, 1339, 1999, 0)[1], 'creatures', %v); assert(npc.step(%v, 'West'))", creatures, cat)
		w.Lua("mobile.set_frozen(%v, true)", cat)
		w.Run(100 * time.Millisecond)
		w.Expect(fmt.Sprint(creatures), "mobile.location(%v).map == MapType.Ilshenar", cat)
		w.Factory.Delete(cat.Entity)
	}
}

func TestMapToIDReadsNamesAndNumbers(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	w.Expect("2 5 5 127 3 99 -7", `map.to_id(" ILSHENAR "), map.to_id("ter_mur"), map.to_id("TerMur"), map.to_id("internal"), map.to_id("3"), map.to_id(99.9), map.to_id(-7.5)`)
	w.Expect("-1 -1 -1 -1 -1 4", `map.to_id("mars"), map.to_id("1.5"), map.to_id(), map.to_id({}), map.to_id(0/0), map.to_id("", 4)`)
}
