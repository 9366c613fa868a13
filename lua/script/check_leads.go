package script

import (
	"path"
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/lua/internal/outline"
)

// MayUse gives a test of whether an NPC's script can lead to a function whose name begins with a prefix, such as
// "vendor.open_". It goes by files, and says yes whenever in doubt. So it does for every script if such a
// function is used beside events.on or another of the general ones, whose callbacks may be about any NPC.
func (c *Checker) MayUse(prefix string, general ...string) func(template.Script) bool {
	readBy := c.readersOfGlobals()
	leads, anyNPC := c.filesLeadingTo(prefix, append(general, "events.on"), readBy)
	return func(script template.Script) bool {
		for _, table := range script.Tables() {
			if slices.ContainsFunc(readBy[table], func(reader int) bool { return leads[strings.ToLower(c.files[reader].path)] }) {
				return true
			}
		}
		return anyNPC || leads[script.File()]
	}
}

// filesLeadingTo is the paths, in lower case, of the files that use such a function, and of those that
// require them or use their globals. anyNPC is set if something other than a hook of an NPC may call it.
func (c *Checker) filesLeadingTo(prefix string, general []string, readBy map[string][]int) (leads map[string]bool, anyNPC bool) {
	uses := func(read *outline.Read) bool { return read.Module == "" && strings.HasPrefix(read.String(), prefix) }
	isGeneral := func(read *outline.Read) bool { return read.Module == "" && slices.Contains(general, read.String()) }
	var pending []int
	requiredBy := map[string][]int{}
	for i, file := range c.files {
		for _, call := range file.Calls {
			if module, ok := call.Required(); ok {
				requiredBy[fileOfModule(module)] = append(requiredBy[fileOfModule(module)], i)
			}
		}
		if slices.ContainsFunc(file.Reads, uses) {
			folder := strings.ToLower(path.Dir(file.name))
			anyNPC = anyNPC || folder != "mobiles" && slices.Contains(c.host.load.folders, folder) || slices.ContainsFunc(file.Reads, isGeneral)
			pending = append(pending, i)
		}
	}
	for leads = map[string]bool{}; len(pending) > 0; pending = pending[1:] {
		file := c.files[pending[0]]
		if leads[strings.ToLower(file.path)] {
			continue
		}
		leads[strings.ToLower(file.path)], pending = true, append(pending, requiredBy[file.name]...)
		for _, a := range file.Assignments {
			if a.Table != nil && a.Table.Is() {
				pending = append(pending, readBy[a.Key]...)
			}
		}
	}
	return leads, anyNPC
}
