package api

import (
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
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
	return turn{h.vm, h.vm.Spent() + uint64(h.options.InstructionsPerTurn)}
}

func (t turn) over() bool { return t.state.Spent() >= t.until }

// left is less than none once the turn is overdrawn.
func (t turn) left() int { return int(t.until) - int(t.state.Spent()) }

// pay takes from the turn what the host's own work has cost.
func (t *turn) pay(instructions int) { t.until -= min(t.until, uint64(instructions)) }

// Tick runs the hooks and events that were posted before it began, then the timers and waits that are due.
func (h *Host) Tick() {
	h.tickLiveProfile()
	h.scripts.refreshSome(h.vm, refreshPerTickMax)
	h.schedule.benched.release(h.Clock.Now())
	h.runPosted()
	h.runTimers()
}

// prepare gives the function that a job calls, or Nil, and appends its arguments. The caller must
// run the function next, and settle it.
func (h *Host) prepare(job postedJob, args []vm.Value) (fn vm.Value, _ []vm.Value) {
	if job.start != nil {
		fn, job.args = job.start()
	} else if script := h.scripts.of(job.entity); h.discharge(&job) && script != nil {
		fn, args = script.lookup(h.vm, job.hook), append(args, h.serialValue(job.entity))
		job.source = h.sourceOfHook(job.entity, job.hook, job.args)
	}
	if !fn.IsNil() {
		h.dialogs.source, h.victim = job.source, victimOf(job)
		for _, arg := range job.args {
			args = append(args, h.toLua(arg))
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
	result := h.vm.Start(fn, values...)
	h.settle(result)
	switch {
	case result.Task != nil:
		return hook.Waits
	case len(result.Values) > 0 && result.Values[0] == yes:
		return hook.Yes
	case len(result.Values) > 0 && result.Values[0] == no:
		return hook.No
	}
	return hook.Silent
}

// callFrom calls a function, which may wait, at once. No script may be running. Nil is not called.
func (h *Host) callFrom(source dialog.Source, fn vm.Value, args ...any) {
	job := postedJob{source: source, start: func() (vm.Value, []any) { return fn, args }}
	if fn, values := h.prepare(job, nil); !fn.IsNil() {
		h.settle(h.vm.Start(fn, values...))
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
		current *script
		args    [1]vm.Value
	)
	h.vm.Batch(func() (vm.Value, []vm.Value, bool) {
		for done < len(npcs) && !share.over() {
			npc := npcs[done]
			done++
			if current = h.scripts.of(npc); current == nil || h.Store.Mind.Get(npc).Newborn || h.schedule.benched.has(npc) {
				continue
			}
			if fn := current.lookup(h.vm, hook.Think); !fn.IsNil() {
				share.pay(entryCost)
				args[0] = h.serialValue(npc)
				h.dialogs.source = dialog.Source{Entity: npc, Range: dialog.RangeMax}
				return fn, args[:], true
			}
		}
		return vm.Nil, nil, false
	}, func(result vm.Result) {
		if result.Task != nil && !current.warned {
			current.warned = true
			h.options.Log.Warn().Str("script", current.source.File()).
				Msg("on_think waits, and the next think will not wait for it; count thinks or use a timer instead")
		}
		if result.Err != nil && result.Err.Budget {
			h.bench(npcs[done-1])
		}
		h.settle(result)
	})
	return done
}

// settle deals with how a call ended: it logs a failure, or schedules the end of a wait.
func (h *Host) settle(result vm.Result) {
	switch {
	case result.Err != nil:
		h.complain(result.Err.File, result.Err.Line, result.Err.Error(), result.Err.Traceback)
	case result.Task != nil:
		h.sleep(result.Task)
	}
	h.dialogs.source, h.victim = dialog.Source{}, victim{}
}
