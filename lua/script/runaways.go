package script

import (
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/random"
	"moonstone/engine/tick"
)

// penaltyTime is how long, on average, an NPC sits out after a think that ran past its budget.
const penaltyTime = 10 * time.Second

// penalized is the NPCs whose thinks are skipped, so that runaways leave the tick's share to the rest.
type penalized struct {
	npcs    map[ecs.Entity]bool
	returns tick.Timers[ecs.Entity]
}

func (b *penalized) has(npc ecs.Entity) bool { return len(b.npcs) > 0 && b.npcs[npc] }

func (b *penalized) release(now tick.Count) {
	for npc, due := b.returns.Pop(now); due; npc, due = b.returns.Pop(now) {
		delete(b.npcs, npc)
	}
}

// penalize spreads the returns, or those that ran away together would fill whole ticks together again.
func (h *Host) penalize(npc ecs.Entity) {
	b, span := &h.schedule.penalized, h.Clock.Ticks(penaltyTime)
	if b.npcs == nil {
		b.npcs = map[ecs.Entity]bool{}
	}
	b.npcs[npc] = true
	b.returns.Add(h.Clock.Now()+span/2+tick.Count(random.Mix(uint64(h.Store.SerialOf(npc)))%uint64(span)), npc)
}
