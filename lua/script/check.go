package script

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/lua/internal/bytecode"
	"moonstone/lua/internal/outline"
	"moonstone/lua/vm"
)

// Check finds, after Load, the mistakes that loading does not trip over. The only error is a syntax
// error in a file that nothing has required yet. The rest are warnings, from reading the scripts
// beside the Lua state that they have left.
func (h *Host) Check() problem.List {
	c := &Checker{host: h, ran: h.VM.Scripts(), problems: slices.Clone(h.mistakes.found)}
	c.readScripts()
	c.checkTables()
	c.checkUses()
	if c.whole {
		c.checkHooks()
		c.checkUnread()
	}
	if c.whole && !h.Kinds.Catalog().Faulty {
		c.checkUnbound()
		for _, check := range h.declared.checks {
			check(c)
		}
	}
	return c.problems
}

// LogWarnings logs those of Check's warnings that loading has not.
func (h *Host) LogWarnings() {
	for _, p := range h.Check().Warnings().Beyond(h.mistakes.found) {
		h.journal.log.Warn().Msg(p.String())
	}
}

// Uses is what a feature looks for in the scripts by name, which Check would otherwise take for unused.
type Uses struct {
	// Hooks are like those of DeclareHooks, but in other tables. Check knows their misspellings.
	Hooks []string
	// Functions are other keys under which the feature finds functions.
	Functions []string
	// Files are those of the scripts' folder that it runs only at times.
	Files []string
}

// DeclareUses adds to what Check knows to be used.
func (h *Host) DeclareUses(more Uses) {
	u := &h.declared.uses
	u.Hooks, u.Functions, u.Files = append(u.Hooks, more.Hooks...), append(u.Functions, more.Functions...), append(u.Files, more.Files...)
}

// OnCheck adds to Check. The function is called only if every script compiles and the templates are sound.
func (h *Host) OnCheck(check func(*Checker)) { h.declared.checks = append(h.declared.checks, check) }

// Checker holds the outlines of the scripts that the shard can run.
type Checker struct {
	host     *Host
	ran      []string
	files    []scriptFile
	problems problem.List
	// whole is set if every file compiles. Otherwise anything may be defined or used in a broken one.
	whole bool

	// What any of the files does. See outline.Outline.
	tested, open, keys, strings map[string]bool
	// assigned is the names that get a value, replaced those that do so inside a function, and
	// assignedKeys the keys that do in any table.
	assigned, replaced, assignedKeys map[string]bool
	// firstArgs is the constants that each function is given first, as "ecs.declare quest".
	firstArgs map[string]bool
}

type scriptFile struct {
	name, path string // in the scripts' folder, and as problems show it
	*outline.Outline
}

// Warn reports a likely mistake.
func (c *Checker) Warn(file string, line int, format string, args ...any) {
	c.problems = append(c.problems, problem.Problem{File: file, Line: max(1, line), Cause: fmt.Sprintf(format, args...), Warning: true})
}

func (c *Checker) readScripts() {
	c.whole = true
	for _, set := range []*map[string]bool{&c.tested, &c.open, &c.keys, &c.strings, &c.assigned, &c.replaced, &c.assignedKeys, &c.firstArgs} {
		*set = map[string]bool{}
	}
	for _, name := range c.scriptNames() {
		if err := c.readScript(name); err != nil {
			c.problems, c.whole = append(c.problems, c.host.ProblemOf(name, err)), c.whole && IsScenario(name)
		}
	}
}

// scriptNames lists the files outside hidden folders, and any others that ran, as through a link.
func (c *Checker) scriptNames() (names []string) {
	names = c.host.scriptFiles()
	for _, file := range c.ran {
		name := strings.TrimPrefix(file, c.host.Options.Folder+"/")
		if _, err := fs.Stat(c.host.Options.Files, name); err == nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (c *Checker) readScript(name string) error {
	chunk, err := c.host.VM.Dump(name)
	if err != nil || IsScenario(name) {
		return err
	}
	main, err := bytecode.Read(chunk)
	if err != nil {
		return err
	}
	o := outline.Of(main)
	c.files = append(c.files, scriptFile{name, c.host.PathOf(name), o})
	maps.Copy(c.tested, o.Tested)
	maps.Copy(c.open, o.Open)
	maps.Copy(c.keys, o.Keys)
	for text := range o.Strings { // "table.function" names a callback
		c.strings[text], c.strings[text[strings.LastIndexByte(text, '.')+1:]] = true, true
	}
	for _, call := range o.Calls {
		if call.Module == "" && len(call.Args) > 0 && call.Args[0] != nil {
			c.firstArgs[fmt.Sprintf("%s %v", call.Name, call.Args[0])] = true
		}
	}
	for _, a := range o.Assignments {
		if c.assignedKeys[a.Key] = true; a.Table != nil {
			name := outline.Name{Module: a.Table.Module, Keys: append(slices.Clip(a.Table.Keys), a.Key)}.String()
			c.assigned[name], c.replaced[name] = true, c.replaced[name] || a.Late
		}
	}
	return nil
}

// checkTables finds the scripts that lack the table which their templates look for.
func (c *Checker) checkTables() {
	for _, script := range c.host.scripts.all {
		broken := slices.ContainsFunc(c.problems, func(p problem.Problem) bool { return p.File == script.source.File() && !p.Warning })
		if !broken && !slices.ContainsFunc(script.tables, c.host.isTable) {
			c.problems = append(c.problems, missingTable(script.source))
		}
	}
}

func (h *Host) isTable(global string) bool {
	return h.VM.Globals().Field(global).Kind() == vm.KindTable
}

func missingTable(script template.Script) problem.Problem {
	return problem.Problem{
		File: script.File(), Line: 1, Warning: true,
		Cause: fmt.Sprintf("no global table %s is defined, so no hook of this script will run", script.Tables()[0]),
	}
}
