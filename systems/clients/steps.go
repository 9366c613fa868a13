package clients

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/net/server"
	"moonstone/net/uo"
)

func handleSteps(t *Table) {
	Handle(t, (*Client).step)
	Handle(t, func(c *Client, _ uo.Resync) {
		c.Place()
		c.Show(c.player)
		c.view.Reset()
	})
	Handle(t, func(c *Client, p uo.ViewRange) {
		Send(c, uo.ViewRange{Tiles: c.view.SetRange(max(p.Tiles, uo.MinViewRange))})
	})
}

func (c *Client) step(p uo.Step) {
	before := c.Store.Position.Get(c.player).Point()
	granted := false
	if !c.restarted || p.Sequence == 0 {
		granted = c.Movement.Walk(c.player, p.Direction, p.Running)
	}
	if granted {
		c.restarted, c.walked = false, c.Store.Position.Get(c.player).Point() != before
		Send(c, uo.StepAccepted{Sequence: p.Sequence, Notoriety: uo.Notoriety(c.Store.Mobile.Get(c.player).Notoriety)})
		if c.browser != nil {
			Send(c, uo.Stepped{To: c.Store.Position.Get(c.player).Point()})
		}
		if c.walked {
			c.table.Stepped.Emit(c.player)
		}
		return
	}
	c.restarted = true
	Send(c, uo.StepRejected{Sequence: p.Sequence, At: before, Facing: c.Store.Position.Get(c.player).Facing})
	c.table.SceneReset.Emit(c)
}

// sharedSteps is this tick's steps as a stranger is told of them. They are most of what a shard sends,
// so each is encoded and compressed once for all its onlookers.
type sharedSteps struct {
	packets  server.Shared
	byChange []sharedStep
}

type sharedStep struct {
	packet   server.Span
	innocent bool // so an ally or a victim sees it in another colour
}

// ShareStep prepares what Walked sends for an entry in the space's changes.
func (s *System) ShareStep(change int32, e ecs.Entity) {
	steps, packet := &s.steps, uo.MoveMobile{Mobile: s.mobileSeenBy(ecs.Entity{}, e)}
	steps.byChange = append(steps.byChange, make([]sharedStep, int(change)+1-len(steps.byChange))...)
	steps.byChange[change] = sharedStep{server.Share(&steps.packets, packet), packet.Notoriety == uo.Notoriety(template.Innocent)}
}

func (s *sharedSteps) clear() {
	s.packets.Clear()
	s.byChange = s.byChange[:0]
}

// Walked implements visibility.Viewer.
func (c *Client) Walked(changes []int32) {
	steps, impartial := &c.system.steps, !c.table.Partial.Ask(c.player)
	for _, change := range changes {
		if step := steps.byChange[change]; impartial || !step.innocent {
			c.session.SendShared(&steps.packets, step.packet)
		} else {
			c.Move(c.Space.Changes()[change].Entity)
		}
	}
}
