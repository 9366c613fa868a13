package menu

import (
	"cmp"
	"errors"
	"strings"

	"moonstone/components"
	"moonstone/content/layout"
	"moonstone/systems/command"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
	"moonstone/systems/target"
)

// gumpID is no file's name, so no script's gump replaces this one.
const gumpID = "menu/actions"

// The gump's measures, in pixels, and its colours.
const (
	columnWidth, rowHeight, margin = 260, 24, 20
	rowsPerColumn                  = 16

	textHue, headingHue, dangerHue = 1152, 52, 37
	white, grey                    = 0x7FFF, 0x4210
)

// showGump goes on with an open menu as a gump of some of its entries.
func (s *System) showGump(m *menu, entries []Entry) {
	m.hide = func(why Reason) {
		s.Gumps.Close(m.Player, gumpID, dialog.ByServer)
		if why == TargetChanged {
			s.Desk.Explain(m.Player, s.howLost(m))
		}
	}
	err := s.Gumps.Send(m.Player, gump.Gump{
		ID: gumpID, Elements: gumpOf(cmp.Or(s.titleOf(m), "Actions"), entries), OnClose: s.ending(m),
		OnReply: func(r gump.Reply) { s.carryOut(m, entries[r.Button-1]) },
	})
	if err != nil {
		s.end(m, ActionUnavailable)
	}
	s.watch(m)
}

// howLost says the same of a target that has hidden as of one that has left, so that it gives nobody away.
func (s *System) howLost(m *menu) dialog.Cause {
	if m.Serial != 0 && !s.Desk.Perceives(m.Player, m.Target) {
		return dialog.Gone
	}
	return dialog.OutOfRange
}

func (s *System) titleOf(m *menu) string {
	if m.Serial == 0 {
		return ""
	}
	return s.Kinds.Name(m.Target)
}

// gumpOf lays entries out in columns, under the headings of their groups.
func gumpOf(title string, entries []Entry) []layout.Element {
	var rows []layout.Element
	count, group := 0, ""
	next := func() (x, y int) {
		count++
		return margin + (count-1)/rowsPerColumn*columnWidth, margin + (1+(count-1)%rowsPerColumn)*rowHeight
	}
	label := func(x, y, hue int, text string) layout.Element {
		return layout.Element{Kind: layout.LabelCropped, X: x, Y: y, Width: columnWidth - 40, Height: 20, Hue: hue, Text: text}
	}
	for i, entry := range entries {
		if entry.Group != group {
			group = entry.Group
			x, y := next()
			rows = append(rows, label(x, y+2, headingHue, group))
		}
		x, y := next()
		text := label(x+36, y+2, textHue, entry.Label)
		if entry.Danger {
			text.Hue = dangerHue
		}
		if entry.Label == "" {
			text.Kind, text.Cliloc, text.Color = layout.HTML, int(entry.Cliloc), white
		}
		if entry.Disabled {
			text.Color = grey
		} else {
			rows = append(rows, layout.Element{Kind: layout.Button, X: x, Y: y, Up: 4005, Down: 4007, ID: i + 1})
		}
		rows = append(rows, text)
	}
	width, height := 2*margin+((count-1)/rowsPerColumn+1)*columnWidth, 2*margin+(1+min(count, rowsPerColumn))*rowHeight
	return append([]layout.Element{
		{Kind: layout.Window, X: 120, Y: 90},
		{Kind: layout.Background, Gump: 9200, Width: width, Height: height},
		{Kind: layout.AlphaRegion, X: 10, Y: 10, Width: width - 20, Height: height - 20},
		label(margin, margin-4, textHue, title),
	}, rows...)
}

// Command is how a UO client, whose own menus are of mobiles and items alone, reaches the ground and the sky.
func (s *System) Command() command.Command {
	return command.Command{
		Name: "actions", Role: components.PlainPlayer, Usage: "[sky]", Run: s.runCommand,
		Help: "Gives a cursor, and lists what can be done with the ground or whatever else you point at; or with the sky.",
	}
}

func (s *System) runCommand(call *command.Call) error {
	player := call.Player
	show := func(sel Selection) {
		if m := s.gather(sel); m != nil && len(m.entries) > 0 {
			s.begin(m)
			s.showGump(m, m.entries)
		} else {
			call.Reply("There is nothing to do there.")
		}
	}
	switch {
	case player.IsZero():
		return errors.New("this is for a player in the game")
	case len(call.Args) == 0:
		s.Targets.Ask(player, target.Cursor{Location: true, ThroughWalls: true, OnPick: func(pick target.Pick) {
			sel := Selection{Player: player, Target: pick.Entity, Place: pick.Place}
			if pick.Entity.IsZero() {
				sel.Kind = World
			}
			show(sel)
		}})
	case strings.EqualFold(call.Text, KindNames[Sky]):
		at := s.Store.Position.Get(player)
		ahead := at.Place()
		ahead.Point = ahead.Moved(at.Facing)
		show(Selection{Kind: Sky, Player: player, Place: ahead})
	default:
		return command.ErrUsage
	}
	return nil
}
