// Package party keeps players in small groups that talk among themselves and see each other's
// gauges. A party is of players who are online, so none is saved.
package party

import (
	"slices"
	"strings"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/systems/dialog"
	"moonstone/systems/kind"
	"moonstone/systems/report"
	"moonstone/systems/space"
	"moonstone/systems/speech"
	"moonstone/systems/target"
)

// Config is what the parties work with.
type Config struct {
	Store   *components.Store
	Kinds   *kind.Registry
	Space   *space.Space
	Clock   *tick.Clock
	Desk    *dialog.Desk
	Targets *target.System
	Outbox  *report.Outbox
	Speech  *speech.System
	// Rules is the default ones if nil.
	Rules *settings.Rules
}

// System is all the parties.
type System struct {
	Config
	// OnPart tells of a player who is about to be out of a party.
	OnPart event.Signal[ecs.Entity]

	parties []*party // oldest first
	members map[ecs.Entity]*member
	invitations
}

// party has at least two members, of whom the first leads.
type party struct{ members []*member }

type member struct {
	player     ecs.Entity
	party      *party
	sharesLoot bool
	shown      map[*member]report.PartyStatus // what it was last sent of those in view
}

// New makes the system.
func New(config Config) *System {
	config.Rules = config.Rules.OrDefault()
	return &System{
		Config: config, members: map[ecs.Entity]*member{},
		invitations: invitations{pending: map[ecs.Entity]*invitation{}, recent: map[pair]*invitation{}},
	}
}

// Same reports whether two different players are in one party. Workers may ask.
func (s *System) Same(a, b ecs.Entity) bool {
	first, second := s.members[a], s.members[b]
	return a != b && first != nil && second != nil && first.party == second.party
}

// Has reports whether a player is in a party. Workers may ask.
func (s *System) Has(player ecs.Entity) bool { return s.members[player] != nil }

// MayLoot reports whether the owner of a corpse has allowed the party, and so the looter, to loot it.
func (s *System) MayLoot(looter, owner ecs.Entity) bool {
	return s.Same(looter, owner) && s.members[owner].sharesLoot
}

// ShareLoot sets whether a member's party may loot the member's corpse.
func (s *System) ShareLoot(player ecs.Entity, on bool) {
	m := s.requireMember(player)
	if m == nil {
		return
	}
	if m.sharesLoot = on; on {
		s.Speech.Tell(player, "Your party may loot your corpse.")
	} else {
		s.Speech.Tell(player, "Your party may not loot your corpse.")
	}
}

const noParty = "You are not in a party."

// requireMember is a player's membership. One with none is told so.
func (s *System) requireMember(player ecs.Entity) *member {
	m := s.members[player]
	if m == nil {
		s.Speech.Tell(player, noParty)
	}
	return m
}

// follows reports whether a player is in a party that another leads.
func (s *System) follows(player ecs.Entity) bool {
	m := s.members[player]
	return m != nil && m.party.members[0] != m
}

func (s *System) addToParty(player ecs.Entity, p *party) {
	m := &member{player: player, party: p, shown: map[*member]report.PartyStatus{}}
	s.members[player], p.members = m, append(p.members, m)
}

func (s *System) join(guest, leader ecs.Entity) {
	if s.members[leader] == nil {
		p := &party{}
		s.parties = append(s.parties, p)
		s.addToParty(leader, p)
	}
	p := s.members[leader].party
	s.addToParty(guest, p)
	s.announce(p, 0, s.Kinds.Name(guest)+" has joined the party.")
}

// announce sends each member the roster and the news, and has them shown again in their new colours.
func (s *System) announce(p *party, left components.Serial, news string) {
	roster := report.PartyRoster{Left: left}
	for _, m := range p.members {
		roster.Members = append(roster.Members, s.Store.SerialOf(m.player))
	}
	for _, m := range p.members {
		s.Space.Restyle(m.player)
		s.Outbox.To(m.player, roster)
		s.Speech.Tell(m.player, news)
	}
}

// Remove has a leader put a member out, or a member leave.
func (s *System) Remove(player, other ecs.Entity) {
	switch {
	case s.members[player] == nil:
		s.Speech.Tell(player, noParty)
	case player != other && s.follows(player):
		s.Speech.Tell(player, "Only the leader can remove another member.")
	case player != other && !s.Same(player, other):
		s.Speech.Tell(player, "That is no member of your party.")
	default:
		s.removeFromParty(s.members[other])
	}
}

// removeFromParty takes a member out. The longest-standing one left leads, and a party of one ends.
func (s *System) removeFromParty(m *member) {
	s.OnPart.Emit(m.player)
	p, led := m.party, !s.follows(m.player)
	s.release(m, "You are no longer in a party.")
	news := s.Kinds.Name(m.player) + " has left the party."
	if len(p.members) == 1 {
		s.release(p.members[0], news+" The party has ended.")
		s.parties = slices.DeleteFunc(s.parties, func(other *party) bool { return other == p })
		return
	}
	if led {
		news += " " + s.Kinds.Name(p.members[0].player) + " now leads it."
	}
	s.announce(p, s.Store.SerialOf(m.player), news)
}

func (s *System) release(m *member, news string) {
	delete(s.members, m.player)
	m.party.members = slices.DeleteFunc(m.party.members, func(other *member) bool { return other == m })
	for _, other := range m.party.members {
		delete(other.shown, m)
	}
	s.Space.Restyle(m.player)
	s.Outbox.To(m.player, report.PartyRoster{Left: s.Store.SerialOf(m.player)})
	s.Speech.Tell(m.player, news)
}

// Leave takes a player who leaves the world out of any party, and drops any invitation to the player.
func (s *System) Leave(player ecs.Entity) {
	delete(s.pending, player)
	if m := s.members[player]; m != nil {
		s.removeFromParty(m)
	}
}

// Say sends a member's words to the whole party, wherever its members are.
func (s *System) Say(player ecs.Entity, text string) {
	if m := s.requireMember(player); m != nil {
		for _, hearer := range m.party.members {
			s.send(player, hearer.player, text, false)
		}
	}
}

// Whisper sends a member's words to one other member.
func (s *System) Whisper(player, hearer ecs.Entity, text string) {
	if m := s.requireMember(player); m != nil && s.Same(player, hearer) {
		s.send(player, hearer, text, true)
	}
}

func (s *System) send(player, hearer ecs.Entity, text string, private bool) {
	if text = strings.TrimSpace(strings.Map(speech.Printable, speech.Cut(text))); text != "" {
		s.Outbox.To(hearer, report.PartyText{From: s.Store.SerialOf(player), Text: text, Private: private})
	}
}
