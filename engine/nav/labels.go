package nav

import (
	"slices"
	"sync"
	"sync/atomic"

	"moonstone/engine/geo"
)

// labels divides a chunk's stands into regions: sets within which every stand can be reached from
// every other without leaving the chunk. Drops are one-way, so a table top is a region of its own.
// So is each doorway, which lets a search look at the door as it is now.
type labels struct {
	regions []region
	of      []int32 // each stand's region; nil if there is only one
	// links is apart from the rest because it needs the regions of the neighbouring chunks.
	links atomic.Pointer[links]
}

type region struct {
	number         int32 // within its chunk
	x1, y1, x2, y2 uint8 // its bounds within the chunk
	doorway        bool
	z              int16 // of a doorway
}

// links lists by region where it leads, and what leads to it.
type links [2][][]link

// The two ways along a link.
const (
	forward = iota
	backward
)

// link is a region of the same chunk or of one beside it.
type link struct {
	dx, dy int8   // in chunks
	region region // a copy, so that a survey need not fetch that chunk
}

func (l *labels) regionOf(n int) int32 {
	if l.of == nil {
		return 0
	}
	return l.of[n]
}

func (c *chunk) unlink() {
	for i := range c.labels {
		if l := c.labels[i].Load(); l != nil {
			l.links.Store(nil)
		}
	}
}

func (g *Grid) labelsOf(c *chunk, m Mover) *labels {
	slot := &c.labels[m&CutsCorners/CutsCorners]
	if slot.Load() == nil {
		l := labellers.Get().(*labeller)
		slot.CompareAndSwap(nil, l.label(g, c, m))
		labellers.Put(l)
	}
	return slot.Load()
}

// labeller finds the strongly connected components of a chunk, by Tarjan's method.
type labeller struct {
	chunk   *chunk
	mover   Mover
	marks   []labelMark
	stack   []int
	visited int32
	regions []region
}

type labelMark struct {
	order  int32 // from 1; 0 until it is visited
	region int32 // -1 while it is on the stack
	alone  bool
}

var labellers = sync.Pool{New: func() any { return new(labeller) }}

func (l *labeller) label(g *Grid, c *chunk, m Mover) *labels {
	l.chunk, l.mover, l.visited, l.regions = c, m, 0, nil
	l.marks = append(l.marks[:0], make([]labelMark, c.stands())...)
	if g.overlay.Used(c.x, c.y) {
		for n := range l.marks {
			p := c.point(n)
			l.marks[n].alone = g.overlay.Doorway(p.X, p.Y)
		}
	}
	for n := range l.marks {
		if l.marks[n].order == 0 && c.stand(n).traits&exists != 0 {
			l.visit(n)
		}
	}
	result := &labels{regions: l.regions}
	if len(l.regions) > 1 {
		result.of = make([]int32, len(l.marks))
		for n, mark := range l.marks {
			result.of[n] = mark.region
		}
	}
	return result
}

// visit returns the earliest order that can be reached from stand n among the stands on the stack.
func (l *labeller) visit(n int) int32 {
	c, mark := l.chunk, &l.marks[n]
	l.visited++
	mark.order, mark.region = l.visited, -1
	earliest, depth, from := mark.order, len(l.stack), c.point(n)
	l.stack = append(l.stack, n)
	for steps := l.mover.allowed(c.stand(n).enterable); steps != 0 && !mark.alone; steps &= steps - 1 {
		to := from.Moved(steps.first())
		if !c.holds(to.X, to.Y) {
			continue
		}
		switch next := c.landing(n, steps.first(), c, to.X, to.Y); {
		case l.marks[next].order == 0:
			earliest = min(earliest, l.visit(next))
		case l.marks[next].region < 0:
			earliest = min(earliest, l.marks[next].order)
		}
	}
	if earliest == mark.order {
		r := region{number: int32(len(l.regions)), x1: chunkSide, y1: chunkSide, doorway: mark.alone, z: int16(from.Z)}
		for _, member := range l.stack[depth:] {
			l.marks[member].region = r.number
			p := c.point(member)
			x, y := uint8(p.X-c.x), uint8(p.Y-c.y)
			r.x1, r.y1, r.x2, r.y2 = min(r.x1, x), min(r.y1, y), max(r.x2, x), max(r.y2, y)
		}
		l.regions, l.stack = append(l.regions, r), l.stack[:depth]
	}
	return earliest
}

func (g *Grid) linksOf(c *chunk, m Mover) *links {
	own := g.labelsOf(c, m)
	if known := own.links.Load(); known != nil {
		return known
	}
	found := &links{make([][]link, len(own.regions)), make([][]link, len(own.regions))}
	note := func(way int, region int32, other *chunk, otherRegion int32) {
		dx, dy := int8((other.x-c.x)/chunkSide), int8((other.y-c.y)/chunkSide)
		same := func(l link) bool { return l.dx == dx && l.dy == dy && l.region.number == otherRegion }
		if list := &found[way][region]; !slices.ContainsFunc(*list, same) {
			*list = append(*list, link{dx, dy, g.labelsOf(other, m).regions[otherRegion]})
		}
	}
	for y := c.y - 1; y <= c.y+chunkSide; y++ {
		for x := c.x - 1; x <= c.x+chunkSide; x++ {
			inner := c.holds(x-1, y-1) && c.holds(x+1, y+1)
			if !g.covers(x, y, m) || inner && own.of == nil {
				continue
			}
			g.crossings(c, x, y, m, func(from *chunk, left int32, to *chunk, entered int32) {
				if from == c {
					note(forward, left, to, entered)
				}
				if to == c {
					note(backward, entered, from, left)
				}
			})
		}
	}
	own.links.Store(found)
	return found
}

// crossings reports the steps from a tile that change region, and begin or end in the chunk c.
func (g *Grid) crossings(c *chunk, x, y int, m Mover, report func(from *chunk, left int32, to *chunk, entered int32)) {
	from := g.chunkAt(x, y, m)
	fromLabels := g.labelsOf(from, m)
	for n := from.bottom(x, y); n != noStand; n = from.above(n) {
		left := fromLabels.regionOf(n)
		for steps := m.allowed(from.stand(n).enterable); steps != 0; steps &= steps - 1 {
			p := geo.Point{X: x, Y: y}.Moved(steps.first())
			if from != c && !c.holds(p.X, p.Y) {
				continue
			}
			to, toLabels := from, fromLabels
			if !from.holds(p.X, p.Y) {
				to = g.chunkAt(p.X, p.Y, m)
				toLabels = g.labelsOf(to, m)
			}
			if entered := toLabels.regionOf(from.landing(n, steps.first(), to, p.X, p.Y)); to != from || entered != left {
				report(from, left, to, entered)
			}
		}
	}
}
