package tests

import (
	"strings"
	"testing"

	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

func TestTheBrowserDrawsAndWalksWhatOnlyTemplatesDescribe(t *testing.T) {
	var walls, roof [][2]int
	for i := range 25 {
		tile := [2]int{i%5 + 2, i/5 - 2}
		if roof = append(roof, tile); (i < 5 || i >= 20 || i%5 == 0 || i%5 == 4) && tile != [2]int{2, 0} {
			walls = append(walls, tile)
		}
	}
	const hut = `item = [{ id = "wall", name = "stone wall", item_id = 0x3001, solid = true }, { id = "boards", name = "wooden boards", item_id = 0x3002, floor = true, height = 1 }]`
	s := newBrowserScene(t, shardtest.Options{Files: map[string]string{
		shapesFile: hut,
		decorFile: decoration("template = 'wall'", walls...) + decoration("template = 'boards'", [2]int{4, 0}) +
			strings.ReplaceAll(decoration("template = 'boards'", roof...), ", 0], ", ", 20], ") +
			decoration("type = 'IronGate'\nprops.facing = 'south_cw'", [2]int{2, 0}) + decoration("type = 'LampPost1'\nitem_id = 0xB20", [2]int{-2, 2}) +
			decoration("type = 'Sign'\nitem_id = 0xBD2\nprops.name = 'The Hut'", [2]int{-2, -2}),
	}})
	s.enter()
	drawnAbove := func() int {
		return chromium.Eval[int](s.page, browserView+".drawn.filter(e => e.thing.serial && e.thing.z >= 20).length")
	}
	s.page.Until("the upper floor to be drawn", func() bool { return drawnAbove() == len(roof) })
	s.shoot("built-outside")
	s.page.Await("!(await import('/js/walk.js')).walkTo({x: 104, y: 100, z: 1})")
	s.arrive(fromStart(4, 0).Raised(1))
	s.page.Until("the upper floor to be cut away", func() bool { return drawnAbove() == 0 })
	s.shoot("built-inside")

	if err := s.Save(map[string]string{shapesFile: strings.Replace(hut, "solid = true", "solid = true, height = 5", 1)}).Err(); err != nil {
		t.Fatal(err)
	}
	s.page.Await("(await import('/js/terrain.js')).tileInfo(0x3001).height === 5 && (await import('/js/terrain.js')).described()")
}
