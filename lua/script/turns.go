package script

import (
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// entryCost is what calling a hook takes from a turn, in instructions, before the hook has run one.
const entryCost = 25

// turn is a share of the tick for the scripts.
type turn struct {
	state *vm.VM
	until uint64
}

func (h *Host) beginTurn() turn {
	return turn{h.VM, h.VM.Spent() + uint64(h.Options.InstructionsPerTurn)}
}

// BeginTurn begins a share of the tick for calls of scripts, and gives the test for its end.
func (h *Host) BeginTurn() (over func() bool) { return h.beginTurn().over }

func (t turn) over() bool { return t.state.Spent() >= t.until }

// left is less than none once the turn is overdrawn.
func (t turn) left() int { return int(t.until) - int(t.state.Spent()) }

// pay takes from the turn what the host's own work has cost.
func (t *turn) pay(instructions int) { t.until -= min(t.until, uint64(instructions)) }

// Tick runs the hooks and events that were posted before it began, then the timers and waits that are due.
func (h *Host) Tick() {
	h.tickLiveProfile()
	h.scripts.refreshSome(h.VM, refreshPerTickMax)
	h.schedule.penalized.release(h.Clock.Now())
	h.runPosted()
	h.runTimers()
}

// prepare gives the function that a job calls, or Nil, and appends its arguments. The caller must
// run the function next, and settle it.
func (h *Host) prepare(job postedJob, args []vm.Value) (fn vm.Value, _ []vm.Value) {
	if job.start != nil {
		fn, job.args = job.start()
	} else if script := h.scripts.of(job.entity); h.clearOwed(&job) && script != nil {
		fn, args = script.lookup(h.VM, job.hook), append(args, h.SerialValue(job.entity))
		job.source = h.SourceOf(job.entity, job.hook, job.args...)
		if !fn.IsNil() {
			h.BeforeHook.Emit(job.entity)
		}
	}
	if !fn.IsNil() {
		h.Source, h.running = job.source, running{job.hook, job.args}
		for _, arg := range job.args {
			args = append(args, h.ToLua(arg))
		}
	}
	return fn, args
}

// Ask implements hook.Scripts.
func (h *Host) Ask(e ecs.Entity, name hook.Name, args ...any) hook.Answer {
	fn, values := h.prepare(postedJob{entity: e, hook: name, args: args}, nil)
	if fn.IsNil() {
		return hook.Silent
	}
	result := h.VM.Start(fn, values...)
	h.Settle(result)
	switch {
	case result.Task != nil:
		return hook.Waits
	case len(result.Values) > 0 && result.Values[0] == Yes:
		return hook.Yes
	case len(result.Values) > 0 && result.Values[0] == No:
		return hook.No
	}
	return hook.Silent
}

// CallFrom calls a function, which may wait, at once. No script may be running. Nil is not called.
func (h *Host) CallFrom(source hook.Source, fn vm.Value, args ...any) {
	job := postedJob{source: source, start: func() (vm.Value, []any) { return fn, args }}
	if fn, values := h.prepare(job, nil); !fn.IsNil() {
		h.Settle(h.VM.Start(fn, values...))
	}
}

// Think implements hook.Scripts.
func (h *Host) Think(npcs []ecs.Entity) int {
	if h.schedule.thinkTick != h.Clock.Now() {
		h.schedule.thinkTick, h.schedule.thinkTurn = h.Clock.Now(), h.beginTurn()
	}
	var (
		share   = &h.schedule.thinkTurn
		done    int
		current *entityScript
		args    [1]vm.Value
	)
	h.VM.Batch(func() (vm.Value, []vm.Value, bool) {
		for done < len(npcs) && !share.over() {
			npc := npcs[done]
			done++
			if current = h.scripts.of(npc); current == nil || h.Store.Mind.Get(npc).Newborn || h.schedule.penalized.has(npc) {
				continue
			}
			if fn := current.lookup(h.VM, hook.Think); !fn.IsNil() {
				share.pay(entryCost)
				args[0] = h.SerialValue(npc)
				h.Source = hook.Source{Entity: npc, Range: hook.RangeMax}
				return fn, args[:], true
			}
		}
		return vm.Nil, nil, false
	}, func(result vm.Result) {
		if result.Task != nil && !current.warned {
			current.warned = true
			h.Options.Log.Warn().Str("script", current.source.File()).
				Msg("on_think waits, and the next think will not wait for it; count thinks or use a timer instead")
		}
		if result.Err != nil && result.Err.Budget {
			h.penalize(npcs[done-1])
		}
		h.Settle(result)
	})
	return done
}

// Settle must follow each call of the VM: it logs a failure, or schedules the end of a wait.
func (h *Host) Settle(result vm.Result) {
	switch {
	case result.Err != nil:
		h.Fail(result.Err.File, result.Err.Line, result.Err.Error(), result.Err.Traceback)
	case result.Task != nil:
		h.sleep(result.Task)
	}
	h.Source, h.running = hook.Source{}, running{}
}
