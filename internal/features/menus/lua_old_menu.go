package menus

import (
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
	"moonstone/systems/menu"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

const oldMenuOptionCost = 20

func (h *host) oldMenuModule() script.Module {
	return script.Module{Name: "old_menu", Help: "The client's old menus of pictures and of questions. See [Context menus](context-menus.md).", Functions: []script.Function{
		script.Func("pictures", script.Params(script.Player, script.Text("title"), script.Table("pictures"), script.Callback("fn"), luakit.DialogOptionsParam), "boolean",
			"Shows 1 to 255 pictures, each `{graphic, hue?, text?}`. Calls fn once, with the place of the chosen one or nil. Options: source, range.",
			func(c script.Call) vm.Value {
				return h.openOldMenu(c, "a table with a graphic from 1 to 65535, and perhaps a hue and a text", pictureOf)
			}),
		script.Func("question", script.Params(script.Player, script.Text("question"), script.Table("answers"), script.Callback("fn"), luakit.DialogOptionsParam), "boolean",
			"Shows 1 to 255 answers, each a string. Calls fn once, with the place of the chosen one or nil. Options: source, range.",
			func(c script.Call) vm.Value {
				return h.openOldMenu(c, "a string", func(value vm.Value) (report.Option, bool) {
					answer, ok := value.AsString()
					return report.Option{Text: answer}, ok
				})
			}),
	}}
}

func pictureOf(value vm.Value) (report.Option, bool) {
	fields, ok := value.AsTable()
	if !ok {
		return report.Option{}, false
	}
	graphic, _ := fields.Field("graphic").AsInt()
	hue, hued := fields.Field("hue").AsInt()
	label, labelled := fields.Field("text").AsString()
	ok = graphic > 0 && luakit.IsWord(graphic) && (hued && luakit.IsWord(hue) || fields.Field("hue").IsNil()) && (labelled || fields.Field("text").IsNil())
	return report.Option{Graphic: uint16(graphic), Hue: uint16(hue), Text: label}, ok
}

func (h *host) openOldMenu(c script.Call, wanted string, read func(vm.Value) (report.Option, bool)) vm.Value {
	list, _ := c.Value(2).AsTable()
	if !luakit.Between(list.Len(), 1, menu.OptionsMax) {
		c.RaiseArg(3, "a list of 1 to %d expected, got %d", menu.OptionsMax, list.Len())
	}
	c.Charge(list.Len() * oldMenuOptionCost)
	m := menu.Old{Title: speech.Cut(c.Text(1))}
	for i := 1; i <= list.Len(); i++ {
		option, ok := read(list.Index(i))
		if !ok {
			c.RaiseArg(3, "number %d must be %s", i, wanted)
		}
		if picture, isTable := list.Index(i).AsTable(); isTable {
			h.CheckKeys(c.Origin(), "a picture", picture, "graphic", "hue", "text")
		}
		option.Text = speech.Cut(option.Text)
		m.Options = append(m.Options, option)
	}
	return h.AwaitDialog(c, c.Value(3), luakit.DialogOptionsAt(c, 4), func(player ecs.Entity, a luakit.Awaited) {
		m.Source = a.Source
		m.OnChoice = func(index int) { a.Answer(index + 1) }
		m.OnCancel = func(why dialog.Reason) { a.Cancel(why, nil) }
		h.Menus.OpenOld(player, m)
	})
}
