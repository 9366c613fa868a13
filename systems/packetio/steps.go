package packetio

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/net/server"
	"moonstone/net/uo"
)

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
func (c *client) Walked(changes []int32) {
	impartial := c.Law.Impartial(c.player)
	for _, change := range changes {
		if step := c.steps.byChange[change]; impartial || !step.innocent {
			c.session.SendShared(&c.steps.packets, step.packet)
		} else {
			c.Move(c.Space.Changes()[change].Entity)
		}
	}
}
