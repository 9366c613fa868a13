package tests

import (
	"io/fs"
	"maps"
	"strconv"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/tests/shardtest"
)

const (
	seaLevel, deckLevel = -5, -2
	// shoreline is the first column of the sea, which fills the map's east.
	shoreline = 102
	// tileTime is how long a boat takes over a tile.
	tileTime = 250 * time.Millisecond
)

// mooring is where the mast of a test's boat is, with its port plank two tiles off the shore.
var mooring = geo.Point{X: 106, Y: 100, Z: seaLevel}

// coast has the shapes of the small boat: a deck of 3 by 7 tiles, and a rail round it with gaps for the planks.
func coast(size int) *terraintest.Builder {
	const deck, rail = 0x3EAC, 0x3E9F
	b := terraintest.New(size, size).Land(terraintest.Area(shoreline, 0, size-1, size-1), terraintest.Water, seaLevel)
	for _, graphic := range []uint16{deck, 0x3ED4, 0x3ED5, 0x3E84, 0x3E89} {
		b.Describe(graphic, terrain.ItemInfo{Name: "deck", Flags: terrain.Surface, Height: 3})
	}
	for _, graphic := range []uint16{rail, 0x3EB1, 0x3EB2, 0x3E85, 0x3E8A} {
		b.Describe(graphic, terrain.ItemInfo{Name: "rail", Flags: terrain.Impassable, Height: 6})
	}
	for facing := range uint16(4) {
		parts := []terrain.Part{{Graphic: deck, Visible: true}}
		for along := int8(-5); along <= 5; along++ {
			for across := int8(-2); across <= 2; across++ {
				part := terrain.Part{Graphic: rail, X: across, Y: along, Visible: true}
				if across*across <= 1 && along*along <= 9 {
					part.Graphic = deck
				}
				if facing%2 == 1 {
					part.X, part.Y = part.Y, part.X
				}
				if along != 0 || across*across == 1 {
					parts = append(parts, part)
				}
			}
		}
		b.Shape(facing, parts...)
	}
	return b
}

// harbour is a small world with the shipped boats and their scripts.
type harbour struct{ *shardtest.World }

func newHarbour(tb testing.TB, options shardtest.Options) harbour {
	tb.Helper()
	added := options.Files
	options.Files = map[string]string{
		"templates/items/goods.toml": `item = [{ id = "apple", name = "apple", item_id = 0x09D0, weight = 1, stackable = false }]`,
		"templates/mobiles/m.toml":   `mobile = [{ id = "dog", name = "dog", body = 0xD9, hits = 10 }]`,
	}
	for _, name := range []string{
		"templates/items/boats.toml", "scripts/boats/ship.lua", "scripts/boats/orders.lua", "scripts/common/behaviour.lua", "scripts/common/skill_use.lua",
		"scripts/items/boat_deed.lua", "scripts/items/boat_plank.lua", "scripts/items/tillerman.lua", "scripts/items/key.lua",
	} {
		text, err := fs.ReadFile(content.Default(), name)
		if err != nil {
			tb.Fatal(err)
		}
		options.Files[name] = string(text)
	}
	maps.Copy(options.Files, added)
	if options.Land == nil {
		options.Land = coast(256).Atlas()
	}
	return harbour{shardtest.New(tb, options)}
}

// named is the thing whose serial a Lua expression gives.
func (h harbour) named(expression string, args ...any) shardtest.Thing {
	h.T.Helper()
	serial, err := strconv.Atoi(h.Lua("return "+expression, args...))
	if err != nil {
		h.T.Fatalf("%s %v gave no serial: %v", expression, args, err)
	}
	return h.Thing(h.Store.Find(components.Serial(serial)))
}

// ship is a boat and its parts.
type ship struct{ shardtest.Thing }

func (h harbour) part(s ship, name string) shardtest.Thing {
	h.T.Helper()
	return h.named("boat.info(%v).%s", s, name)
}

// launch makes a small boat for a player, without the deed's script.
func (h harbour) launch(owner shardtest.Thing, at geo.Point) ship {
	h.T.Helper()
	return ship{h.named(`(function(deed) return assert(boat.launch(deed, %[1]v, %[2]d, %[3]d, ecs.get(deed, "boat_design"))) end)(item.create_in(%[1]v, "small_boat_deed"))`,
		owner, at.X, at.Y)}
}

// embark launches a boat at the mooring, with its anchor up and its owner astern of the mast.
func (h harbour) embark(owner *shardtest.Player) ship {
	h.T.Helper()
	s := h.launch(owner.Thing, mooring)
	h.Lua("boat.set_anchor(%v, false)", s)
	owner.Teleport(h.onDeck(s, 0, 1))
	return s
}

// onDeck is a point so many tiles east and south of the mast.
func (h harbour) onDeck(s ship, east, south int) geo.Point {
	at := h.Where(s.Thing)
	return geo.Point{X: at.X + east, Y: at.Y + south, Z: deckLevel}
}

// order has a player speak, and waits until a boat has had the time for one move.
func (h harbour) order(p *shardtest.Player, text string, keywords ...uint16) {
	h.T.Helper()
	p.Do(p.Say(text, keywords...))
	h.Run(tileTime + h.Clock.Interval())
}

func (h harbour) use(p *shardtest.Player, thing shardtest.Thing) {
	h.T.Helper()
	p.Do(p.Use(thing.Serial))
	h.Tick()
}

func (h harbour) told(p *shardtest.Player, text string) {
	h.T.Helper()
	if !p.Heard(text) {
		h.T.Errorf("%q was not heard, but %v", text, bot.Get(p.Bot, func(v *bot.View) any { return v.Journal }))
	}
}

func (h harbour) liesAt(thing shardtest.Thing, want geo.Point) {
	h.T.Helper()
	if got := h.Where(thing); got != want {
		h.T.Errorf("%v is at %v, want %v", thing, got, want)
	}
}

// agrees checks that a client has each of some things where the shard has it.
func (h harbour) agrees(p *shardtest.Player, things ...shardtest.Thing) {
	h.T.Helper()
	for _, thing := range things {
		seen := bot.Get(p.Bot, func(v *bot.View) geo.Point {
			if m, isMobile := v.Mobiles[thing.Serial]; isMobile {
				return m.At
			} else if thing.Serial == v.Self.Serial {
				return v.Self.At
			}
			return v.Items[thing.Serial].At
		})
		if seen != h.Where(thing) {
			h.T.Fatalf("%v sees %v at %v, and it is at %v", p.Thing, thing, seen, h.Where(thing))
		}
	}
}
