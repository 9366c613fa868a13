package api

import (
	"math"
	"slices"
	"time"

	"moonstone/engine/tick"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
)

const (
	// timersPerFileMax is how many timers one file may have waiting. Reaching it is taken for a
	// flood: the call is stopped and all of the file's timers are cancelled.
	timersPerFileMax = 100_000
	timerCost        = 50
	// delayMax is longer than any shard runs, and short enough not to overflow.
	delayMax = 100 * 365 * 24 * time.Hour
)

// schedule is the scripts' timers and waits.
type schedule struct {
	timers   tick.Timers[*timerJob]
	byHandle map[int]*timerJob
	perFile  map[string]int
	handles  handles

	thinkTick tick.Count
	thinkTurn turn
	benched   benched
}

// timerJob is a hook that waits, or a function to call.
type timerJob struct {
	task   *vm.Task
	source dialog.Source // of the dialogs that it opens

	fn     vm.Value
	every  tick.Count // 0: once
	handle int
	file   string
	timer  *tick.Timer[*timerJob]
}

func (h *Host) globals() []function {
	return []function{{
		"wait", params(number("seconds")), "",
		"Pauses the running hook for a positive number of seconds, rounded up to whole ticks. Not for a file's top level.",
		func(c *call) vm.Value {
			c.Suspend(h.Clock.After(delay(c, false)))
			return vm.Nil
		},
	}}
}

func (h *Host) timerModule() module {
	timed := params(number("seconds"), callback("fn"))
	return module{name: "timer", help: "Calls functions later. Times round up to whole ticks.", functions: []function{
		{"after", timed, "integer", "Calls fn once, after so many seconds, and gives a handle. fn may wait.",
			func(c *call) vm.Value { return h.startTimer(c, h.Clock.Ticks(delay(c, true)), 0) }},
		{"every", timed, "integer", "Calls fn at that interval until it is cancelled, and gives a handle. Repeats that are missed merge into one.",
			func(c *call) vm.Value {
				every := h.Clock.Ticks(delay(c, false))
				return h.startTimer(c, every, every)
			}},
		{"cancel", params(integer("handle")), "boolean", "Stops a timer, but not a call of it that has begun. False if it is not running. A handle from before a reload is an error.",
			func(c *call) vm.Value {
				return vm.Bool(h.schedule.cancel(h.schedule.byHandle[h.schedule.handles.arg(c)]))
			}},
	}}
}

// delay is the first argument as a duration.
func delay(c *call, zeroAllowed bool) time.Duration {
	seconds := c.number(0)
	if math.IsNaN(seconds) || math.IsInf(seconds, 0) || seconds < 0 || seconds == 0 && !zeroAllowed {
		c.RaiseArg(1, "seconds: a positive, finite number expected, got %s", c.args[0])
	}
	return time.Duration(math.Round(min(seconds, delayMax.Seconds()) * float64(time.Second)))
}

func (h *Host) startTimer(c *call, after, every tick.Count) vm.Value {
	c.Charge(timerCost)
	s := &h.schedule
	file, _ := c.Where()
	if s.perFile[file] >= timersPerFileMax {
		s.cancelFile(file)
		c.Abort("timer flood: this file had %d timers waiting, and all of them are cancelled", timersPerFileMax)
	}
	if s.byHandle == nil {
		s.byHandle, s.perFile = map[int]*timerJob{}, map[string]int{}
	}
	job := &timerJob{fn: c.args[1], every: every, handle: s.handles.next(), file: file}
	if every == 0 { // like a wait, it carries on what the hook began
		job.source = h.dialogs.source
	}
	job.timer = s.timers.Add(h.Clock.Now()+after, job)
	s.byHandle[job.handle] = job
	s.perFile[file]++
	return vm.Int(job.handle)
}

func (s *schedule) cancel(job *timerJob) bool {
	if job == nil {
		return false
	}
	s.timers.Cancel(job.timer)
	delete(s.byHandle, job.handle)
	s.perFile[job.file]--
	return true
}

func (s *schedule) cancelFile(file string) {
	for _, job := range slices.Collect(s.timers.All()) {
		if job.task == nil && job.file == file {
			s.cancel(job)
		}
	}
}

// sleep keeps a hook that has called wait until its tick.
func (s *schedule) sleep(task *vm.Task, source dialog.Source) {
	s.timers.Add(task.Reason.(tick.Count), &timerJob{task: task, source: source})
}

func (h *Host) runTimers() {
	s, now := &h.schedule, h.Clock.Now()
	for share := h.beginTurn(); !share.over(); {
		job, due := s.timers.Pop(now)
		if !due {
			return
		}
		switch h.dialogs.source = job.source; {
		case job.task != nil:
			h.settle(job.task.Resume())
			continue
		case job.every > 0:
			job.timer = s.timers.Add(now+job.every, job)
		default:
			s.cancel(job)
		}
		h.settle(h.vm.Start(job.fn))
	}
}
