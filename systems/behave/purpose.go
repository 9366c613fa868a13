package behave

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/hook"
	"moonstone/systems/pathing"
	"moonstone/systems/sense"
)

// followMax is how far off a followed mobile may get before it is lost.
const followMax = 64

// perceive runs on a worker, and finds whom an NPC flees and whom it chases.
func (s *System) perceive(npc ecs.Entity, senses *sense.Senses) proposal {
	p := proposal{npc: npc}
	if flee := s.store.Flee.Get(npc); flee != nil {
		p.threat = s.spot(npc, senses, flee.From, int(flee.Range), flee.From == 0)
	}
	if chase := s.store.Chase.Get(npc); chase != nil {
		if chase.Prey != 0 && (chase.Target == 0 || chase.Target == chase.Prey) {
			p.prey = s.spot(npc, senses, chase.Prey, int(max(chase.GiveUp, chase.Sight)), false)
		} else {
			p.prey = s.spot(npc, senses, chase.Target, int(chase.Sight), true)
		}
	}
	return p
}

// spot is the given mobile if the NPC can make it out, or with none given the nearest player in sight.
func (s *System) spot(npc ecs.Entity, senses *sense.Senses, who components.Serial, tiles int, inSight bool) components.Serial {
	if who == 0 {
		for _, player := range senses.InSight(npc, tiles, sense.Players, 1) {
			return s.store.SerialOf(player.Entity)
		}
		return 0
	}
	other := s.store.Find(who)
	if mobile := s.store.Mobile.Get(other); mobile == nil || mobile.Is(components.Dead) || !s.store.Position.Has(other) ||
		!senses.CanSee(npc, other, tiles, inSight) {
		return 0
	}
	return who
}

func (s *System) announce(npc ecs.Entity, behaviour ecs.Component, event string, other int) {
	if s.scripts.Has(npc, hook.Behaviour) {
		s.scripts.Post(npc, hook.Behaviour, behaviour.Name(), event, other)
	}
}

func (s *System) pointOf(serial components.Serial) geo.Point {
	return s.store.Position.Get(s.store.Find(serial)).Point()
}

// approach takes a step toward a mobile, and says what stage that leaves the NPC at.
func (s *System) approach(npc ecs.Entity, other components.Serial, tiles uint8, running bool) components.Stage {
	switch s.pathing.WalkTo(npc, s.pointOf(other), int(tiles), running) {
	case pathing.Arrived:
		return components.Reached
	case pathing.NoPath:
		return components.Thwarted
	}
	return components.Underway
}

var approachEvents = [...]string{components.Idle: "lost", components.Reached: "reached", components.Thwarted: "stuck"}

// Each behaviour reports whether it used the think.

func (s *System) flee(npc ecs.Entity, threat components.Serial) bool {
	if !s.store.Flee.Has(npc) {
		return false
	}
	flee, stage := *s.store.Flee.Get(npc), components.Idle
	if threat != 0 {
		stage = components.Thwarted
		clockwise := s.store.Random.Get(npc).IntN(2) == 0
		if moved := s.movement.StepAway(npc, s.pointOf(threat), clockwise, flee.Running); moved {
			stage = components.Underway
		}
	}
	if stage != flee.Stage {
		s.store.Flee.Edit(npc).Stage = stage
		if flee.Stage == components.Idle {
			s.announce(npc, s.store.Flee, "spotted", int(threat))
		}
		switch stage {
		case components.Idle:
			s.announce(npc, s.store.Flee, "safe", 0)
		case components.Thwarted:
			s.announce(npc, s.store.Flee, "stuck", int(threat))
		}
	}
	return threat != 0
}

func (s *System) chase(npc ecs.Entity, prey components.Serial) bool {
	if !s.store.Chase.Has(npc) {
		return false
	}
	chase, stage := *s.store.Chase.Get(npc), components.Idle
	if prey != chase.Prey {
		if chase.Prey != 0 {
			s.announce(npc, s.store.Chase, "lost", int(chase.Prey))
		}
		if prey != 0 {
			s.announce(npc, s.store.Chase, "spotted", int(prey))
		}
	}
	if prey != 0 {
		stage = s.approach(npc, prey, chase.Range, chase.Running)
	}
	if stage != chase.Stage || prey != chase.Prey {
		changed := s.store.Chase.Edit(npc)
		changed.Stage, changed.Prey = stage, prey
		if stage > components.Underway {
			s.announce(npc, s.store.Chase, approachEvents[stage], int(prey))
		}
	}
	return prey != 0
}

func (s *System) follow(npc ecs.Entity) bool {
	if !s.store.Follow.Has(npc) {
		return false
	}
	follow, stage := *s.store.Follow.Get(npc), components.Idle
	if there := s.store.Position.Get(s.store.Find(follow.Target)); there != nil && there.Place().Within(s.store.Position.Get(npc).Place(), followMax) {
		stage = s.approach(npc, follow.Target, follow.Range, follow.Running)
	}
	if stage != follow.Stage {
		s.store.Follow.Edit(npc).Stage = stage
		if stage != components.Underway {
			s.announce(npc, s.store.Follow, approachEvents[stage], int(follow.Target))
		}
	}
	return stage != components.Idle
}

// patrolRestOnFailure is the least pause, in thinks, after a point that cannot be reached.
const patrolRestOnFailure = 4

func (s *System) patrol(npc ecs.Entity) bool {
	if patrol := s.store.Patrol.Get(npc); patrol == nil || len(patrol.Points) == 0 {
		return false
	} else if patrol.Resting > 0 {
		s.store.Patrol.Edit(npc).Resting--
		return true
	}
	patrol := *s.store.Patrol.Get(npc)
	current := (max(1, int(patrol.Next))-1)%len(patrol.Points) + 1
	goal, within := s.pathing.GoalNear(npc, patrol.Points[current-1]), 0
	if place := (geo.Place{Point: goal, Facet: s.store.Position.Get(npc).Facet}); s.space.Contains(place) && s.movement.Occupied(place) {
		within = 1
	}
	event, rest := "reached", patrol.Pause
	switch s.pathing.WalkTo(npc, goal, within, patrol.Running) {
	case pathing.Moving, pathing.Blocked:
		return true
	case pathing.NoPath:
		event, rest = "stuck", max(rest, patrolRestOnFailure)
	}
	changed := s.store.Patrol.Edit(npc)
	changed.Next, changed.Resting = uint16(current%len(patrol.Points)+1), rest
	s.announce(npc, s.store.Patrol, event, current)
	return true
}
