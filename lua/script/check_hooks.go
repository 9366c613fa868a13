package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"moonstone/internal/suggest"
	"moonstone/lua/internal/outline"
)

// checkHooks finds the functions that look like hooks, and that neither the shard nor a script calls.
func (c *Checker) checkHooks() {
	bound := c.boundTables()
	// functions is what each script's table has, and under "" what any has: a constructor or a local may become one.
	functions := map[[2]string]bool{}
	for table := range bound {
		for _, key := range keysOf(c.host.VM.Globals().Field(table)) {
			if !c.host.VM.Lookup(table, key).IsNil() {
				functions[[2]string{table, key}], functions[[2]string{"", key}] = true, true
			}
		}
	}
	for _, name := range c.host.declared.uses.Functions {
		c.strings[name] = true
	}
	hookNames := c.host.hookNames()
	for _, file := range c.files {
		for _, a := range file.Assignments {
			table := ""
			if a.Table != nil && a.Table.Module == "" && len(a.Table.Keys) == 1 {
				table = a.Table.Keys[0]
			}
			s, isBound := bound[table]
			if i := slices.Index(hookNames, a.Key); i >= 0 {
				c.checkHook(file, a, c.host.declared.hooks[i], s)
			} else if cause := c.whyNeverCalled(a, functions[[2]string{table, a.Key}] || a.Function && isBound); cause != "" {
				c.Warn(file.path, a.Line, "%s", cause)
			}
		}
	}
}

// serves is the kinds of template that a global table is the script of.
type serves struct{ mobiles, items bool }

func (c *Checker) boundTables() map[string]serves {
	bound := map[string]serves{}
	for _, script := range c.host.scripts.all {
		for _, table := range script.tables {
			s, ofMobile := bound[table], script.source.Folder == "mobiles"
			bound[table] = serves{s.mobiles || ofMobile, s.items || !ofMobile}
		}
	}
	return bound
}

func (c *Checker) checkHook(file scriptFile, a outline.Assignment, declared Hook, s serves) {
	name, takes := declared.Name, a.Parameters
	switch {
	case s == serves{}:
	case len(takes) > 1 && takes[0] == "self" && (takes[1] == "serial" || len(takes) > 1+len(declared.Params)):
		c.Warn(file.path, a.Line, "%s is defined with a colon, so self gets the serial, and each parameter the next argument; use a dot", name)
	case c.keys[a.Key]:
	case declared.Of == Items && !s.items:
		c.Warn(file.path, a.Line, "%s is a hook of items, and never runs for an NPC", name)
	case declared.Of == NPCs && !s.mobiles:
		c.Warn(file.path, a.Line, "%s is a hook of NPCs, and never runs for an item", name)
	}
}

// whyNeverCalled is "" unless a key that is no hook seems meant as one. inScript says that it is a function
// of a script's table.
func (c *Checker) whyNeverCalled(a outline.Assignment, inScript bool) string {
	key := a.Key
	if !a.Function && !inScript || c.keys[key] || c.strings[key] || slices.Contains(c.host.declared.uses.Hooks, key) {
		return ""
	}
	if meant, near := c.nearestHook(key, inScript); near {
		return fmt.Sprintf("%s is no hook, and nothing calls it; did you mean %q?", key, meant)
	}
	if inScript && strings.HasPrefix(key, "on_") && !c.strings["on_"] && !c.strings["on_%s"] {
		return key + " is no hook, and nothing calls it; docs/lua-api.md lists the hooks"
	}
	return ""
}

// nearestHook compares what follows on_ or can_, or every name with either would be near. In a script's
// table, the key may also have left out the on_.
func (c *Checker) nearestHook(key string, inScript bool) (meant string, near bool) {
	bare := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	key = bare(key)
	for _, prefix := range []string{"on", "can"} {
		rests := map[string]string{}
		for _, name := range slices.Concat(c.host.hookNames(), c.host.declared.uses.Hooks) {
			if rest, has := strings.CutPrefix(name, prefix+"_"); has {
				rests[bare(rest)] = name
			}
		}
		if rest, has := strings.CutPrefix(key, prefix); has {
			if nearest, found := suggest.Nearest(rest, slices.Collect(maps.Keys(rests))); found {
				return rests[nearest], true
			}
		}
		if name := rests[key]; inScript && prefix == "on" && name != "" {
			return name, true
		}
	}
	return "", false
}
