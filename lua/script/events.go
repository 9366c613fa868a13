package script

import (
	"maps"
	"slices"

	"moonstone/engine/ecs"
	"moonstone/internal/suggest"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// subscribersMax bounds the handlers of all events together.
const subscribersMax = 4096

type events struct {
	subscribers []*subscriber // oldest first
	handles     handles
}

type subscriber struct {
	event  hook.Event
	handle int
	fn     vm.Value // Nil once it has unsubscribed
}

func (h *Host) eventsModule() Module {
	e := &h.events
	return Module{Name: "events", Help: "Tells scripts what happens on the shard.", Functions: []Function{
		Func("on", Params(Text("name").Naming(eventNames), Callback("fn")), "integer",
			"Calls fn with a table of its own at each such event, and gives a handle. fn may wait. An unknown name is an error.",
			func(c Call) vm.Value {
				event := hook.Event(c.Text(0))
				if !eventNames.Has(h, c.Text(0)) {
					name := string(event[:min(len(event), 40)])
					c.RaiseArg(1, "name: there is no event %q%s", name, suggest.Hint(name, h.eventNames()))
				}
				if len(e.subscribers) >= subscribersMax {
					c.Abort("there are %d event handlers already: subscribe once, when the file loads", subscribersMax)
				}
				handle := e.handles.next()
				e.subscribers = append(e.subscribers, &subscriber{event, handle, c.args[1]})
				return vm.Int(handle)
			}),
		Func("off", Params(Integer("handle")), "boolean", "Ends a subscription. False if there is none with that handle. One from before a reload is an error.",
			func(c Call) vm.Value {
				i, found := slices.BinarySearchFunc(e.subscribers, e.handles.arg(c), func(s *subscriber, handle int) int { return s.handle - handle })
				if found {
					e.subscribers[i].fn = vm.Nil
					e.subscribers = slices.Delete(e.subscribers, i, i+1)
				}
				return vm.Bool(found)
			}),
	}}
}

// An Event is something that any script may hear of, with events.on.
type Event struct {
	Name hook.Event
	// Fields is what its table has besides serial and name. Help is one line.
	Fields []Param
	Help   string
}

// DeclareEvents makes known events that systems raise through hook.Scripts.
func (h *Host) DeclareEvents(events ...Event) {
	h.declared.events = append(h.declared.events, events...)
}

func (h *Host) eventNames() (names []string) {
	for _, event := range h.declared.events {
		names = append(names, string(event.Name))
	}
	return names
}

var eventNames = &Namespace{
	Kind: "event", Enforced: true, All: (*Host).eventNames,
	Has: func(h *Host, name string) bool { return slices.Contains(h.eventNames(), name) },
}

// Emit implements hook.Scripts.
func (h *Host) Emit(e ecs.Entity, event hook.Event, fields hook.Fields) {
	all := hook.Fields{"serial": h.Store.SerialOf(e), "name": h.Kinds.Name(e)}
	maps.Copy(all, fields)
	for _, s := range h.events.subscribers {
		if s.event == event {
			h.post(postedJob{start: func() (vm.Value, []any) { return s.fn, []any{all} }})
		}
	}
}
