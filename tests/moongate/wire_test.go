package moongate

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/ambience"
	"moonstone/tests/shardtest"
)

// serve hosts the small folder on a little flat map, with some files replaced.
func serve(t *testing.T, land *terraintest.Builder, more map[string]string) *shardtest.World {
	t.Parallel()
	files := map[string]string{}
	if err := fs.WalkDir(small, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != "data/starting_cities.toml" {
			text, _ := fs.ReadFile(small, name)
			files[name] = string(text)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	maps.Copy(files, more)
	return shardtest.New(t, shardtest.Options{Files: files, Land: land.Atlas()})
}

func TestAClientHasTheMapsMusicAndItsWeatherExceptUnderARoof(t *testing.T) {
	w := serve(t, terraintest.New(256, 256).Put(terraintest.Tile(110, 100), terraintest.Floor, 20), nil)
	ann := w.Join("Ann")
	const forest = 27
	w.Until(2*time.Second, "rain and the forest's tune", func() bool {
		return ann.Is(func(v *bot.View) bool {
			return v.Music == forest && v.Weather.Kind == ambience.Rain && v.Weather.Particles >= 10
		})
	})
	ann.Teleport(geo.Point{X: 110, Y: 100})
	w.Until(2*time.Second, "shelter", func() bool { return ann.Is(func(v *bot.View) bool { return v.Weather.Particles == 0 }) })
}

func TestAContainerHasTheWindowAndTheBoundsOfItsGraphic(t *testing.T) {
	w := serve(t, terraintest.New(256, 256), nil)
	ann := w.Join("Ann")
	w.Lua(`coffer = item.create("coffer", 0, 101, 100, 0); item.give(coffer, "apple")`)
	w.Tick()
	coffer := bot.Get(ann.Bot, func(v *bot.View) uint32 { return v.Contents(0)[0].Serial })
	ann.Do(ann.Use(coffer))
	ann.Look(func(v *bot.View) {
		inside := v.Contents(coffer)
		if len(inside) != 1 || !terraintest.Area(10, 10, 11, 11).Contains(inside[0].At.X, inside[0].At.Y) {
			t.Errorf("it shows %+v", inside)
		}
		if window := v.Items[coffer].Gump; window != 0x10B {
			t.Errorf("its window is %#x", window)
		}
	})
	ann.Do(ann.Lift(bot.Get(ann.Bot, func(v *bot.View) uint32 { return v.Contents(coffer)[0].Serial }), 1))
	ann.Do(ann.DropOnto(coffer))
	if sounds := bot.Get(ann.Bot, bot.Entries[uo.Sound]); !slices.ContainsFunc(sounds, func(s uo.Sound) bool { return s.Sound == 0x42 }) {
		t.Errorf("the drop sounded %+v", sounds)
	}
}

func TestARareItemSaysSoAndIsFoundOnTheCursor(t *testing.T) {
	w := serve(t, terraintest.New(256, 256), nil)
	ann := w.Join("Ann")
	w.Lua(`wand = item.create("wand", 0, 101, 100, 0); item.set_rarity(wand, "epic")`)
	w.Tick()
	wand := bot.Get(ann.Bot, func(v *bot.View) uint32 { return v.Contents(0)[0].Serial })
	ann.Do(ann.Send(uo.TooltipRequest{Serials: []uint32{wand}}))
	if tip := bot.Get(ann.Bot, func(v *bot.View) uo.Tooltip { return v.Tooltips[wand] }); !strings.Contains(fmt.Sprint(tip.Lines), "epic") {
		t.Errorf("the tooltip is %+v", tip)
	}
	ann.Do(ann.Lift(wand, 1))
	w.Expect("true true", "item.find(%v, 'wand')[1] == wand, item.is_held(wand)", ann)
}

func TestAScriptOpensItsDoorForAnNPCUnlessItIsLocked(t *testing.T) {
	doorway := geo.Point{X: 110, Y: 105}
	w := serve(t, terraintest.New(256, 256).Room(terraintest.Area(107, 105, 113, 111), 0, doorway), map[string]string{
		"templates/decorations/britannia/plaza.toml": `decoration = [{ type = "DarkWoodDoor", item_id = 0x06A5, props = { locked = true }, locations = [[110, 105, 0]] }]`,
	})
	grocer := w.NPC("grocer", geo.Point{X: 110, Y: 102})
	walk := func() {
		for range 12 {
			w.Lua("npc.walk_to(%v, 110, 108)", grocer)
			w.Tick()
		}
	}
	w.Lua("gate = world.items_in_range(0, 110, 105, 0)[1]")
	if walk(); w.Where(grocer).Y >= doorway.Y {
		t.Fatal("it passed a locked door")
	}
	w.Lua("item.set_prop(gate, 'locked', nil)")
	if walk(); w.Where(grocer).Y != 108 {
		t.Errorf("it stands at %v", w.Where(grocer))
	}
	w.Expect(grocer.String(), "item.get_prop(gate, 'door.opener')")
}

func TestTheSettingsPickTheLanguageAndTheContractsAndAReloadFollows(t *testing.T) {
	w := serve(t, terraintest.New(256, 256), map[string]string{"moonstone.toml": "[server]\nlanguage = 'ita'\n[scripting]\ncompatibility = 'moongate'"})
	horse := w.NPC("horse", shardtest.Start)
	const asked = "localization.get(30001, 'Ann'), localization.text(30135), pet.info(%v).owner, combat.stop(%[1]v)"
	w.Expect("Ciao, Ann. Farewell to {0}. 0 true", asked, horse)
	problems := w.Save(map[string]string{
		"moonstone.toml": "[scripting]\ncompatibility = 'none'", "templates/loots/empty.toml": "loot = [{ id = 'nothing', entries = [{}] }]",
		"templates/gumps/decorate_confirm.xml": "<gump/>", "templates/gumps/report_murder.xml": "<gump/>",
	})
	if problems.Err() != nil || strings.Contains(problems.String(), "restart") {
		t.Fatal(problems)
	}
	w.Expect("Hello, Ann. Farewell to {0}. nil false", asked, horse)
}
