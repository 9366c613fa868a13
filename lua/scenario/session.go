package scenario

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"moonstone/engine/tick"
	"moonstone/lua/api"
	"moonstone/lua/vm"
)

const (
	// settleTicks follow each action: enough for a hook, and for what that posts in turn.
	settleTicks = 4
	// durationMax is the simulated time after which a test is taken never to end.
	durationMax = 6 * time.Hour
)

// session is one test in its world.
type session struct {
	World
	ctx     context.Context
	vm      *vm.VM
	tests   []test
	running bool
	players []*player
	// at is the file and line of the test's latest action.
	at      string
	failure string
}

type test struct {
	name string
	line int
	fn   vm.Value
}

var parts []func(*session) api.Module

// declare adds a module, or a part of one.
func declare(part func(*session) api.Module) { parts = append(parts, part) }

// Modules is what a scenario has besides the scripts' API, for the reference and the editor.
func Modules() []api.Module { return (&session{}).modules() }

func (s *session) modules() (whole []api.Module) {
	for _, declared := range parts {
		part := declared(s)
		if i := slices.IndexFunc(whole, func(m api.Module) bool { return m.Name == part.Name }); i >= 0 {
			whole[i].Help, whole[i].Functions = cmp.Or(whole[i].Help, part.Help), append(whole[i].Functions, part.Functions...)
		} else {
			whole = append(whole, part)
		}
	}
	return whole
}

func function(name string, params []api.Param, returns, help string, run func(api.Call) vm.Value) api.Function {
	return api.Function{Name: name, Params: params, Returns: returns, Help: help, Run: run}
}

// action is a function that gives nothing.
func action(name string, params []api.Param, help string, run func(api.Call)) api.Function {
	return function(name, params, "", help, func(c api.Call) vm.Value {
		run(c)
		return vm.Nil
	})
}

func params(list ...api.Param) []api.Param { return list }

func init() {
	declare(func(s *session) api.Module {
		return api.Module{Functions: []api.Function{
			action("test", params(api.Text("name"), api.Typed("fn", vm.KindFunction)),
				"Declares a test, at the top level of a `*_test.lua` file. See [Testing](testing.md).",
				func(c api.Call) {
					if s.running {
						c.Raise("a test cannot declare another")
					}
					_, line := c.Where()
					s.tests = append(s.tests, test{c.Text(0), line, c.Value(1)})
				}),
		}}
	})
}

// run gives the test's failure, or "".
func (s *session) run(t test) string {
	file, _ := t.fn.Source()
	s.running, s.at = true, fmt.Sprintf("%s:%d", file, t.line)
	s.settle()
	result := s.vm.Start(t.fn)
	for ; result.Task != nil; result = result.Task.Resume() {
		switch reason := result.Task.Reason.(type) {
		case func():
			reason()
		case tick.Count: // wait
			s.tickUntil(reason)
		}
		if s.failure != "" {
			return s.failure
		}
	}
	if result.Err != nil {
		return cmp.Or(s.failure, result.Err.Error())
	}
	s.settle() // what the last line set off may fail too
	return s.failure
}

func (s *session) scriptFailed(message string) {
	if s.failure == "" {
		s.failure = strings.TrimSuffix(message+"\nduring "+s.at, "\nduring ")
	}
}

// outside pauses the test while work runs, which may then tick and run scripts, but not raise errors.
func (s *session) outside(c api.Call, work func()) {
	if !s.running {
		c.Raise("the world stands still until a test runs: move this inside test(name, function() ... end)")
	}
	file, line := c.Where()
	s.at = fmt.Sprintf("%s:%d", file, line)
	c.Suspend(work)
}

// act has a player do something, and lets the world answer. What the player heard before is forgotten.
func (s *session) act(c api.Call, p *player, work func()) {
	s.outside(c, func() {
		s.tickUntil(s.Clock.Now() + 1) // for what the test has just set up
		p.reports = nil
		work()
		s.settle()
	})
}

func (s *session) settle() { s.tickUntil(s.Clock.Now() + settleTicks) }

// tickUntil stops early if the test fails.
func (s *session) tickUntil(end tick.Count) {
	for s.failure == "" && s.Clock.Now() < end {
		s.Tick()
		for _, p := range s.players {
			p.collect()
		}
		if s.Clock.Elapsed() > durationMax {
			s.failure = fmt.Sprintf("%s: the test is still running after %v hours of simulated time", s.at, durationMax.Hours())
		} else if s.ctx.Err() != nil {
			s.failure = s.at + ": interrupted"
		}
	}
}

func list[T any](s *session, items []T, value func(T) vm.Value) vm.Value {
	table := s.vm.NewTable(len(items), 0)
	for _, item := range items {
		table.Append(value(item))
	}
	return table.Value()
}

// integers reads a list of whole numbers, which may be nil.
func integers(c api.Call, value vm.Value, name string) (numbers []int) {
	table, ok := value.AsTable()
	if !ok && !value.IsNil() {
		c.Raise("%s must be a list of whole numbers", name)
	}
	for i := 1; ok && i <= table.Len(); i++ {
		n, whole := table.Index(i).AsInt()
		if !whole {
			c.Raise("%s must be a list of whole numbers, but has %s", name, table.Index(i).Describe())
		}
		numbers = append(numbers, n)
	}
	return numbers
}
