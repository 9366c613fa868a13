// Package document reads a shard's TOML and JSON files into one kind of tree whose values know
// their line, and decodes those values, reporting each mistake where it stands and carrying on.
package document

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"moonstone/content/problem"
	"moonstone/internal/suggest"
)

// MaxNesting is how deep arrays and tables may lie inside one another.
const MaxNesting = 32

// Kind is the type of a Value.
type Kind uint8

// The kinds of value.
const (
	Table Kind = iota
	Array
	String
	Number
	Boolean
	Date
)

// Value is a node of a document.
type Value struct {
	File  string
	Line  int    // of its key, or of itself as an element of an array
	Key   string // for an element, the array's
	Kind  Kind
	Text  string   // a scalar as written, a string without its quotes
	Items []*Value // the elements of an array or the members of a table, in order

	// Failed says that an error was reported here, so that what follows from it need not be.
	Failed bool
	// Malformed says, of the top of a file, that some of the file did not parse.
	Malformed bool

	members  map[string]*Value
	origin   origin
	depth    int
	problems *problem.List
}

// At is an empty table at the top of a file. It reports problems to the list.
func At(file string, problems *problem.List) *Value {
	return &Value{File: file, Line: 1, problems: problems}
}

// Errorf reports an error at the value's line.
func (v *Value) Errorf(format string, args ...any) {
	v.Failed = true
	v.report(false, format, args)
}

// Warnf reports a warning at the value's line.
func (v *Value) Warnf(format string, args ...any) { v.report(true, format, args) }

func (v *Value) report(warning bool, format string, args []any) {
	*v.problems = append(*v.problems, problem.Problem{File: v.File, Line: v.Line, Cause: fmt.Sprintf(format, args...), Warning: warning})
}

// Get is the member of a table, or nil. A nil table has no members.
func (v *Value) Get(key string) *Value {
	if v == nil {
		return nil
	}
	return v.members[key]
}

// Sound reports whether the value is there and has no error.
func (v *Value) Sound() bool { return v != nil && !v.Failed }

// Require reports that a table has none of the keys, unless a syntax error may have hidden them.
func (v *Value) Require(keys ...string) {
	if !v.Failed && !slices.ContainsFunc(keys, func(key string) bool { return v.Get(key) != nil }) {
		v.report(false, "this %s needs %s", []any{v.Key, strings.Join(keys, " or ")})
	}
}

// Fields says what to do with each key that a table may have.
type Fields map[string]func(*Value)

// Decode hands each member of a table to its field, and reports the keys that have none.
func (v *Value) Decode(fields Fields) {
	for _, member := range v.Members() {
		if field, known := fields[member.Key]; known {
			field(member)
			continue
		}
		keys := slices.Sorted(maps.Keys(fields))
		member.Errorf("unknown key %.64q%s", member.Key, hint(member.Key, keys))
		// The key that was meant now counts as given, so that it is not reported missing as well.
		if meant, found := suggest.Nearest(member.Key, keys); found && v.members[meant] == nil {
			v.members[meant] = member
		}
	}
}

// hint suggests the nearest name, or else lists the names if they are few.
func hint(word string, names []string) string {
	const few = 12
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })
	if hint := suggest.Hint(word, names); hint != "" || len(names) > few {
		return hint
	}
	return "; expected " + strings.Join(names, ", ")
}

// Members is the members of a table; anything else is an error.
func (v *Value) Members() []*Value {
	if v.Kind != Table {
		v.mismatch("a table")
		return nil
	}
	return v.Items
}

// Elements is the elements of an array. Any other value stands for an array of itself alone.
func (v *Value) Elements() []*Value {
	if v.Kind != Array {
		return []*Value{v}
	}
	return v.Items
}

func (v *Value) mismatch(wanted string) {
	got := fmt.Sprintf("%.64s", v.Text)
	switch v.Kind {
	case Table:
		got = "a table"
	case Array:
		got = "an array"
	case String:
		got = fmt.Sprintf("%.64q", v.Text)
	}
	v.Errorf("%s must be %s, not %s", v.Key, wanted, got)
}

// child makes a value that belongs under v, without adding it.
func (v *Value) child(key string, line int) *Value {
	return &Value{File: v.File, Line: line, Key: key, depth: v.depth + 1, problems: v.problems}
}

// add makes a member of a table, or an element of an array. A second value for a key is reported
// and left out of the tree.
func (v *Value) add(key string, line int) *Value {
	child := v.child(key, line)
	if first := v.members[key]; first != nil {
		child.Errorf("%.64q is already set on line %d; remove one of the two", key, first.Line)
		return child
	}
	if v.Kind == Table {
		if v.members == nil {
			v.members = map[string]*Value{}
		}
		v.members[key] = child
	}
	v.Items = append(v.Items, child)
	return child
}

// lines holds the offset of every line break of a text.
type lines []int

func indexLines(text []byte) (breaks lines) {
	for offset, b := range text {
		if b == '\n' {
			breaks = append(breaks, offset)
		}
	}
	return breaks
}

func (l lines) at(offset int) int {
	before, _ := slices.BinarySearch(l, offset)
	return before + 1
}
