// Package outline lists what a Lua file reads, assigns, tests and calls, without running it. It follows
// a name through locals and upvalues that are assigned only once, and knows nothing of other values.
package outline

import (
	"slices"
	"strings"

	"moonstone/lua/internal/bytecode"
)

// Name is a way to a value: some keys, from the table of globals or from what require gives.
type Name struct {
	Module string // "" for the globals
	Keys   []string
}

// String is the name as a script would write it.
func (n Name) String() string {
	if n.Module == "" {
		return strings.Join(n.Keys, ".")
	}
	return strings.Join(append([]string{`require("` + n.Module + `")`}, n.Keys...), ".")
}

// Prefix is the name with only so many keys.
func (n Name) Prefix(keys int) Name { return Name{n.Module, n.Keys[:keys:keys]} }

// Is reports whether it is the global with those keys.
func (n Name) Is(keys ...string) bool { return n.Module == "" && slices.Equal(n.Keys, keys) }

// Read is a place where a name's value is taken.
type Read struct {
	Name
	Line int
	// What then happens to the value.
	Called, Indexed bool
}

// Call is a call of a name.
type Call struct {
	Name
	Line     int
	AsMethod bool
	// Args has a string or a float64 for each that is written out, and nil for any other. It is
	// incomplete if the last is a call or ...
	Args       []any
	Incomplete bool
}

// Assignment is a value put under a constant key, also by a constructor.
type Assignment struct {
	Table *Name // nil if it has none
	Key   string
	Line  int
	// Late is set inside a function, which may run after the file has loaded.
	Late bool
	// Function is set if the value is a function that is written there. Parameters are its names.
	Function   bool
	Parameters []string
}

// IsGlobal reports whether the key is the name of a global.
func (a Assignment) IsGlobal() bool { return a.Table != nil && (a.Table.Is() || a.Table.Is("_G")) }

// Outline is what a file does.
type Outline struct {
	Reads       []*Read
	Calls       []Call
	Assignments []Assignment
	Locals      []string

	// Tested and Returned are the names, as strings, whose values may well be nil.
	Tested, Returned map[string]bool
	// Open is the names of the tables to which a function adds keys that it computes.
	Open map[string]bool
	// Keys is the constant keys that are read from any table, and Strings all other constant text.
	Keys, Strings map[string]bool
}

// Of outlines the chunk of a file.
func Of(main *bytecode.Function) *Outline {
	o := &Outline{Tested: map[string]bool{}, Returned: map[string]bool{}, Open: map[string]bool{}, Keys: map[string]bool{}, Strings: map[string]bool{}}
	globals, set := value{name: &Name{}}, map[string]bool{}
	if noteSetUpValues(main, set); set["_ENV"] {
		globals = value{}
	}
	o.scan(main, []value{globals}, false)
	slices.Sort(o.Locals)
	o.Locals = slices.Compact(o.Locals)
	return o
}

// Required is the module that a call requires, if its name is written out.
func (c Call) Required() (module string, ok bool) {
	if c.Is("require") && len(c.Args) > 0 {
		module, ok = c.Args[0].(string)
	}
	return module, ok
}
