package tests

import (
	"fmt"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/tests/shardtest"
)

// clinic is the generated Britain with nobody in it but Ann and the healer, whose house has two storeys.
type clinic struct {
	market
	healer shardtest.Thing
	floor  geo.Point
}

func newClinic(t *testing.T, z int) *clinic {
	t.Parallel()
	files := map[string]string{}
	for _, name := range content.Files(content.Default(), "templates/spawns") {
		files[name] = ""
	}
	files["templates/spawns/felucca/britain.toml"] = fmt.Sprintf(
		`spawn = [{ id = "clinic", mobile_ids = ["healer"], z = %d, areas = [{ x1 = 1347, y1 = 1975, x2 = 1349, y2 = 1977 }] }]`, z)
	w := shardtest.New(t, shardtest.Options{
		Shipped: true, Files: files, Dir: t.TempDir(), Settings: func(s *settings.Settings) { s.World.TickMS = 100 },
	})
	c := &clinic{market: market{w, w.Join("Ann")}}
	homes := w.Store.World.Query(w.Store.Home, w.Store.Spawned)
	w.Until(time.Minute, "the healer", func() bool { return homes.Count() == 1 })
	c.healer = w.Thing(homes.Entities()[0])
	c.floor = w.Where(c.healer)
	return c
}

func (c *clinic) expectHealerHome() {
	c.T.Helper()
	c.Run(90 * time.Second)
	if at := c.Where(c.healer); at.Distance(c.floor) > 2 || at.Z != c.floor.Z {
		c.T.Errorf("the healer is at %v, and her home at %v", at, c.floor)
	}
}

const groundFloor, upperFloor = 7, 30

func TestAHealerWhoStepsOutToAGhostGoesHomeToHerOwnFloor(t *testing.T) {
	c := newClinic(t, groundFloor)
	c.ann.Teleport(geo.Point{X: 1342, Y: 1971, Z: 5})
	c.Lua("mobile.kill(%v) mobile.teleport(%v, 1349, 1977, %d)", c.ann.Thing, c.healer, c.floor.Z)
	c.Until(time.Minute, "her to step out", func() bool { return c.Where(c.healer).X < 1347 })
	c.Lua("mobile.resurrect(%v)", c.ann.Thing)
	c.expectHealerHome()
}

func TestAnNPCOnTheWrongStoreyOfItsHomeGoesBack(t *testing.T) {
	for name, heights := range map[string][2]int{"down": {groundFloor, upperFloor}, "up": {upperFloor, groundFloor}} {
		t.Run(name, func(t *testing.T) {
			c := newClinic(t, heights[0])
			c.Lua("mobile.teleport(%v, 1348, 1976, world.standing_z(0, 1348, 1976, %d))", c.healer, heights[1])
			if c.Where(c.healer).Z == c.floor.Z {
				t.Fatal("the house has one storey")
			}
			c.expectHealerHome()
		})
	}
}

func TestAHomeSavedWithNoHeightGetsThatOfItsRegion(t *testing.T) {
	c := newClinic(t, groundFloor)
	c.Store.Home.Set(c.healer.Entity, components.HomeIn(c.Store.Home.Get(c.healer.Entity).Rect()))
	c.Lua("mobile.teleport(%v, 1348, 1976, world.standing_z(0, 1348, 1976, %d))", c.healer, upperFloor)
	c.Restart()
	c.ann, c.healer = c.Rejoin("Ann"), c.Again(c.healer)
	c.expectHealerHome()
}

func TestScriptsFindTheNearestRegionThatSpawnsAScript(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{
		"scripts/mobiles/nurse.lua":    "nurse = {}",
		"templates/mobiles/m.toml":     `mobile = [{ id = "nurse", body = 400, script_id = "nurse" }, { id = "rat", body = 238 }]`,
		"templates/npc_lists/all.toml": `npc_list = [{ id = "folk", entries = [{ mobile_id = "rat" }, { mobile_id = "nurse" }] }]`,
		"templates/spawns/felucca/s.toml": `spawn = [
			{ id = "rats", mobile_ids = ["rat"], areas = [{ x1 = 10, y1 = 10, x2 = 10, y2 = 10 }] },
			{ id = "shut", mobile_ids = ["nurse"], max = 0, areas = [{ x1 = 20, y1 = 20, x2 = 20, y2 = 20 }] },
			{ id = "camp", npc_list_ids = ["folk"], areas = [{ x1 = 200, y1 = 9, x2 = 200, y2 = 9 }, { x1 = 40, y1 = 50, x2 = 44, y2 = 54 }] },
			{ id = "ward", mobile_ids = ["nurse"], areas = [{ x1 = 90, y1 = 90, x2 = 90, y2 = 90 }] }]`,
	}})
	w.Lua("near = spawns.nearest('felucca', 0, 0, 'nurse')")
	w.Expect("camp 42 52 ward", "near.id, near.x, near.y, spawns.nearest(0, 99, 99, 'nurse').id")
	w.Expect("nil nil", "spawns.nearest('trammel', 0, 0, 'nurse'), spawns.nearest(0, 0, 0, 'leech')")
}
