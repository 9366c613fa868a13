package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/tests/shardtest"
)

// shippedDungeons has the entrance of each, and its master.
var shippedDungeons = []struct {
	name, master string
	stairs       geo.Point
}{
	{"The Old Crypt", "pale_abbot", geo.Point{X: 1306, Y: 1992, Z: 5}},
	{"The Delvings", "delving_king", geo.Point{X: 2671, Y: 687, Z: 5}},
	{"The Ember Deep", "cindermaw", geo.Point{X: 1798, Y: 2943, Z: -20}},
}

// explorer is a player whom monsters do not see, so that no fight bars the ladders.
type explorer struct {
	*shardtest.World
	ann *shardtest.Player
}

func newExplorer(t *testing.T) explorer {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	e := explorer{w, w.Join("Ann")}
	w.Expect("true", "mobile.set_hidden(%v, true)", e.ann.Thing)
	return e
}

// onLevel finds the items of the level that Ann is on whose template begins so.
func (e explorer) onLevel(prefix string) (found []shardtest.Thing) {
	at := e.Where(e.ann.Thing)
	west := at.X - (at.X-5200)%96
	serials := e.Lua(`local found = {}
		for _, s in ipairs(world.items_in_range(0, %d, 4050, 24)) do
			if item.template(s):find(%q, 1, true) == 1 then found[#found + 1] = s end
		end
		return table.unpack(found)`, west+24, prefix)
	for _, serial := range strings.Fields(serials) {
		var thing shardtest.Thing
		_, _ = fmt.Sscan(serial, &thing.Serial)
		found = append(found, e.Again(thing))
	}
	return found
}

// goBeside puts Ann south of a point, if she could have walked there.
func (e explorer) goBeside(p geo.Point) {
	e.T.Helper()
	from, to := e.Where(e.ann.Thing), p.Moved(geo.South)
	e.Expect("true", "world.find_path(0, %d, %d, %d, %d, %d, %d) ~= nil", from.X, from.Y, from.Z, to.X, to.Y, to.Z)
	e.ann.Teleport(to)
	e.Run(time.Second)
}

// take steps onto stairs or a ladder.
func (e explorer) take(way geo.Point) {
	e.T.Helper()
	e.goBeside(way)
	e.ann.Walk(geo.North, 1)
	e.Until(2*time.Second, fmt.Sprint("the way at ", way), func() bool { return e.Where(e.ann.Thing).Distance(way) > 2 })
	e.Lua("mobile.set_hidden(%v, true)", e.ann.Thing) // the step has revealed her
}

func TestEachDungeonIsWalkedToItsMasterAndOutAgain(t *testing.T) {
	e := newExplorer(t)
	for _, d := range shippedDungeons {
		e.ann.Teleport(geo.Point{X: d.stairs.X + 30, Y: d.stairs.Y + 6, Z: d.stairs.Z})
		e.take(d.stairs)
		for level := 1; level <= 3; level++ {
			e.Expect(d.name+" 26", "mobile.region(%v), mobile.light(%[1]v)", e.ann.Thing)
			chests := e.onLevel("dungeon_chest")
			if len(chests) != 3 {
				t.Fatalf("%s, level %d has %d chests", d.name, level, len(chests))
			}
			for _, chest := range chests {
				e.goBeside(e.Where(chest))
				e.ann.Do(e.ann.Use(chest.Serial))
				e.Until(time.Second, "treasure", func() bool {
					return e.ann.Is(func(v *bot.View) bool { return len(v.Contents(chest.Serial)) >= 2 })
				})
			}
			if level < 3 {
				e.take(e.Where(e.onLevel("stairs_down")[0]))
			}
		}
		for _, ladder := range e.onLevel("ladder_up") {
			if at := e.Where(ladder); at.Y > 4036 || (at.X-5200)%96 > 7 {
				e.take(at)
			}
		}
		if at := e.Where(e.ann.Thing); at.Distance(d.stairs) > 2 {
			t.Errorf("the master's ladder of %s leads to %v", d.name, at)
		}
	}
}

func TestAGhostClimbsOutOfTheDeepestLevelByDoubleClicks(t *testing.T) {
	e := newExplorer(t)
	e.ann.Teleport(geo.Point{X: 5200 + 2*96 + 7, Y: 4037, Z: -60})
	e.Expect("true", "mobile.kill(%v)", e.ann.Thing)
	for range 3 {
		for _, ladder := range e.onLevel("ladder_up") {
			if at := e.Where(ladder); (at.X-5200)%96 == 7 {
				e.goBeside(at)
				e.ann.Do(e.ann.Use(ladder.Serial))
				e.Run(time.Second)
			}
		}
	}
	e.Expect("Britain", "mobile.region(%v)", e.ann.Thing)
}

func TestTheDungeonsFillBelowTheSeaAndTheirMastersLeavePrizes(t *testing.T) {
	e := newExplorer(t)
	fillRegions(e.World, func(r *template.Spawn) bool { return strings.HasSuffix(r.File, "dungeons.toml") })
	masters := map[string]shardtest.Thing{}
	for _, npc := range npcsOf(e.World) {
		if at := e.Where(npc); at.X >= 5200 {
			if masters[e.Kinds.Mobile(npc.Entity).ID] = npc; at.Z != -60 {
				t.Errorf("something stands at %v", at)
			}
		}
	}
	for i, prize := range []string{"abbots_crozier", "kings_maul", "ember_blade"} {
		master := masters[shippedDungeons[i].master]
		at := e.Where(master)
		e.Expect("true", "mobile.kill(%v)", master)
		e.Run(time.Second)
		e.Expect("1", "#item.find(world.items_in_range(0, %d, %d, 0)[1], %q)", at.X, at.Y, prize)
	}
}
