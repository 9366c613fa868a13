package bench

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/random"
	"moonstone/engine/terrain/generate"
	"moonstone/shard"
)

const (
	// Every other bot is in a town, and of those one in capitalOneIn is in Britain.
	capitalOneIn = 5
	// partySize is how many bots in the wild begin together.
	partySize = 4
	// townReach is how far from its moongate a town goes, and spread how far from its place a bot may begin.
	townReach, spread = 32, 12
	// stalledTicks is how long the regions may place nothing before they count as full.
	stalledTicks = 200
)

// scaleRegions makes the regions' populations add up to npcs, in the proportions that they have.
// A region of one, such as a banker's, stays so.
func scaleRegions(regions []*template.Spawn, npcs int) {
	weight := 0
	var scaled []*template.Spawn
	for _, region := range regions {
		switch {
		case len(region.Items) > 0:
		case region.Max == 1 && npcs > 0:
			npcs--
		default:
			scaled, weight = append(scaled, region), weight+region.Max
		}
	}
	for _, region := range scaled {
		share := npcs * region.Max / max(1, weight)
		npcs, weight, region.Max = npcs-share, weight-region.Max, share
	}
}

// fill has the regions spawn the whole population, and saves it. The largest takes on what the
// others have no room for.
func (h *hosted) fill(ctx context.Context) error {
	regions := h.Spawns.Regions()
	largest := slices.MaxFunc(regions, func(a, b *template.Spawn) int { return cmp.Compare(a.Max, b.Max) })
	for h.Spawns.Fill(regions); h.npcs() < h.options.NPCs; {
		before := h.npcs()
		for range stalledTicks {
			h.Tick()
		}
		if err := h.stopped(ctx); err != nil {
			return err
		}
		if h.npcs() > before {
			continue
		}
		if largest == nil {
			return fmt.Errorf("the spawn regions have room for only %d NPCs: lower --npcs", before)
		}
		largest.Max += h.options.NPCs - before
		h.Spawns.Fill([]*template.Spawn{largest})
		largest = nil
	}
	return h.Saver.Checkpoint()
}

// places spreads the bots over the world: half in the towns, and half in parties in the wild.
type places struct {
	world   *shard.Shard
	stream  random.Stream
	towns   []geo.Place // the moongates that have NPCs about them
	wild    []geo.Place // where each of the other NPCs stands
	party   geo.Place
	settled map[ecs.Entity]bool
}

func newPlaces(world *shard.Shard, seed uint64) *places {
	p := &places{world: world, stream: random.New(seed, 1), settled: map[ecs.Entity]bool{}}
	for _, town := range generate.New(seed).Towns() {
		if len(world.Space.Facet(town.Place.Facet).NPCs.Near(nil, town.Place.Point, townReach)) > 0 {
			p.towns = append(p.towns, town.Place)
		}
	}
	for _, npc := range world.Store.World.Query(world.Store.Mind, world.Store.Position).Entities() {
		at := world.Store.Position.Get(npc).Place()
		if !slices.ContainsFunc(p.towns, func(town geo.Place) bool { return town.Within(at, townReach) }) {
			p.wild = append(p.wild, at)
		}
	}
	return p
}

// settleNewcomers teleports the bots that have just entered the world.
func (p *places) settleNewcomers() {
	for visitor := range p.world.Clients.Visitors {
		if bot := visitor.Character; !bot.IsZero() && !p.settled[bot] {
			p.world.Space.Put(bot, components.PositionAt(p.near(p.next()), geo.South))
			p.settled[bot] = true
		}
	}
}

func (p *places) next() geo.Place {
	capital := p.world.Roster.StartPlace()
	switch turn, inTown := len(p.settled)/2, len(p.settled)%2 == 0; {
	case inTown && turn%capitalOneIn != 0 && len(p.towns) > 0:
		return random.Pick(&p.stream, p.towns)
	case inTown || len(p.wild) == 0:
		return capital
	case turn%partySize == 0:
		p.party = random.Pick(&p.stream, p.wild)
	}
	return p.party
}

// near is a tile about a place from which one can walk to it, or failing that the place itself.
func (p *places) near(place geo.Place) geo.Place {
	const tries = 20
	facet := p.world.Space.Facet(place.Facet)
	for range tries {
		x, y := place.X+p.stream.Between(-spread, spread), place.Y+p.stream.Between(-spread, spread)
		if !facet.Terrain.Contains(x, y) {
			continue
		}
		z, ok := facet.Grid.StandingZ(x, y, facet.Grid.GroundZ(x, y), nav.Walks)
		if spot := (geo.Point{X: x, Y: y, Z: z}); ok && facet.Grid.MayReach(spot, place.Point, nav.Walks) {
			return geo.Place{Point: spot, Facet: place.Facet}
		}
	}
	return place
}
