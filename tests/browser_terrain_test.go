package tests

import (
	"slices"
	"sync"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func TestTerrainAndRoutesGoOnlyToBrowsersNearbyAndWithinABudget(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	var mu sync.Mutex
	var blocks []geo.Point
	var routes []uo.Route
	ann := w.Connect(bot.Options{Account: "ann", OnPacket: func(packet uo.ServerPacket) {
		mu.Lock()
		defer mu.Unlock()
		switch p := packet.(type) {
		case uo.TerrainBlock:
			blocks = append(blocks, geo.Point{X: p.X, Y: p.Y})
		case uo.Route:
			routes = append(routes, p)
		}
	}})
	expect := func(when string, blocksMin, blocksMax, routeCount int) {
		t.Helper()
		mu.Lock()
		defer mu.Unlock()
		if len(blocks) < blocksMin || len(blocks) > blocksMax || len(routes) != routeCount {
			t.Fatalf("%s: %d blocks and %d routes", when, len(blocks), len(routes))
		}
	}
	route := func(tiles int) error {
		return ann.Send(uo.RouteRequest{To: geo.Point{X: shardtest.Start.X + tiles, Y: shardtest.Start.Y}})
	}
	ann.Do(ann.Create(uo.CreateCharacter{Name: "Ann", Race: uo.Human}))
	ann.Entered()
	ann.Do(route(3))
	expect("for a UO client", 0, 0, 0)

	ann.Do(ann.Send(uo.BrowserHello{}))
	expect("after one tick", 1, 6, 0)
	for _, tiles := range []int{2, 3, 4, 40} {
		ann.Do(route(tiles))
	}
	w.Run(2 * time.Second)
	expect("at rest", 81, 81, 2)
	centre := geo.Point{X: shardtest.Start.X / 8, Y: shardtest.Start.Y / 8}
	if blocks[0] != centre || slices.ContainsFunc(blocks, func(b geo.Point) bool { return b.Distance(centre) > 4 }) {
		t.Errorf("the blocks round %v were %v", centre, blocks)
	}
	if !slices.Equal(routes[0].Steps, []geo.Direction{geo.East, geo.East}) || len(routes[1].Steps) > 0 {
		t.Errorf("the routes to 2 and to 40 tiles east were %v", routes)
	}

	ann.Walk(geo.East, 8)
	w.Run(time.Second)
	expect("a block farther east", 90, 90, 2)
}
