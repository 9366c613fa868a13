package dialogs

import (
	"slices"

	"moonstone/components"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
	"moonstone/systems/prompt"
	"moonstone/systems/report"
	"moonstone/systems/target"
)

func packets(w *feature.World, t *clients.Table) {
	desk, gumps := feature.Get[*dialog.Desk](w), feature.Get[*gump.System](w)
	targets, prompts := feature.Get[*target.System](w), feature.Get[*prompt.System](w)
	clients.Handle(t, clients.Queued(desk, func(c *clients.Client, p uo.GumpReply) {
		gumps.Answer(c.Player(), p.Serial, p.TypeID, gumpReplyOf(p))
	}))
	clients.Handle(t, clients.Queued(desk, func(c *clients.Client, p uo.TargetReply) {
		targets.Answer(c.Player(), target.Reply{
			ID: p.ID, Cancelled: p.Cancelled() || p.Intent == uo.TargetCancel,
			Serial: components.Serial(p.Serial), At: p.At, Graphic: p.Graphic,
		})
	}))
	clients.Handle(t, clients.Queued(desk, func(c *clients.Client, p uo.PromptReply) {
		if p.Cancelled {
			p.Text = ""
		}
		prompts.Answer(c.Player(), p.ID, p.Text)
	}))

	clients.Deliver(t, showGump)
	clients.Deliver(t, func(c *clients.Client, r report.GumpClosed) { clients.Send(c, uo.CloseGump{TypeID: r.TypeID}) })
	clients.Deliver(t, showCursor)
	clients.Deliver(t, func(c *clients.Client, _ report.CursorCancelled) {
		clients.Send(c, uo.TargetCursor{Intent: uo.TargetCancel})
	})
	clients.Deliver(t, func(c *clients.Client, r report.Prompt) {
		clients.Send(c, uo.Prompt{Serial: c.SerialOf(c.Player()), ID: r.ID})
	})
	t.Leaving.Listen(desk.Leave)
}

func showCursor(c *clients.Client, r report.Cursor) {
	cursor := uo.TargetCursor{ID: r.ID, Location: r.Location, Intent: uo.TargetIntent(r.Intent)}
	if p := r.Preview; p.Shown {
		clients.Send(c, uo.MultiCursor{TargetCursor: cursor, Multi: p.Multi, Hue: p.Hue, OffsetX: p.Offset.X, OffsetY: p.Offset.Y, OffsetZ: p.Offset.Z})
	} else {
		clients.Send(c, cursor)
	}
}

func showGump(c *clients.Client, r report.Gump) {
	lines := slices.Clone(r.Lines)
	for _, i := range r.HTMLLines {
		lines[i] = c.HTML(lines[i])
	}
	clients.Send(c, uo.Gump{Serial: r.ID, TypeID: r.TypeID, X: r.X, Y: r.Y, Layout: c.Layout(r.Layout), Lines: lines})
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
