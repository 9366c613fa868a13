package shard

import (
	"moonstone/systems/party"
)

func (s *Shard) wireParties() {
	s.Parties = party.New(party.Config{
		Store: s.Store, Kinds: s.Kinds, Space: s.Space, Clock: s.Clock, Desk: s.Dialogs, Targets: s.Targets, Outbox: s.Outbox, Speech: s.Speech,
	})
	s.Menus.Providers = append(s.Menus.Providers, s.Parties.MenuEntries)
	s.Law.Allied, s.Law.HasAllies, s.Law.MayLoot = s.Parties.Same, s.Parties.Has, s.Parties.MayLoot
	s.Clients.Parties = s.Parties
}
