package script

import (
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/random"
	"moonstone/engine/tick"
)

// benchedFor is how long, on average, an NPC sits out after a think that ran past its budget.
const benchedFor = 10 * time.Second

// benched is the NPCs whose thinks are skipped, so that runaways leave the tick's share to the rest.
type benched struct {
	npcs    map[ecs.Entity]bool
	returns tick.Timers[ecs.Entity]
}

func (b *benched) has(npc ecs.Entity) bool { return len(b.npcs) > 0 && b.npcs[npc] }

func (b *benched) release(now tick.Count) {
	for npc, due := b.returns.Pop(now); due; npc, due = b.returns.Pop(now) {
		delete(b.npcs, npc)
	}
}

// bench spreads the returns, or those that ran away together would fill whole ticks together again.
func (h *Host) bench(npc ecs.Entity) {
	b, span := &h.schedule.benched, h.Clock.Ticks(benchedFor)
	if b.npcs == nil {
		b.npcs = map[ecs.Entity]bool{}
	}
	b.npcs[npc] = true
	b.returns.Add(h.Clock.Now()+span/2+tick.Count(random.Mix(uint64(h.Store.SerialOf(npc)))%uint64(span)), npc)
}
