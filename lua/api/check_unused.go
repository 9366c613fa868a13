package api

import (
	"path"
	"slices"
	"strings"
)

// checkUnread finds the files that did not run, and that no script seems to require later.
func (c *checker) checkUnread() {
	rule, _ := c.gatesFile(ruleFile) // which a setting turns on
	known := map[string]bool{c.pathOf(rule): true}
	for _, file := range c.ran {
		known[file] = true
	}
	for text := range c.strings {
		known[strings.ReplaceAll(text, "/", ".")] = true
	}
	for _, file := range c.files {
		folder := strings.ReplaceAll(path.Dir(file.name), "/", ".")
		if !known[file.path] && !known[moduleOfFile(file.name)] && !known[folder+"."] && !known[folder+".%s"] {
			c.warn(file.path, 1, "not read: only init.lua and the files directly in mobiles, items and gumps run by themselves, and nothing has require(%q)",
				moduleOfFile(file.name))
		}
	}
}

// checkUnbound finds the tables of hooks that no template has as its script, and no other file builds on.
func (c *checker) checkUnbound() {
	bound, readBy := c.boundTables(), c.readersOfGlobals()
	for i, file := range c.files {
		folder, name := path.Split(strings.ToLower(withoutExtension(file.name)))
		_, isBound := bound[name]
		if isBound || folder != "mobiles/" && folder != "items/" || slices.ContainsFunc(readBy[name], func(reader int) bool { return reader != i }) {
			continue
		}
		if slices.ContainsFunc(hookNames, func(hook string) bool { return !c.vm.Lookup(name, hook).IsNil() }) {
			c.warn(file.path, 1, "no template has script_id = %q, so no hook of this script will run", name)
		}
	}
}

func withoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// readersOfGlobals lists, for each global, the files that read it, by their indexes.
func (c *checker) readersOfGlobals() map[string][]int {
	readers := map[string][]int{}
	for i, file := range c.files {
		for _, read := range file.Reads {
			if list := readers[read.Keys[0]]; read.Module == "" && (list == nil || list[len(list)-1] != i) {
				readers[read.Keys[0]] = append(list, i)
			}
		}
	}
	return readers
}
