package api

import (
	"path"
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/lua/internal/outline"
)

// checkShops finds the vendors whose script leads to no function that opens a shop. It goes by files,
// so it is silent whenever in doubt.
func (c *checker) checkShops() {
	readBy := c.readersOfGlobals()
	leads, anyNPC := c.filesLeadingToShops(readBy)
	if anyNPC {
		return
	}
	opens := func(script template.Script) bool {
		for _, table := range script.Tables() {
			if slices.ContainsFunc(readBy[table], func(reader int) bool { return leads[strings.ToLower(c.files[reader].path)] }) {
				return true
			}
		}
		return leads[script.File()]
	}
	for _, t := range c.Kinds.Catalog().Mobiles {
		switch {
		case t.Shop == nil || t.Abstract() || opens(t.Script):
		case t.Script.ID == "":
			c.warn(t.Shop.File, t.Shop.Line, "no script opens the shop %q: its vendor %q has no script_id", t.Shop.ID, t.ID)
		default:
			c.warn(t.Shop.File, t.Shop.Line, `no script opens the shop %q for its vendor %q: in %s, call vendor.open_buy, or require("common.shop").add(%s)`,
				t.Shop.ID, t.ID, t.Script.File(), t.Script.Tables()[0])
		}
	}
}

// filesLeadingToShops is the paths, in lower case, of the files that open shops, and of those that
// require them or use their globals. anyNPC is set if something other than a hook of an NPC may open one.
func (c *checker) filesLeadingToShops(readBy map[string][]int) (leads map[string]bool, anyNPC bool) {
	var pending []int
	requiredBy := map[string][]int{}
	for i, file := range c.files {
		for _, call := range file.Calls {
			if module, ok := call.Required(); ok {
				requiredBy[fileOfModule(module)] = append(requiredBy[fileOfModule(module)], i)
			}
		}
		if slices.ContainsFunc(file.Reads, opensShop) {
			folder := strings.ToLower(path.Dir(file.name))
			anyNPC = anyNPC || folder == "items" || folder == "gumps" || slices.ContainsFunc(file.Reads, servesAnyNPC)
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

func opensShop(read *outline.Read) bool {
	return len(read.Keys) == 2 && read.Prefix(1).Is("vendor") && strings.HasPrefix(read.Keys[1], "open_")
}

func servesAnyNPC(read *outline.Read) bool {
	return read.Is("events", "on") || read.Is("commands", "register") || read.Is("menu")
}
