package api

import (
	"fmt"
	"io/fs"
	"slices"

	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/lua/vm"
)

// Check finds, after Load, the mistakes that loading does not trip over: a syntax error in a file
// that nothing has required yet, and a script that lacks the table which its templates look for.
func (h *Host) Check() (problems problem.List) {
	_ = fs.WalkDir(h.options.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && isScript(entry) {
			if err := h.vm.CompileFile(name); err != nil {
				problems = append(problems, h.problemOf(name, err))
			}
		}
		return nil
	})
	for _, script := range h.scripts.all {
		broken := slices.ContainsFunc(problems, func(p problem.Problem) bool { return p.File == script.source.File() })
		if !broken && !slices.ContainsFunc(script.tables, h.isTable) {
			problems = append(problems, missingTable(script.source))
		}
	}
	return problems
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
