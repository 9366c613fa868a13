package api

import (
	"maps"
	"slices"

	"moonstone/content/layout"
	"moonstone/content/problem"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
)

// gumpBytesPerInstruction is how much of a gump's text one instruction pays for.
const gumpBytesPerInstruction = 2

func (h *Host) gumpModule() module {
	id, args := text("id"), fieldsOf("args").or(vm.Nil)
	return module{name: "gump", help: "Shows dialogs, and checks the replies. See [Gumps](gumps.md).", functions: []function{
		{"open", params(player, id.naming(layoutIDs), args, dialogOptionsParam), "boolean",
			"Shows `templates/gumps/<id>.xml`, with each `${name}` filled from args. False for an unknown player, source or id. Options: source, range.",
			func(c *call) vm.Value {
				d, ok := h.draftFor(c, c.text(1))
				if ok && h.dialogs.layouts[d.id] == nil {
					file, line := c.Where()
					h.complain(file, line, problem.Problem{File: file, Line: line, Cause: h.missingLayout(d.id)}.String(), "")
					return no
				}
				return vm.Bool(ok && d.charge(c, d.open()))
			}},
		{"create", params(id, x.or(vm.Int(0)), y.or(vm.Int(0)), dialogOptionsParam), "table",
			"Gives a builder, whose methods are under gump_builder. Options: type_id, closable, movable, disposable, resizable.",
			func(c *call) vm.Value {
				g, window := h.newBuilder(c.text(0), 0), h.copyAttributes(c, c.args[3])
				window.SetField("x", c.args[1])
				window.SetField("y", c.args[2])
				h.addElement(c, g, layout.Window, window)
				return g.Value()
			}},
		{"send", params(player, fieldsOf("builder"), args, dialogOptionsParam), "boolean",
			"Shows what a builder holds; args goes to its handlers. False for an unknown player or source. Options: source, range.",
			func(c *call) vm.Value {
				g, _ := c.args[1].AsTable()
				id, built := g.Field(builderID).AsString()
				if !built {
					c.RaiseArg(2, "builder: the result of gump.create expected")
				}
				d, ok := h.draftFor(c, id)
				if !ok {
					return no
				}
				err := d.addBuilt(g, layout.Element{})
				if err == nil {
					err = d.send()
				}
				return vm.Bool(d.charge(c, err))
			}},
		{"close", params(player, id), "boolean", "Closes the player's gump of that id. False if none is open.",
			func(c *call) vm.Value {
				key := gumpKey{h.entity(c, 0), c.text(1)}
				opening := h.abandonOpening(key, dialog.ByServer)
				return vm.Bool(h.Gumps.Close(key.player, key.id, dialog.ByServer) || opening)
			}},
		{"escape", params(text("text")), "string", "Makes a player's text safe inside a builder's html, or as one of a cliloc's args.",
			func(c *call) vm.Value {
				raw := c.text(0)
				raw = raw[:min(len(raw), gump.BytesMax)]
				c.Charge(len(raw) / gumpBytesPerInstruction)
				return vm.String(layout.Escape(raw))
			}},
	}}
}

// draftFor starts a gump for the arguments player, any, args and options.
func (h *Host) draftFor(c *call, id string) (*gumpDraft, bool) {
	source, ok := h.dialogSource(dialogOptionsAt(c, 3))
	args, given := c.args[2].AsTable()
	if !given {
		args = h.vm.NewTable(0, 0)
	} else if args.Frozen() {
		c.RaiseArg(3, "args: the table is read-only, so the answers could not be put in it")
	}
	d := h.newDraft(gumpKey{h.entity(c, 0), id}, args, source)
	return d, ok && h.Store.Playing(d.player)
}

// charge takes the cost of a draft from the calling script, and raises its error if it has one.
func (d *gumpDraft) charge(c *call, err error) bool {
	if c.Charge(d.work); err != nil {
		c.Raise("%v", err)
	}
	return true
}

func (h *Host) missingLayout(id string) string {
	return layout.Missing(id, slices.Sorted(maps.Keys(h.dialogs.layouts)))
}

// loadGumps reads the layouts, runs the files in gumps, and looks for the functions that layouts name.
func (h *Host) loadGumps() (problems problem.List) {
	if h.LayoutFiles != nil {
		h.dialogs.layouts, problems = layout.Load(h.LayoutFiles)
	}
	problems = append(problems, h.runFolder("gumps")...)
	for _, l := range h.dialogs.layouts {
		for _, node := range l.Nodes {
			if name := node.Fixed("on_click") + node.Fixed("name"); name != "" && h.vm.Lookup(l.ID, name).IsNil() {
				problems = append(problems, problem.Problem{File: l.File, Line: node.Line, Cause: missingHandler(l.ID, name)})
			}
		}
	}
	return problems.Sorted()
}
