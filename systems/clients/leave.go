package clients

import "moonstone/engine/ecs"

// leaveWorld parts a client from its character, which leaves the world at once or lingers in a fight.
func (c *Client) leaveWorld() {
	if c.player.IsZero() {
		return
	}
	leaving, player := &c.table.Leaving, c.player
	log := c.system.Log.With().Str("account", c.session.Account.Name).Str("character", c.Kinds.Name(player)).Logger()
	leaving.Emit(player)
	c.Visibility.Close(player)
	c.Outbox.Close(player)
	c.player, c.view, c.reports = ecs.Entity{}, nil, nil
	lingers := c.Roster.Abandon(player, func() {
		leaving.Emit(player)
		log.Info().Msg("left the world")
	})
	if lingers {
		log.Info().Msg("lingers in a fight")
	}
}
