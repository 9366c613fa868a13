package script

import (
	"fmt"
	"regexp"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/time/rate"

	"moonstone/lua/vm"
)

// String is file:line.
func (o Origin) String() string { return fmt.Sprintf("%s:%d", o.File, o.Line) }

// The limits that keep a script from drowning the log. Their time is the world's.
const (
	linesPerSecond, linesBurst = 100, 1000
	lineBytesMax               = 4096
	// repeatAfter is how long the same failure stays out of the log.
	repeatAfter  = time.Minute
	failuresKept = 1024
	logCost      = 100
)

// journal writes the scripts' lines and failures to the log.
type journal struct {
	log      zerolog.Logger
	lines    *rate.Limiter
	dropped  int
	failures map[Origin]*failure
	// total counts the failures, logged or not.
	total uint64
}

// Origin is a line of a script.
type Origin struct {
	File string
	Line int
}

type failure struct {
	quietUntil time.Duration
	repeats    int
}

func (j *journal) init(log zerolog.Logger) {
	j.log, j.lines, j.failures = log, rate.NewLimiter(linesPerSecond, linesBurst), map[Origin]*failure{}
}

// Failures is how many calls of scripts have failed.
func (h *Host) Failures() uint64 { return h.journal.total }

// Fail logs a failure, unless one from the same line was logged lately.
func (h *Host) Fail(file string, line int, message, traceback string) {
	j, now := &h.journal, h.Clock.Elapsed()
	if j.total++; h.Options.Failed != nil {
		h.Options.Failed(message)
	}
	f := j.failures[Origin{file, line}]
	if f == nil {
		if len(j.failures) >= failuresKept {
			clear(j.failures)
		}
		f = &failure{}
		j.failures[Origin{file, line}] = f
	}
	if now < f.quietUntil || !j.lines.AllowN(h.Clock.Time(), 1) {
		f.repeats++
		return
	}
	entry := j.log.Error()
	if traceback != "" {
		entry.Str("traceback", shorten(traceback))
	}
	if f.repeats > 0 {
		entry.Int("repeats_not_logged", f.repeats)
	}
	entry.Msg(shorten(message))
	*f = failure{quietUntil: now + repeatAfter}
}

func shorten(line string) string { return line[:min(len(line), lineBytesMax)] }

// Log writes a line on a script's behalf, within the scripts' share of the log. The file may be "".
func (h *Host) Log(level zerolog.Level, file string, line int, message string) {
	j := &h.journal
	if level < j.log.GetLevel() {
		return
	}
	if !j.lines.AllowN(h.Clock.Time(), 1) {
		j.dropped++
		return
	}
	entry := j.log.WithLevel(level)
	if file != "" {
		entry.Str("script", file).Int("line", line)
	}
	if j.dropped > 0 {
		entry.Int("lines_dropped", j.dropped)
	}
	j.dropped = 0
	entry.Msg(shorten(message))
}

var hole = regexp.MustCompile(`\{[\w@$:.]+\}`)

func (h *Host) logModule() Module {
	writer := func(name string, level zerolog.Level) Function {
		return Repeatable(name, Params(Text("template"), Rest), "", "Logs a line at that level. Each {Name} in the template takes the next argument.",
			func(c Call) vm.Value {
				template, next := shorten(c.Text(0)), 1
				c.Charge(logCost + len(template))
				message := hole.ReplaceAllStringFunc(template, func(unfilled string) string {
					if next++; next > c.NumArgs() {
						return unfilled
					}
					return shorten(c.ToString(c.Arg(next)))
				})
				file, line := c.Where()
				h.Log(level, file, line, message)
				return vm.Nil
			})
	}
	return Module{
		Name: "log", Help: "Writes to the shard's log, as print does. Past 100 lines a second, lines are dropped and counted.",
		Functions: []Function{
			writer("debug", zerolog.DebugLevel), writer("info", zerolog.InfoLevel),
			writer("warning", zerolog.WarnLevel), writer("error", zerolog.ErrorLevel),
		},
		Constants: []Member{{"LEVEL_DEBUG", 1}, {"LEVEL_INFO", 2}, {"LEVEL_WARNING", 3}, {"LEVEL_ERROR", 4}},
	}
}
