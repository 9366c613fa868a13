package api

import (
	"fmt"

	"moonstone/content/problem"
)

// mistakesMax is how many mistakes one load of the scripts reports.
const mistakesMax = 1024

// mistakes is the calls that could never succeed, but whose result is only nil or false. Each is
// logged once for its line, until the scripts next load.
type mistakes struct {
	seen  map[mistakeKey]bool
	found problem.List
	// postponed waits for all top levels, which may yet define what it looks for.
	postponed []func()
	loaded    bool
}

type mistakeKey struct {
	origin
	kind string
}

// mistake reports the calling line. A line is reported once for each format.
func (h *Host) mistake(c *call, format string, args ...any) {
	h.mistakeAt(originOf(c), format, func() string { return fmt.Sprintf(format, args...) })
}

func originOf(c *call) origin {
	file, line := c.Where()
	return origin{file, line}
}

// mistakeAt asks for the cause, which may be dear to work out, only if it is to be told.
func (h *Host) mistakeAt(at origin, kind string, cause func() string) {
	m, key := &h.mistakes, mistakeKey{at, kind}
	if h.console.print != nil {
		h.console.print("Warning: " + cause())
		return
	}
	if m.seen[key] || len(m.seen) == mistakesMax {
		return
	}
	if m.seen == nil {
		m.seen = map[mistakeKey]bool{}
	}
	p := problem.Problem{File: at.file, Line: at.line, Cause: shorten(cause()), Warning: true}
	m.seen[key], m.found = true, append(m.found, p)
	// Not through logLine, whose limit on the pace would lose the only telling.
	h.journal.log.Warn().Str("script", at.file).Int("line", at.line).Msg(p.String())
}

// onceLoaded runs a check now or, while the scripts load, when they all have.
func (h *Host) onceLoaded(check func()) {
	if h.mistakes.loaded {
		check()
	} else {
		h.mistakes.postponed = append(h.mistakes.postponed, check)
	}
}

func (h *Host) noteLoaded() {
	for _, check := range h.mistakes.postponed {
		check()
	}
	h.mistakes.loaded, h.mistakes.postponed = true, nil
}
