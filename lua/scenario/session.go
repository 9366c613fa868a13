package scenario

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"moonstone/engine/tick"
	"moonstone/lua/script"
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
	ctx          context.Context
	vm           *vm.VM // the live one
	file, source string
	tests        []test
	running      bool
	players      []*player
	scene        scene
	// earlier is the simulated time of the worlds before the latest restart.
	earlier time.Duration
	// at is the file and line of the test's latest action.
	at      string
	failure string
}

type test struct {
	name string
	line int
	fn   vm.Value
}

func (s *session) declareTest(c script.Call) {
	if s.running {
		c.Raise("a test cannot declare another")
	}
	_, line := c.Where()
	s.tests = append(s.tests, test{c.Text(0), line, c.Value(1)})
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
		case replacement:
			s.replaceScripts(result.Task, reason)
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

// fail ends the test at its latest action, unless it has failed already.
func (s *session) fail(cause string) { s.failure = cmp.Or(s.failure, s.at+": "+cause) }

// begin notes the call of an action that lets the world move.
func (s *session) begin(c script.Call) {
	if !s.running {
		c.Raise("the world stands still until a test runs: move this inside test(name, function() ... end)")
	}
	file, line := c.Where()
	s.at = fmt.Sprintf("%s:%d", file, line)
}

// outside pauses the test while work runs, which may then tick and run scripts, but not raise errors.
func (s *session) outside(c script.Call, work func()) {
	s.begin(c)
	c.Suspend(work)
}

// act has a player do something, and lets the world answer. What the player heard before is forgotten.
func (s *session) act(c script.Call, p *player, work func()) {
	p.mustBeOnline(c)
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
		if s.earlier+s.Clock.Elapsed() > durationMax {
			s.fail(fmt.Sprintf("the test is still running after %v hours of simulated time", durationMax.Hours()))
		} else if s.ctx.Err() != nil {
			s.fail("interrupted")
		}
	}
}
