package script

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"moonstone/content/problem"
	"moonstone/lua/vm"
)

const initFile = "init.lua"

// Load runs init.lua and then the files in mobiles and items, by name, and the features' steps.
// A broken one of those is a
// problem, and the rest still load. ok is false if init.lua is broken, when the shard must not start.
func (h *Host) Load() (problems problem.List, ok bool) {
	problems, ok = h.withdrawShadowed(), true
	if name := findFold(h.Options.Files, ".", initFile); name == "" {
		if !h.AsMoongate() { // whose folder has none
			problems = append(problems, problem.Problem{File: h.PathOf(initFile), Line: 1, Cause: "there is no such file", Warning: true})
		}
	} else if err := h.RunFile(name); err != nil {
		problems, ok = append(problems, h.ProblemOf(name, err)), false
	}
	problems = slices.Concat(problems, h.RunFolder("mobiles"), h.RunFolder("items"))
	for _, step := range h.load.steps {
		problems = append(problems, step()...)
	}
	h.scripts.refresh(h.VM)
	for i := 0; i < len(h.load.lastSteps); i++ { // one may add another
		problems = append(problems, h.load.lastSteps[i]()...)
	}
	h.load.loaded, h.load.lastSteps = true, nil
	h.OnCommit(h.repostOwed)
	return problems, ok
}

// AsMoongate reports whether the scripts were written for Moongate, so that where a function has another
// contract there, that one holds.
func (h *Host) AsMoongate() bool { return h.Kinds != nil && h.Kinds.Catalog().Moongate }

// OnLoad has a step follow the files that Load itself runs. It may run more of them.
func (h *Host) OnLoad(step func() problem.List) { h.load.steps = append(h.load.steps, step) }

// OnLoaded has a step wait until every top level has run. If they have, it runs now, and its problems are logged.
func (h *Host) OnLoaded(step func() problem.List) {
	if !h.load.loaded {
		h.load.lastSteps = append(h.load.lastSteps, step)
		return
	}
	for _, p := range step() {
		h.Fail(p.File, p.Line, p.String(), "")
	}
}

// RunFolder runs the scripts that lie directly in a folder, and lists those that failed.
func (h *Host) RunFolder(folder string) (problems problem.List) {
	h.load.folders = append(h.load.folders, folder)
	folder = findFold(h.Options.Files, ".", folder)
	entries, _ := fs.ReadDir(h.Options.Files, folder) // a folder that is not there has no scripts
	for _, entry := range entries {
		if name := path.Join(folder, entry.Name()); isScript(entry) && !IsScenario(name) {
			h.betweenFiles()
			if err := h.RunFile(name); err != nil {
				h.scripts.noteFailed(h.PathOf(name))
				problems = append(problems, h.ProblemOf(name, err))
			}
		}
	}
	return problems
}

// RunFile runs one file of the scripts' folder under the per-chunk budget. The error is a *vm.Error.
func (h *Host) RunFile(name string) error {
	_, err := h.VM.RunFile(name)
	return err
}

// Eval runs source text under the per-chunk budget, and gives its results as tostring would.
func (h *Host) Eval(name, source string) ([]string, error) {
	values, err := h.VM.RunString(name, source)
	h.scripts.refresh(h.VM)
	var results []string
	for _, value := range values {
		results = append(results, value.String())
	}
	return results, err
}

// FindFile is the real name of a file in a folder of the scripts, whatever the letter case of either, and
// whether it is there.
func (h *Host) FindFile(folder, name string) (string, bool) {
	folder = cmp.Or(findFold(h.Options.Files, ".", folder), folder)
	found := findFold(h.Options.Files, folder, name)
	return path.Join(folder, cmp.Or(found, name)), found != ""
}

// findFold is the real name of an entry of a folder, whatever its letter case, or "".
func findFold(files fs.FS, folder, name string) string {
	entries, _ := fs.ReadDir(files, folder)
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return entry.Name()
		}
	}
	return ""
}

// scriptFiles lists the scripts outside hidden folders.
func (h *Host) scriptFiles() (names []string) {
	_ = fs.WalkDir(h.Options.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err == nil && isScript(entry) {
			names = append(names, name)
		}
		return nil
	})
	return names
}

func isScript(entry fs.DirEntry) bool {
	return !entry.IsDir() && strings.EqualFold(path.Ext(entry.Name()), ".lua") && !strings.HasPrefix(entry.Name(), ".")
}

// IsScenario reports whether a file holds tests, which the shard itself never loads.
func IsScenario(name string) bool { return strings.HasSuffix(strings.ToLower(name), "_test.lua") }

// PathOf is a file of the scripts' folder, as problems show it.
func (h *Host) PathOf(name string) string { return path.Join(h.Options.Folder, name) }

// ProblemOf places an error at its own line if it has one, and else in the named file.
func (h *Host) ProblemOf(name string, err error) problem.Problem {
	if failure, ok := errors.AsType[*vm.Error](err); ok && failure.File != "" {
		return problem.Problem{File: failure.File, Line: max(1, failure.Line), Cause: failure.Message}
	}
	return problem.Problem{File: h.PathOf(name), Line: 1, Cause: err.Error()}
}
