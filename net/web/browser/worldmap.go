package browser

import (
	"net/http"
	"strconv"
	"strings"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/net/web/internal/chart"
)

// finestLevel keeps the world map's pictures, which anyone may ask for, so few that the cache holds them all.
const finestLevel = 2

func (c Config) land(facet geo.Facet) *terrain.Map {
	if c.Terrain == nil {
		return nil
	}
	return c.Terrain(facet)
}

// mapTable tells the client which pictures there are.
func (c Config) mapTable() map[string]any {
	names, sizes := map[geo.Facet]string{}, map[geo.Facet][2]int{}
	for facet := range geo.Facet(geo.Facets) {
		names[facet] = strings.ToUpper(facet.String()[:1]) + facet.String()[1:]
		if land := c.land(facet); land != nil {
			width, height := land.Size()
			sizes[facet] = [2]int{width, height}
		}
	}
	return map[string]any{"side": chart.Side, "finest": finestLevel, "coarsest": chart.LevelMax, "names": names, "sizes": sizes}
}

// worldMap serves /map/{facet}/{level}/{column}/{row}.
func (c Config) worldMap() http.HandlerFunc {
	pictures := chart.New()
	return func(w http.ResponseWriter, r *http.Request) {
		if key, ok := c.pictureKey(r); ok {
			pictures.Serve(w, key)
		} else {
			http.Error(w, "the world map has no such picture", http.StatusNotFound)
		}
	}
}

func (c Config) pictureKey(r *http.Request) (key chart.Key, ok bool) {
	ok = true
	number := func(name string, least, limit int) int {
		n, err := strconv.Atoi(r.PathValue(name))
		if err != nil || n < least || n >= limit {
			n, ok = least, false
		}
		return n
	}
	key.Land, key.Level = c.land(geo.Facet(number("facet", 0, geo.Facets))), number("level", finestLevel, chart.LevelMax+1)
	if key.Land == nil {
		return key, false
	}
	columns, rows := chart.Extent(key.Land, key.Level)
	key.Column, key.Row = number("column", 0, columns), number("row", 0, rows)
	return key, ok
}
