package packetio

import "moonstone/engine/ecs"

// leaveWorld parts a client from its character, which leaves the world at once or lingers in a fight.
func (c *client) leaveWorld() {
	if c.player.IsZero() {
		return
	}
	s, player := c.System, c.player
	log := c.Log.With().Str("account", c.session.Account.Name).Str("character", c.Kinds.Name(player)).Logger()
	c.letGo()
	c.Visibility.Close(player)
	c.Outbox.Close(player)
	c.player, c.view, c.reports = ecs.Entity{}, nil, nil
	lingers := c.Roster.Abandon(player, func() {
		s.letGoOf(player)
		log.Info().Msg("left the world")
	})
	if lingers {
		log.Info().Msg("lingers in a fight")
	}
}

// letGo ends all that the character had going with its client.
func (c *client) letGo() {
	c.leaveCombat()
	c.leaveTrade()
	c.leaveHUD()
	c.Help.Leave(c.player)
	c.leaveItems()
	c.leaveDialogs()
}

// letGoOf is letGo for a character with no client, to which others may have offered things meanwhile.
func (s *System) letGoOf(player ecs.Entity) { (&client{System: s, player: player}).letGo() }
