package script

import (
	"maps"
	"math"
	"slices"
	"time"

	"moonstone/engine/tick"
	"moonstone/internal/fair"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

const (
	// timersPerFileMax is how many timers one file may have waiting. Reaching it is taken for a
	// flood: the call is stopped and all of the file's timers are cancelled.
	timersPerFileMax = 100_000
	// pendingAssured is how many waits and timers one player's actions may always have going. More fail
	// once the shard has waitsCrowded or timersCrowded, well short of the limits that would hurt everyone.
	pendingAssured              = 1000
	waitsCrowded, timersCrowded = 10_000, timersPerFileMax / 2
	// duePerTickMax is how many waits and timers a tick lines up for their turn.
	duePerTickMax = 16_384
	// DelayMax is longer than any shard runs, and short enough not to overflow.
	DelayMax = 100 * 365 * 24 * time.Hour
)

// schedule is the scripts' timers and waits.
type schedule struct {
	timers     tick.Timers[*timerJob] // by the count of ticks, with those that were lost
	due        fair.Queue[*timerJob]
	perAccount map[uint64]int
	waits      int
	byHandle   map[int]*timerJob
	perFile    map[string]int
	handles    handles

	thinkTick tick.Count
	thinkTurn turn
	penalized penalized
	timerCall timerCall
}

// timerJob is a hook that waits, or a function to call.
type timerJob struct {
	task   *vm.Task
	source hook.Source // of the dialogs that it opens
	cause  fair.Source
	rung   func() // for an on_timer: ends its timer

	fn     vm.Value
	every  tick.Count // 0: once
	handle int
	file   string
	timer  *tick.Timer[*timerJob]
}

func (h *Host) globals() []Function {
	return []Function{Repeatable(
		"wait", Params(Number("seconds")), "",
		"Pauses the running hook for a positive number of seconds, rounded up to whole ticks. Not for a file's top level.",
		func(c Call) vm.Value {
			h.checkPending(c, h.schedule.waits >= waitsCrowded)
			c.Wait(h.Clock.After(delay(c, false)))
			return vm.Nil
		},
	)}
}

func (h *Host) timerModule() Module {
	timed := Params(Number("seconds"), Callback("fn"))
	return Module{Name: "timer", Help: "Calls functions later. Times round up to whole ticks.", Functions: []Function{
		Func("after", timed, "integer", "Calls fn once, after so many seconds, and gives a handle. fn may wait.",
			func(c Call) vm.Value { return h.startTimer(c, h.Clock.Ticks(delay(c, true)), 0) }),
		Func("every", timed, "integer", "Calls fn at that interval until it is cancelled, and gives a handle. Repeats that are missed merge into one.",
			func(c Call) vm.Value {
				every := h.Clock.Ticks(delay(c, false))
				return h.startTimer(c, every, every)
			}),
		Func("cancel", Params(Integer("handle")), "boolean", "Stops a timer, but not a call of it that has begun. False if it is not running. A handle from before a reload is an error.",
			func(c Call) vm.Value {
				return vm.Bool(h.schedule.cancel(h.schedule.byHandle[h.schedule.handles.arg(c)]))
			}),
	}}
}

// delay is the first argument as a duration.
func delay(c Call, zeroAllowed bool) time.Duration {
	seconds := c.Number(0)
	if math.IsNaN(seconds) || math.IsInf(seconds, 0) || seconds < 0 || seconds == 0 && !zeroAllowed {
		c.RaiseArg(1, "seconds: a positive, finite number expected, got %s", c.args[0])
	}
	return time.Duration(math.Round(min(seconds, DelayMax.Seconds()) * float64(time.Second)))
}

// checkPending stops a call that a player has caused, if that player has too much going on a crowded shard.
func (h *Host) checkPending(c Call, crowded bool) {
	if account := h.posted.cause.Account; crowded && account != 0 && h.schedule.perAccount[account] >= pendingAssured {
		c.Abort("one player's actions have over %d waits and timers going, and the shard is too busy for more of them", pendingAssured)
	}
}

func (s *schedule) count(job *timerJob, jobs int) {
	if s.perAccount == nil {
		s.perAccount, s.perFile, s.byHandle = map[uint64]int{}, map[string]int{}, map[int]*timerJob{}
	}
	if job.cause.Account != 0 {
		s.perAccount[job.cause.Account] += jobs
	}
	if job.task != nil {
		s.waits += jobs
	} else {
		s.perFile[job.file] += jobs
	}
}

func (h *Host) startTimer(c Call, after, every tick.Count) vm.Value {
	c.Charge(TimerCost)
	s := &h.schedule
	h.checkPending(c, len(s.byHandle) >= timersCrowded)
	file, _ := c.Where()
	if s.perFile[file] >= timersPerFileMax {
		s.cancelFile(file)
		c.Abort("timer flood: this file had %d timers waiting, and all of them are cancelled", timersPerFileMax)
	}
	job := &timerJob{fn: c.args[1], every: every, handle: s.handles.next(), file: file, cause: h.posted.cause}
	if every == 0 { // like a wait, it carries on what the hook began
		job.source = h.Source
	}
	job.timer = s.timers.Add(h.Clock.Now()+h.Clock.Lost()+after, job)
	s.count(job, 1)
	s.byHandle[job.handle] = job
	return vm.Int(job.handle)
}

func (s *schedule) cancel(job *timerJob) bool {
	if job == nil {
		return false
	}
	s.timers.Cancel(job.timer)
	delete(s.byHandle, job.handle)
	s.count(job, -1)
	job.fn = vm.Nil // it may be due already
	return true
}

func (s *schedule) cancelFile(file string) {
	for _, handle := range slices.Sorted(maps.Keys(s.byHandle)) {
		if job := s.byHandle[handle]; job.file == file {
			s.cancel(job)
		}
	}
}

// sleep keeps the running hook, which has called wait, until its tick.
func (h *Host) sleep(task *vm.Task) {
	job := &timerJob{task: task, source: h.Source, cause: h.posted.cause, rung: h.schedule.timerCall.done}
	h.schedule.timers.Add(task.Reason.(tick.Count)+h.Clock.Lost(), job)
	h.schedule.count(job, 1)
}

func (h *Host) runTimers() {
	s, now := &h.schedule, h.Clock.Now()+h.Clock.Lost()
	for range duePerTickMax {
		job, due := s.timers.Pop(now)
		if !due {
			break
		}
		s.due.Push(consequenceOf(job.cause), job)
	}
	share := h.beginTurn()
	for s.due.Begin(share.left()); ; {
		job, cause, ok := s.due.Next(share.left())
		if !ok {
			break
		}
		h.Source, h.posted.cause = job.source, cause
		h.runTimer(job, now)
	}
	h.Source, h.posted.cause = hook.Source{}, fair.Source{}
}

func (h *Host) runTimer(job *timerJob, now tick.Count) {
	s, fn := &h.schedule, job.fn
	switch {
	case job.task != nil:
		s.count(job, -1)
		s.timerCall.done = job.rung
		h.finishTimerCall(job.task.Resume())
		return
	case fn.IsNil():
		return
	case job.every > 0:
		job.timer = s.timers.Add(now+job.every, job)
	default:
		s.cancel(job)
	}
	h.Settle(h.VM.Start(fn))
}
