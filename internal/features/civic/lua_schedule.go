package civic

import (
	"fmt"
	"slices"

	"moonstone/content/extras"
	"moonstone/content/problem"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

const eventsFolder, startHook, endHook, loginHook = "events", "on_start", "on_end", "on_login"

var modes = []string{autoMode, onMode, "off"}

// loadEvents leaves the folder alone in a shard with no schedule, which may have its own use for the name.
func (h *host) loadEvents() problem.List {
	if len(h.schedule.Tasks)+len(h.schedule.Events) == 0 {
		return nil
	}
	h.DeclareUses(script.Uses{Hooks: []string{startHook, endHook, loginHook}})
	problems := h.RunFolder(eventsFolder)
	sound := problems.Err() == nil
	for _, task := range h.schedule.Tasks {
		if task.Action != extras.RunLua {
			continue
		}
		h.DeclareUses(script.Uses{Functions: []string{task.Function}})
		if sound && h.VM.Lookup(task.Script, task.Function).IsNil() {
			file, _ := h.FindFile(eventsFolder, task.Script+".lua")
			cause := fmt.Sprintf("the task %q needs the function %s.%s in %s", task.ID, task.Script, task.Function, h.PathOf(file))
			problems = append(problems, problem.Problem{File: task.File, Line: task.Line, Cause: cause})
		}
	}
	return problems
}

func (h *host) postLogin(e extras.Event, player ecs.Entity) {
	serial := h.SerialValue(player)
	h.Queue(script.Job{Start: func() (vm.Value, []any) { return h.VM.Lookup(e.ID, loginHook), []any{e.ID, e.Name, serial} }})
}

func (h *host) scheduleModule() script.Module {
	s, id := h.Scheduler, script.Text("id")
	ofEvent := func(run func(script.Call, extras.Event) bool) func(script.Call) vm.Value {
		return func(c script.Call) vm.Value {
			c.Charge(luakit.SenseCost + len(h.schedule.Events))
			i := slices.IndexFunc(h.schedule.Events, func(e extras.Event) bool { return e.ID == c.Text(0) })
			return vm.Bool(i >= 0 && run(c, h.schedule.Events[i]))
		}
	}
	describe := func(e extras.Event) any {
		return hook.Fields{"id": e.ID, "name": e.Name, "mode": s.modeOf(e), "from": e.From, "to": e.To, "active": s.isActive(e)}
	}
	return script.Module{Name: "schedule", Help: "Knows the tasks and the events of [the schedule](schedule.md).", Functions: []script.Function{
		script.Repeatable("is_active", script.Params(id), "boolean", "Whether an event is on.", ofEvent(func(_ script.Call, e extras.Event) bool { return s.isActive(e) })),
		script.Repeatable("events", nil, "{ id: string, name: string, mode: string, from: string, to: string, active: boolean }[]", "Every event.",
			func(c script.Call) vm.Value { return listOf(h, c, h.schedule.Events, describe) }),
		script.Repeatable("active", nil, "table[]", "Those that are on.", func(c script.Call) vm.Value {
			c.Charge(luakit.SenseCost * len(h.schedule.Events))
			return listOf(h, c, slices.DeleteFunc(slices.Clone(h.schedule.Events), func(e extras.Event) bool { return !s.isActive(e) }), describe)
		}),
		script.Func("set_event", script.Params(id, script.Text("mode").Naming(script.Names("mode", modes))), "boolean", `Turns an event "on" or "off", or with "auto" leaves it to its dates. The mode is saved.`,
			ofEvent(func(c script.Call, e extras.Event) bool {
				return slices.Contains(modes, c.Text(1)) && h.Props.Set(h.Props.World(), modeProp+e.ID, c.Text(1))
			})),
		script.Repeatable("next", script.Params(script.Text("task")), "integer?", "When a task is next due, in Unix seconds.", func(c script.Call) vm.Value {
			c.Charge(luakit.SayCost + len(h.schedule.Tasks))
			for _, task := range h.schedule.Tasks {
				if task.ID == c.Text(0) {
					return vm.Int(int(task.Next(s.now()).Unix()))
				}
			}
			return vm.Nil
		}),
	}}
}
