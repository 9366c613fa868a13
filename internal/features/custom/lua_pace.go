package custom

import (
	"slices"
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

const (
	// timedMax is how many entities' last visits all systems together may remember.
	timedMax = 4 << 20
	// timingCost is what remembering one costs, in instructions.
	timingCost = 10
)

// SystemPace is how well the ecs.system declared at one line has kept up since the scripts loaded.
type SystemPace struct {
	// Name is the file and the line.
	Name string
	// Deferred is the visits that an even pace called for in some tick, and that the budget did not allow.
	Visits, Deferred uint64
}

// pace is a system's account of its visits.
type pace struct {
	SystemPace
	size       int // of the latest pass
	visited    int // in this tick
	quietUntil time.Duration
}

// SystemPaces appends the pace of the scripts' systems. Those that one line declares are summed.
func SystemPaces(scripts *script.Host, buf []SystemPace) []SystemPace {
	h := script.Shared[host](scripts)
	first := len(buf)
	for _, s := range h.ecs.systems {
		if i := slices.IndexFunc(buf[first:], func(p SystemPace) bool { return p.Name == s.pace.Name }); i >= 0 {
			buf[first+i].Visits += s.pace.Visits
			buf[first+i].Deferred += s.pace.Deferred
		} else {
			buf = append(buf, s.pace.SystemPace)
		}
	}
	return buf
}

func (s *system) beginPass() {
	if s.pace.size = len(s.queue); s.visits != nil {
		s.visits.before, s.visits.now = s.visits.now, make(map[ecs.Entity]tick.Count, len(s.visits.now))
	}
}

// checkPace ends a system's tick. It warns, at most once a minute, of a pass that has outlasted its interval.
func (h *host) checkPace(s *system) {
	p, overdue := &s.pace, h.Clock.Now() >= s.due
	p.Visits += uint64(p.visited)
	if s.quota > 0 || overdue {
		even := (p.size + int(s.every) - 1) / int(s.every)
		p.Deferred += uint64(max(0, even-p.visited))
	}
	if now := h.Clock.Elapsed(); overdue && (p.visited > 0 || s.next < len(s.queue)) && now >= p.quietUntil {
		p.quietUntil = now + time.Minute
		took := h.Clock.Now() - (s.due - s.every) + 1
		h.Options.Log.Warn().Str("system", p.Name).Msgf(
			"%s: the system makes %d%% of its visits to %d entities: make run lighter, raise its every, or raise scripting.max_instructions_per_tick",
			p.Name, 100*s.next*int(s.every)/(p.size*int(took)), p.size)
	}
}

// visit is the call of a system that is running.
type visit struct {
	*system
	entity ecs.Entity
}

// visitTimes is when a system visited each entity, in the pass before and in this one.
type visitTimes struct{ before, now map[ecs.Entity]tick.Count }

// noteVisit gives the work that it has done.
func (h *host) noteVisit(s *system, e ecs.Entity) int {
	if s.visits == nil || h.ecs.timed >= timedMax {
		return 0
	}
	s.visits.now[e] = h.Clock.Now()
	return timingCost
}

func (h *host) countTimed() {
	h.ecs.timed = 0
	for _, s := range h.ecs.systems {
		if s.visits != nil {
			h.ecs.timed += max(len(s.visits.before), len(s.visits.now))
		}
	}
}

func (h *host) sinceLastVisit(c script.Call) vm.Value {
	v := h.ecs.visit
	switch {
	case v.system == nil:
		c.Raise("ecs.elapsed is for the run function of an ecs.system")
	case h.ecs.timed >= timedMax:
		c.Raise("the systems that call ecs.elapsed visit %d entities, which is the limit: keep the time in a field instead", timedMax)
	case v.visits == nil:
		v.visits = &visitTimes{now: map[ecs.Entity]tick.Count{}}
	}
	ticks := v.every
	if last, known := v.visits.before[v.entity]; known {
		ticks = h.Clock.Now() - last
	}
	return vm.Number((time.Duration(ticks) * h.Clock.Interval()).Seconds())
}
