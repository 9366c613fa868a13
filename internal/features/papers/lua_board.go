package papers

import (
	"slices"
	"strings"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

func (h *host) boardModule() script.Module {
	s := h.Papers
	return script.Module{Name: "board", Help: "Keeps [bulletin boards](books.md#bulletin-boards).", Functions: []script.Function{
		script.Func("open", script.Params(script.Serial, script.Player), "boolean", "Shows a board to a player who can reach it.", h.OfItem(script.No, func(c script.Call, e ecs.Entity) vm.Value {
			c.Charge(windowCost)
			player := h.Entity(c, 1)
			return vm.Bool(s.isBoard(e) && s.mayRead(player, e) && s.openBoard(player, e))
		})),
		script.Func("post", script.Params(script.Serial, script.Text("name"), script.Text("subject"), script.Table("lines"), script.Integer("reply_to").Or(vm.Int(0))), "integer?",
			"Posts up to 32 lines, and gives the message's number. Nil for a blank subject, or a reply to nothing.", h.OfItem(vm.Nil, h.post)),
		script.Repeatable("messages", script.Params(script.Serial), "{ serial: integer, thread: integer?, poster: integer?, name: string, subject: string, lines: string[], posted_at: integer }[]?",
			"A board's messages, oldest first.", h.OfItem(vm.Nil, h.messages)),
		script.Func("remove", script.Params(script.Integer("message")), "boolean", "Takes a message down. Its replies stay.", func(c script.Call) vm.Value {
			c.Charge(luakit.MoveCost + messagesMax*s.allBoards.Count()/luakit.EntitiesPerInstruction)
			return vm.Bool(slices.ContainsFunc(s.allBoards.Entities(), func(e ecs.Entity) bool { return s.removeMessage(e, c.Int(0)) }))
		}),
	}}
}

func (h *host) post(c script.Call, e ecs.Entity) vm.Value {
	c.Charge(windowCost)
	given, _ := c.Value(3).AsTable()
	if !h.Papers.isBoard(e) || given.Len() > messageLinesMax {
		return vm.Nil
	}
	lines := make([]string, given.Len())
	for i := range lines {
		lines[i] = clean(given.Index(i+1).String(), messageLineMax)
	}
	if number := h.Papers.post(e, message{Thread: c.Int(4), Name: c.Text(1), Subject: c.Text(2), Body: strings.Join(lines, "\n")}); number != 0 {
		return vm.Int(number)
	}
	return vm.Nil
}

func (h *host) messages(c script.Call, e ecs.Entity) vm.Value {
	list := h.VM.NewTable(0, 0)
	for _, m := range h.Papers.messagesOn(e) {
		c.Charge(luakit.SayCost + len(m.Body)/script.BytesPerInstruction)
		lines := h.VM.NewTable(0, 0)
		for line := range strings.Lines(m.Body) {
			lines.Append(vm.String(strings.TrimSuffix(line, "\n")))
		}
		fields := hook.Fields{"serial": m.Number, "name": m.Name, "subject": m.Subject, "lines": lines.Value(), "posted_at": int(m.PostedAt)}
		if m.Thread != 0 {
			fields["thread"] = m.Thread
		}
		if m.Poster != 0 {
			fields["poster"] = m.Poster
		}
		list.Append(h.ToLua(fields))
	}
	return list.Value()
}
