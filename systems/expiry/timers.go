package expiry

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"moonstone/components"
	"moonstone/engine/ecs"
)

// The limits past which a timer is refused.
const (
	timersPerEntityMax = 32
	nameMax            = 32 // characters
	DelayMax           = 365 * 24 * time.Hour
)

func (s *System) timersOf(e ecs.Entity) components.Timers {
	return components.ValueOf(s.store.Timers, e)
}

func (s *System) setTimers(e ecs.Entity, timers components.Timers) {
	if len(timers) > 0 {
		s.store.Timers.Set(e, timers)
	} else {
		s.store.Timers.Remove(e)
	}
	s.schedule(e)
}

func (s *System) timersBut(e ecs.Entity, name string) components.Timers {
	return slices.DeleteFunc(slices.Clone(s.timersOf(e)), func(t components.Timer) bool { return t.Name == name })
}

// IsName reports whether a timer may be called so.
func IsName(name string) bool {
	return strings.TrimSpace(name) != "" && utf8.RuneCountInString(name) <= nameMax
}

// StartTimer starts a timer on an item, a mobile or a record, in place of any of that name. It reports
// false for a blank name and for anything past a limit.
func (s *System) StartTimer(e ecs.Entity, name string, delay time.Duration) bool {
	timers := s.timersBut(e, name)
	if !IsName(name) || delay < 0 || delay > DelayMax || len(timers) >= timersPerEntityMax {
		return false
	}
	s.dropOwed(e, name)
	// At least a millisecond, so that it is not due in this tick.
	timers = append(timers, components.Timer{Name: strings.Clone(name), UnixMilli: s.now() + max(1, delay.Milliseconds())})
	slices.SortStableFunc(timers, func(a, b components.Timer) int { return cmp.Compare(a.UnixMilli, b.UnixMilli) })
	s.setTimers(e, timers)
	return true
}

// StopTimer ends a timer, and reports whether it was running. One that has rung is no longer running,
// but this keeps it from ringing again.
func (s *System) StopTimer(e ecs.Entity, name string) bool {
	_, running := s.TimeLeft(e, name)
	if running || s.owedTimerOf(e, name) != nil {
		s.dropOwed(e, name)
		s.setTimers(e, s.timersBut(e, name))
	}
	return running
}

func (s *System) hasRung(e ecs.Entity, name string) bool {
	d := s.owedTimerOf(e, name)
	return d != nil && d.rung
}

// TimeLeft is how long a timer has yet to run.
func (s *System) TimeLeft(e ecs.Entity, name string) (left time.Duration, running bool) {
	for _, timer := range s.timersOf(e) {
		if timer.Name == name && !s.hasRung(e, name) {
			return time.Duration(max(0, timer.UnixMilli-s.now())) * time.Millisecond, true
		}
	}
	return 0, false
}

// CopyTimers gives the rest of a split stack the running timers of the whole.
func (s *System) CopyTimers(from, to ecs.Entity) {
	s.setTimers(to, slices.DeleteFunc(slices.Clone(s.timersOf(from)), func(t components.Timer) bool { return s.hasRung(from, t.Name) }))
}
