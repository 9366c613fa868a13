// Package report carries what the systems have to tell players. A system posts a plain value, and
// at the end of the tick package clients turns each player's values into packets, after the player has
// been shown whoever they speak of.
package report

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/systems/space"
)

// Report is one of this package's structs, or one that embeds Essential or Ambient.
type Report interface{ report() }

// chatter marks a report that a player can do without.
type chatter interface{ chatter() }

// ChatterPerTickMax is how many reports a player's queue may hold before speech, sounds and the
// like are dropped, so that a script gone wild cannot fill the connection and have it closed.
const ChatterPerTickMax = 256

// Outbox holds a queue for each player who is online.
type Outbox struct {
	space  *space.Space
	queues map[ecs.Entity]*Queue
	near   []spatial.Entry
}

// Queue is one player's reports of this tick.
type Queue struct{ reports []Report }

// NewOutbox makes an outbox with nobody online.
func NewOutbox(space *space.Space) *Outbox {
	return &Outbox{space: space, queues: map[ecs.Entity]*Queue{}}
}

// Open starts keeping reports for a player.
func (o *Outbox) Open(player ecs.Entity) *Queue {
	o.queues[player] = &Queue{}
	return o.queues[player]
}

// Close stops keeping them.
func (o *Outbox) Close(player ecs.Entity) { delete(o.queues, player) }

// Reaches reports whether a player has a client.
func (o *Outbox) Reaches(player ecs.Entity) bool { return o.queues[player] != nil }

// To posts a report to one player, and reports whether that is a player with a client.
func (o *Outbox) To(player ecs.Entity, r Report) bool {
	queue := o.queues[player]
	if queue == nil {
		return false
	}
	if _, dispensable := r.(chatter); !dispensable || len(queue.reports) < ChatterPerTickMax {
		queue.reports = append(queue.reports, r)
	}
	return true
}

// Words counts the messages and the speech that wait for a player.
func (o *Outbox) Words(player ecs.Entity) (count int) {
	if queue := o.queues[player]; queue != nil {
		for _, r := range queue.reports {
			switch r.(type) {
			case Text, Cliloc:
				count++
			}
		}
	}
	return count
}

// Near posts a report to the players within so many tiles of a place in the world.
func (o *Outbox) Near(place geo.Place, tiles int, r Report) {
	o.near = o.space.Facet(place.Facet).Players.Near(o.near[:0], place.Point, tiles)
	for _, player := range o.near {
		o.To(player.Entity, r)
	}
}

// Everyone posts a report to every player.
func (o *Outbox) Everyone(r Report) {
	for player := range o.queues {
		o.To(player, r)
	}
}

// Drain hands over the reports in the order they were posted, and empties the queue.
func (q *Queue) Drain(deliver func(Report)) {
	for _, r := range q.reports {
		deliver(r)
	}
	clear(q.reports)
	q.reports = q.reports[:0]
}
