package menus

import (
	"math"

	"moonstone/components"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/dialog"
	"moonstone/systems/menu"
	"moonstone/systems/report"
)

func packets(w *feature.World, t *clients.Table) {
	desk, menus := feature.Get[*dialog.Desk](w), feature.Get[*menu.System](w)
	clients.Handle(t, clients.Queued(desk, func(c *clients.Client, p uo.ContextMenuRequest) {
		menus.Request(c.Player(), components.Serial(p.Serial))
	}))
	clients.Handle(t, clients.Queued(desk, func(c *clients.Client, p uo.ContextMenuChoice) {
		menus.Choose(c.Player(), components.Serial(p.Serial), p.Index)
	}))
	clients.Handle(t, clients.FromBrowser(clients.Queued(desk, func(c *clients.Client, p uo.TargetMenuRequest) {
		menus.Point(c.Player(), pointerOf(p))
	})))
	clients.Handle(t, clients.Queued(desk, func(c *clients.Client, p uo.TargetMenuChoice) { menus.ChooseRow(c.Player(), p.Epoch, p.Token) }))
	clients.Handle(t, clients.Queued(desk, func(c *clients.Client, p uo.TargetMenuClosed) {
		menus.Dismiss(c.Player(), p.Epoch, menu.Reason(p.Reason))
	}))
	clients.Handle(t, clients.Queued(desk, func(c *clients.Client, p uo.MenuChoice) { menus.ChooseOld(c.Player(), p.Serial, p.Choice) }))

	clients.Deliver(t, showContextMenu)
	clients.Deliver(t, showTargetMenu)
	clients.Deliver(t, showOldMenu)
	clients.Deliver(t, func(c *clients.Client, r report.TargetMenuClosed) {
		clients.Send(c, uo.TargetMenuClosed{Epoch: r.Epoch, Reason: r.Reason})
	})
	t.Leaving.Listen(menus.Leave)
}

func pointerOf(p uo.TargetMenuRequest) menu.Pointer {
	p.At.X, p.At.Y = int(int16(p.At.X)), int(int16(p.At.Y))
	return menu.Pointer{
		Epoch: p.Epoch, Serial: components.Serial(p.Serial), At: p.At, Graphic: p.Graphic, Miss: p.Miss,
		Screen: menu.Screen{X: float64(p.ScreenX) / math.MaxUint16, Y: float64(p.ScreenY) / math.MaxUint16},
	}
}

func showContextMenu(c *clients.Client, r report.ContextMenu) {
	packet := uo.ContextMenu{Serial: uint32(r.Of), Entries: make([]uo.ContextEntry, len(r.Entries))}
	for i, entry := range r.Entries {
		if packet.Entries[i] = (uo.ContextEntry{Cliloc: entry.Cliloc, Index: i}); entry.Grey {
			packet.Entries[i].Flags = uo.EntryDisabled
		}
	}
	clients.Send(c, packet)
	if c.IsBrowser() {
		clients.Send(c, uo.MenuRange{Tiles: r.Range})
	}
}

func showTargetMenu(c *clients.Client, r report.TargetMenu) {
	packet := uo.TargetMenu{Epoch: r.Epoch}
	for _, row := range r.Rows {
		packet.Rows = append(packet.Rows, uo.TargetRow(row))
	}
	clients.Send(c, packet)
}

func showOldMenu(c *clients.Client, r report.OldMenu) {
	packet := uo.Menu{Serial: r.ID, Title: r.Title}
	for _, option := range r.Options {
		packet.Entries = append(packet.Entries, uo.MenuEntry(option))
	}
	clients.Send(c, packet)
}
