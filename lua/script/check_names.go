package script

import (
	"slices"
	"strings"

	"moonstone/internal/suggest"
	"moonstone/lua/internal/outline"
	"moonstone/lua/vm"
)

// elsewhere says what to use for the parts of other Luas that the sandbox lacks.
var elsewhere = map[string]string{
	"os": "the sandbox has no os; for the time, use world.now", "io": "the sandbox has no io; keep data in props",
	"debug": "the sandbox has no debug", "bit32": "the sandbox has no bit32",
	"unpack": "use table.unpack", "loadstring": "use load", "dofile": "use require", "loadfile": "use require",
}

// usesWarnedMax keeps many mistakes among many names from taking quadratic time in suggestions.
const usesWarnedMax = 500

var libraries = []string{"string", "table", "math", "coroutine"}

// checkUses looks up each name that the scripts use, and checks the calls of the API.
func (c *Checker) checkUses() {
	modules := map[string]Module{}
	for _, m := range c.host.declared.modules {
		modules[m.Name] = m
	}
	for _, file := range c.files {
		for _, read := range file.Reads {
			if len(c.problems) < usesWarnedMax {
				c.checkRead(file, read)
			}
		}
		for _, call := range file.Calls {
			if len(c.problems) < usesWarnedMax {
				c.checkCall(file, call, modules)
			}
		}
		for _, a := range file.Assignments {
			if _, taken := modules[a.Key]; taken && a.Table != nil && a.Table.Is() && !c.tested[a.Key] && !isFrozen(c.host.VM.Globals().Field(a.Key)) {
				c.Warn(file.path, a.Line, "this replaces the module %s for every script; choose another name, or make it a local", a.Key)
			}
		}
	}
}

func isFrozen(value vm.Value) bool {
	table, ok := value.AsTable()
	return ok && table.Frozen()
}

// inheritanceChain is a table and those that it inherits from. It is open if a function answers for absent keys.
func inheritanceChain(value vm.Value) (tables []*vm.Table, open bool) {
	const longest = 32
	for table, ok := value.AsTable(); ok && len(tables) < longest; table, ok = value.AsTable() {
		tables, value = append(tables, table), table.Fallback()
	}
	return tables, !value.IsNil()
}

func fieldOf(value vm.Value, key string) vm.Value {
	tables, _ := inheritanceChain(value)
	for _, table := range tables {
		if field := table.Field(key); !field.IsNil() {
			return field
		}
	}
	return vm.Nil
}

func keysOf(value vm.Value) (keys []string) {
	tables, _ := inheritanceChain(value)
	for _, table := range tables {
		for key := range table.All() {
			if name, isText := key.AsString(); isText {
				keys = append(keys, name)
			}
		}
	}
	return keys
}

// valueOf is what a name has now, or Nil if that may be replaced.
func (c *Checker) valueOf(name outline.Name) vm.Value {
	value := c.host.VM.Globals().Value()
	if name.Module != "" {
		value = fieldOf(fieldOf(fieldOf(value, "package"), "loaded"), name.Module)
	}
	for n, key := range name.Keys {
		if c.replaced[name.Prefix(n+1).String()] {
			return vm.Nil
		}
		value = fieldOf(value, key)
	}
	return value
}

// checkRead warns of a name whose table is there, but has no such key and never will.
func (c *Checker) checkRead(file scriptFile, read *outline.Read) {
	last := len(read.Keys) - 1
	parent, key, name := read.Prefix(last), read.Keys[last], read.String()
	holder := c.valueOf(parent)
	if holder.Kind() != vm.KindTable || !fieldOf(holder, key).IsNil() {
		return
	}
	_, open := inheritanceChain(holder)
	hint := func() string { return suggest.Hint(key, keysOf(holder)) }
	switch {
	case isFrozen(holder) && open: // a module, of which even a test fails, unless it is under pcall
		if !file.Returned[name] {
			c.Warn(file.path, read.Line, "Moonstone does not have %s%s", name, hint())
		}
	case parent.Module == "" && last == 1 && isOpen(parent.Keys[0]) && open:
		if !c.whole || file.Returned[name] || c.isFilledIn(parent.Keys[0]) {
			return
		}
		if len(keysOf(holder)) > 0 {
			c.Warn(file.path, read.Line, "Moonstone does not have %s%s", name, hint())
		} else {
			c.Warn(file.path, read.Line, "Moonstone does not have Moongate's %s module, so %s cannot be used", parent, name)
		}
	case c.tested[name]:
	case isFrozen(holder):
		c.Warn(file.path, read.Line, "%s has no member %s, so this is nil%s", parent, key, hint())
	case !c.whole || open || c.open[parent.String()] || c.assigned[name]:
	case parent.Is():
		c.checkGlobal(file, read)
	case parent.Module == "" && last == 1 && slices.Contains(libraries, parent.Keys[0]):
		c.Warn(file.path, read.Line, "Lua 5.2 has no %s%s", name, hint())
	case c.assignedKeys[key] || c.strings[key]: // perhaps through another name of the table
	case read.Called:
		c.Warn(file.path, read.Line, "no script defines the function %s%s", name, hint())
	case hint() != "" && !file.Returned[name]:
		c.Warn(file.path, read.Line, "no script sets %s, so it is nil%s", name, hint())
	}
}

// isFilledIn reports whether a script makes a global its own, or adds to it.
func (c *Checker) isFilledIn(global string) bool {
	for name := range c.assigned {
		if name == global || strings.HasPrefix(name, global+".") {
			return true
		}
	}
	return c.open[global]
}

func (c *Checker) checkGlobal(file scriptFile, read *outline.Read) {
	name := read.Keys[0]
	hint := suggest.Hint(name, append(keysOf(c.host.VM.Globals().Value()), file.Locals...))
	if advice := elsewhere[name]; advice != "" {
		hint = ": " + advice
	} else if slices.Contains(file.Locals, name) {
		hint = "; the local of that name is declared later, or in another block"
	}
	switch {
	case read.Called:
		c.Warn(file.path, read.Line, "there is no function %s%s", name, hint)
	case read.Indexed:
		c.Warn(file.path, read.Line, "there is no module or table %s%s", name, hint)
	case hint != "" && !file.Returned[name]:
		c.Warn(file.path, read.Line, "no script sets the global %s, so it is nil%s", name, hint)
	}
}
