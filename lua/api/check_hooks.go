package api

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"moonstone/internal/suggest"
	"moonstone/lua/internal/outline"
	"moonstone/systems/hook"
)

var hookNames = func() (names []string) {
	for name := range hook.Names {
		names = append(names, name.String())
	}
	return names
}()

// gumpHooks are looked for in the table that has a gump's id.
var gumpHooks = []string{"on_button", "on_close"}

// callbackOptions are the keys under which the API is given functions.
var callbackOptions = []string{"on_click", "on_select", "can_interact"}

// checkHooks finds the functions that look like hooks, and that neither the shard nor a script calls.
func (c *checker) checkHooks() {
	bound := c.boundTables()
	// functions is what each script's table has, and under "" what any has: a constructor or a local may become one.
	functions := map[[2]string]bool{}
	for table := range bound {
		for _, key := range keysOf(c.vm.Globals().Field(table)) {
			if !c.vm.Lookup(table, key).IsNil() {
				functions[[2]string{table, key}], functions[[2]string{"", key}] = true, true
			}
		}
	}
	for _, l := range c.dialogs.layouts {
		for _, node := range l.Nodes {
			c.strings[node.Fixed("on_click")+node.Fixed("name")] = true
		}
	}
	for _, file := range c.files {
		for _, a := range file.Assignments {
			table := ""
			if a.Table != nil && a.Table.Module == "" && len(a.Table.Keys) == 1 {
				table = a.Table.Keys[0]
			}
			s, isBound := bound[table]
			if i := slices.Index(hookNames, a.Key); i >= 0 {
				c.checkHook(file, a, hook.Name(i), s)
			} else if cause := c.whyNeverCalled(a, functions[[2]string{table, a.Key}] || a.Function && isBound); cause != "" {
				c.warn(file.path, a.Line, "%s", cause)
			}
		}
	}
}

// serves is the kinds of template that a global table is the script of.
type serves struct{ mobiles, items bool }

func (c *checker) boundTables() map[string]serves {
	bound := map[string]serves{}
	for _, script := range c.scripts.all {
		for _, table := range script.tables {
			s, ofMobile := bound[table], script.source.Folder == "mobiles"
			bound[table] = serves{s.mobiles || ofMobile, s.items || !ofMobile}
		}
	}
	return bound
}

func (c *checker) checkHook(file scriptFile, a outline.Assignment, name hook.Name, s serves) {
	ofItems := name >= hook.Use
	ofMobiles := !ofItems && name != hook.Speech && name != hook.ContextMenu && name != hook.ContextMenuSelect
	takes := a.Parameters
	switch {
	case s == serves{}:
	case len(takes) > 1 && takes[0] == "self" && (takes[1] == "serial" || len(takes) > 1+len(hookSignatures[name].takes)):
		c.warn(file.path, a.Line, "%s is defined with a colon, so self gets the serial, and each parameter the next argument; use a dot", name)
	case c.keys[a.Key]:
	case ofItems && !s.items:
		c.warn(file.path, a.Line, "%s is a hook of items, and never runs for an NPC", name)
	case ofMobiles && !s.mobiles:
		c.warn(file.path, a.Line, "%s is a hook of NPCs, and never runs for an item", name)
	}
}

// whyNeverCalled is "" unless a key that is no hook seems meant as one. inScript says that it is a function
// of a script's table.
func (c *checker) whyNeverCalled(a outline.Assignment, inScript bool) string {
	key := a.Key
	if !a.Function && !inScript || c.keys[key] || c.strings[key] || slices.Contains(gumpHooks, key) || slices.Contains(callbackOptions, key) {
		return ""
	}
	if meant, near := nearestHook(key, inScript); near {
		return fmt.Sprintf("%s is no hook, and nothing calls it; did you mean %q?", key, meant)
	}
	if inScript && strings.HasPrefix(key, "on_") && !c.strings["on_"] && !c.strings["on_%s"] {
		return key + " is no hook, and nothing calls it; docs/lua-api.md lists the hooks"
	}
	return ""
}

// nearestHook compares what follows on_ or can_, or every name with either would be near. In a script's
// table, the key may also have left out the on_.
func nearestHook(key string, inScript bool) (meant string, near bool) {
	bare := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	key = bare(key)
	for _, prefix := range []string{"on", "can"} {
		rests := map[string]string{}
		for _, name := range slices.Concat(hookNames, gumpHooks) {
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
