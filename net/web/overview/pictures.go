package overview

import (
	"net/http"

	"moonstone/net/web/internal/chart"
)

func (v *View) terrain(w http.ResponseWriter, r *http.Request) {
	q := &query{Request: r}
	_, land := v.facetOf(w, q)
	if land == nil {
		return
	}
	level := q.number("level", 0, chart.LevelMax)
	columns, rows := chart.Extent(land, level)
	key := chart.Key{Land: land, Level: level, Column: q.number("column", 0, columns-1), Row: q.number("row", 0, rows-1)}
	if !q.refused(w) {
		v.pictures.Serve(w, key)
	}
}
