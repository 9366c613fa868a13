package bench

import (
	"fmt"
	"math"

	"moonstone/cmd/moonstone/shard"
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/random"
	"moonstone/engine/spatial"
	"moonstone/systems/factory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/space"
)

const (
	// tilesPerNPC is the density of every run: the area grows with the population.
	tilesPerNPC = 20
	// huntersPerPlayer is how many NPCs there are to each player in the hunt.
	huntersPerPlayer = 50
	// margin is how far beyond the area the terrain is baked, for those who stray.
	margin = 48
)

// crowd is the population of a run, and the area of Felucca that it stands in.
type crowd struct {
	world   *shard.Shard
	facet   *space.Facet
	kind    *template.Mobile
	npcs    int
	hunting bool
	area    geo.Rect
	stream  random.Stream
	players []ecs.Entity
}

func newCrowd(world *shard.Shard, options Options) (*crowd, error) {
	c := &crowd{
		world: world, facet: world.Space.Facet(geo.Felucca), kind: world.Kinds.Catalog().Mobile(options.Scenario),
		npcs: options.NPCs, hunting: options.Scenario == "hunt", stream: random.New(options.Seed, 1),
	}
	width, height := c.facet.Terrain.Size()
	if most := width * height / tilesPerNPC; c.npcs < 1 || c.npcs > most {
		return nil, fmt.Errorf("--npcs must be from 1 to %d, which fills Felucca at one NPC to %d tiles", most, tilesPerNPC)
	}
	if c.kind == nil {
		return nil, fmt.Errorf("there is no scenario %q", options.Scenario)
	}
	// A square as near as it can be to the start, where there is always dry land.
	tall := min(height, int(math.Ceil(math.Sqrt(float64(c.npcs*tilesPerNPC)))))
	wide := min(width, (c.npcs*tilesPerNPC+tall-1)/tall)
	start := world.Roster.StartPlace()
	x, y := min(max(0, start.X-wide/2), width-wide), min(max(0, start.Y-tall/2), height-tall)
	c.area = geo.Rect{X1: x, Y1: y, X2: x + wide - 1, Y2: y + tall - 1}
	return c, nil
}

// bake has the area's terrain baked as the NPCs would, so that its memory can be counted apart.
func (c *crowd) bake() {
	mover := kind.MoverOf(c.kind)
	for y := c.area.Y1 - margin; y <= c.area.Y2+margin; y += spatial.SectorSize / 2 {
		for x := c.area.X1 - margin; x <= c.area.X2+margin; x += spatial.SectorSize / 2 {
			if !c.facet.Terrain.Contains(x, y) {
				continue
			}
			p := geo.Point{X: x, Y: y, Z: c.facet.Grid.GroundZ(x, y)}
			c.facet.Grid.Step(p, geo.East, mover)
			if c.hunting {
				c.facet.Grid.Step(p, geo.East, nav.Walks)
				c.facet.Grid.MayReach(p, p.Moved(geo.East), mover)
				c.facet.Sight.Between(p, p.Moved(geo.East))
			}
		}
	}
}

func (c *crowd) populate() {
	for range c.npcs {
		c.world.Factory.NPC(c.kind, c.freeSpot())
	}
	for c.hunting && len(c.players)*huntersPerPlayer < c.npcs {
		player := c.world.Factory.Character(factory.Character{Name: "Prey"}, components.Player{}, nil)
		c.world.Space.Put(player, components.PositionAt(c.freeSpot(), geo.North))
		c.players = append(c.players, player)
	}
}

func (c *crowd) freeSpot() geo.Place {
	for {
		x, y := c.stream.Between(c.area.X1, c.area.X2), c.stream.Between(c.area.Y1, c.area.Y2)
		z, ok := c.facet.Grid.StandingZ(x, y, c.facet.Grid.GroundZ(x, y), kind.MoverOf(c.kind))
		if spot := (geo.Place{Point: geo.Point{X: x, Y: y, Z: z}}); ok && !c.world.Movement.Occupied(spot) {
			return spot
		}
	}
}

// movePlayers walks each player at a client's pace, by a client's rules, turning now and then.
func (c *crowd) movePlayers() {
	period := int(c.world.Clock.Ticks(movement.WalkTime))
	for i := int(c.world.Clock.Now()) % period; i < len(c.players); i += period {
		player := c.players[i]
		at := *c.world.Store.Position.Get(player)
		ahead := at.Point().Moved(at.Facing)
		if c.stream.IntN(8) == 0 || !c.area.Contains(ahead.X, ahead.Y) || !c.world.Movement.Walk(player, at.Facing, false) {
			c.world.Movement.Turn(player, geo.Direction(c.stream.IntN(geo.Directions)))
		}
	}
}
