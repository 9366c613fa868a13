package dialog

import (
	"slices"

	"moonstone/engine/ecs"
)

const (
	// requestsPerTickMax is how many of a player's requests one tick handles. The rest wait.
	requestsPerTickMax = 8
	// requestsMax is how many of a player's requests may wait. More are dropped and counted.
	requestsMax = 128
)

type request struct {
	player ecs.Entity
	handle func()
}

type queue struct {
	requests         []request
	waiting, handled map[ecs.Entity]int
}

func newQueue() queue { return queue{waiting: map[ecs.Entity]int{}, handled: map[ecs.Entity]int{}} }

func (q *queue) forget(player ecs.Entity) {
	q.requests = slices.DeleteFunc(q.requests, func(r request) bool { return r.player == player })
	delete(q.waiting, player)
}

// Submit queues the handling of something that a player's client sent.
func (d *Desk) Submit(player ecs.Entity, handle func()) {
	q := &d.queue
	if q.waiting[player] >= requestsMax {
		d.Refuse(Flood)
		return
	}
	q.waiting[player]++
	q.requests = append(q.requests, request{player, handle})
}

// Tick handles the requests in the order they came. Each is checked and acted on before the next is
// looked at, so that two replies in one tick cannot both spend one source.
func (d *Desk) Tick() {
	q := &d.queue
	var due []request
	q.requests = slices.DeleteFunc(q.requests, func(r request) bool {
		if q.handled[r.player] == requestsPerTickMax {
			return false
		}
		q.handled[r.player]++
		q.waiting[r.player]--
		due = append(due, r)
		return true
	})
	clear(q.handled)
	for _, r := range due {
		if d.store.Playing(r.player) { // an earlier request may have had the player kicked
			r.handle()
		}
	}
}
