// Package attention lets one of several NPCs who heard a player be the one who answers.
package attention

import (
	"maps"
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/tick"
)

// span is how long a player who has been attended to gets no second answer.
const span = 500 * time.Millisecond

// Guard is the attention of one service. The zero Guard is ready.
type Guard struct {
	until   map[ecs.Entity]tick.Count
	sweepAt tick.Count // when the lapsed claims are next dropped
}

// Claim reports true to the first who asks about a player, and then false for half a second.
func (g *Guard) Claim(clock *tick.Clock, player ecs.Entity) bool {
	now := clock.Now()
	if now < g.until[player] {
		return false
	}
	if g.until == nil {
		g.until = map[ecs.Entity]tick.Count{}
	}
	if now >= g.sweepAt {
		maps.DeleteFunc(g.until, func(_ ecs.Entity, until tick.Count) bool { return until <= now })
		g.sweepAt = clock.After(span)
	}
	g.until[player] = clock.After(span)
	return true
}
