// Package problem describes what is wrong in a shard's files, by file and line.
package problem

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Problem is one mistake. An error stops the shard from starting; a warning does not.
type Problem struct {
	File    string // slash-separated, from the shard folder
	Line    int    // from 1; a problem with a whole file is at line 1
	Cause   string
	Warning bool
}

// String is "file:line: cause", or "file:line: warning: cause".
func (p Problem) String() string {
	if p.Warning {
		return fmt.Sprintf("%s:%d: warning: %s", p.File, p.Line, p.Cause)
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Cause)
}

// List is a number of problems.
type List []Problem

// Sorted is the problems by file and line, each once.
func (l List) Sorted() List {
	return slices.Compact(slices.SortedFunc(slices.Values(l), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Cause, b.Cause))
	}))
}

// Errors is the problems that are not warnings.
func (l List) Errors() List {
	return slices.DeleteFunc(slices.Clone(l), func(p Problem) bool { return p.Warning })
}

// Warnings is the problems that are warnings.
func (l List) Warnings() List {
	return slices.DeleteFunc(slices.Clone(l), func(p Problem) bool { return !p.Warning })
}

// Beyond is the problems, sorted, that were not among some earlier ones. One that has only moved to
// another line, or has another suggestion, is not new.
func (l List) Beyond(earlier List) List {
	identity := func(p Problem) Problem {
		p.Line = 0
		p.Cause, _, _ = strings.Cut(p.Cause, "; did you mean")
		return p
	}
	known := map[Problem]int{}
	for _, p := range earlier.Sorted() {
		known[identity(p)]++
	}
	return slices.DeleteFunc(l.Sorted(), func(p Problem) bool {
		known[identity(p)]--
		return known[identity(p)] >= 0
	})
}

// Err is an error that lists the errors a line each, or nil when there are only warnings.
func (l List) Err() error {
	if failures := l.Errors(); len(failures) > 0 {
		return errors.New(failures.String())
	}
	return nil
}

// String is the problems, a line each.
func (l List) String() string {
	lines := make([]string, len(l))
	for i, p := range l {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}
