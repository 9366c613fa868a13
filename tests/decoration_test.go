package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/travel"
	"moonstone/tests/shardtest"
)

func TestTheManualsTowerHasADoorASignATeleporterAndAChest(t *testing.T) {
	f := newFurnished(t, "", shardtest.Options{Files: doctest.Files(t, "decorations.md")})
	ann := f.ann
	if label := textsDuring(ann, func() { ann.Do(ann.Click(f.only(1, -3).Serial)) }); label != "The Old Tower" {
		t.Errorf("the sign reads %q", label)
	}
	if ann.Sees(f.only(2, -5)) {
		t.Error("a player sees the teleporter")
	}
	ann.Teleport(fromStart(2, -3))
	if ann.Walk(geo.North, 1) || ann.Walk(geo.NorthEast, 1) {
		t.Fatal("Ann walked through the shut door or the wall")
	}
	ann.Do(ann.Use(f.only(2, -4).Serial))
	ann.Walk(geo.North, 2)
	f.expectAt(ann.Thing, fromStart(40, 40))
	chest := f.only(41, 40)
	ann.Do(ann.Use(chest.Serial))
	if gold := bot.Get(ann.Bot, func(v *bot.View) []bot.Item { return v.Contents(chest.Serial) }); len(gold) != 1 || gold[0].Amount < 20 {
		t.Errorf("the chest shows %v", gold)
	}
}

func TestALocalizedSignIsNamedByItsCliloc(t *testing.T) {
	f := newFurnished(t, decoration("type = 'LocalizedSign'\nitem_id = 0xBD2\nprops.label_number = 1016093", [2]int{1, 0}), shardtest.Options{})
	ann, sign := f.ann, f.only(1, 0)
	labels := entriesDuring[uo.Cliloc](ann, func() { ann.Do(ann.Click(sign.Serial)) })
	ann.Do(ann.Send(uo.TooltipRequest{Serials: []uint32{sign.Serial}}))
	tooltip := bot.Get(ann.Bot, func(v *bot.View) uo.Tooltip { return v.Tooltips[sign.Serial] })
	if len(labels) != 1 || labels[0].Number != 1016093 || len(tooltip.Lines) != 1 || tooltip.Lines[0].Cliloc != 1016093 {
		t.Errorf("the label is %v and the tooltip %v", labels, tooltip)
	}
}

func TestTeleportersObeyTheTravelRuleAndBringPets(t *testing.T) {
	land := terraintest.New(256, 256).Map()
	f := newFurnished(t,
		decoration("type = 'Teleporter'\nprops = { point_dest = [50, 60, 0], map_dest = 'trammel' }", [2]int{1, 0})+
			decoration("type = 'Teleporter'\nitem_id = 7\nprops.point_dest = [9, 9, 0]", [2]int{1, 0})+
			decoration("type = 'Teleporter'\nprops = { point_dest = [9, 9, 0], map_dest = 'malas' }", [2]int{0, 1}),
		shardtest.Options{Land: terrain.NewAtlas(land, land), Files: map[string]string{
			"templates/mobiles/dog.toml": `mobile = [{ id = "dog", body = 217, taming = { min_skill = 0 } }]`,
		}})
	ann, dog := f.ann, f.NPC("dog", fromStart(-1, 0))
	f.expectDecorations(2)
	f.Lua("pet.tame(%v, %v)", ann.Thing, dog)
	if ann.Walk(geo.South, 1); !ann.Heard("leads nowhere") {
		t.Error("a teleporter to a map that the world lacks fails in silence")
	}
	ann.Teleport(shardtest.Start)
	allow := f.Travel.Rule
	f.Travel.Rule = func(travel.Trip) travel.Verdict { return travel.Verdict{Refused: true, Text: "Not today."} }
	if ann.Walk(geo.East, 1); !ann.Heard("Not today.") {
		t.Error("the rule was not asked")
	}
	f.expectAt(ann.Thing, fromStart(1, 0))
	f.Travel.Rule = allow
	ann.Walk(geo.West, 1)
	ann.Walk(geo.East, 1)
	there := geo.Place{Point: geo.Point{X: 50, Y: 60}, Facet: geo.Trammel}
	if at, dogAt := f.Store.Position.Get(ann.Entity).Place(), f.Store.Position.Get(dog.Entity).Place(); at != there || !dogAt.Within(there, 1) {
		t.Errorf("Ann is at %v and her dog at %v", at, dogAt)
	}
}

func TestKeywordTeleportersWantTheirWordsInRangeAndRopesADoubleClick(t *testing.T) {
	f := newFurnished(t,
		decoration("type = 'KeywordTeleporter'\nprops = { point_dest = [50, 60, 0], substring = 'Om Om', range = 2, delay = 1 }", [2]int{3, 0})+
			decoration("type = 'InteractionTeleporter'\nitem_id = 0x14FA\nprops.point_dest = [100, 100, 0]", [2]int{-49, -40}), shardtest.Options{})
	ann := f.ann
	chant := func(words string, from, then geo.Point) {
		ann.Teleport(from)
		ann.Do(ann.Say(words))
		ann.Teleport(then)
		f.Run(2 * time.Second)
	}
	far, near := fromStart(0, 0), fromStart(1, 0)
	chant("om om", far, near)
	f.expectAt(ann.Thing, near)
	chant("hello", near, near)
	f.expectAt(ann.Thing, near)
	chant("om om", near, far)
	f.expectAt(ann.Thing, far)
	chant("I say OM OM!", near, near)
	f.expectAt(ann.Thing, geo.Point{X: 50, Y: 60})
	ann.Do(ann.Use(f.only(-49, -40).Serial))
	f.expectAt(ann.Thing, shardtest.Start)
}

func TestOnlyStaffTendAProtectedLight(t *testing.T) {
	f := newFurnished(t, decoration("type = 'LampPost1'\nitem_id = 0xB20", [2]int{1, 0})+
		decoration("type = 'CandleLarge'\nitem_id = 0xB1A\nprops = { unlit = true, unprotected = true }", [2]int{0, 1}), shardtest.Options{})
	lamp, candle, gm := f.only(1, 0), f.only(0, 1), f.JoinAs("Gem", components.GameMaster)
	f.ann.Do(f.ann.Use(lamp.Serial))
	f.ann.Do(f.ann.Use(candle.Serial))
	f.Expect(fmt.Sprint(0xB20, 0xB1A), "item.item_id(%v), item.item_id(%v)", lamp, candle)
	gm.Do(gm.Use(lamp.Serial))
	f.Expect(fmt.Sprint(0xB21), "item.item_id(%v)", lamp)
	if glow := components.ValueOf(f.Store.Glow, lamp.Entity); glow != 29 || !f.ann.Heard("not yours") {
		t.Errorf("the lamp's light is %d, or Ann was not told", glow)
	}
}

func TestAContainerRefillsWhenOpenedAndNoOftenerThanItsMinutes(t *testing.T) {
	f := newFurnished(t, decoration("type = 'FillableBarrel'\nprops = { content_type = 'Orchard', min_minutes = 30 }", [2]int{1, 0})+
		decoration("type = 'LibraryBookcase'", [2]int{0, 1}), shardtest.Options{Dir: t.TempDir(), Files: map[string]string{
		"templates/loots/orchard.toml": `loot = [{ id = "fillable_orchard", entries = [{ item_id = "rock" }] }]`,
	}})
	open := func(dx, dy int, want string) {
		t.Helper()
		container := f.only(dx, dy)
		f.ann.Do(f.ann.Use(container.Serial))
		f.Expect(want, "#item.contents(%v), item.template(item.contents(%[1]v)[1] or 0)", container)
	}
	wait := func(d time.Duration) {
		f.Stop()
		f.Start(d)
		f.ann = f.Rejoin("Ann")
	}
	open(0, 1, "1 "+coinID)
	open(1, 0, "1 rock")
	f.Lua("item.delete(item.contents(%v)[1])", f.only(1, 0))
	wait(29 * time.Minute)
	open(1, 0, "0 nil")
	for _, want := range []string{"1 rock", "2 rock", "3 rock", "3 rock"} {
		wait(31 * time.Minute)
		open(1, 0, want)
	}
}

func TestDecorationsFollowTheirFilesWithoutDoubling(t *testing.T) {
	const stool = "type = 'Static'\nitem_id = 0xAC8\n"
	f := newFurnished(t, decoration(stool+"props = { hue = 5, rumour = 'old' }", [2]int{1, 0}, [2]int{2, 0}, [2]int{2, 0}), shardtest.Options{Dir: t.TempDir()})
	first, second := f.only(1, 0), f.only(2, 0)
	f.Lua("item.set_prop(%v, 'own', 1)", first)
	f.restart()
	f.redecorate(f.Options.Files[decorFile])
	f.expectDecorations(2)

	f.redecorate(decoration(stool+"props.name = 'rug'", [2]int{1, 0}, [2]int{2, 0}, [2]int{3, 0}))
	f.Expect("0 rug nil 1", "item.hue(%v), item.name(%[1]v), item.get_prop(%[1]v, 'rumour'), item.get_prop(%[1]v, 'own')", first)
	f.redecorate(decoration(stool+"props.name = 'rug'", [2]int{1, 0}, [2]int{2, 5}, [2]int{3, 0}))
	f.expectAt(f.Again(second), fromStart(2, 5))
	f.Options.Files[decorFile] = decoration(stool, [2]int{2, 5})
	f.restart()
	f.expectDecorations(1)
	if seen := groundSeenBy(f.ann); len(seen) != 1 || seen[0].Serial != second.Serial {
		t.Errorf("Ann sees %v", seen)
	}
}

func TestNothingOfAPlayersGoesWithAContainer(t *testing.T) {
	const chest = "type = 'FillableWoodenChest'\n"
	f := newFurnished(t, decoration(chest, [2]int{1, 0}, [2]int{0, 1}, [2]int{1, 1}), shardtest.Options{Dir: t.TempDir()})
	for _, container := range []shardtest.Thing{f.only(1, 0), f.only(0, 1), f.only(1, 1)} {
		f.ann.Do(f.ann.Use(container.Serial))
	}
	sword := f.stock(f.only(1, 0), "sword", 1)
	f.pack(f.ann)
	coins := f.give(f.ann, coinID, 1000)
	f.ann.Do(f.ann.Lift(coins.Serial, 1000))
	f.ann.Do(f.ann.DropOnto(f.only(0, 1).Serial)) // they join the chest's own pile
	gold := f.Lua("return item.amount(item.contents(%v)[1])", f.only(0, 1))

	f.redecorate(decoration("template = 'chest'", [2]int{1, 0}))
	f.expectDecorations(2)
	f.Expect(fmt.Sprint(f.only(1, 0), " chest"), "item.container(%v), item.template(item.container(%[1]v))", sword)
	f.redecorate("")
	f.restart()
	f.Expect(fmt.Sprint(f.only(1, 0), " ", gold), "item.container(%v), item.amount(item.contents(%v)[1])", sword, f.only(0, 1))
	if !strings.Contains(f.Log(), "someone's things") || len(gold) != 4 {
		t.Errorf("the pile is of %s, and the log says:\n%s", gold, f.Log())
	}
	f.Lua("item.delete(%v)", sword)
	f.redecorate("")
	f.expectDecorations(1)
}

func TestWhatStaffDeleteOrMoveStaysSoUntilDecorate(t *testing.T) {
	f := newFurnished(t, decoration("type = 'Static'\nitem_id = 0xAC8", [2]int{1, 0}, [2]int{2, 0}), shardtest.Options{Dir: t.TempDir()})
	gm := f.JoinAs("Gem", components.Administrator)
	expectReply(t, gm, fmt.Sprint(".remove ", f.only(1, 0)), "Removed")
	expectReply(t, gm, ".build move 0 3 0 102 100 102 100", "Moved 1")
	f.redecorate(decoration("type = 'Static'\nitem_id = 0xAC8\nprops.hue = 9", [2]int{1, 0}, [2]int{2, 0}))
	f.restart()
	f.expectDecorations(1)
	f.Expect("9", "item.hue(%v)", f.only(2, 3))
	gm = f.Rejoin("Gem")
	gm.Do(gm.Say(".decorate"))
	f.Until(time.Second, "the reply", func() bool { return gm.Heard("1 added, 1 put back") })
	f.restart()
	f.expectDecorations(2)
	f.Expect("9 9", "item.hue(%v), item.hue(%v)", f.only(1, 0), f.only(2, 0))
}

func TestALargeReloadIsSpreadOverTicks(t *testing.T) {
	var offsets [][2]int
	for i := range 3000 {
		offsets = append(offsets, [2]int{40 + i%60, 40 + i/60})
	}
	f := newFurnished(t, "", shardtest.Options{})
	for _, file := range []string{decoration("type = 'Static'\nitem_id = 0xAC8", offsets...), ""} {
		if err := f.Save(map[string]string{decorFile: file}).Err(); err != nil {
			t.Fatal(err)
		}
		changed := 0
		for decorating(f.Shard) {
			before := f.Store.World.Len()
			f.Tick()
			now := max(f.Store.World.Len()-before, before-f.Store.World.Len())
			if changed += now; now > 256 {
				t.Fatalf("one tick made or deleted %d items", now)
			}
		}
		if changed != len(offsets) {
			t.Errorf("%d items came or went", changed)
		}
	}
}

func TestEachTerrainKeepsItsDecorationsAndDoors(t *testing.T) {
	t.Parallel()
	const chest = "[[decoration]]\ntype = 'Fillable'\nlocations = [[%d, 101, 0]]\n"
	w := shardtest.New(t, shardtest.Options{Shipped: true, Dir: t.TempDir(), Files: map[string]string{
		decorFile: fmt.Sprintf(chest, 101), "templates/decorations/felucca/modernuo/b.toml": fmt.Sprintf(chest, 102),
	}})
	counts := func() [3]int {
		return [3]int{w.Store.World.Query(w.Store.Door).Count(), len(itemsOn(w, fromStart(1, 1))), len(itemsOn(w, fromStart(2, 1)))}
	}
	generated, both := counts(), itemsOn(w, fromStart(1, 1))[0]
	w.Lua("item.move_into(item.create(%q, 0, 1, 1, 0, 77), %v)", coinID, both)
	client := terraintest.New(256, 256).Room(terraintest.Area(10, 10, 16, 16), 0, geo.Point{X: 13, Y: 16}).Atlas()
	w.Options.FindDoors = true
	for range 2 {
		w.Options.Land = client
		if w.Restart(); counts() != [3]int{1, 1, 1} {
			t.Fatalf("on the client's map the doors and chests are %v", counts())
		}
		w.Options.Land = nil
		if w.Restart(); counts() != generated || generated[0] < 100 || generated[2] != 0 {
			t.Fatalf("on the generated map the doors and chests are %v, and were %v", counts(), generated)
		}
		w.Expect("77", "item.amount(item.contents(%v)[1])", both)
	}
}

func TestAWorldFromBeforeDecorationsKeepsItsDoorsAndGates(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true, Dir: t.TempDir(), Files: map[string]string{
		decorFile: "[[decoration]]\ntype = 'PublicMoongate'\nitem_id = 0xF6C\nlocations = [[1336, 1997, 5], [1340, 1990, 5]]",
	}})
	w.Tick()
	counts := func() [2]int {
		return [2]int{w.Store.World.Query(w.Store.Door).Count(), w.Store.World.Query(w.Store.Moongate).Count()}
	}
	before, bank := counts(), itemsOn(w, geo.Point{X: 1319, Y: 1992})[0]
	if here, there := itemsOn(w, geo.Point{X: 1336, Y: 1997}), itemsOn(w, geo.Point{X: 1340, Y: 1990}); len(here) != 1 || len(there) != 1 || !w.Store.Moongate.Has(there[0].Entity) {
		t.Fatalf("the network's gate is %v, and the file's %v", here, there)
	}
	w.Lua("item.set_locked(%v, true) item.set_item_id(%[1]v, 0x6E5) item.set_open(%[1]v, true)", bank)
	for _, e := range w.Store.World.Query(w.Store.Door).Entities() {
		if w.Kinds.Is(e, "door") {
			w.Store.Decoration.Remove(e)
		}
	}
	for range 2 {
		w.Restart()
		if w.Tick(); counts() != before {
			t.Fatalf("the doors and gates are %v, and were %v", counts(), before)
		}
		w.Expect("true", "item.is_locked(%v)", bank)
	}
}
