package vm

import (
	"fmt"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"
)

// Error is a script's failure.
type Error struct {
	// File and Line are where it happened. They are "" and 0 if no script was running.
	File string
	Line int
	// Message is the cause, without the position.
	Message string
	// Traceback lists the Lua calls in progress, innermost first, one to a line.
	Traceback string
	// Budget is true if the script was stopped by a limit or by a Go panic, which it cannot catch.
	Budget bool

	value     packed // what pcall returns
	hostStack string // where a function of the host panicked
}

// Error is "file:line: cause".
func (e *Error) Error() string {
	switch {
	case e.File == "":
		return e.Message
	case e.Line == 0:
		return e.File + ": " + e.Message
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message)
}

func errorAt(file string, line int, message string) *Error {
	e := &Error{File: file, Line: line, Message: message}
	e.value = packString(e.Error())
	return e
}

func (th *thread) errorf(format string, args ...any) *Error {
	file, line := th.where()
	message := fmt.Sprintf(format, args...)
	th.vm.allocate(len(message))
	return errorAt(file, line, message)
}

func (th *thread) raise(format string, args ...any) { panic(th.errorf(format, args...)) }

// abort raises an error that scripts cannot catch.
func (th *thread) abort(format string, args ...any) {
	failure := th.errorf(format, args...)
	failure.Budget = true
	panic(failure)
}

// throw raises a value as it is. The host is still told where that happened.
func (th *thread) throw(v packed) {
	failure := &Error{value: v}
	failure.File, failure.Line = th.where()
	panic(failure)
}

// asError must be called while the goroutine that threw is still unwinding.
func (th *thread) asError(thrown any) *Error {
	if failure, ok := thrown.(*Error); ok {
		return failure
	}
	failure := th.errorf("internal error: %v", thrown)
	failure.Budget = true
	if th.level > 0 {
		if f := th.levels[th.level-1].function; f != nil && f.ofHost {
			failure.hostStack = string(debug.Stack())
		}
	}
	return failure
}

// position is where the frame at a depth stands, or "" and 0 if there is none.
func (th *thread) position(depth int) (file string, line int) {
	if depth == 0 {
		return "", 0
	}
	f := &th.frames[depth]
	return f.closure.prototype.source, f.closure.prototype.lines[f.pc()]
}

// where is the position of the innermost Lua function.
func (th *thread) where() (file string, line int) {
	if file, line = th.position(th.depth); line == 0 && th.resumer != nil {
		return th.resumer.where()
	}
	return file, line
}

// trace completes an error for the host, while the frames that raised it still stand.
func (th *thread) trace(failure *Error) {
	if failure.Traceback != "" {
		return
	}
	if failure.Message == "" {
		failure.describeValue()
	}
	const longestMessage, shown = 2000, 16
	if len(failure.Message) > longestMessage {
		failure.Message = failure.Message[:longestMessage] + "..."
	}
	var lines []string
	for at := th; at != nil && len(lines) <= shown; at = at.resumer {
		for depth := at.depth; depth > 0 && len(lines) <= shown; depth-- {
			file, line := at.position(depth)
			lines = append(lines, fmt.Sprintf("%s:%d: in %s", file, line, at.describeFrame(depth)))
		}
	}
	if len(lines) > shown {
		lines[shown] = "..."
	}
	th.vm.spend(len(lines) * errorCost)
	failure.Traceback = strings.Join(lines, "\n")
}

// describeValue derives the message from a thrown value. A string that was caught and thrown again
// already starts with the position of its cause.
func (e *Error) describeValue() {
	text, ok := e.value.text()
	if !ok {
		e.Message = fmt.Sprintf("(error object is a %s value)", e.value.Kind())
		return
	}
	e.Message = text
	if parts := positioned.FindStringSubmatch(text[:min(len(text), 512)]); parts != nil {
		e.File, e.Message = parts[1], text[len(parts[0]):]
		e.Line, _ = strconv.Atoi(parts[2])
	}
}

var positioned = regexp.MustCompile(`^([^:\n]+\.lua):(\d+): `)

func (th *thread) describeFrame(depth int) string {
	p := th.frames[depth].closure.prototype
	if p.line == 0 {
		return "main chunk"
	}
	if th.frames[depth].entry == byCall {
		if kind, name := th.calleeName(&th.frames[depth-1]); kind != "" {
			return "function '" + name + "'"
		}
	}
	return fmt.Sprintf("function <%s:%d>", p.source, p.line)
}
