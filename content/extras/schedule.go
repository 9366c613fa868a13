package extras

import (
	"io/fs"
	"slices"
	"time"

	"moonstone/content/internal/document"
	"moonstone/content/problem"
	"moonstone/content/template"
)

// Schedule is data/schedule.toml.
type Schedule struct {
	Tasks  []Task
	Events []Event
}

// Action is what a task does.
type Action uint8

// The actions.
const (
	Shutdown Action = iota
	Broadcast
	RunLua
)

type period uint8

const (
	hourly period = iota
	daily
	weekly
)

// Task is something to do at set times.
type Task struct {
	template.Header
	Action Action
	// Warnings is how many seconds before a Shutdown it is announced, falling.
	Warnings               []int
	Text, Script, Function string

	every        period
	hour, minute int
	days         []uint8 // as time.Weekday
}

// Next is the first time after t at which the task is due, in t's zone.
func (task Task) Next(t time.Time) time.Time {
	year, month, day := t.Date()
	if task.every == hourly {
		due := t.Truncate(time.Minute).Add(time.Duration(task.minute-t.Minute()) * time.Minute)
		if !due.After(t) {
			due = due.Add(time.Hour)
		}
		return due
	}
	for ; ; day++ {
		due := time.Date(year, month, day, task.hour, task.minute, 0, 0, t.Location())
		if due.After(t) && (len(task.days) == 0 || slices.Contains(task.days, uint8(due.Weekday()))) {
			return due
		}
	}
}

// Event is some days of each year, from one "MM-dd" to another.
type Event struct{ ID, Name, From, To string }

// Covers reports whether t's day is one of them.
func (e Event) Covers(t time.Time) bool {
	day := t.Format(dayForm)
	if e.From <= e.To {
		return e.From <= day && day <= e.To
	}
	return e.From <= day || day <= e.To
}

const dayForm = "01-02"

// LoadSchedule reads the schedule. A task's message is one of the catalog's.
func LoadSchedule(shard fs.FS, catalog *template.Catalog) (s Schedule, problems problem.List) {
	const entriesMax = 500
	lines := map[string]int{}
	id := func(v *document.Value) string {
		if document.Text(1, 64)(v); lines[v.Text] != 0 {
			v.Errorf("the id %q is taken at line %d", v.Text, lines[v.Text])
		} else if lines[v.Text] = v.Line; len(lines) == entriesMax+1 {
			v.Errorf("a schedule has at most %d tasks and events", entriesMax)
		}
		return v.Text
	}
	problems = read(shard, "data/schedule.toml", func(top *document.Value) {
		top.Decode(document.Fields{
			"task": each(func(table *document.Value) { s.Tasks = append(s.Tasks, decodeTask(table, id, catalog)) }),
			"event": each(func(table *document.Value) {
				var e Event
				table.Decode(document.Fields{
					"id": document.Into(&e.ID, id), "name": document.Into(&e.Name, document.Text(1, 128)),
					"from": document.Into(&e.From, dayOfYear), "to": document.Into(&e.To, dayOfYear),
				})
				require(table, "id", "name", "from", "to")
				s.Events = append(s.Events, e)
			}),
		})
	})
	return s, problems
}

func dayOfYear(v *document.Value) string {
	if _, err := time.Parse(dayForm, v.Text); err != nil {
		v.Errorf(`%s must be a month and a day, such as "12-24", not %.40q`, v.Key, v.Text)
	}
	return v.Text
}

func decodeTask(table *document.Value, id document.Decoder[string], catalog *template.Catalog) Task {
	const day = 24 * 60 * 60
	task := Task{Header: template.Header{File: table.File, Line: table.Line}, Function: "run"}
	table.Decode(document.Fields{
		"id":       document.Into(&task.ID, id),
		"when":     task.decodeWhen,
		"action":   document.Into(&task.Action, document.Enum[Action]([]string{"shutdown", "broadcast", "lua"})),
		"text":     document.Into(&task.Text, document.Text(1, 512)),
		"script":   document.Into(&task.Script, document.Text(1, 64)),
		"function": document.Into(&task.Function, document.Text(1, 64)),
		"message": func(v *document.Value) {
			text, known := catalog.Messages.Texts[document.Int(0, 1<<31-1)(v)]
			if task.Text = text; !known && !v.Failed && !catalog.Faulty {
				v.Errorf("data/messages has no message %s", v.Text)
			}
		},
		"warnings": each(func(v *document.Value) {
			seconds := document.Int(1, day)(v)
			if n := len(task.Warnings); n > 0 && !v.Failed && seconds >= task.Warnings[n-1] {
				v.Errorf("warnings must fall, but %d follows %d", seconds, task.Warnings[n-1])
			}
			task.Warnings = append(task.Warnings, seconds)
		}),
	})
	switch require(table, "id", "when", "action"); task.Action {
	case Broadcast:
		table.Require("text", "message")
	case RunLua:
		table.Require("script")
	}
	return task
}

func (task *Task) decodeWhen(when *document.Value) {
	when.Decode(document.Fields{
		"every": document.Into(&task.every, document.Enum[period]([]string{"hour", "day", "week"})),
		"days":  document.Into(&task.days, document.ListOf(document.Enum[uint8]([]string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}))),
		"at":    document.Ignore,
	})
	if require(when, "every", "at"); !when.Get("every").Sound() || when.Get("at") == nil {
		return
	}
	form, example := "15:04", "04:30"
	if task.every == hourly {
		form, example = ":04", ":30"
	}
	at, err := time.Parse(form, when.Get("at").Text)
	task.hour, task.minute = at.Hour(), at.Minute()
	switch days := when.Get("days"); {
	case err != nil:
		when.Get("at").Errorf("at must be a time such as %q, not %.40q", example, when.Get("at").Text)
	case task.every == weekly && (days == nil || len(days.Elements()) == 0):
		when.Errorf(`a weekly task needs days, such as ["mon"]`)
	case task.every == hourly && days != nil:
		days.Errorf("an hourly task has no days")
	}
}
