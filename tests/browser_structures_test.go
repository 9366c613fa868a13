package tests

import (
	"fmt"
	"testing"

	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/generate"
	"moonstone/engine/terrain/terraintest"
	"moonstone/tests/shardtest"
)

func TestTheBrowserPlacesAHouseAndWalksAndAimsInIt(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{
		Land:  terraintest.New(256, 256).Atlas().WithTiles(generate.New(1).Atlas().Tiles()),
		Files: map[string]string{"templates/items/manor.toml": `item = [{ id = "manor", name = "manor", multi = 0x76 }]`},
	})
	s.enter()
	const structures = "(await import('/js/structures.js')).structures"
	cursor, manor := fromStart(2, -2), fromStart(5, -9)
	in := func(x, y, z int) geo.Point { return geo.Point{X: manor.X + x, Y: manor.Y + y, Z: z} }
	awaitHighest := func(z int) { s.page.Await("Math.max(...%s.drawn.map(e => e.thing.z)) == %d", browserView, z) }

	s.Lua(`structure.ask_place(%v, 0x76, function(at) manor = item.create("manor", at.map, at.x, at.y, at.z) end, { offset_x = -3, offset_y = 7 })`, s.ann)
	s.page.Find("#aiming", "Choose a place")
	s.page.Hover(s.onPage(cursor))
	s.page.Await("(p => p?.x == %d && p.y == %d)((await import('/js/placement.js')).site)", cursor.X, cursor.Y)
	s.page.Await("(await import('/js/art/shapes.js')).paintedParts((await import('/js/shapes.js')).shapeOf(0x76), 0)")
	s.shoot("house-preview")
	s.page.Click(s.onPage(cursor))
	s.awaitLua(fmt.Sprint(manor.X, ",", manor.Y), `manor and item.location(manor).x .. "," .. item.location(manor).y`)
	awaitHighest(59)
	s.shoot("house-outside")

	s.page.Click(s.onPage(in(-3, 4, 7)))
	s.arrive(in(-3, 4, 7))
	awaitHighest(22) // the top stair
	s.shoot("house-inside")
	s.page.Click(s.onPage(in(1, 1, 27)))
	s.arrive(in(1, 1, 24))
	awaitHighest(27)
	s.page.Click(s.onPage(in(-1, 2, 27)))
	s.arrive(in(-1, 2, 27))
	s.shoot("house-upstairs")

	s.Lua(`target.pick_location(%v, function(at) aimed = table.concat({ at.x, at.y, at.z }, ",") end)`, s.ann)
	s.page.Find("#aiming", "Choose a target")
	floor := in(-5, 1, 27)
	s.page.Click(s.onPage(floor))
	s.awaitLua(fmt.Sprint(floor.X, ",", floor.Y, ",", floor.Z), "aimed")

	// It is seen from as far as its edge is in range, and no farther.
	edge := in(6+settings.Default().Ultima.World.ViewRange, 0, 0)
	for _, beyond := range []int{0, 1, 0} {
		s.teleport(geo.Point{X: edge.X + beyond, Y: edge.Y})
		s.page.Await("%s.size == %d", structures, 1-beyond)
	}
	s.Lua("item.delete(manor)")
	s.page.Await("%s.size == 0", structures)
}

func TestAFingerLaunchesABoatAtADockAndSteersIt(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Shipped: true})
	s.page.BecomePhone(800, 700)
	s.enter()
	s.page.Tap(s.page.Find("button", "Got it"))
	dock := generate.New(1).Docks()[0]
	s.teleport(geo.Point{X: dock.Jetty.X1, Y: dock.Berth.Y, Z: dock.Berth.Z + 2})
	s.page.Await("(await import('/js/map/marks.js')).marks().some(mark => mark.kind == 'dock' && mark.y == %d)", dock.Shore.Y)
	use := func(serial string) { s.page.Await("!(await import('/js/actions.js')).use(%s)", serial) }

	use(s.Lua(`return item.create_in(%v, "small_boat_deed")`, s.ann))
	s.page.Find("#aiming", "again to confirm")
	s.page.Tap(s.onPage(dock.Berth))
	s.page.Await("(await import('/js/placement.js')).site?.x == %d", dock.Berth.X)
	s.page.Await("(await import('/js/shapes.js')).shapeOf(3)") // which faces west, and is fetched ahead
	s.shoot("boat-preview")
	s.page.Tap(s.onPage(dock.Berth))
	s.awaitLua("true", "boat.at(0, %d, %d, -2) ~= nil", dock.Berth.X, dock.Berth.Y+1)
	s.teleport(geo.Point{X: dock.Berth.X, Y: dock.Berth.Y + 3, Z: -2})
	s.Lua("ship = boat.of(%v) boat.set_anchor(ship, false)", s.ann)
	s.page.Await("(await import('/js/terrain.js')).described()")
	s.shoot("boat-moored")

	aboard := s.Where(s.ann)
	use(s.Lua("return boat.info(ship).tillerman"))
	s.page.Find("#helm", "Steer")
	// Once under way, each frame notes how far Ann is drawn from the mast, and whether she is between tiles.
	s.page.Await(`(await import('/js/events.js')).frame.on(((scene, player, terrain) => now => {
		if (player.x > %d) return;
		const ann = scene.drawn.find(e => e.thing.serial == player.serial);
		const mast = scene.drawn.find(e => e.thing.graphic && terrain.tileInfo(e.thing.graphic).name == 'mast');
		(window.gaps ??= new Set()).add(Math.round(ann.px - mast?.px));
		window.glided ||= player.drawnAt(now).x != player.x;
	})(%s, %s.player, await import('/js/terrain.js'))) || true`, aboard.X-5, browserView, browserWorld)
	west := s.onPage(geo.Point{X: aboard.X - 6, Y: aboard.Y, Z: aboard.Z})
	s.page.Touch(west)
	s.page.Until("the boat to sail west", func() bool { return s.Where(s.ann).X < aboard.X-8 })
	s.page.Await("window.glided")
	s.shoot("boat-sailing")
	s.page.Lift()
	s.awaitLua("false", "boat.info(ship).under_way")
	s.rest()
	s.page.Await("window.gaps.size == 1 && !window.gaps.has(NaN)")
	s.Expect("true", "boat.of(%v) == ship", s.ann)
}
