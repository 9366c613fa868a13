package civic

import (
	"fmt"
	"time"

	"github.com/rs/zerolog"

	"moonstone/content/extras"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/lua/script"
	"moonstone/systems/hook"
	"moonstone/systems/props"
	"moonstone/systems/speech"
)

// The world's props for an event: its mode, and whether its scripts were last told that it is on.
const modeProp, startedProp = "schedule.mode.", "schedule.started."

const autoMode, onMode = "auto", "on"

// Scheduler runs the tasks and the events of data/schedule.toml, by the local time.
type Scheduler struct {
	Clock   *tick.Clock
	Props   *props.System
	Speech  *speech.System
	Scripts *script.Host
	// OnShutdown asks whoever runs the tick to stop, with the id of the task.
	OnShutdown event.Signal[string]

	log  zerolog.Logger
	plan extras.Schedule
	// due is by task, and last is the time up to which they have been run.
	due  []time.Time
	last time.Time
}

func (s *Scheduler) now() time.Time { return s.Clock.Time().Local() }

// follow skips what was due before the start, and nothing at a reload.
func (s *Scheduler) follow(plan extras.Schedule) {
	if s.last.IsZero() {
		s.last = s.now()
	}
	s.plan, s.due = plan, nil
	for _, task := range plan.Tasks {
		s.due = append(s.due, task.Next(s.last))
	}
}

func (s *Scheduler) modeOf(e extras.Event) string {
	if mode, set := s.Props.Get(s.Props.World(), modeProp+e.ID).(string); set {
		return mode
	}
	return autoMode
}

func (s *Scheduler) isActive(e extras.Event) bool {
	mode := s.modeOf(e)
	return mode == onMode || mode == autoMode && e.Covers(s.now())
}

func (s *Scheduler) tick() {
	now := s.now()
	for i, task := range s.plan.Tasks {
		if due := s.due[i]; due.After(now) {
			s.warn(task, due, now)
		} else {
			s.due[i] = task.Next(now)
			s.run(task, due)
		}
	}
	s.last = now
	for _, e := range s.plan.Events {
		if active := s.isActive(e); active != (s.Props.Get(s.Props.World(), startedProp+e.ID) == true) {
			s.Props.Set(s.Props.World(), startedProp+e.ID, active)
			name := endHook
			if active {
				name = startHook
			}
			s.call(e.ID, name, e.ID, e.Name)
		}
	}
}

func (s *Scheduler) warn(task extras.Task, due, now time.Time) {
	for _, seconds := range task.Warnings {
		if at := due.Add(-time.Duration(seconds) * time.Second); task.Action == extras.Shutdown && at.After(s.last) && !at.After(now) {
			s.Speech.Broadcast(fmt.Sprintf("The shard shuts down in %s.", inWords(seconds)))
		}
	}
}

func (s *Scheduler) run(task extras.Task, due time.Time) {
	s.log.Info().Str("task", task.ID).Msg("a scheduled task is due")
	switch task.Action {
	case extras.Broadcast:
		s.Speech.Broadcast(task.Text)
	case extras.RunLua:
		s.call(task.Script, task.Function, task.ID, int(due.Unix()))
	case extras.Shutdown:
		s.OnShutdown.Emit(task.ID)
	}
}

// call runs a function of scripts/events at once, so that no reload can come between.
func (s *Scheduler) call(table, function string, args ...any) {
	s.Scripts.CallFrom(hook.Source{}, s.Scripts.VM.Lookup(table, function), args...)
}

func (s *Scheduler) welcome(player ecs.Entity) {
	for _, e := range s.plan.Events {
		if s.isActive(e) {
			script.Shared[host](s.Scripts).postLogin(e, player)
		}
	}
}
