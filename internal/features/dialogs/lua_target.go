package dialogs

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
	"moonstone/systems/hook"
	"moonstone/systems/prompt"
	"moonstone/systems/report"
	"moonstone/systems/target"
)

// intentNames names each report.Intent.
var intentNames = []string{"neutral", "harmful", "helpful"}

func (h *host) targetModule() script.Module {
	asking := script.Params(script.Player, script.Callback("fn"), luakit.DialogOptionsParam)
	return script.Module{Name: "target", Help: "Gives a player a cursor, and checks what is pointed at. See [Gumps](gumps.md).", Functions: []script.Function{
		script.Func("pick", asking, "boolean", "Calls fn once, with `{kind = \"object\", serial}` or `{kind = \"canceled\", reason}`. Options: source, range, reach, sight, intent.",
			func(c script.Call) vm.Value { return h.askTarget(c, false) }),
		script.Func("pick_location", asking, "boolean", "As pick, but land and statics count too, as `{kind = \"location\", map, x, y, z, graphic, land}`.",
			func(c script.Call) vm.Value { return h.askTarget(c, true) }),
		script.Func("cancel", script.Params(script.Player), "boolean", "Takes the player's cursor away. False if there is none.",
			func(c script.Call) vm.Value { return vm.Bool(h.Targets.Cancel(h.Entity(c, 0))) }),
	}}
}

func (h *host) askTarget(c script.Call, location bool) vm.Value {
	o := luakit.DialogOptionsAt(c, 2, "reach", "sight", "intent")
	cursor := target.Cursor{Location: location, Reach: o.Tiles("reach", 1, 0), ThroughWalls: o.Get("sight") == script.No}
	if name := o.Get("intent"); !name.IsNil() {
		intent := slices.Index(intentNames, name.String())
		if intent < 0 {
			c.RaiseArg(o.Arg, "options: intent must be one of %q", intentNames)
		}
		cursor.Intent = report.Intent(intent)
	}
	return h.AwaitDialog(c, c.Value(1), o, func(player ecs.Entity, a luakit.Awaited) {
		cursor.Source = a.Source
		cursor.OnPick = func(pick target.Pick) { a.Answer(h.pickFields(pick)) }
		cursor.OnCancel = a.CancelCursor
		h.Targets.Ask(player, cursor)
	})
}

func (h *host) pickFields(pick target.Pick) hook.Fields {
	if !pick.Entity.IsZero() {
		return hook.Fields{"kind": "object", "serial": h.Store.SerialOf(pick.Entity)}
	}
	at := pick.Place
	return hook.Fields{"kind": "location", "map": int(at.Facet), "x": at.X, "y": at.Y, "z": at.Z, "graphic": int(pick.Graphic), "land": int(pick.Land)}
}

func (h *host) promptModule() script.Module {
	return script.Module{Name: "prompt", Help: "Asks a player for a line of text. See [Gumps](gumps.md).", Functions: []script.Function{
		script.Func("ask", script.Params(script.Player, script.Callback("fn"), luakit.DialogOptionsParam), "boolean",
			"Calls fn once, with the player's next line, trimmed and cut at 128 characters, or with nil. Options: source, range.",
			func(c script.Call) vm.Value {
				return h.AwaitDialog(c, c.Value(1), luakit.DialogOptionsAt(c, 2), func(player ecs.Entity, a luakit.Awaited) {
					h.Prompts.Ask(player, prompt.Prompt{
						Source: a.Source, OnText: func(text string) { a.Answer(text) }, OnCancel: func(why dialog.Reason) { a.Cancel(why, nil) },
					})
				})
			}),
		script.Func("cancel", script.Params(script.Player), "boolean", "Ends the player's prompt. False if there is none.",
			func(c script.Call) vm.Value { return vm.Bool(h.Prompts.Cancel(h.Entity(c, 0))) }),
	}}
}
