package dialogs

import (
	"maps"
	"slices"
	"strconv"

	"moonstone/content"
	"moonstone/content/layout"
	"moonstone/content/problem"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
)

// gumpBytesPerInstruction is how much of a gump's text one instruction pays for.
const gumpBytesPerInstruction = 2

func (h *host) gumpModule() script.Module {
	id, args := script.Text("id"), script.Table("args").Or(vm.Nil)
	return script.Module{Name: "gump", Help: "Shows dialogs, and checks the replies. See [Gumps](gumps.md).", Functions: []script.Function{
		script.Func("open", script.Params(script.Player, id.Naming(h.layoutIDs()), args, luakit.DialogOptionsParam), "boolean",
			"Shows `templates/gumps/<id>.xml`, with each `${name}` filled from args. False for an unknown player, source or id. Options: source, range.",
			func(c script.Call) vm.Value {
				d, ok := h.draftFor(c, c.Text(1))
				if ok && h.layouts[d.id] == nil {
					file, line := c.Where()
					h.Fail(file, line, problem.Problem{File: file, Line: line, Cause: h.missingLayout(d.id)}.String(), "")
					return script.No
				}
				return vm.Bool(ok && d.charge(c, d.open()))
			}),
		script.Func("create", script.Params(id, script.X.Or(vm.Int(0)), script.Y.Or(vm.Int(0)), luakit.DialogOptionsParam), "table",
			"Gives a builder, whose methods are under gump_builder. Options: type_id, closable, movable, disposable, resizable.",
			func(c script.Call) vm.Value {
				g, window := h.newBuilder(c.Text(0), 0), h.copyAttributes(c, c.Value(3))
				window.SetField("x", c.Value(1))
				window.SetField("y", c.Value(2))
				h.addElement(c, g, layout.Window, window)
				return g.Value()
			}),
		script.Func("send", script.Params(script.Player, script.Table("builder"), args, luakit.DialogOptionsParam), "boolean",
			"Shows what a builder holds; args goes to its handlers. False for an unknown player or source. Options: source, range.",
			func(c script.Call) vm.Value {
				g, _ := c.Value(1).AsTable()
				id, built := g.Field(builderID).AsString()
				if !built {
					c.RaiseArg(2, "builder: the result of gump.create expected")
				}
				d, ok := h.draftFor(c, id)
				if !ok {
					return script.No
				}
				err := d.addBuilt(g, layout.Element{})
				if err == nil {
					err = d.send()
				}
				return vm.Bool(d.charge(c, err))
			}),
		script.Func("close", script.Params(script.Player, id), "boolean", "Closes the player's gump of that id. False if none is open.",
			func(c script.Call) vm.Value {
				key := gumpKey{h.Entity(c, 0), c.Text(1)}
				opening := h.abandonOpening(key, dialog.ByServer)
				return vm.Bool(h.Gumps.Close(key.player, key.id, dialog.ByServer) || opening)
			}),
		script.Func("escape", script.Params(script.Text("text")), "string", "Makes a player's text safe inside a builder's html, or as one of a cliloc's args.",
			func(c script.Call) vm.Value {
				raw := c.Text(0)
				raw = raw[:min(len(raw), gump.BytesMax)]
				c.Charge(len(raw) / gumpBytesPerInstruction)
				return vm.String(layout.Escape(raw))
			}),
	}}
}

// draftFor starts a gump for the arguments player, any, args and options.
func (h *host) draftFor(c script.Call, id string) (*gumpDraft, bool) {
	source, ok := h.DialogSource(luakit.DialogOptionsAt(c, 3))
	args, given := c.Value(2).AsTable()
	if !given {
		args = h.VM.NewTable(0, 0)
	} else if args.Frozen() {
		c.RaiseArg(3, "args: the table is read-only, so the answers could not be put in it")
	}
	d := h.newDraft(gumpKey{h.Entity(c, 0), id}, args, source)
	return d, ok && h.Store.Playing(d.player)
}

// charge takes the cost of a draft from the calling script, and raises its error if it has one.
func (d *gumpDraft) charge(c script.Call, err error) bool {
	if c.Charge(d.work); err != nil {
		c.Raise("%v", err)
	}
	return true
}

func (h *host) missingLayout(id string) string {
	return layout.Missing(id, slices.Sorted(maps.Keys(h.layouts)))
}

// loadGumps reads the layouts, runs the files in gumps, and looks for the functions and messages that layouts name.
func (h *host) loadGumps() (problems problem.List) {
	if h.Options.Shard != nil {
		h.layouts, problems = layout.Load(h.Options.Shard)
	}
	problems = append(problems, h.RunFolder("gumps")...)
	for _, l := range h.layouts {
		for _, node := range l.Nodes {
			name := node.Fixed("on_click") + node.Fixed("name")
			h.DeclareUses(script.Uses{Functions: []string{name}})
			if name != "" && !slices.Contains(engineAnswers[l.ID], name) && h.VM.Lookup(l.ID, name).IsNil() && (node.Kind == layout.Slot || !h.isScriptless(l.ID)) {
				problems = append(problems, problem.Problem{File: l.File, Line: node.Line, Cause: missingHandler(l.ID, name)})
			}
			if id, err := strconv.Atoi(node.Fixed("message")); err == nil && !h.Kinds.Catalog().Faulty {
				if _, known := h.Kinds.Catalog().Messages.Texts[id]; !known {
					problems = append(problems, problem.Problem{File: l.File, Line: node.Line, Cause: missingMessage(id)})
				}
			}
		}
	}
	return problems.Sorted()
}

func (h *host) layoutIDs() *script.Namespace {
	return &script.Namespace{
		Kind: "gump layout", Enforced: true,
		Has: func(_ *script.Host, id string) bool { // a file with an error has no layout, but is reported as it is
			return h.layouts[id] != nil || h.Options.Shard != nil && content.Files(h.Options.Shard, "templates/gumps/"+id+".xml") != nil
		},
		All: func(*script.Host) []string { return slices.Collect(maps.Keys(h.layouts)) },
	}
}
