package tests

import (
	"fmt"
	"maps"
	"strconv"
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
	"moonstone/net/uo"
	"moonstone/systems/inventory"
	"moonstone/tests/shardtest"
)

const hutTemplates = `item = [
	{ id = "house", multi = 0x64 },
	{ id = "house_sign", item_id = 0x0BD2, movable = false },
	{ id = "house_key", item_id = 0x1010 },
	{ id = "hut_deed", item_id = 0x14F0, stackable = false },
	{ id = "pebble", item_id = 0x0F26, stackable = false, movable = true },
	{ id = "coffer", item_id = 0x0E43, container_gump = 0x49, max_items = 0, movable = true },
	{ id = "statue", name = "statue", item_id = 0x1224, movable = false },
]`

const hutKind = `house.define("hut_deed", { name = "hut", multi = 0x64, lockdowns = 3, secures = 1, sign = { x = 2, y = 4, z = 5 },
	doors = { { x = 0, y = 3, z = 0, graphic = 0x6A5, lock = true } } })
function build(player, x, y) return house.place(player, item.create_in(player, "hut_deed"), 0, x, y) end`

// hutLand has the shape of a hut of 7 by 7 tiles. Its walls are fences, which stop no arm and no eye.
func hutLand() *terraintest.Builder {
	var parts []terrain.Part
	for x := int8(-3); x <= 3; x++ {
		for y := int8(-3); y <= 3; y++ {
			parts = append(parts, terrain.Part{Graphic: terraintest.Floor, X: x, Y: y, Visible: true})
			if max(x, -x, y, -y) == 3 && (x != 0 || y != 3) {
				parts = append(parts, terrain.Part{Graphic: terraintest.Fence, X: x, Y: y, Visible: true})
			}
		}
	}
	return terraintest.New(256, 256).Shape(0x64, parts...)
}

func hutShard(t *testing.T, land *terraintest.Builder, more map[string]string, change func(*settings.Rules)) *shardtest.World {
	t.Parallel()
	files := map[string]string{"templates/items/huts.toml": hutTemplates, "scripts/init.lua": hutKind}
	maps.Copy(files, more)
	return shardtest.New(t, shardtest.Options{Dir: t.TempDir(), Land: land.Atlas(), Files: files, Settings: func(s *settings.Settings) {
		if s.World.StartingItems = nil; change != nil {
			change(&s.Rules)
		}
	}})
}

// hutSerial is the serial that a Lua expression gives.
func hutSerial(w *shardtest.World, expression string) uint32 {
	serial, err := strconv.ParseUint(w.Lua("return %s", expression), 10, 32)
	if err != nil {
		w.T.Fatal(err)
	}
	return uint32(serial)
}

func TestEachRefusalOfASiteNamesItsCause(t *testing.T) {
	const road = 0x71
	land := hutLand().Land(terraintest.Tile(24, 20), terraintest.Water, 0).Land(terraintest.Tile(40, 20), terraintest.Rock, 0).
		Land(terraintest.Tile(60, 24), road, 0).Land(terraintest.Area(80, 20, 81, 21), terraintest.Grass, 4).
		Put(terraintest.Tile(104, 20), terraintest.Wall, 0).Put(terraintest.Tile(200, 20), terraintest.Rug, 0)
	w := hutShard(t, land, map[string]string{"templates/regions/felucca/r.toml": `region = [
		{ id = "town", guarded = true, areas = [{ x1 = 143, y1 = 0, x2 = 150, y2 = 30 }] },
		{ id = "cave", dungeon = true, areas = [{ x1 = 160, y1 = 0, x2 = 161, y2 = 30 }] },
		{ id = "shrine", recall_in = false, areas = [{ x1 = 180, y1 = 0, x2 = 181, y2 = 30 }] },
	]`}, nil)
	ann, staff := w.Join("Ann"), w.JoinAs("Sam", components.GameMaster)
	w.Lua(`item.create("statue", 0, 120, 21, 0); assert(build(%v, 50, 50)); deed = item.create_in(%v, "hut_deed")`, staff.Thing, ann.Thing)
	for at, want := range map[[2]int]string{
		{20, 20}: "water", {40, 20}: "too rough", {60, 20}: "road", {80, 20}: "not level", {100, 20}: "at 104, 20: stone wall",
		{120, 20}: "at 120, 21: statue", {140, 20}: "town", {160, 20}: "dungeon", {180, 20}: "this region",
		{2, 100}: "edge of the world", {-5, 9000}: "edge of the world", {57, 50}: "too close", {50, 61}: "5 tiles", {50, 39}: "5 tiles",
	} {
		if got := w.Lua("return house.place(%v, deed, 0, %d, %d)", ann.Thing, at[0], at[1]); !strings.HasPrefix(got, "nil ") || !strings.Contains(got, want) {
			t.Errorf("at %v: %q, want a refusal with %q", at, got, want)
		}
	}
	w.Expect("nil nil nil", `house.site_refusal("hut_deed", 0, 58, 50), house.site_refusal("hut_deed", 0, 50, 62), house.site_refusal("hut_deed", 0, 200, 20)`)
	w.Expect("nil The deed must be in your backpack.", "house.place(%v, deed, 0, 200, 20)", staff.Thing)
	w.Expect("hut_deed 0", "item.template(deed), #house.owned(%v)", ann.Thing)
}

func TestAMistakeInAKindOfHouseIsReportedAndChangesNothing(t *testing.T) {
	w := hutShard(t, hutLand(), nil, nil)
	for mistake, want := range map[[2]string]string{
		{`define("hut_deed"`, `define("hat_deed"`}: `no item template "hat_deed"`,
		{"secures", "secure"}:                      `no option "secure"`,
		{"x = 2,", "x = 200,"}:                     "x must be an integer from -127 to 127",
	} {
		problems := w.Save(map[string]string{"scripts/init.lua": strings.Replace(hutKind, mistake[0], mistake[1], 1)})
		if err := problems.Err(); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "init.lua:1") {
			t.Errorf("%q: %v, want %q", mistake[1], err, want)
		}
	}
	w.Expect("hut", "house.info(build(%v, 50, 50)).name", w.Join("Ann").Thing)
}

func TestNothingPassesTheWallOfAPrivateHouse(t *testing.T) {
	w := hutShard(t, hutLand(), map[string]string{
		"templates/mobiles/m.toml": `mobile = [{ id = "rat", body = 238 }]`,
		"templates/spawns/felucca/s.toml": `spawn = [{ id = "rats", mobile_ids = ["rat"], max = 12, call = 12, min_minutes = 0, max_minutes = 1,
			areas = [{ x1 = 106, y1 = 96, x2 = 114, y2 = 104 }] }]`,
	}, nil)
	ann, bob := w.Join("Ann"), w.Join("Bob")
	w.Lua(`home = assert(build(%v, 110, 100)); loose, fixed, coffer = item.create("pebble", 0, 108, 100, 0), item.create("pebble", 0, 108, 101, 0), item.create("coffer", 0, 108, 99, 0)
		gift = item.create_in(%v, "pebble")
		for _, rat in ipairs(world.mobiles_in_range(0, 110, 100, 9)) do npc.delete(rat) end`, ann.Thing, bob.Thing)
	serial := func(name string) uint32 { return hutSerial(w, name) }
	ann.Teleport(geo.Point{X: 109, Y: 100})
	bob.Teleport(geo.Point{X: 106, Y: 100})
	w.Expect("true", "house.lock_down(%v, fixed)", ann.Thing)

	bob.Do(bob.Lift(serial("loose"), 1))
	bob.Do(bob.Use(serial("coffer")))
	bob.Do(bob.Lift(serial("gift"), 1))
	bob.Do(bob.Drop(geo.Point{X: 108, Y: 100}))
	if w.Expect("108 true", "item.location(loose).x, item.owner(gift) == %v", bob.Thing); !bob.Heard("That house is private.") {
		t.Error("Bob was not told why")
	}
	if ann.Do(ann.Lift(serial("fixed"), 1)); !ann.Heard("That is locked down.") {
		t.Error("the owner lifted what is locked down")
	}

	w.Expect("true", "house.set_rank(home, %v, %v, 'friend')", ann.Thing, bob.Thing)
	bob.Do(bob.Lift(serial("loose"), 1))
	w.Expect("true", "item.is_held(loose)") // so it was not the wall that stopped him

	// What goes into a locked-down container counts against the limit.
	w.Expect("true", "house.lock_down(%v, coffer)", ann.Thing)
	bob.Do(bob.DropOnto(serial("coffer")))
	bob.Do(bob.Lift(serial("gift"), 1))
	bob.Do(bob.DropOnto(serial("coffer")))
	if w.Expect("3 1", "house.info(home).lockdowns, #item.contents(coffer)"); !bob.Heard("no more than 3 locked-down things") {
		t.Error("Bob was not told of the limit")
	}

	w.Restart()
	ann = w.Rejoin("Ann")
	w.Run(3 * time.Minute)
	w.Lua(`home = house.owned(%v)[1]; assert(#world.mobiles_in_range(0, 110, 100, 9) > 1, "nothing spawned")`, ann.Thing)
	w.Expect("1", "#structure.mobiles(home)")
}

func TestOnlyOwnersChangeALockedDownBookOrMap(t *testing.T) {
	w := hutShard(t, hutLand(), map[string]string{
		"templates/items/papers.toml": `item = [{ id = "readable_book", item_id = 0xFF1, movable = true },
			{ id = "chart", item_id = 0x14EB, movable = true, tags = { map_x2 = "64", map_y2 = "64", map_width = "16", map_height = "16" } }]`,
		"templates/books/diary.toml": "item_template = 'readable_book'\nwritable = true\npages = 1",
	}, nil)
	ann, bob := joinTapped(w, uo.CreateCharacter{Name: "Ann", Race: uo.Human}), joinTapped(w, uo.CreateCharacter{Name: "Bob", Race: uo.Human})
	w.Lua(`ann, bob = %d, %d; home = assert(build(ann, 110, 100)); mobile.teleport(ann, 110, 100, 0); house.set_public(home, ann, true); mobile.teleport(bob, 111, 100, 0)
		diary, chart = item.create("readable_book", 0, 110, 101, 0), item.create("chart", 0, 111, 101, 0)
		book.write(diary, "diary", ann); assert(house.lock_down(ann, diary) and house.lock_down(ann, chart))`, ann.Serial, bob.Serial)
	w.Tick()
	scribble := func(p *tap) {
		diary, chart := hutSerial(w, "diary"), hutSerial(w, "chart")
		for _, packet := range []string{
			fmt.Sprintf("D4 %08X 0000 0000 0001 54 0001 41", diary), fmt.Sprintf("66 %08X 0001 0001 0001 4100", diary),
			fmt.Sprintf("56 %08X 06 00 0000 0000", chart), fmt.Sprintf("56 %08X 01 00 0003 0004", chart),
		} {
			p.Do(p.Send(sending{bytes: packet}.frame(t, p.Serial)))
		}
	}
	const marks = `item.get_prop(diary, "book.title") == "T", item.get_prop(diary, "book.content") ~= "", item.get_prop(chart, "map.pins")`
	scribble(bob)
	if w.Expect("false false nil", marks); !bob.Heard("only the house's owner and co-owners can change it.") {
		t.Error("Bob was not told why")
	}
	scribble(ann)
	w.Expect("true true 3,4", marks)
}

func TestWhatWasInAHouseWaitsForAFullBankAndADeletedOwner(t *testing.T) {
	w := hutShard(t, hutLand(), nil, nil)
	ann, staff := w.Join("Ann"), w.JoinAs("Sam", components.GameMaster)
	home := w.Lua(`local coffer = item.create("coffer", 0, 5, 5, 0); home = assert(build(%v, 110, 100)); item.move_to(coffer, 110, 100, 0)
		for _ = 1, 600 do item.create_in(coffer, "pebble") end
		return home`, ann.Thing)
	ann.Leave()
	deleting := w.Connect(bot.Options{Account: "Ann"})
	deleting.Do(deleting.Delete(0))
	w.Expect("nil", "house.info(home).owner")

	// The account's next character owns the house.
	deleting.Do(deleting.Create(uo.CreateCharacter{Name: "Amy", Race: uo.Human}))
	deleting.Entered()
	amy := deleting
	w.Expect("Amy An account may own only one house.", "house.info(home).owner_name, select(2, build(%v, 50, 50))", amy.Thing)
	box, pebble := w.Factory.BankBox(amy.Entity), template.Pile{Item: w.Kinds.Catalog().Item("pebble")}
	for range inventory.ItemsMax - 200 {
		w.Inventory.Insert(w.Factory.Item(pebble), box)
	}
	amy.Leave()

	// Staff delete it as they would any item.
	w.Factory.Delete(w.Store.Find(components.Serial(hutSerial(w, home))))
	w.Expect("0", "#world.items_in_range(0, 110, 100, 8)")
	staff.Leave()
	w.Restart()
	amy = w.Rejoin("Ann")
	w.Tick()
	if !amy.Heard("Your hut at 110, 100 has been demolished.") || !amy.Heard("no room for 4 moving crates") {
		t.Error("Amy was not told where her things are")
	}
	box = w.Factory.BankBox(amy.Entity)
	for range inventory.ItemsMax - 200 {
		w.Factory.Delete(w.Inventory.Contents(box)[0])
	}
	w.Expect("true false", "house.claim_crates(%[1]v), house.claim_crates(%[1]v)", amy.Thing)
	found := map[string]int{}
	for item := range w.Inventory.Carried(box) {
		found[w.Kinds.Item(item).ID]++
	}
	if found["pebble"] != 600 || found["coffer"] != 1 || found["hut_deed"] != 1 {
		t.Errorf("the bank box holds %v", found)
	}
}

func TestAnOperatorTurnsDecayOff(t *testing.T) {
	decays := false
	w := hutShard(t, hutLand(), nil, func(r *settings.Rules) { r.Houses.Decay, r.Houses.DecayHours = decays, 10 })
	home := w.Lua("return (build(%v, 50, 50))", w.Join("Ann").Thing)
	standsAfter := func(downtime time.Duration) bool {
		w.Stop()
		w.Start(downtime)
		w.Tick()
		return w.Lua("return house.info(%s) ~= nil", home) == "true"
	}
	if !standsAfter(100 * time.Hour) {
		t.Fatal("it fell with decay off")
	}
	if decays = true; !standsAfter(9*time.Hour) || standsAfter(2*time.Hour) {
		t.Error("it did not last just ten hours from then")
	}
}
