package bench

import (
	"fmt"
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/random"
	"moonstone/engine/spatial"
	"moonstone/engine/tick"
	"moonstone/shard"
	"moonstone/systems/factory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/space"
)

const (
	// tilesPerNPC is the density of every run: the area grows with the population.
	tilesPerNPC = 20
	// margin is how far beyond the area the terrain is baked, for those who stray.
	margin = 48
	// triesMax is how many tiles are tried for one mobile before the area counts as full.
	triesMax = 10_000
)

// ErrPopulation is the error of a population that the map cannot hold.
var ErrPopulation = fmt.Errorf("--npcs must be from 1 to %d, which fills Felucca at one NPC to %d tiles", NPCsMax(), tilesPerNPC)

// NPCsMax is the largest population.
func NPCsMax() int {
	width, height := geo.Felucca.Size()
	return width * height / tilesPerNPC
}

// crowd is the population of a run, and the area of Felucca that it stands in.
type crowd struct {
	world *shard.Shard
	facet *space.Facet
	// kinds is drawn from for each NPC.
	kinds         []*template.Mobile
	npcs, walkers int
	area          geo.Rect
	pen           geo.Rect // where nobody is scattered
	stream        random.Stream
	players       []ecs.Entity
	fallen        []*template.Mobile // in a battle, those who are yet to be replaced
	counts        crowdCounts
}

type crowdCounts struct{ playerSteps, spawns, deaths, casts uint64 }

func newCrowd(world *shard.Shard, s scenario, options Options) (*crowd, error) {
	c := &crowd{
		world: world, facet: world.Space.Facet(geo.Felucca), npcs: options.NPCs, walkers: s.players, stream: random.New(options.Seed, 1),
		pen: geo.Rect{X2: -1, Y2: -1},
	}
	var err error
	if c.kinds, err = kindsOf(world.Kinds.Catalog(), s.template, options.Seed); err != nil {
		return nil, err
	}
	if options.Players != nil {
		c.walkers = *options.Players
	} else if s.npcsPerPlayer > 0 {
		c.walkers = (c.npcs + s.npcsPerPlayer - 1) / s.npcsPerPlayer
	}
	c.chooseArea()
	return c, nil
}

// bake has the area's terrain baked as the NPCs would, and the facet's indexes made, so that the memory
// that no NPC accounts for can be counted apart.
func (c *crowd) bake(seeking bool) {
	var nobody ecs.Entity
	for _, index := range []*spatial.Index{c.facet.NPCs, c.facet.Players, c.facet.Items} {
		index.Add(nobody, geo.Point{}) // the first entry makes it
		index.Remove(nobody, geo.Point{})
	}
	var movers []nav.Mover
	for _, t := range c.kinds {
		if mover := kind.MoverOf(t); !slices.Contains(movers, mover) {
			movers = append(movers, mover)
		}
	}
	const spacing, rowsTogether = spatial.SectorSize / 2, 8
	c.world.World().Workers.Each(tick.Shares(c.area.Height()+2*margin, spacing), rowsTogether, func(_, row int) {
		for x, y := c.area.X1-margin, c.area.Y1-margin+row*spacing; x <= c.area.X2+margin; x += spacing {
			if c.facet.Terrain.Contains(x, y) {
				c.bakeAt(geo.Point{X: x, Y: y, Z: c.facet.Grid.GroundZ(x, y)}, movers, seeking)
			}
		}
	})
}

func (c *crowd) bakeAt(p geo.Point, movers []nav.Mover, seeking bool) {
	for _, mover := range movers {
		c.facet.Grid.Step(p, geo.East, mover)
		if seeking {
			c.facet.Grid.MayReach(p, p.Moved(geo.East), mover)
		}
	}
	if seeking {
		c.facet.Grid.Step(p, geo.East, nav.Walks)
		c.facet.Sight.Between(p, p.Moved(geo.East))
	}
}

// scatter puts the NPCs, and then the players, at random in the area.
func (c *crowd) scatter() error {
	for i := range c.npcs {
		t := c.kinds[i%len(c.kinds)]
		spot, ok := c.freeSpot(kind.MoverOf(t))
		if !ok {
			return fmt.Errorf("there is nowhere for %q to stand among the %d by %d tiles: choose another --template, or more --npcs for a larger area",
				t.ID, c.area.Width(), c.area.Height())
		}
		c.world.Factory.NPC(t, spot)
	}
	return c.scatterPlayers()
}

// scatterAlone is scatter in a shard whose spawn regions would add to the population that was asked for.
func (c *crowd) scatterAlone() error {
	c.world.Spawns.Paused = true
	return c.scatter()
}

func (c *crowd) scatterPlayers() error {
	for range c.walkers {
		spot, ok := c.freeSpot(nav.Walks | nav.OpensDoors)
		if !ok {
			return fmt.Errorf("there is no room for %d players among %d NPCs: lower --players", c.walkers, c.npcs)
		}
		c.addPlayer(spot)
	}
	return nil
}

func (c *crowd) addPlayer(spot geo.Place) {
	player := c.world.Factory.Character(factory.Character{Name: "Prey"}, components.Player{}, nil)
	c.world.Space.Put(player, components.PositionAt(spot, geo.North))
	c.players = append(c.players, player)
}

func (c *crowd) freeSpot(mover nav.Mover) (geo.Place, bool) {
	for range triesMax {
		x, y := c.stream.Between(c.area.X1, c.area.X2), c.stream.Between(c.area.Y1, c.area.Y2)
		z, ok := c.facet.Grid.StandingZ(x, y, c.facet.Grid.GroundZ(x, y), mover)
		if spot := (geo.Place{Point: geo.Point{X: x, Y: y, Z: z}}); ok && !c.pen.Contains(x, y) && !c.world.Movement.Occupied(spot) {
			return spot, true
		}
	}
	return geo.Place{}, false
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
		} else {
			c.counts.playerSteps++
		}
	}
}
