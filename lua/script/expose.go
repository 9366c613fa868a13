package script

import (
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// An Event is something that any script may hear of, with events.on. It is about one mobile or item, its
// subject, whose serial, name and template are in its table.
type Event struct {
	Name hook.Event
	// Templates is those that a subject may have: MobileTemplates, ItemTemplates or AllTemplates. It is nil if the
	// subject is always a player.
	Templates *Namespace
	// Fields is the rest of its table. Help is one line.
	Fields []Param
	Help   string
}

// DeclareEvents makes known events that systems raise through hook.Scripts. For one of their own, see Expose.
func (h *Host) DeclareEvents(events ...Event) {
	for _, e := range events {
		h.addTopic(e)
	}
}

func (h *Host) addTopic(e Event) *topic {
	if h.declared.topics[e.Name] != nil {
		panic("script: " + string(e.Name) + " is declared twice")
	}
	if h.declared.topics == nil {
		h.declared.topics = map[hook.Event]*topic{}
	}
	t := &topic{Event: e}
	h.declared.topics[e.Name] = t
	h.OnUnload(t.stopListening)
	return t
}

// A View is how scripts see the value of a system's event.
type View[T any] struct {
	// Subject is what it is about, or the zero Entity if scripts are not to hear of it.
	Subject func(T) ecs.Entity
	// Fields, if set, gives a new map of what Event.Fields declares: see ToLua. It is called only if a script wants the event.
	Fields func(T) hook.Fields
	// Change, if set, takes over what the handler of a question has written into its table. An error is logged as the script's mistake.
	Change func(T, *vm.Table) error
}

func (v View[T]) fields(value T) hook.Fields {
	if v.Fields == nil {
		return nil
	}
	return v.Fields(value)
}

// Expose lets scripts hear a signal, in their next turn. The signal has a listener only while a script listens.
func Expose[T any](h *Host, signal *event.Signal[T], e Event, view View[T]) {
	t, load := h.addTopic(e), h.VM
	t.attach = func() func() {
		return signal.Listen(func(value T) {
			// During a long reload there are two loads, which take turns.
			if subject := view.Subject(value); h.VM == load && !subject.IsZero() {
				h.tell(t, subject, func() hook.Fields { return view.fields(value) })
			}
		})
	}
}

// ExposeQuestion lets scripts forbid something: a handler that gives false makes the answer true. Handlers run
// at once, also inside a script's call. They may change anything, so whoever asks must keep no pointer to a
// component, and check afterwards whatever it relies on. Subject and Fields are called anew for each handler.
func ExposeQuestion[T any](h *Host, question *event.Question[T, bool], e Event, view View[T]) {
	t, load := h.addTopic(e), h.VM
	t.isAsking = true
	t.attach = func() func() {
		return question.Listen(func(value T) (forbidden bool) {
			if h.VM != load {
				return false
			}
			h.VM.Bill(len(t.subscribers))
			for _, s := range t.subscribers {
				subject := view.Subject(value)
				if s.fn.IsNil() || subject.IsZero() || !h.passes(s.filter, subject) || !h.mayAsk(s) {
					continue
				}
				table, forbidden := h.ask(s, h.withSubject(view.fields(value), subject))
				if forbidden {
					return true
				}
				if table == nil || view.Change == nil {
					continue
				}
				if err := view.Change(value, table); err != nil {
					h.blame(s, "in the handler of %s: %v", t.Name, err)
				}
			}
			return false
		})
	}
}
