package packetio

import (
	"math"

	"moonstone/components"
	"moonstone/internal/features/naming"
	"moonstone/net/uo"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
	"moonstone/systems/menu"
	"moonstone/systems/prompt"
	"moonstone/systems/report"
	"moonstone/systems/target"
)

// DialogSystems is the systems behind menus, gumps, cursors and prompts.
type DialogSystems struct {
	Dialogs *dialog.Desk
	Menus   *menu.System
	Gumps   *gump.System
	Targets *target.System
	Prompts *prompt.System
	Naming  *naming.System
}

func (c *client) handleDialogs(packet uo.ClientPacket) {
	player := c.player
	var handle func()
	switch p := packet.(type) {
	case uo.ContextMenuRequest:
		handle = func() { c.Menus.Request(player, components.Serial(p.Serial)) }
	case uo.ContextMenuChoice:
		handle = func() { c.Menus.Choose(player, components.Serial(p.Serial), p.Index) }
	case uo.TargetMenuRequest:
		if c.browser == nil {
			return
		}
		handle = func() { c.Menus.Point(player, pointerOf(p)) }
	case uo.TargetMenuChoice:
		handle = func() { c.Menus.ChooseRow(player, p.Epoch, p.Token) }
	case uo.TargetMenuClosed:
		handle = func() { c.Menus.Dismiss(player, p.Epoch, menu.Reason(p.Reason)) }
	case uo.MenuChoice:
		handle = func() { c.Menus.ChooseOld(player, p.Serial, p.Choice) }
	case uo.GumpReply:
		handle = func() { c.Gumps.Answer(player, p.Serial, p.TypeID, gumpReplyOf(p)) }
	case uo.TargetReply:
		reply := target.Reply{
			ID: p.ID, Cancelled: p.Cancelled() || p.Intent == uo.TargetCancel,
			Serial: components.Serial(p.Serial), At: p.At, Graphic: p.Graphic,
		}
		handle = func() { c.Targets.Answer(player, reply) }
	case uo.PromptReply:
		if p.Cancelled {
			p.Text = ""
		}
		handle = func() { c.Prompts.Answer(player, p.ID, p.Text) }
	default:
		return
	}
	c.Dialogs.Submit(player, handle)
}

func pointerOf(p uo.TargetMenuRequest) menu.Pointer {
	p.At.X, p.At.Y = int(int16(p.At.X)), int(int16(p.At.Y))
	return menu.Pointer{
		Epoch: p.Epoch, Serial: components.Serial(p.Serial), At: p.At, Graphic: p.Graphic, Miss: p.Miss,
		Screen: menu.Screen{X: float64(p.ScreenX) / math.MaxUint16, Y: float64(p.ScreenY) / math.MaxUint16},
	}
}

func gumpReplyOf(p uo.GumpReply) gump.Reply {
	reply := gump.Reply{Button: int(p.Button)}
	for _, id := range p.Switches {
		reply.Switches = append(reply.Switches, int(id))
	}
	for _, entry := range p.Entries {
		reply.Entries = append(reply.Entries, gump.Entry(entry))
	}
	return reply
}

func (c *client) deliverDialogs(r report.Report) {
	switch r := r.(type) {
	case report.ContextMenu:
		packet := uo.ContextMenu{Serial: uint32(r.Of), Entries: make([]uo.ContextEntry, len(r.Entries))}
		for i, entry := range r.Entries {
			if packet.Entries[i] = (uo.ContextEntry{Cliloc: entry.Cliloc, Index: i}); entry.Grey {
				packet.Entries[i].Flags = uo.EntryDisabled
			}
		}
		send(c, packet)
	case report.TargetMenu:
		packet := uo.TargetMenu{Epoch: r.Epoch}
		for _, row := range r.Rows {
			packet.Rows = append(packet.Rows, uo.TargetRow(row))
		}
		send(c, packet)
	case report.TargetMenuClosed:
		send(c, uo.TargetMenuClosed{Epoch: r.Epoch, Reason: r.Reason})
	case report.OldMenu:
		packet := uo.Menu{Serial: r.ID, Title: r.Title}
		for _, option := range r.Options {
			packet.Entries = append(packet.Entries, uo.MenuEntry(option))
		}
		send(c, packet)
	case report.Gump:
		send(c, uo.Gump{Serial: r.ID, TypeID: r.TypeID, X: r.X, Y: r.Y, Layout: c.readable(r.Layout, lessInLayout), Lines: c.readableLines(r)})
	case report.GumpClosed:
		send(c, uo.CloseGump{TypeID: r.TypeID})
	case report.Cursor:
		send(c, uo.TargetCursor{ID: r.ID, Location: r.Location, Intent: uo.TargetIntent(r.Intent)})
	case report.CursorCancelled:
		send(c, uo.TargetCursor{Intent: uo.TargetCancel})
	case report.Prompt:
		send(c, uo.Prompt{Serial: c.serialOf(c.player), ID: r.ID})
	}
}

func (c *client) leaveDialogs() {
	c.Dialogs.Leave(c.player)
	c.Menus.Leave(c.player)
}
