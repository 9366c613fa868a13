package operator

import (
	"cmp"
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/net/web/overview"
	"moonstone/shard"
	"moonstone/systems/staff"
)

const (
	// marksMax bounds the entities of an area. A kind that would pass it is left out whole.
	marksMax = 3000
	// namedMax is how many marks an area may have and still give their names.
	namedMax = 400
	// gatesMax and playersMax bound their lists. The rest are left out.
	gatesMax   = 1000
	playersMax = 1000
)

// survey reads the world for the operator's view, between two ticks.
type survey struct {
	*shard.Shard
	gates *ecs.Query
}

func newSurvey(world *shard.Shard) survey {
	return survey{world, world.Store.World.Query(world.Store.Moongate, world.Store.Position)}
}

func (s survey) Facets() (facets []overview.Facet) {
	var regions [geo.Facets][]overview.Region
	for _, spawn := range s.Spawns.Regions() {
		regions[spawn.Facet] = append(regions[spawn.Facet], overview.Region{Name: spawn.Name, Max: spawn.Max, Areas: spawn.Areas})
	}
	for number := range geo.Facet(geo.Facets) {
		if facet := s.Space.Facet(number); facet != nil {
			width, height := facet.Terrain.Size()
			facets = append(facets, overview.Facet{Number: number, Name: number.String(), Width: width, Height: height, Regions: regions[number]})
		}
	}
	return facets
}

// Census visits sectors and no NPC, so its cost is that of the facet's size.
func (s survey) Census(number geo.Facet) overview.Census {
	const side = spatial.SectorSize
	facet := s.Space.Facet(number)
	width, height := facet.Terrain.Size()
	census := overview.Census{SectorSize: side, Sectors: make([]byte, 0, (width/side+1)*(height/side+1)), Gates: s.gatesOn(number)}
	for y := 0; y < height; y += side {
		for x := 0; x < width; x += side {
			corner := geo.Point{X: x, Y: y}
			npcs := len(facet.NPCs.Sector(corner))
			sector := byte(min(npcs, overview.AwakeBit-1))
			if s.Space.Awake(geo.Place{Point: corner, Facet: number}) {
				sector |= overview.AwakeBit
				census.Awake++
			}
			census.NPCs += npcs
			census.Sectors = append(census.Sectors, sector)
		}
	}
	return census
}

func (s survey) gatesOn(facet geo.Facet) (gates []overview.Mark) {
	for table := range s.gates.Tables {
		for row, at := range s.Store.Position.Column(table) {
			if at.Facet == facet && len(gates) < gatesMax {
				gate := s.mark(table.Entities()[row])
				gate.Name = cmp.Or(s.Store.Moongate.Column(table)[row].Destination, gate.Name)
				gates = append(gates, *gate)
			}
		}
	}
	return gates
}

func (s survey) Nearby(number geo.Facet, area geo.Rect) (nearby overview.Nearby) {
	facet := s.Space.Facet(number)
	var found []spatial.Entry
	for _, c := range []struct {
		kind  string
		index *spatial.Index
	}{{"player", facet.Players}, {"npc", facet.NPCs}, {"item", facet.Items}} {
		if len(found)+population(c.index, area) > marksMax {
			nearby.Omitted = append(nearby.Omitted, c.kind)
			continue
		}
		before := len(found)
		found = c.index.Inside(found, area)
		nearby.Marks = slices.Grow(nearby.Marks, len(found)-before)
		for _, entry := range found[before:] {
			serial := uint32(s.Store.SerialOf(entry.Entity))
			nearby.Marks = append(nearby.Marks, overview.Mark{Serial: serial, Kind: c.kind, Facet: number, X: int(entry.X), Y: int(entry.Y)})
		}
	}
	for i, entry := range found {
		if len(found) <= namedMax || nearby.Marks[i].Kind == "player" {
			nearby.Marks[i].Name = s.Kinds.Name(entry.Entity)
		}
	}
	return nearby
}

// population counts the entities of the sectors that an area touches.
func population(index *spatial.Index, area geo.Rect) (count int) {
	const side = spatial.SectorSize
	for y := area.Y1 / side * side; y <= area.Y2; y += side {
		for x := area.X1 / side * side; x <= area.X2; x += side {
			count += len(index.Sector(geo.Point{X: x, Y: y}))
		}
	}
	return count
}

// mark is nil for what is not on the map.
func (s survey) mark(e ecs.Entity) *overview.Mark {
	at := s.Store.Position.Get(e)
	if at == nil {
		return nil
	}
	kind := "item"
	switch mobile := s.Store.Mobile.Get(e); {
	case s.Store.Moongate.Has(e):
		kind = "gate"
	case mobile != nil && mobile.IsPlayer():
		kind = "player"
	case mobile != nil:
		kind = "npc"
	}
	return &overview.Mark{Serial: uint32(s.Store.SerialOf(e)), Kind: kind, Name: s.Kinds.Name(e), Facet: at.Facet, X: int(at.X), Y: int(at.Y)}
}

func (s survey) Entity(serial uint32) *overview.Entity {
	e := s.Store.Find(components.Serial(serial))
	if e.IsZero() {
		return nil
	}
	entity := &overview.Entity{Name: s.Kinds.FullName(e), At: s.mark(e), Path: s.path(e)}
	for _, c := range s.Store.World.ComponentsOf(e) {
		entity.Components = append(entity.Components, overview.Component{Name: c.Name(), Value: staff.Show(s.Store, c, e)})
	}
	return entity
}

// path is what is left of a route, unless the NPC has left it.
func (s survey) path(e ecs.Entity) (tiles [][2]int) {
	route, at := s.Store.Route.Get(e), s.Store.Position.Get(e)
	if route == nil || at == nil || route.At != at.Point() || route.Next >= len(route.Steps) {
		return nil
	}
	p := route.At
	for _, d := range route.Steps[route.Next:] {
		p = p.Moved(d)
		tiles = append(tiles, [2]int{p.X, p.Y})
	}
	return tiles
}

func (s survey) Players() (players overview.Players) {
	for visitor := range s.Clients.Visitors {
		if players.Count++; players.Count <= playersMax {
			players.Listed = append(players.Listed, overview.Player{Account: visitor.Account.Name, Character: s.mark(visitor.Character)})
		}
	}
	return players
}
