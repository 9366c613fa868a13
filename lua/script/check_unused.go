package script

import (
	"path"
	"slices"
	"strings"
)

// checkUnread finds the files that did not run, and that no script seems to require later.
func (c *Checker) checkUnread() {
	known := map[string]bool{}
	for _, name := range c.host.declared.uses.Files {
		known[c.host.PathOf(name)] = true
	}
	folders := c.host.load.folders
	last := len(folders) - 1
	for _, file := range c.ran {
		known[file] = true
	}
	for text := range c.strings {
		known[strings.ReplaceAll(text, "/", ".")] = true
	}
	for _, file := range c.files {
		folder := strings.ReplaceAll(path.Dir(file.name), "/", ".")
		if !known[file.path] && !known[moduleOfFile(file.name)] && !known[folder+"."] && !known[folder+".%s"] {
			c.Warn(file.path, 1, "not read: only init.lua and the files directly in %s and %s run by themselves, and nothing has require(%q)",
				strings.Join(folders[:last], ", "), folders[last], moduleOfFile(file.name))
		}
	}
}

// checkUnbound finds the tables of hooks that no template has as its script, and no other file builds on.
func (c *Checker) checkUnbound() {
	bound, readBy := c.boundTables(), c.readersOfGlobals()
	for i, file := range c.files {
		folder, name := path.Split(strings.ToLower(withoutExtension(file.name)))
		_, isBound := bound[name]
		if isBound || folder != "mobiles/" && folder != "items/" || slices.ContainsFunc(readBy[name], func(reader int) bool { return reader != i }) {
			continue
		}
		if slices.ContainsFunc(c.host.hookNames(), func(hook string) bool { return !c.host.VM.Lookup(name, hook).IsNil() }) {
			c.Warn(file.path, 1, "no template has script_id = %q, so no hook of this script will run", name)
		}
	}
}

func withoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// readersOfGlobals lists, for each global, the files that read it, by their indexes.
func (c *Checker) readersOfGlobals() map[string][]int {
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
