package extras_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"moonstone/content/extras"
	"moonstone/content/problem"
	"moonstone/content/template"
)

const book = "templates/books/b.toml"

func load(files fstest.MapFS) problem.List {
	catalog := &template.Catalog{Items: []*template.Item{{Header: template.Header{ID: extras.ScrollID}}}}
	_, jail := extras.LoadJail(files)
	_, schedule := extras.LoadSchedule(files, catalog)
	_, greeting := extras.Greeting(files)
	_, books := extras.LoadBooks(files, catalog)
	return slices.Concat(jail, schedule, greeting, books)
}

var mistakes = []struct{ file, text, want string }{
	{"data/jail.toml", "map = 'felucca'", ":1: this file needs release"},
	{"data/jail.toml", "map = 'felucca'\nrelease = '(9000, 1, 0)'", ":2: 9000, 1 is off felucca"},
	{"data/jail.toml", "map = 'felucca'\nrelease = '(1, 1, 0)'\ncell = [{ number = 1, location = '(1, 1, 0)' },\n{ number = 1, location = '(2, 1, 0)' }]", ":4: there is a cell 1 already"},
	{"data/motd.toml", "lines = ['$$5',\n'${player}']", `:2: there is no variable "player"`},
	{"data/schedule.toml", "[[event]]\nid = 'a'\nname = 'A'\nfrom = '02-30'\nto = '02-29'", ":4: from must be a month and a day"},
	{"data/schedule.toml", "[[task]]\nid = 'a'\naction = 'shutdown'\nwhen = { every = 'hour', at = '4:30' }", `:4: at must be a time such as ":30"`},
	{"data/schedule.toml", "[[task]]\nid = 'a'\naction = 'shutdown'\nwhen = { every = 'week', at = '04:30' }", ":4: a weekly task needs days"},
	{"data/schedule.toml", "[[task]]\nid = 'a'\naction = 'broadcast'\nwhen = { every = 'day', at = '04:30' }\nmessage = 7", ":5: data/messages has no message 7"},
	{book, "title = 'T'\ncontent = 'For $whom'", `:2: there is no variable "whom"`},
	{book, "writable = true", ":1: a scroll cannot be written in"},
	{book, "title = 'T'\ncontent = 'C'\n[[attachments]]\nitem_template = 'pie'", `:4: there is no item template "pie"`},
}

func TestAMistakeHasItsFileAndLine(t *testing.T) {
	for _, m := range mistakes {
		if problems := load(fstest.MapFS{m.file: {Data: []byte(m.text)}}); len(problems) != 1 || !strings.HasPrefix(problems.String(), m.file+m.want) {
			t.Errorf("%s\ngives: %s\nwant: %s", m.text, problems, m.want)
		}
	}
}

func FuzzFiles(f *testing.F) {
	for _, m := range mistakes {
		f.Add(m.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file := &fstest.MapFile{Data: []byte(text)}
		for _, p := range load(fstest.MapFS{"data/jail.toml": file, "data/motd.toml": file, "data/schedule.toml": file, book: file}) {
			if p.File == "" {
				t.Errorf("%q has no file", p.Cause)
			}
		}
	})
}

func TestWhenTasksAreDueAndEventsOn(t *testing.T) {
	s, problems := extras.LoadSchedule(fstest.MapFS{"data/schedule.toml": {Data: []byte(`
		event = [{ id = "winter", name = "Winter", from = "12-20", to = "01-06" }]
		task = [
			{ id = "a", action = "shutdown", when = { every = "hour", at = ":30" } },
			{ id = "b", action = "shutdown", when = { every = "day", at = "23:45" } },
			{ id = "c", action = "shutdown", when = { every = "week", at = "04:00", days = ["mon", "thu"] } },
		]`)}}, &template.Catalog{})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	thursday := time.Date(2026, 12, 31, 23, 30, 0, 0, time.FixedZone("", 5*3600+1800))
	for i, want := range []string{"01-01 00:30", "12-31 23:45", "01-04 04:00"} {
		if got := s.Tasks[i].Next(thursday).Format("01-02 15:04"); got != want {
			t.Errorf("task %d is next due at %s, want %s", i, got, want)
		}
	}
	for days, want := range map[int]bool{-12: false, -11: true, 6: true, 7: false} {
		if s.Events[0].Covers(thursday.AddDate(0, 0, days)) != want {
			t.Errorf("%d days on, the event is not %v", days, want)
		}
	}
}
