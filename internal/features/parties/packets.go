package parties

import (
	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/dialog"
	"moonstone/systems/party"
	"moonstone/systems/report"
)

func packets(w *feature.World, t *clients.Table) {
	desk, parties := feature.Get[*dialog.Desk](w), feature.Get[*party.System](w)
	clients.Handle(t, clients.Queued(desk, func(c *clients.Client, p uo.PartyRequest) { ask(c, parties, p) }))
	clients.HandleKind(t, uo.TrackParty, func(c *clients.Client, _ uo.TrackRequest) { parties.Locate(c.Player()) })
	// A roster has only serials, and some members may never have been in view.
	clients.Intercept(t, func(c *clients.Client, p uo.NameRequest) bool {
		member := c.Find(p.Serial)
		if !parties.Same(c.Player(), member) {
			return false
		}
		clients.Send(c, uo.MobileName{Serial: p.Serial, Name: c.Kinds.Name(member)})
		return true
	})

	clients.Deliver(t, showRoster)
	clients.Deliver(t, showPositions)
	clients.Deliver(t, func(c *clients.Client, r report.PartyInvitation) {
		clients.Send(c, uo.PartyNews{Command: uo.PartyInvitation, Serial: uint32(r.Leader)})
	})
	clients.Deliver(t, func(c *clients.Client, r report.PartyText) {
		news := uo.PartyNews{Command: uo.PartySay, Serial: uint32(r.From), Text: r.Text}
		if r.Private {
			news.Command = uo.PartyWhisper
		}
		clients.Send(c, news)
	})
	clients.Deliver(t, func(c *clients.Client, r report.PartyStatus) {
		percent := func(n int) uo.Gauge { return uo.Gauge{Current: n, Max: 100} }
		if c.Knows(r.Of) {
			clients.Send(c, uo.Vitals{Serial: c.SerialOf(r.Of), Hits: percent(r.Hits), Mana: percent(r.Mana), Stamina: percent(r.Stamina)})
		}
	})
	t.Leaving.Listen(parties.Leave)
}

func ask(c *clients.Client, parties *party.System, p uo.PartyRequest) {
	other := c.Find(p.Serial)
	namedOrPicked := func(act func(player, other ecs.Entity)) {
		if p.Serial == 0 {
			parties.AskWhom(c.Player(), act)
		} else {
			act(c.Player(), other)
		}
	}
	switch p.Command {
	case uo.PartyAdd:
		namedOrPicked(parties.Invite)
	case uo.PartyRemove:
		namedOrPicked(parties.Remove)
	case uo.PartyWhisper:
		parties.Whisper(c.Player(), other, p.Text)
	case uo.PartySay:
		parties.Say(c.Player(), p.Text)
	case uo.PartyLoot:
		parties.ShareLoot(c.Player(), p.Loot)
	case uo.PartyAccept:
		parties.Accept(c.Player(), other)
	case uo.PartyDecline:
		parties.Decline(c.Player(), other)
	default:
	}
}

func showRoster(c *clients.Client, r report.PartyRoster) {
	news := uo.PartyNews{Command: uo.PartyAdd, Serial: uint32(r.Left)}
	if r.Left != 0 {
		news.Command = uo.PartyRemove
	}
	for _, member := range r.Members {
		news.Members = append(news.Members, uint32(member))
	}
	clients.Send(c, news)
}

func showPositions(c *clients.Client, r report.PartyPositions) {
	var positions uo.PartyPositions
	for _, member := range r.Members {
		positions.Members = append(positions.Members, uo.Tracked{Serial: uint32(member.Who), At: member.At})
	}
	clients.Send(c, positions)
}
