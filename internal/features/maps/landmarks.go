package maps

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/tick"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/region"
	"moonstone/systems/spawn"
)

const (
	// surveyEvery is how soon the maps follow what staff and scripts change. They follow a reload at once.
	surveyEvery = 30 * time.Second
	// landmarksMax keeps a facet's landmarks within one packet. Trades are the first to go.
	landmarksMax = 800
	// entranceWidth is how far apart, in tiles, two ways into a dungeon may be and still be marked as one.
	entranceWidth = 16
)

type config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Inventory *inventory.Inventory
	Regions   *region.Index
	Spawns    *spawn.System
}

type landmarkKind uint8

// The kinds, the most needed first.
const (
	town landmarkKind = iota
	dungeon
	gate
	healer
	trade
)

type landmark struct {
	kind landmarkKind
	at   geo.Place
	name string
}

// landmarks is the places that a traveller looks for. They are worked out from the content, so authors list none.
type landmarks struct {
	config
	gates *ecs.Query

	byFacet [geo.Facets][]landmark
	edition int // rises whenever byFacet changes
	catalog *template.Catalog
	due     tick.Count
}

func newLandmarks(c config) *landmarks {
	return &landmarks{config: c, gates: c.Store.World.Query(c.Store.Moongate, c.Store.Position)}
}

func (l *landmarks) tick() {
	if l.catalog == l.Kinds.Catalog() && l.Clock.Now() < l.due {
		return
	}
	l.catalog, l.due = l.Kinds.Catalog(), l.Clock.After(surveyEvery)
	all := slices.Concat(l.towns(), l.entrances(), l.moongates(), l.residents())
	slices.SortStableFunc(all, func(a, b landmark) int { return cmp.Compare(a.kind, b.kind) })
	var byFacet [geo.Facets][]landmark
	for _, mark := range all {
		if list := &byFacet[mark.at.Facet]; len(*list) < landmarksMax {
			*list = append(*list, mark)
		}
	}
	if !slices.EqualFunc(byFacet[:], l.byFacet[:], slices.Equal) {
		l.byFacet = byFacet
		l.edition++
	}
}

func middle(area geo.Rect, facet geo.Facet) geo.Place {
	return geo.Place{Point: geo.Point{X: (area.X1 + area.X2) / 2, Y: (area.Y1 + area.Y2) / 2}, Facet: facet}
}

// towns is the regions that are part of no other, and have guards or a tune of their own.
func (l *landmarks) towns() (marks []landmark) {
	for _, r := range l.catalog.Regions {
		if r.Name != "" && r.Depth == 0 && !r.Dungeon && (r.Guarded || r.Music != template.NoMusic) {
			largest := slices.MaxFunc(r.Areas, func(a, b template.Volume) int { return cmp.Compare(a.Width()*a.Height(), b.Width()*b.Height()) })
			marks = append(marks, landmark{town, middle(largest.Rect, r.Facet), r.Name})
		}
	}
	return marks
}

// entrances is the teleporters that lead into a dungeon from outside. The dungeon itself lies far from them.
func (l *landmarks) entrances() (marks []landmark) {
	for _, d := range l.catalog.Decorations {
		if d.Kind != template.TeleporterDecoration && d.Kind != template.UsedTeleporterDecoration {
			continue
		}
		for _, facet := range d.Facets {
			below := l.Regions.At(destination(d, facet))
			for _, point := range d.Locations {
				at := geo.Place{Point: point, Facet: facet}
				same := func(other landmark) bool { return other.name == below.Name && other.at.Within(at, entranceWidth) }
				if below.Dungeon && !l.Regions.At(at).Dungeon && !slices.ContainsFunc(marks, same) {
					marks = append(marks, landmark{dungeon, at, below.Name})
				}
			}
		}
	}
	return marks
}

func destination(teleporter *template.Decoration, from geo.Facet) geo.Place {
	number := func(key string, otherwise int) int {
		if n, ok := teleporter.Props["teleport."+key].(float64); ok {
			return int(n)
		}
		return otherwise
	}
	to := geo.Place{Point: geo.Point{X: number("x", 0), Y: number("y", 0), Z: number("z", 0)}, Facet: from}
	if facet := number("map", -1); facet >= 0 && facet < geo.Facets {
		to.Facet = geo.Facet(facet)
	}
	return to
}

func (l *landmarks) moongates() (marks []landmark) {
	for _, e := range l.gates.Entities() {
		marks = append(marks, landmark{gate, l.Store.Position.Get(e).Place(), "Moongate"})
	}
	return marks
}

// residents is where healers spawn, and each NPC with a title who has a spawn region to itself, as a shopkeeper does.
func (l *landmarks) residents() (marks []landmark) {
	for _, r := range l.Spawns.Regions() {
		for _, entry := range r.Pool.Choices {
			npc, kind := entry.Mobile, trade
			if npc == nil || r.Max == 0 {
				continue
			}
			name := cmp.Or(strings.TrimPrefix(npc.Title, "the "), npc.Name)
			if strings.HasSuffix(npc.Script.ID, "healer") {
				kind = healer
			} else if npc.Title == "" || r.Max > 1 || len(r.Pool.Choices) > 1 {
				continue
			}
			marks = append(marks, landmark{kind, middle(r.Areas[0], r.Facet), name})
			break
		}
	}
	return marks
}
