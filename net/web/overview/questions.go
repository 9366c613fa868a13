package overview

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"time"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

const (
	// questionsMax is how many requests wait for the world. Past it, the answer is 503.
	questionsMax = 32
	// answerTimeout is how long one waits before it gets the same.
	answerTimeout = 5 * time.Second
	// restFactor is how many times as long as an answer took the world is then left alone, up to restMax.
	restFactor = 20
	restMax    = time.Second
)

type question struct {
	ctx    context.Context
	read   func(World) any
	answer chan any
}

type questions struct {
	waiting   chan question
	restUntil time.Time
}

func newQuestions() questions { return questions{waiting: make(chan question, questionsMax)} }

// Answer reads the world for at most one request, so while nobody watches it reads nothing. The
// goroutine that owns the world calls it between ticks.
func (v *View) Answer() {
	for range len(v.waiting) {
		began := time.Now()
		if began.Before(v.restUntil) {
			return
		}
		if q := <-v.waiting; q.ctx.Err() == nil {
			q.answer <- q.read(v.config.World)
			v.restUntil = time.Now().Add(min(restFactor*time.Since(began), restMax))
			return
		}
	}
}

// ask replies with what a later Answer reads. The encoding stays off the tick.
func (v *View) ask(w http.ResponseWriter, r *http.Request, read func(World) any) {
	ctx, cancel := context.WithTimeout(r.Context(), answerTimeout)
	defer cancel()
	q := question{ctx, read, make(chan any, 1)}
	select {
	case v.waiting <- q:
	default:
		http.Error(w, "too many requests are waiting for the world", http.StatusServiceUnavailable)
		return
	}
	select {
	case answer := <-q.answer:
		reply(w, answer)
	case <-ctx.Done():
		http.Error(w, "the world is stalled or busy", http.StatusServiceUnavailable)
	}
}

// query reads a request's numbers, and keeps the first complaint.
type query struct {
	*http.Request
	errorText string
}

func (q *query) number(name string, least, most int) int {
	n, err := strconv.Atoi(q.FormValue(name))
	if err == nil && n >= least && n <= most {
		return n
	}
	if q.errorText == "" {
		q.errorText = fmt.Sprintf("%s must be a whole number from %d to %d", name, least, most)
	}
	return least
}

func (q *query) refused(w http.ResponseWriter) bool {
	if q.errorText != "" {
		http.Error(w, q.errorText, http.StatusBadRequest)
	}
	return q.errorText != ""
}

// facetOf is the facet that a request names. If it gives no map, the request has been refused.
func (v *View) facetOf(w http.ResponseWriter, q *query) (geo.Facet, *terrain.Map) {
	facet := geo.Facet(q.number("facet", 0, geo.Facets-1))
	if q.refused(w) {
		return facet, nil
	}
	land := v.config.Terrain(facet)
	if land == nil {
		http.Error(w, "this world has no "+facet.String(), http.StatusNotFound)
	}
	return facet, land
}

func (v *View) facets(w http.ResponseWriter, r *http.Request) {
	v.ask(w, r, func(world World) any { return world.Facets() })
}

func (v *View) players(w http.ResponseWriter, r *http.Request) {
	v.ask(w, r, func(world World) any { return world.Players() })
}

func (v *View) census(w http.ResponseWriter, r *http.Request) {
	if facet, land := v.facetOf(w, &query{Request: r}); land != nil {
		v.ask(w, r, func(world World) any { return world.Census(facet) })
	}
}

func (v *View) nearby(w http.ResponseWriter, r *http.Request) {
	q := &query{Request: r}
	facet, land := v.facetOf(w, q)
	if land == nil {
		return
	}
	width, height := land.Size()
	area := geo.Rect{X1: q.number("x1", 0, width-1), Y1: q.number("y1", 0, height-1)}
	area.X2 = q.number("x2", area.X1, min(width, area.X1+NearbySideMax)-1)
	area.Y2 = q.number("y2", area.Y1, min(height, area.Y1+NearbySideMax)-1)
	if !q.refused(w) {
		v.ask(w, r, func(world World) any { return world.Nearby(facet, area) })
	}
}

func (v *View) entity(w http.ResponseWriter, r *http.Request) {
	q := &query{Request: r}
	if serial := q.number("serial", 1, math.MaxInt32); !q.refused(w) {
		v.ask(w, r, func(world World) any { return world.Entity(uint32(serial)) })
	}
}
