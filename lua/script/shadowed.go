package script

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"moonstone/content/problem"
	"moonstone/lua/internal/bytecode"
	"moonstone/lua/internal/outline"
	"moonstone/lua/vm"
)

// addedModules are the modules whose names were free for scripts in a release.
var addedModules = []string{"boat", "guild", "house", "player_vendor", "party", "record", "trade", "region", "structure"}

// withdrawShadowed takes away each added module whose name a script assigns, before any script runs, so
// that `record = record or 0` means what it did.
func (h *Host) withdrawShadowed() (warnings problem.List) {
	for _, name := range h.scriptFiles() {
		for _, a := range h.assignmentsIfShadowing(name) {
			if a.IsGlobal() && slices.Contains(addedModules, a.Key) && h.isTable(a.Key) {
				h.VM.Globals().SetField(a.Key, vm.Nil)
				warnings = append(warnings, problem.Problem{
					File: h.PathOf(name), Line: max(1, a.Line), Warning: true,
					Cause: fmt.Sprintf("the global %s takes the place of the %[1]s module, which no script can then use: make it local, or rename it", a.Key),
				})
			}
		}
	}
	return warnings
}

// assignmentsIfShadowing compiles only a file whose text may assign an added module. A broken one is left to its loading.
func (h *Host) assignmentsIfShadowing(name string) []outline.Assignment {
	if IsScenario(name) {
		return nil
	}
	data, _ := fs.ReadFile(h.Options.Files, name)
	source := string(data)
	if !slices.ContainsFunc(addedModules, func(module string) bool { return mayAssign(source, module) }) {
		return nil
	}
	chunk, err := h.VM.DumpString(h.PathOf(initFile), source) // under its own name, Check would take it to have run
	if err != nil {
		return nil
	}
	main, err := bytecode.Read(chunk)
	if err != nil {
		return nil
	}
	return outline.Of(main).Assignments
}

// mayAssign reports whether a name stands anywhere as in `name =` or `function name(`.
func mayAssign(source, name string) bool {
	return slices.ContainsFunc(strings.Split(source, name)[1:], func(after string) bool {
		after = strings.TrimLeft(after, " \t")
		return strings.IndexAny(after, "=(") == 0
	})
}
