package custom

import (
	"math"
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

const (
	systemsMax = 256
	// queuedMax is how many entities all passes together may list before a new pass waits for one to end.
	queuedMax = 16 << 20
	// visitCost is what calling a system for one entity costs, in instructions, before it does anything.
	visitCost = 10
)

// A system calls a function for each entity that a query selects, in passes. A pass lists the
// entities when it begins, and is spread evenly over the interval, or longer if the budget is short.
type system struct {
	selection
	run   vm.Value
	every tick.Count
	rows  []*row
	args  []vm.Value // the serial, and the rows' tables

	queue []ecs.Entity // of this pass
	next  int
	due   tick.Count // when this pass should be over, and the next begin
	quota int        // how many more to visit in this tick

	cursor cursor
	pace   pace
	visits *visitTimes // nil until run asks for ecs.elapsed
}

func (h *host) declareSystem(c script.Call) vm.Value {
	c.Charge(script.MistakeCost)
	spec := script.OptionsOf(c, "a system", c.Value(0), "with", "without", "area", "every", "run")
	f, run := h.filterOf(c, spec), spec.Field("run")
	seconds, _ := spec.Field("every").AsNumber()
	switch {
	case len(h.ecs.systems) >= systemsMax:
		c.Abort("there are %d systems already: register each once, when the file loads", systemsMax)
	case run.Kind() != vm.KindFunction:
		c.Raise("run must be a function, not %s", script.Briefly(run))
	case len(f.with) == 0:
		c.Raise("with must name at least one component")
	case seconds <= 0 || math.IsNaN(seconds):
		c.Raise("every must be a positive number of seconds, not %s", script.Briefly(spec.Field("every")))
	}
	every := time.Duration(math.Round(min(seconds, script.DelayMax.Seconds()) * float64(time.Second)))
	s := &system{run: h.Keep(run).Value, every: max(1, h.Clock.Ticks(every))}
	s.pace.Name = c.Origin().String()
	// Rows that the function does not name would be filled for nothing.
	s.args = make([]vm.Value, 1)
	for _, t := range f.with[:min(len(f.with), max(0, run.Parameters()-1))] {
		r := h.newRow(t)
		s.rows, s.args = append(s.rows, r), append(s.args, r.table.Value())
	}
	h.ecs.systems = append(h.ecs.systems, s)
	h.OnCommit(func() {
		s.selection, _ = h.selectionOf(f)
		s.due = h.Clock.Now() + s.every
	})
	return vm.Nil
}

// RunSystems gives the scripts' systems their turn. Those with work share it equally, and what one
// leaves goes to the others.
func RunSystems(scripts *script.Host) {
	h := script.Shared[host](scripts)
	m := &h.ecs
	if len(m.systems) == 0 {
		return
	}
	left, queued := h.Options.InstructionsPerTurn, 0
	for _, s := range m.systems {
		queued += len(s.queue)
	}
	h.countTimed()
	var busy []*system
	m.leader = (m.leader + 1) % len(m.systems)
	for i := range m.systems {
		s, now := m.systems[(m.leader+i)%len(m.systems)], h.Clock.Now()
		if s.queue == nil && now >= s.due && queued < queuedMax && left > h.Options.InstructionsPerTurn/2 {
			s.queue, s.next, s.due = h.matches(s.selection, func(work int) { left -= min(work, left/2) }), 0, now+s.every
			queued += len(s.queue)
			s.beginPass()
		}
		if s.pace.visited = 0; s.queue != nil {
			ticks := int(max(s.due, now+1) - now)
			s.quota, busy = (len(s.queue)-s.next+ticks-1)/ticks, append(busy, s)
		}
	}
	for len(busy) > 0 && left > 0 {
		share, unfinished := max(1, left/len(busy)), busy[:0]
		for _, s := range busy {
			if left > 0 {
				left -= h.advance(s, share)
			}
			if s.quota > 0 {
				unfinished = append(unfinished, s)
			}
		}
		busy = unfinished
	}
	for _, s := range m.systems {
		h.checkPace(s)
	}
}

// advance visits entities until the system's quota or its share is spent, and gives what it spent.
func (h *host) advance(s *system, share int) int {
	machine, world := h.VM, h.Store.World
	began, work := machine.Spent(), 0
	var e ecs.Entity
	machine.Sweep(s.run, func() ([]vm.Value, bool) {
		for s.quota > 0 && work+int(machine.Spent()-began) < share {
			e = s.queue[s.next]
			s.next, s.quota, work = s.next+1, s.quota-1, work+1
			s.pace.visited++
			if s.area == nil && s.cursor.step(world, e) || h.selects(s.selection, e) && h.seek(s, e) {
				work += visitCost + s.fill(e)
				h.ecs.visit = visit{s, e}
				return s.args, true
			}
		}
		return nil, false
	}, func(failure *vm.Error) {
		h.ecs.visit = visit{}
		if work += h.noteVisit(s, e); failure != nil {
			h.Settle(vm.Result{Err: failure})
			work += script.MistakeCost
		} else {
			work += h.store(s, e)
		}
	})
	if s.next == len(s.queue) {
		h.ecs.spare, s.queue = s.queue, nil
	}
	return work + int(machine.Spent()-began)
}
