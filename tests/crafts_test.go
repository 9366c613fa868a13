package tests

import (
	"slices"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// On a client's maps the mountains are land, and the trees, the sea's edge, forges and anvils are statics.
func TestOnAClientsMapAPlayerGoesFromAPickaxeToASwordSold(t *testing.T) {
	t.Parallel()
	const forge, anvil, tree, shallows, cutlassButton = 0x197A, 0xFB0, 0xCCD, 0x1798, 4002
	rock, wood, sea := fromStart(-2, 0), fromStart(0, 2), fromStart(3, 3)
	land := terraintest.New(256, 256).Land(terraintest.Area(90, 90, rock.X, 110), terraintest.Rock, 0)
	for graphic, at := range map[uint16]geo.Point{forge: fromStart(0, -2), anvil: fromStart(1, -2), tree: wood, shallows: sea} {
		land.Describe(graphic, terrain.ItemInfo{Name: "fixture", Flags: terrain.Impassable, Height: 1}).Put(terraintest.Tile(at.X, at.Y), graphic, 0)
	}
	w := shardtest.New(t, shardtest.Options{Shipped: true, Land: land.Atlas()})
	ann, smith := w.Join("Ann"), w.NPC("blacksmith", fromStart(1, 0))
	w.Lua("ann = %v mobile.set_frozen(%v, true) mobile.set_stats(ann, {strength = 100})", ann.Thing, smith)
	w.Lua(`for _, s in ipairs({"mining", "lumberjacking", "fishing", "blacksmithy"}) do mobile.set_skill(ann, s, 60) end`)
	m := market{World: w}
	gather := func(tool string, at geo.Point, graphic uint16, yield string, amount int) {
		t.Helper()
		serial := m.made("item.give(ann, %q)", tool).Serial
		for try := 0; w.Lua("return item.count(ann, %q) < %d", yield, amount) == "true"; try++ {
			if try == 12 {
				t.Fatalf("the %s gives no %s", tool, yield)
			}
			ann.Do(ann.Use(serial))
			w.Tick()
			ann.Do(ann.TargetTile(at, graphic))
			w.Run(1700 * time.Millisecond)
		}
	}
	gather("hatchet", wood, tree, "log", 10)
	gather("fishing_pole", sea, shallows, "fish", 1)
	gather("pickaxe", rock, 0, "iron_ore", 3)

	ann.Do(ann.Use(m.made("item.find(ann, 'iron_ore')[1]").Serial))
	ann.Do(ann.Use(m.made("item.give(ann, 'tongs')").Serial))
	w.Tick()
	ann.Do(ann.Press(bot.Get(ann.Bot, func(v *bot.View) bot.Gump { return v.Gumps[len(v.Gumps)-1] }), cutlassButton, nil))
	w.Run(1400 * time.Millisecond)

	sword := m.made("item.find(ann, 'cutlass')[1]")
	w.Lua("gold = item.count(ann, '0x0eed_gold_coin')")
	ann.Do(ann.Say("vendor sell"))
	w.Tick()
	if !slices.ContainsFunc(bot.Get(ann.Bot, (*bot.View).Sellables), func(ware bot.Ware) bool { return ware.Serial == sword.Serial }) {
		t.Fatal("the smith does not bid for the cutlass")
	}
	ann.Do(ann.Sell(smith.Serial, uo.OrderLine{Serial: sword.Serial, Amount: 1}))
	w.Expect("12 0 0", "item.count(ann, '0x0eed_gold_coin') - gold, item.count(ann, 'cutlass'), item.count(ann, 'iron_ingot')")
}

func TestTheManualsChandlerMakesCandles(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true, Land: npcField().Atlas(), Files: doctest.Files(t, "crafting.md")})
	w.Lua(`ann = %v tub = item.give(ann, "dye_tub") item.give(ann, "beeswax", 3) item.give(ann, "cloth") mobile.set_skill(ann, "cooking", 30)
		making, candles = require("trades.making"), require("trades.recipes").of_tool(tub).by_item.candle`, w.Join("Ann").Thing)
	w.Expect("You must stand near a fire.", "making.refusal(ann, tub, candles)")
	w.Lua("had = item.count(ann, 'candle') making.attempt(ann, tub, candles)")
	w.Expect("2 0 false", "item.count(ann, 'candle') - had, item.count(ann, 'beeswax'), harvest.has('fish')")
}
