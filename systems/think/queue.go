package think

import (
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
)

// queue holds NPCs by the tick at which they are due, each at most once. Its slices are reused, so
// a steady population allocates nothing.
type queue struct {
	head    tick.Count     // the tick of buckets[0]
	buckets [][]ecs.Entity // one for each tick from head on
	taken   int            // how many of buckets[0] are done with
}

// add queues NPCs for a tick that is still to come.
func (q *queue) add(due tick.Count, npcs ...ecs.Entity) {
	bucket := int(due - q.head)
	for bucket >= len(q.buckets) {
		q.buckets = append(q.buckets, nil)
	}
	q.buckets[bucket] = append(q.buckets[bucket], npcs...)
}

// spread is add for the first ticks from due on that have fewer than most NPCs.
func (q *queue) spread(due tick.Count, most int, npcs []ecs.Entity) {
	for ; len(npcs) > 0; due++ {
		room := most
		if bucket := int(due - q.head); bucket < len(q.buckets) {
			room = max(0, most-len(q.buckets[bucket]))
		}
		room = min(room, len(npcs))
		q.add(due, npcs[:room]...)
		npcs = npcs[room:]
	}
}

// due is the NPCs that have waited longest, if they are due by now, and whether they are overdue.
func (q *queue) due(now tick.Count) (npcs []ecs.Entity, late bool) {
	for q.head <= now {
		if len(q.buckets) > 0 {
			first := q.buckets[0]
			if q.taken < len(first) {
				return first[q.taken:], q.head < now
			}
			copy(q.buckets, q.buckets[1:])
			q.buckets[len(q.buckets)-1] = first[:0]
		}
		q.head++
		q.taken = 0
	}
	return nil, false
}

// skip is done with the first n NPCs that due gave.
func (q *queue) skip(n int) { q.taken += n }
