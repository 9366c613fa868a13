package script

import (
	"fmt"

	"moonstone/engine/tick"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// askingDepthMax is how deep handlers may set each other off, as two who both return a blow would for ever.
const askingDepthMax = 4

// asking is the account of the handlers that run at once. They cannot wait for a later tick, so one that
// takes too much of this tick is passed over for the rest of it.
type asking struct {
	depth int
	all   tickShare
}

// tickShare counts the instructions of one tick.
type tickShare struct {
	tick  tick.Count
	spent int
}

func (s *tickShare) add(now tick.Count, instructions int) (spent int) {
	if s.tick != now {
		*s = tickShare{tick: now}
	}
	s.spent += instructions
	return s.spent
}

// mayAsk gives each handler half a turn, and all together two, so that a runaway leaves room for the others.
func (h *Host) mayAsk(s *subscriber) bool {
	now, turn := h.Clock.Now(), h.Options.InstructionsPerTurn
	if s.share.add(now, 0) < turn/2 && h.events.asking.all.add(now, 0) < 2*turn {
		return true
	}
	h.blame(s, "the handler of %s is passed over for the rest of the tick, whose share is spent: make it lighter, limit it to a template or a component, "+
		"or raise scripting.max_instructions_per_tick", s.Name)
	return false
}

// ask calls a handler, and gives the table as it has left it, or nil if it failed.
func (h *Host) ask(s *subscriber, fields hook.Fields) (_ *vm.Table, forbidden bool) {
	a := &h.events.asking
	if a.depth == askingDepthMax {
		h.blame(s, "the handlers of %s have set each other off %d deep, so the last event is cancelled", s.Name, askingDepthMax)
		return nil, true
	}
	source, running := h.Source, h.running
	h.Settle(vm.Result{}) // the handler is no part of a hook that it interrupts
	table, _ := h.ToLua(fields).AsTable()
	now, began, before := h.Clock.Now(), h.VM.Spent(), a.all.add(h.Clock.Now(), 0)
	a.depth++
	result := h.VM.Interject(s.fn, table.Value())
	a.depth--
	inner, entry := a.all.add(now, 0)-before, entryCost+eventFieldCost*len(fields)
	own := max(0, int(h.VM.Spent()-began)-inner) + entry
	a.all.add(now, own)
	s.share.add(now, own)
	h.VM.Bill(entry)
	forbidden = len(result.Values) > 0 && result.Values[0] == No
	h.Settle(result)
	if h.Source, h.running = source, running; result.Err != nil {
		return nil, false
	}
	return table, forbidden
}

// blame logs a failure at the line that subscribed.
func (h *Host) blame(s *subscriber, format string, args ...any) {
	h.Fail(s.origin.File, s.origin.Line, fmt.Sprintf("%s: %s", s.origin, fmt.Sprintf(format, args...)), "")
}
