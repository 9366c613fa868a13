package script

import (
	"maps"
	"slices"

	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

const (
	// subscribersMax bounds the handlers of all events together.
	subscribersMax = 4096
	// eventFieldCost is what making one field of an event's table costs, in instructions.
	eventFieldCost = 10
)

type events struct {
	subscribers []*subscriber // oldest first
	handles     handles
	asking      asking
}

// A topic is an event in one load.
type topic struct {
	Event
	// subscribers is replaced, never changed, as a handler may subscribe while it is gone through.
	subscribers []*subscriber
	// attach, if set, begins to listen to a system. It is called for the first subscriber, and detach after the last.
	attach   func() (detach func())
	detach   func()
	isAsking bool
}

type subscriber struct {
	*topic
	filter
	handle int
	fn     vm.Value // Nil once it has unsubscribed
	origin Origin
	share  tickShare
}

var eventNames = &Namespace{
	Kind: "event", Enforced: true,
	Has: func(h *Host, name string) bool { return h.declared.topics[hook.Event(name)] != nil },
	All: func(h *Host) (names []string) {
		for _, t := range h.describedEvents() {
			names = append(names, string(t.Name))
		}
		return names
	},
}

func (h *Host) eventsModule() Module {
	return Module{Name: "events", Help: "Tells scripts what happens on the shard. See [Events](events.md).", Functions: []Function{
		Func("on", Params(Text("name").Naming(eventNames), Callback("fn"), Table("only").Or(vm.Nil)), "integer",
			"Calls fn with a table of its own at each such event, and gives a handle. only limits it to { template, component }. An unknown name is an error.",
			h.subscribe),
		Func("off", Params(Integer("handle")), "boolean", "Ends a subscription. False if there is none with that handle. One from before a reload is an error.",
			h.unsubscribe),
	}}
}

func (h *Host) subscribe(c Call) vm.Value {
	e, t := &h.events, h.declared.topics[hook.Event(c.Text(0))]
	if t == nil {
		c.RaiseArg(1, "name: %s", eventNames.Objection(h, c.Text(0)))
	}
	if len(e.subscribers) >= subscribersMax {
		c.Abort("there are %d event handlers already: subscribe once, when the file loads", subscribersMax)
	}
	c.Charge(len(t.subscribers) / BytesPerInstruction)
	s := &subscriber{topic: t, filter: h.filterOf(c, t.Event, c.Value(2)), handle: e.handles.next(), fn: c.Value(1), origin: c.Origin()}
	e.subscribers, t.subscribers = append(e.subscribers, s), append(slices.Clip(t.subscribers), s)
	if t.attach != nil && t.detach == nil {
		t.detach = t.attach()
	}
	return vm.Int(s.handle)
}

func (h *Host) unsubscribe(c Call) vm.Value {
	e := &h.events
	i, found := slices.BinarySearchFunc(e.subscribers, e.handles.arg(c), func(s *subscriber, handle int) int { return s.handle - handle })
	if !found {
		return No
	}
	c.Charge(len(e.subscribers) / BytesPerInstruction)
	s := e.subscribers[i]
	s.fn, e.subscribers = vm.Nil, slices.Delete(e.subscribers, i, i+1)
	s.subscribers = slices.DeleteFunc(slices.Clone(s.subscribers), func(other *subscriber) bool { return other == s })
	if len(s.subscribers) == 0 {
		s.stopListening()
	}
	return Yes
}

func (t *topic) stopListening() {
	if t.detach != nil {
		t.detach()
		t.detach = nil
	}
}

// Hears reports whether any script has subscribed to an event.
func (h *Host) Hears(event hook.Event) bool {
	t := h.declared.topics[event]
	return t != nil && len(t.subscribers) > 0
}

// Emit implements hook.Scripts.
func (h *Host) Emit(e ecs.Entity, event hook.Event, fields hook.Fields) {
	if t := h.declared.topics[event]; t != nil {
		h.tell(t, e, func() hook.Fields { return maps.Clone(fields) })
	}
}

// tell posts an event to the subscribers that want it. It describes the event now, as its subject may be gone
// by their turn.
func (h *Host) tell(t *topic, subject ecs.Entity, describe func() hook.Fields) {
	var args []any
	h.VM.Bill(len(t.subscribers))
	for _, s := range t.subscribers {
		if !h.passes(s.filter, subject) {
			continue
		}
		if args == nil {
			args = []any{h.withSubject(describe(), subject)}
		}
		h.VM.Bill(CallCost)
		h.postEvent(s, args)
	}
}

func (h *Host) postEvent(s *subscriber, args []any) {
	h.post(postedJob{cost: int32(eventFieldCost * len(s.Fields)), start: func() (vm.Value, []any) { return s.fn, args }})
}

// withSubject adds what every event says of its subject.
func (h *Host) withSubject(fields hook.Fields, subject ecs.Entity) hook.Fields {
	if fields == nil {
		fields = hook.Fields{}
	}
	fields["serial"], fields["name"] = h.Store.SerialOf(subject), h.Kinds.Name(subject)
	if id := h.templateOf(subject); id != "" {
		fields["template"] = id
	}
	return fields
}
