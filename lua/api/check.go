package api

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
	c := &checker{Host: h, ran: h.vm.Scripts(), problems: slices.Clone(h.mistakes.found)}
	c.readScripts()
	c.checkTables()
	c.checkUses()
	if c.whole {
		c.checkHooks()
		c.checkUnread()
	}
	if c.whole && !h.Kinds.Catalog().Faulty {
		c.checkUnbound()
		c.checkShops()
	}
	return c.problems
}

// LogWarnings logs those of Check's warnings that loading has not.
func (h *Host) LogWarnings() {
	for _, p := range h.Check().Warnings().Beyond(h.mistakes.found) {
		h.journal.log.Warn().Msg(p.String())
	}
}

// checker holds the outlines of the scripts that the shard can run.
type checker struct {
	*Host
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
	// declared is the components that are declared somewhere, if only after loading.
	declared map[string]bool
}

type scriptFile struct {
	name, path string // in the scripts' folder, and as problems show it
	*outline.Outline
}

func (c *checker) warn(file string, line int, format string, args ...any) {
	c.problems = append(c.problems, problem.Problem{File: file, Line: max(1, line), Cause: fmt.Sprintf(format, args...), Warning: true})
}

func (c *checker) readScripts() {
	c.whole = true
	for _, set := range []*map[string]bool{&c.tested, &c.open, &c.keys, &c.strings, &c.assigned, &c.replaced, &c.assignedKeys, &c.declared} {
		*set = map[string]bool{}
	}
	for _, name := range c.scriptNames() {
		if err := c.readScript(name); err != nil {
			c.problems, c.whole = append(c.problems, c.problemOf(name, err)), c.whole && IsScenario(name)
		}
	}
}

// scriptNames lists the files outside hidden folders, and any others that ran, as through a link.
func (c *checker) scriptNames() (names []string) {
	_ = fs.WalkDir(c.options.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err == nil && isScript(entry) {
			names = append(names, name)
		}
		return nil
	})
	for _, file := range c.ran {
		name := strings.TrimPrefix(file, c.options.Folder+"/")
		if _, err := fs.Stat(c.options.Files, name); err == nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (c *checker) readScript(name string) error {
	chunk, err := c.vm.Dump(name)
	if err != nil || IsScenario(name) {
		return err
	}
	main, err := bytecode.Read(chunk)
	if err != nil {
		return err
	}
	o := outline.Of(main)
	c.files = append(c.files, scriptFile{name, c.pathOf(name), o})
	maps.Copy(c.tested, o.Tested)
	maps.Copy(c.open, o.Open)
	maps.Copy(c.keys, o.Keys)
	for text := range o.Strings { // "table.function" names a callback
		c.strings[text], c.strings[text[strings.LastIndexByte(text, '.')+1:]] = true, true
	}
	for _, call := range o.Calls {
		if call.Is("ecs", "declare") && len(call.Args) > 0 {
			c.declared[fmt.Sprint(call.Args[0])] = true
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
func (c *checker) checkTables() {
	for _, script := range c.scripts.all {
		broken := slices.ContainsFunc(c.problems, func(p problem.Problem) bool { return p.File == script.source.File() && !p.Warning })
		if !broken && !slices.ContainsFunc(script.tables, c.isTable) {
			c.problems = append(c.problems, missingTable(script.source))
		}
	}
}

func (h *Host) isTable(global string) bool {
	return h.vm.Globals().Field(global).Kind() == vm.KindTable
}

func missingTable(script template.Script) problem.Problem {
	return problem.Problem{
		File: script.File(), Line: 1, Warning: true,
		Cause: fmt.Sprintf("no global table %s is defined, so no hook of this script will run", script.Tables()[0]),
	}
}
