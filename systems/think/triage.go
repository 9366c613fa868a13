package think

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/systems/hook"
)

// triageShare is how many NPCs a worker looks over at a time.
const triageShare = 2048

// triage has the workers look over a batch, so that the world's goroutine need go through only those
// whose scripts are to think.
type triage struct {
	resters  resters // may be nil
	npcs     []ecs.Entity
	findings []finding // for each share
	scripted []ecs.Entity
	lookAt   func(worker, share int)
}

type finding struct {
	scripted []ecs.Entity
	sleepers bool
}

// look lists those of the NPCs whose on_think is to run, and reports whether any is gone or asleep.
func (s *System) look(npcs []ecs.Entity) (scripted []ecs.Entity, sleepers bool) {
	t, shares := &s.triage, tick.Shares(len(npcs), triageShare)
	for len(t.findings) < shares {
		t.findings = append(t.findings, finding{})
	}
	t.npcs, t.scripted = npcs, t.scripted[:0]
	s.workers.Each(shares, 1, t.lookAt)
	for _, found := range t.findings[:shares] {
		t.scripted, sleepers = append(t.scripted, found.scripted...), sleepers || found.sleepers
	}
	return t.scripted, sleepers
}

func (s *System) lookAtShare(_, share int) {
	t := &s.triage
	found := finding{scripted: t.findings[share].scripted[:0]}
	for _, npc := range tick.Share(t.npcs, triageShare, share) {
		switch at := s.store.Position.Get(npc); {
		case !s.awake(at):
			found.sleepers = true
		case t.resters != nil && t.resters.Resting(npc, at):
		case s.scripts.Has(npc, hook.Think):
			found.scripted = append(found.scripted, npc)
		}
	}
	t.findings[share] = found
}

func (s *System) awake(at *components.Position) bool {
	return at != nil && s.space.Awake(at.Place())
}

// dropSleepers takes the NPCs that are gone or asleep out of the head of the queue, and returns the rest.
func (s *System) dropSleepers(head []ecs.Entity) []ecs.Entity {
	kept := len(head)
	for i := len(head) - 1; i >= 0; i-- {
		npc := head[i]
		if s.awake(s.store.Position.Get(npc)) {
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
