package script

import (
	"slices"
	"strings"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// Some hooks are owed: the saved world says that they have yet to run, so that no stop, crash or
// broken script loses them. They are on_timer, on_spawn and on_create.

// timerCall is the on_timer that is running.
type timerCall struct {
	done func() // nil if none is
	// acted is set once it has called a function that is not repeatable.
	acted bool
	// changes are made as soon as the hook pauses or ends, so that no checkpoint has the end of its
	// timer without them.
	changes []func()
}

// Broken implements expiry.Ringer.
func (h *Host) Broken(e ecs.Entity, name hook.Name) bool {
	script := h.scripts.of(e)
	if script != nil {
		return script.lookup(h.VM, name).IsNil() && h.scripts.broken(h.VM, script)
	}
	// A reload may have taken its template, or have yet to bring it.
	if item := h.Kinds.Item(e); item != nil {
		return item.Script.ID != ""
	}
	if mobile := h.Kinds.Mobile(e); mobile != nil {
		return mobile.Script.ID != ""
	}
	return components.ValueOf(h.Store.Item, e).Template != 0
}

// AnyBroken reports whether any script file failed to load.
func (h *Host) AnyBroken() bool { return len(h.scripts.failed) > 0 }

func (s *scripts) noteFailed(file string) {
	if s.failed == nil {
		s.failed = map[string]bool{}
	}
	s.failed[strings.ToLower(file)] = true
}

// broken reports whether a script's file failed to load, or left no table.
func (s *scripts) broken(state *vm.VM, script *entityScript) bool {
	return len(s.failed) > 0 && s.failed[strings.ToLower(script.source.File())] ||
		!slices.ContainsFunc(script.tables, func(name string) bool { return state.Globals().Field(name).Kind() == vm.KindTable })
}

// Ring implements expiry.Ringer.
func (h *Host) Ring(item ecs.Entity, name string, done func()) (waits bool) {
	fn, args := h.prepare(postedJob{entity: item, hook: hook.Timer, args: []any{name}}, nil)
	return h.startOwed(fn, done, args)
}

// CallOwed is Ring for any function, which may be Nil. Its arguments are those of ToLua.
func (h *Host) CallOwed(fn vm.Value, done func(), args ...any) (waits bool) {
	values := make([]vm.Value, len(args))
	for i, arg := range args {
		values[i] = h.ToLua(arg)
	}
	return h.startOwed(fn, done, values)
}

func (h *Host) startOwed(fn vm.Value, done func(), args []vm.Value) (waits bool) {
	if fn.IsNil() {
		done()
		return false
	}
	h.schedule.timerCall.done = done
	result := h.VM.Start(fn, args...)
	h.finishTimerCall(result)
	return result.Task != nil
}

// finishTimerCall is settle for a call that may be an on_timer. Its timer ends in the tick of its first
// effect, even if it then waits or fails, so that a checkpoint has either the timer or the effect.
func (h *Host) finishTimerCall(result vm.Result) {
	h.Settle(result)
	rung := h.schedule.timerCall
	h.schedule.timerCall = timerCall{}
	if rung.acted || rung.done != nil && result.Err == nil && result.Task == nil {
		rung.done()
	}
	for _, change := range rung.changes {
		change()
	}
}

// owe posts an on_spawn or an on_create. The population bounds these, so none is dropped.
func (h *Host) owe(job postedJob) {
	if job.hook == hook.Create && h.Store.Item.Has(job.entity) {
		h.Store.AwaitsCreate.Set(job.entity, true)
	} else if mind := h.Store.Mind.Edit(job.entity); mind != nil && job.hook == hook.Spawn {
		mind.Newborn = true
	}
	h.posted.Push(h.posted.cause, job)
}

// clearOwed notes in the saved world that a hook is about to run, and reports false if it should not:
// it has run already, or its script must be repaired first.
func (h *Host) clearOwed(job *postedJob) bool {
	switch e := job.entity; job.hook {
	case hook.Spawn:
		if !components.ValueOf(h.Store.Mind, e).Newborn || h.Broken(e, hook.Spawn) {
			return false
		}
		h.Store.Mind.Edit(e).Newborn = false
	case hook.Create:
		if !h.Store.AwaitsCreate.Has(e) || h.Broken(e, hook.Create) {
			return false
		}
		h.Store.AwaitsCreate.Remove(e)
	}
	i, declared := h.findHook(job.hook)
	return !declared || h.declared.hooks[i].Due == nil || h.declared.hooks[i].Due(job.entity, job.args)
}

// repostOwed gives a load that has just begun to run whatever the world still owes.
func (h *Host) repostOwed() {
	for _, item := range h.Store.World.Query(h.Store.AwaitsCreate).Entities() {
		h.posted.Push(h.posted.cause, postedJob{entity: item, hook: hook.Create})
	}
	for table := range h.Store.World.Query(h.Store.Mind).Tables {
		for row, mind := range h.Store.Mind.Column(table) {
			if mind.Newborn {
				h.posted.Push(h.posted.cause, postedJob{entity: table.Entities()[row], hook: hook.Spawn})
			}
		}
	}
}
