package script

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
}

type mistakeKey struct {
	Origin
	kind string
}

// Mistake warns of a call that could never succeed, in the log and in Check. A line is reported once for each format.
func (h *Host) Mistake(c Call, format string, args ...any) {
	h.MistakeAt(c.Origin(), format, func() string { return fmt.Sprintf(format, args...) })
}

// MistakeAt is Mistake for any line, once for each kind. It asks for the cause, which may be costly to work out, only if it is to be told.
func (h *Host) MistakeAt(at Origin, kind string, cause func() string) {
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
	p := problem.Problem{File: at.File, Line: at.Line, Cause: shorten(cause()), Warning: true}
	m.seen[key], m.found = true, append(m.found, p)
	// Not through logLine, whose limit on the pace would lose the only telling.
	h.journal.log.Warn().Str("script", at.File).Int("line", at.Line).Msg(p.String())
}
