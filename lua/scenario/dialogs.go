package scenario

import (
	"slices"

	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/report"
)

// screen is the dialogs that wait for a player's answer.
type screen struct {
	menu    *report.ContextMenu
	oldMenu *report.OldMenu
	cursor  *report.Cursor
	prompt  *report.Prompt
	gumps   []report.Gump // oldest first
}

func (s *screen) note(r report.Report) {
	switch r := r.(type) {
	case report.ContextMenu:
		s.menu = &r
	case report.OldMenu:
		s.oldMenu = &r
	case report.Cursor:
		s.cursor = &r
	case report.CursorCancelled:
		s.cursor = nil
	case report.Prompt:
		s.prompt = &r
	case report.Gump:
		s.gumps = append(s.gumps, r)
	case report.GumpClosed:
		s.gumps = slices.DeleteFunc(s.gumps, func(g report.Gump) bool { return g.TypeID == r.TypeID })
	}
}

// take uses up a dialog of the player's screen, or fails the test if it is not there.
func take[T any](c script.Call, p *player, shown **T, what string) T {
	if p.collect(); *shown == nil {
		c.Raise("%s has no %s; heard %s", p.name(), what, quoted(p.heard()))
	}
	dialog := **shown
	*shown = nil
	return dialog
}

func (s *session) dialogActions() []script.Function {
	return []script.Function{
		function("menu", params(who, script.Integer("serial")), "{ cliloc: integer, enabled: boolean }[]",
			"Opens the context menu of a mobile or an item, and gives its entries.", s.openMenu),
		action("choose", params(who, script.Integer("cliloc")), "Chooses from the open context menu. The test fails if the entry is missing or grey.", s.choose),
		action("pick", params(who, script.Integer("place")), "Answers an old menu of pictures or answers, counting from 1. 0 cancels.", func(c script.Call) {
			p := s.player(c)
			m := take(c, p, &p.screen.oldMenu, "old menu")
			s.act(c, p, func() { s.Menus.ChooseOld(p.entity, m.ID, c.Int(1)) })
		}),
		action("reply", params(who, script.Text("text")), "Answers a prompt. Empty text cancels it.", func(c script.Call) {
			p := s.player(c)
			prompt := take(c, p, &p.screen.prompt, "prompt")
			s.act(c, p, func() { s.Prompts.Answer(p.entity, prompt.ID, c.Text(1)) })
		}),
	}
}

func (s *session) openMenu(c script.Call) vm.Value {
	p, serial := s.player(c), s.Store.SerialOf(s.entity(c, 1))
	s.act(c, p, func() {
		p.screen.menu = nil
		s.Menus.Request(p.entity, serial)
	})
	var entries []report.ContextEntry
	if p.screen.menu != nil {
		entries = p.screen.menu.Entries
	}
	return list(s, entries, func(entry report.ContextEntry) vm.Value {
		fields := s.vm.NewTable(0, 2)
		fields.SetField("cliloc", vm.Int(int(entry.Cliloc)))
		fields.SetField("enabled", vm.Bool(!entry.Grey))
		return fields.Value()
	})
}

func (s *session) choose(c script.Call) {
	p := s.player(c)
	m := take(c, p, &p.screen.menu, "context menu open")
	var clilocs []int
	for _, entry := range m.Entries {
		clilocs = append(clilocs, int(entry.Cliloc))
	}
	i := slices.Index(clilocs, c.Int(1))
	if i < 0 {
		c.Raise("the menu has no entry %d, only %v", c.Int(1), clilocs)
	} else if m.Entries[i].Grey {
		c.Raise("the menu's entry %d is grey", c.Int(1))
	}
	s.act(c, p, func() { s.Menus.Choose(p.entity, m.Of, i) })
}
