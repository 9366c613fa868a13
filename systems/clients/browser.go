package clients

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/terrain"
	"moonstone/net/uo"
)

const (
	// terrainRadius is how many blocks each way a browser is sent, besides the one that it is in.
	terrainRadius = 4
	// blocksPerTickMax is how many blocks a tick sends one browser. The rest wait, farthest last.
	blocksPerTickMax = 6
	// routeRadius keeps a route, in tiles, to the terrain that the browser has been sent.
	routeRadius = terrainRadius * terrain.BlockSize
	// routeWorkMax bounds one search. Past it, the route ends at the nearest place that was reached.
	routeWorkMax = 6000
	// ticksPerRoute spaces a browser's searches. A request waits, and gives way to a later one.
	ticksPerRoute = 5
)

// blocksByNearness is the offset of each block that a browser is sent.
var blocksByNearness = func() (offsets []geo.Point) {
	for y := -terrainRadius; y <= terrainRadius; y++ {
		for x := -terrainRadius; x <= terrainRadius; x++ {
			offsets = append(offsets, geo.Point{X: x, Y: y})
		}
	}
	slices.SortStableFunc(offsets, func(a, b geo.Point) int { return cmp.Compare(a.X*a.X+a.Y*a.Y, b.X*b.X+b.Y*b.Y) })
	return offsets
}()

var searchers = sync.Pool{New: func() any { return new(nav.Searcher) }}

// browser is what is kept for a client that has no UO files.
type browser struct {
	centre    geo.Place          // the block that the player was last in
	sent      map[geo.Point]bool // the blocks round it that the client has
	asked     map[uint16]bool    // the graphics that it has been told about
	catalog   *template.Catalog  // which described them
	route     *uo.RouteRequest
	routeWait int // in ticks
}

func handleBrowser(t *Table) {
	handleOn(t, anyScreen, func(c *Client, _ uo.BrowserHello) {
		if c.browser == nil {
			c.browser = &browser{sent: map[geo.Point]bool{}, asked: map[uint16]bool{}, catalog: c.Kinds.Catalog()}
			t.BrowserCame.Emit(c)
		}
	})
	Handle(t, FromBrowser(func(c *Client, p uo.TileQuery) {
		if !p.Land {
			c.browser.asked[p.ID] = true
		}
		Send(c, c.tileInfo(p))
	}))
	Handle(t, FromBrowser(func(c *Client, p uo.RouteRequest) { c.browser.route = &p }))
}

// IsBrowser reports whether this is the browser client, which has no UO files.
func (c *Client) IsBrowser() bool { return c.browser != nil }

// FromBrowser limits a handler to the packets of browsers.
func FromBrowser[P uo.ClientPacket](handler func(c *Client, p P)) func(*Client, P) {
	return func(c *Client, p P) {
		if c.IsBrowser() {
			handler(c, p)
		}
	}
}

func (c *Client) tileInfo(query uo.TileQuery) uo.TileInfo {
	if query.Land {
		land := c.Space.Facet(c.facet).Terrain.Tiles().Land(query.ID)
		return uo.TileInfo{TileQuery: query, Flags: uint32(land.Flags), Name: land.Name}
	}
	item := c.Kinds.Graphic(query.ID)
	return uo.TileInfo{TileQuery: query, Flags: uint32(item.Flags), Height: item.Height, Name: item.Name}
}

// writeBrowser runs on a worker, as write does.
func (c *Client) writeBrowser() {
	b, at := c.browser, c.Store.Position.Get(c.player).Place()
	if at.Facet != c.facet {
		return // until the client has been told of the new facet
	}
	c.sendTerrain(at)
	c.redescribe()
	if b.routeWait = max(0, b.routeWait-1); b.route != nil && b.routeWait == 0 {
		Send(c, uo.Route{From: at.Point, Steps: c.findRoute(at, *b.route)})
		b.route, b.routeWait = nil, ticksPerRoute
	}
}

// redescribe follows a reload, whose templates may give their graphics other shapes.
func (c *Client) redescribe() {
	b, catalog := c.browser, c.Kinds.Catalog()
	if b.catalog == catalog {
		return
	}
	for _, item := range slices.Concat(b.catalog.Items, catalog.Items) {
		if graphic := uint16(item.Graphic); b.asked[graphic] && (item.Shape.Given() || item.IsScenery()) {
			Send(c, c.tileInfo(uo.TileQuery{ID: graphic}))
		}
	}
	b.catalog = catalog
}

func (c *Client) sendTerrain(at geo.Place) {
	b := c.browser
	centre := geo.Place{Point: geo.Point{X: at.X / terrain.BlockSize, Y: at.Y / terrain.BlockSize}, Facet: at.Facet}
	if centre != b.centre {
		maps.DeleteFunc(b.sent, func(block geo.Point, _ bool) bool {
			return !centre.Within(geo.Place{Point: block, Facet: b.centre.Facet}, terrainRadius)
		})
		b.centre = centre
	}
	land := c.Space.Facet(at.Facet).Terrain
	most := min(len(b.sent)+blocksPerTickMax, len(blocksByNearness))
	for i := 0; len(b.sent) < most; i++ {
		block := geo.Point{X: centre.X + blocksByNearness[i].X, Y: centre.Y + blocksByNearness[i].Y}
		if !b.sent[block] && land.Contains(block.X*terrain.BlockSize, block.Y*terrain.BlockSize) {
			Send(c, wireBlock(land, block))
		}
		b.sent[block] = true
	}
}

func wireBlock(land *terrain.Map, at geo.Point) uo.TerrainBlock {
	block := land.Block(at.X, at.Y)
	packet := uo.TerrainBlock{X: at.X, Y: at.Y, Statics: make([]uo.BlockStatic, len(block.Statics))}
	for i, tile := range block.Land {
		packet.Land[i] = uo.BlockLand{ID: tile.ID, Z: int(tile.Z)}
	}
	for i, s := range block.Statics {
		packet.Statics[i] = uo.BlockStatic{Graphic: s.Graphic, Hue: s.Hue, Tile: s.Y*terrain.BlockSize + s.X, Z: int(s.Z)}
	}
	return packet
}

func (c *Client) findRoute(from geo.Place, wish uo.RouteRequest) []geo.Direction {
	if from.Distance(wish.To) > routeRadius || !c.Space.Contains(geo.Place{Point: wish.To, Facet: from.Facet}) {
		return nil
	}
	grid := c.Space.Facet(from.Facet).Grid
	request := nav.Request{
		From: from.Point, To: wish.To, Within: wish.Within, Mover: c.Kinds.Mover(c.Store.Mobile.Get(c.player)) | nav.OpensDoors,
		Window: geo.Around(from.Point, routeRadius), MaxWork: routeWorkMax, Partial: true,
	}
	// The client points at what it drew, which on a slope or a stair is not quite where one stands.
	if z, ok := grid.StandingZ(wish.To.X, wish.To.Y, wish.To.Z+nav.StoreyHeight/2, request.Mover); ok {
		request.To.Z = z
	}
	searcher := searchers.Get().(*nav.Searcher)
	defer searchers.Put(searcher)
	route := searcher.Find(grid, request, nil)
	if route.Outcome != nav.Found && request.Mover&nav.PassesDoors == 0 {
		// A locked door may open for this player, who is otherwise told why at the door.
		request.Mover |= nav.PassesDoors
		if pastLocks := searcher.Find(grid, request, nil); pastLocks.Outcome == nav.Found {
			return pastLocks.Steps
		}
	}
	return route.Steps
}
