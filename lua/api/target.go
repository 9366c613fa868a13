package api

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
	"moonstone/systems/hook"
	"moonstone/systems/prompt"
	"moonstone/systems/report"
	"moonstone/systems/target"
)

// intentNames names each report.Intent.
var intentNames = []string{"neutral", "harmful", "helpful"}

func (h *Host) targetModule() module {
	asking := params(player, callback("fn"), dialogOptionsParam)
	return module{name: "target", help: "Gives a player a cursor, and checks what is pointed at. See [Gumps](gumps.md).", functions: []function{
		{"pick", asking, "boolean", "Calls fn once, with `{kind = \"object\", serial}` or `{kind = \"canceled\"}`. Options: source, range, reach, sight, intent.",
			func(c *call) vm.Value { return h.askTarget(c, false) }},
		{"pick_location", asking, "boolean", "As pick, but land and statics count too, as `{kind = \"location\", map, x, y, z}`.",
			func(c *call) vm.Value { return h.askTarget(c, true) }},
		{"cancel", params(player), "boolean", "Takes the player's cursor away. False if there is none.",
			func(c *call) vm.Value { return vm.Bool(h.Targets.Cancel(h.entity(c, 0))) }},
	}}
}

func (h *Host) askTarget(c *call, location bool) vm.Value {
	o := dialogOptionsAt(c, 2, "reach", "sight", "intent")
	cursor := target.Cursor{Location: location, Reach: o.tiles("reach", 1, 0), ThroughWalls: o.get("sight") == no}
	if name := o.get("intent"); !name.IsNil() {
		intent := slices.Index(intentNames, name.String())
		if intent < 0 {
			c.RaiseArg(o.arg, "options: intent must be one of %q", intentNames)
		}
		cursor.Intent = report.Intent(intent)
	}
	return h.awaitDialog(c, c.args[1], o, func(player ecs.Entity, a awaited) {
		cursor.Source = a.source
		cursor.OnPick = func(pick target.Pick) { a.answer(h.pickFields(pick)) }
		cursor.OnCancel = func(why dialog.Reason) { a.cancel(why, hook.Fields{"kind": "canceled"}) }
		h.Targets.Ask(player, cursor)
	})
}

func (h *Host) pickFields(pick target.Pick) hook.Fields {
	if !pick.Entity.IsZero() {
		return hook.Fields{"kind": "object", "serial": h.Store.SerialOf(pick.Entity)}
	}
	return hook.Fields{"kind": "location", "map": int(pick.Place.Facet), "x": pick.Place.X, "y": pick.Place.Y, "z": pick.Place.Z}
}

func (h *Host) promptModule() module {
	return module{name: "prompt", help: "Asks a player for a line of text. See [Gumps](gumps.md).", functions: []function{
		{"ask", params(player, callback("fn"), dialogOptionsParam), "boolean",
			"Calls fn once, with the player's next line, trimmed and cut at 128 characters, or with nil. Options: source, range.",
			func(c *call) vm.Value {
				return h.awaitDialog(c, c.args[1], dialogOptionsAt(c, 2), func(player ecs.Entity, a awaited) {
					h.Prompts.Ask(player, prompt.Prompt{
						Source: a.source, OnText: func(text string) { a.answer(text) }, OnCancel: func(why dialog.Reason) { a.cancel(why, nil) },
					})
				})
			}},
		{"cancel", params(player), "boolean", "Ends the player's prompt. False if there is none.",
			func(c *call) vm.Value { return vm.Bool(h.Prompts.Cancel(h.entity(c, 0))) }},
	}}
}
