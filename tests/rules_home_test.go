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
