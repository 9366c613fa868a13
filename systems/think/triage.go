package think

import (
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/systems/hook"
)

// triageShare is how many NPCs a worker looks over at a time.
const triageShare = 2048

// triage has the workers look over a batch, so that the world's goroutine need not go through one
// in which all are awake and none has a script.
type triage struct {
	npcs     []ecs.Entity
	findings []finding // for each share
	lookAt   func(worker, share int)
}

type finding struct{ sleepers, scripted bool }

// look reports whether any of the NPCs is gone or asleep, and whether any has an on_think.
func (s *System) look(npcs []ecs.Entity) (all finding) {
	t, shares := &s.triage, tick.Shares(len(npcs), triageShare)
	for len(t.findings) < shares {
		t.findings = append(t.findings, finding{})
	}
	t.npcs = npcs
	s.workers.Each(shares, 1, t.lookAt)
	for _, found := range t.findings[:shares] {
		all = finding{all.sleepers || found.sleepers, all.scripted || found.scripted}
	}
	return all
}

func (s *System) lookAtShare(_, share int) {
	var found finding
	for _, npc := range tick.Share(s.triage.npcs, triageShare, share) {
		found.sleepers = found.sleepers || !s.awake(npc)
		found.scripted = found.scripted || s.scripts.Has(npc, hook.Think)
	}
	s.triage.findings[share] = found
}

func (s *System) awake(npc ecs.Entity) bool {
	at := s.store.Position.Get(npc)
	return at != nil && s.space.Awake(at.Place())
}

// dropSleepers takes the NPCs that are gone or asleep out of the head of the queue, and returns the rest.
func (s *System) dropSleepers(head []ecs.Entity) []ecs.Entity {
	kept := len(head)
	for i := len(head) - 1; i >= 0; i-- {
		npc := head[i]
		if s.awake(npc) {
			kept--
			head[kept] = npc
			continue
		}
		s.stats.Awake--
		if mind := s.store.Mind.Get(npc); mind != nil {
			mind.Awake = false
		}
	}
	s.queue.skip(kept)
	return head[kept:]
}
