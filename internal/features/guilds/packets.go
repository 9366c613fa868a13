package guilds

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/features/effects"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

func packets(w *feature.World, t *clients.Table) {
	s, openMenu := feature.Get[*System](w), guildButton(w)
	clients.HandleKind(t, uo.ButtonGuild, func(c *clients.Client, _ uo.Button) {
		if !openMenu(c.Player()) {
			c.Tell("This shard has no guild menu.")
		}
	})
	for _, channel := range []uo.SpeechType{uo.SpeechGuild, uo.SpeechAlliance} {
		clients.HandleKind(t, channel, func(c *clients.Client, p uo.Speech) {
			c.Tell(string(s.Say(Chat{c.Player(), Channel(channel), p.Text, p.Language})))
		})
	}
	clients.HandleKind(t, uo.TrackGuild, func(c *clients.Client, _ uo.TrackRequest) { s.locate(c) })
	// The map's marks have only serials, and some members may never have been in view.
	clients.Intercept(t, func(c *clients.Client, p uo.NameRequest) bool {
		mate := c.Find(p.Serial)
		if !s.members.Has(mate) || s.Of(mate) != s.Of(c.Player()) || c.Knows(mate) {
			return false
		}
		clients.Send(c, uo.MobileName{Serial: p.Serial, Name: s.Kinds.Name(mate)})
		return true
	})
	t.Entered.Listen(s.greet)

	guises := feature.Get[*effects.System](w)
	shown := func(e ecs.Entity) bool { return s.members.Has(e) && !guises.Has(e, "disguise") }
	t.Captioning.Listen(func(e ecs.Entity) string {
		if !shown(e) {
			return ""
		}
		return s.Kinds.FullName(e) + " [" + s.guilds.Get(s.Of(e)).Abbreviation + "]"
	})
	t.Tooltips.Listen(func(tip *clients.Tooltip) {
		if !shown(tip.Of) {
			return
		}
		line := s.name(s.Of(tip.Of))
		if title := s.members.Get(tip.Of).Title; title != "" {
			line = title + ", " + line
		}
		tip.Add(line)
	})
}

// locate marks a player's guildmates on the world map, but for those who are alive and hidden.
func (s *System) locate(c *clients.Client) {
	if !s.members.Has(c.Player()) && !c.IsBrowser() { // a browser keeps its marks until it is sent others
		return
	}
	positions := uo.PartyPositions{OfGuild: true}
	for _, other := range s.rolls[s.Of(c.Player())] {
		mobile, at := s.Store.Mobile.Get(other), s.Store.Position.Get(other)
		if other != c.Player() && at != nil && (!mobile.Is(components.Hidden) || mobile.Is(components.Dead) && !mobile.IsStaff()) {
			hits := s.Store.Stats.Get(other).Hits
			positions.Guildmates = append(positions.Guildmates, uo.Guildmate{
				Tracked: uo.Tracked{Serial: c.SerialOf(other), At: at.Place()}, Health: 100 * int(hits.Now) / max(1, int(hits.Max)),
			})
		}
	}
	clients.Send(c, positions)
}
