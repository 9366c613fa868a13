package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/net/cliloc"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func TestGuildAndAllianceSpeechIsHeardByNobody(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{"scripts/init.lua": `events.on("player_say", function() overheard = true end)`}})
	ann, bob := w.Join("Ann"), w.Join("Bob")
	for _, said := range []uo.Speech{{Type: uo.SpeechGuild}, {Type: uo.SpeechAlliance, Keywords: []uint16{2}}, {Type: uo.SpeechGuild, ASCII: true}} {
		said.Text = "a secret"
		ann.Do(ann.Say("ahem"))
		w.Run(100 * time.Millisecond)
		w.Lua("overheard = nil")
		market{w, ann}.answered(ann, ann.Send(said))
		expectLastWords(t, ann, "in no guild")
		if w.Expect("nil", "overheard"); bob.Heard("secret") {
			t.Errorf("a bystander heard %+v", said)
		}
	}
}

func TestASamuraiCanBeChosen(t *testing.T) {
	const bushido = 52
	w := shardtest.New(t, shardtest.Options{})
	ann := joinTapped(w, uo.CreateCharacter{Name: "Ann", Race: uo.Human, Skills: [4]uo.StartingSkill{{ID: bushido, Points: 50}}})
	if ann.Is(func(v *bot.View) bool {
		return v.Characters.Flags&uo.ListSamuraiNinja == 0 || v.Features&uo.FeatureSE == 0
	}) {
		t.Error("the flags forbid it")
	}
	w.Expect("50", "mobile.skill(%v, SkillType.Bushido).value", ann.Thing)
}

func TestWeatherOutlastsAllThatMakesAClientForgetIt(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	bob := w.Join("Bob")
	snow := func() { w.Expect("true", "world.set_weather(%v, WeatherKindType.Snow)", bob.Thing) }
	snow()
	ann := joinTapped(w, uo.CreateCharacter{Name: "Ann", Race: uo.Human})
	expectSnow := func(after string) {
		t.Helper()
		sent := slices.DeleteFunc(ann.take(), func(p uo.ServerPacket) bool { _, is := p.(uo.Weather); return !is })
		if len(sent) != 1 || !ann.Is(func(v *bot.View) bool { return v.Weather.Kind == 2 && v.Weather.Particles > 0 }) {
			t.Errorf("after %s the client has no snow, or was sent it twice: %v", after, sent)
		}
	}
	expectSnow("the login")
	ann.Teleport(fromStart(30, 0))
	expectSnow("a teleport")
	ann.Do(ann.Send(uo.Resync{}))
	expectSnow("a resync")
	w.Condition.Mark(ann.Entity, components.Frozen, true)
	ann.Do(ann.Move(geo.North, false))
	expectSnow("refused steps")
	w.Lua("mobile.kill(%v)", ann.Thing)
	w.Run(time.Second)
	expectSnow("death")

	for range 2 {
		for range w.Clock.Ticks(3 * time.Minute) {
			w.Clock.Advance()
		}
		snow()
		w.Tick()
	}
	ann.take()
	w.Run(16 * time.Second)
	expectSnow("the six minutes for which a client keeps it")
}

func TestACorpseKeepsItsHairAndTheGhostItsOwn(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Dir: t.TempDir()})
	bob := joinTapped(w, uo.CreateCharacter{Name: "Bob", Race: uo.Human, Hair: 0x203B, HairHue: 0x44E, Beard: 0x203E, BeardHue: 0x44F}).Player
	expectHair := func(viewer *shardtest.Player) (corpse uint32) {
		t.Helper()
		dress := latest[uo.CorpseDress](viewer)
		for layer, want := range map[uo.Layer][2]uint16{uo.LayerHair: {0x203B, 0x44E}, uo.LayerBeard: {0x203E, 0x44F}} {
			i := slices.IndexFunc(dress.Garments, func(g uo.Garment) bool { return g.Layer == layer })
			if i < 0 {
				t.Fatalf("the corpse wears %+v", dress)
			}
			hair := itemShown(viewer, shardtest.Thing{Serial: dress.Garments[i].Serial})
			if [2]uint16{hair.Graphic, hair.Hue} != want || hair.Parent != dress.Corpse {
				t.Errorf("on layer %d the corpse has %+v", layer, hair)
			}
			market{World: w}.expectLiftRefused(viewer, shardtest.Thing{Serial: hair.Serial}, uo.LiftRefusal(0))
		}
		return dress.Corpse
	}
	w.Lua("mobile.kill(%v)", bob.Thing)
	w.Run(time.Second)
	expectHair(bob)
	if !bob.Is(func(v *bot.View) bool { _, worn := v.Worn(bob.Serial, uo.LayerHair); return worn }) {
		t.Error("the ghost is bald")
	}
	w.Restart()
	corpse := expectHair(w.Join("Ann"))
	if held := w.Inventory.Contents(w.Store.Find(components.Serial(corpse))); len(held) > 0 {
		t.Errorf("the corpse holds %d items", len(held))
	}
}

func TestAGargoyleStartsInARobeOfItsOwnKind(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{"templates/items/i.toml": `item = [
		{ id = "shirt", item_id = 0x1517, layer = "shirt" }, { id = "shoes", item_id = 0x170F, layer = "shoes" },
		{ id = "dagger", item_id = 0xF52, layer = "one_handed" }]`}})
	for race, want := range map[uo.Race][]uint16{uo.Gargoyle: {0xE75, 0xF52, 0x4001}, uo.Elf: {0xE75, 0xF52, 0x1517, 0x170F}} {
		p := joinTapped(w, uo.CreateCharacter{Name: "Zhah" + string(rune('a'+race)), Race: race, ShirtHue: 77})
		var worn []uint16
		for _, item := range bot.Get(p.Bot, func(v *bot.View) []bot.Item { return v.Contents(p.Serial) }) {
			if worn = append(worn, item.Graphic); item.Graphic == 0x4001 && item.Hue != 77 {
				t.Errorf("the robe has the hue %d", item.Hue)
			}
		}
		if slices.Sort(worn); !slices.Equal(worn, want) {
			t.Errorf("race %d wears %#x, want %#x", race, worn, want)
		}
		// Modern bodies act by the old packet too, and number their actions as humans do.
		if p.Do(p.Send(uo.TextCommand{Kind: uo.CommandGesture, Text: "bow"})); latest[uo.Animation](p.Player).Action != 32 {
			t.Errorf("race %d bows with %+v", race, latest[uo.Animation](p.Player))
		}
	}
}

func TestTheLoyaltyEntryIsNotWordedAsAQuest(t *testing.T) {
	if got := cliloc.Own()[1049594]; got != "See the loyalty rating" {
		t.Errorf("got %q", got)
	}
}

func TestEncryptedAndPlainClientsPlayTogetherOnOnePort(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann, bob := w.Connect(bot.Options{Account: "Ann", Encrypted: true, Version: uo.Oldest}), w.Join("Bob")
	ann.Do(ann.Create(uo.CreateCharacter{Name: "Ann", Race: uo.Human}))
	ann.Entered()
	for range 20 { // far past the 256 bytes of one table of the cipher
		ann.Do(ann.Say("the quick brown fox"))
	}
	ann.Do(ann.Say("farewell"))
	bob.Do(bob.Say("and to you"))
	if !ann.Walk(geo.East, 3) || !bob.Heard("farewell") || !ann.Heard("and to you") {
		t.Error("the encrypted client does not play")
	}
}

func TestEscapedTextReadsAsTypedInAClientThatKnowsNoEntities(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{"templates/gumps/echo.xml": `<gump><text>${said}</text>
		<html width="1" height="1"><![CDATA[<a href="${said}">${said}</a>]]></html><tooltip cliloc="1" args="${said}"/></gump>`}})
	ann := w.Join("Ann")
	const said = `"R&D" #2 <b> &lt;`
	w.Lua(`gump.open(%[1]v, "echo", { said = %[2]q }) mobile.message_cliloc(%[1]v, 1042971, gump.escape(%[2]q))`, ann.Thing, said)
	w.Run(time.Second)
	g := bot.Get(ann.Bot, func(v *bot.View) []bot.Gump { return v.Gumps })[0]
	want := []string{said, `<a href="&quot;R&amp;D&quot; #2 &lt;b&gt; &amp;lt;">"R&D" #2 ‹b> &lt;</a>`}
	if !slices.Equal(g.Lines, want) || !strings.Contains(g.Layout, `@"R&D" #2 (b> &lt;@`) {
		t.Errorf("the gump is %q with %q", g.Layout, g.Lines)
	}
	if got := latest[uo.Cliloc](ann).Args; got != said {
		t.Errorf("the journal gets %q", got)
	}
}

func TestALongMessageOfTheShardsArrivesWholeAndAScriptsIsCut(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann := joinTapped(w, uo.CreateCharacter{Name: "Ann", Race: uo.Human})
	lines := func() (lines []string) {
		w.Run(time.Second)
		for _, p := range ann.take() {
			if message, is := p.(uo.Message); is {
				lines = append(lines, message.Text)
			}
		}
		return lines
	}
	lines()
	long := strings.Repeat("and so on ", 30) + "to the end"
	w.Speech.Tell(ann.Entity, long)
	if got := lines(); len(got) != 3 || strings.Join(got, " ") != long {
		t.Errorf("the shard's message is %q", got)
	}
	w.Lua("mobile.message(%v, %q)", ann.Thing, long)
	if got := lines(); !slices.Equal(got, []string{long[:128]}) {
		t.Errorf("the script's message is %q", got)
	}
}

func TestAClientIsToldWhatAScriptDoesToItsPlayerOnEntering(t *testing.T) {
	for facet, name := range map[geo.Facet]string{geo.Felucca: "Felucca", geo.Trammel: "Trammel"} {
		to, field := fromStart(30, 0), terraintest.New(256, 256).Map()
		w := shardtest.New(t, shardtest.Options{Land: terrain.NewAtlas(field, field), Files: map[string]string{"scripts/init.lua": fmt.Sprintf(`
			events.on("character_entered_world", function(e)
				mobile.teleport(e.serial, %d, %d, %d, MapType.%s)
				mobile.set_hue(e.serial, 33)
			end)`, to.X, to.Y, to.Z, name)}})
		ann := joinTapped(w, uo.CreateCharacter{Name: "Ann", Race: uo.Human})
		w.Run(time.Second)
		var shown geo.Place
		var hue uint16
		for _, p := range ann.take() {
			switch p := p.(type) {
			case uo.SetFacet:
				shown.Facet = p.Facet
			case uo.PlacePlayer:
				shown.Point = p.At
			case uo.ShowMobile:
				hue = p.Hue
			}
		}
		if shown != (geo.Place{Facet: facet, Point: to}) || hue != 33 {
			t.Errorf("the client is at %+v in the hue %d, and the player at %v on %v", shown, hue, to, facet)
		}
	}
}

func TestATorchInTheHandIsLitAndPutOutForAllToSee(t *testing.T) {
	const unlit, lit = 0xF6B, 0xA12
	w := shardtest.New(t, shardtest.Options{
		Shipped:  true,
		Settings: func(set *settings.Settings) { set.World.StartingItems = []string{"torch"} },
	})
	ann, bob := w.Join("Ann"), w.Join("Bob")
	torch := func() bot.Item {
		return bot.Get(bob.Bot, func(v *bot.View) bot.Item {
			item, _ := v.Worn(ann.Serial, uo.Layer(template.LayerTwoHanded))
			return item
		})
	}
	for _, want := range []uint16{lit, unlit} {
		ann.Do(ann.Send(uo.Use{Serial: torch().Serial}))
		if w.Run(time.Second); torch().Graphic != want {
			t.Errorf("the torch is %+v, want the graphic %#x", torch(), want)
		}
	}
}
