package party

import (
	"cmp"
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/systems/report"
)

type pair struct{ leader, guest ecs.Entity }

type invitation struct {
	pair
	until tick.Count
}

type invitations struct {
	queue   []*invitation              // soonest to lapse first, answered or not
	pending map[ecs.Entity]*invitation // by guest
	recent  map[pair]*invitation       // those in the queue that were not accepted
}

// Invite asks a player whom the leader can see to join. To invite one's own inviter is to accept.
func (s *System) Invite(leader, guest ecs.Entity) {
	if s.invited(leader, guest) {
		s.Accept(leader, guest)
		return
	}
	refusal := s.obstacle(leader, guest)
	switch {
	case !s.Store.Playing(guest) || guest == leader || !s.Desk.Perceives(leader, guest):
		refusal = "You can invite only another player whom you can see."
	case refusal != "":
	case s.pending[guest] != nil || s.recent[pair{leader, guest}] != nil:
		refusal = "That player has only just been invited. Wait a little."
	}
	if refusal != "" {
		s.Speech.Tell(leader, refusal)
		return
	}
	i := &invitation{pair{leader, guest}, s.Clock.After(s.Rules.Party.InvitationSeconds.Duration())}
	s.queue, s.pending[guest], s.recent[i.pair] = append(s.queue, i), i, i
	slices.SortStableFunc(s.queue, func(a, b *invitation) int { return cmp.Compare(a.until, b.until) }) // a reload may have shortened the time
	s.Outbox.To(guest, report.PartyInvitation{Leader: s.Store.SerialOf(leader)})
	s.Speech.Tell(guest, s.Kinds.Name(leader)+" invites you to a party. Type /accept or /decline, or choose Add Party Member on them.")
	s.Speech.Tell(leader, "You have invited "+s.Kinds.Name(guest)+" to the party.")
}

// obstacle is what keeps a guest from joining a leader, if anything.
func (s *System) obstacle(leader, guest ecs.Entity) string {
	switch m := s.members[leader]; {
	case s.follows(leader):
		return "Only the leader of a party can add to it."
	case m != nil && len(m.party.members) >= s.Rules.Party.MembersMax:
		return "The party is full."
	case s.members[guest] != nil:
		return s.Kinds.Name(guest) + " is in a party already."
	}
	return ""
}

func (s *System) invited(guest, leader ecs.Entity) bool {
	i := s.pending[guest]
	return i != nil && i.leader == leader
}

// answer uses up a guest's invitation from a leader, and reports whether it still stood.
func (s *System) answer(guest, leader ecs.Entity) bool {
	stood := s.invited(guest, leader)
	if stood {
		delete(s.pending, guest)
	}
	if !stood || !s.Store.Playing(leader) {
		s.Speech.Tell(guest, "You have no such invitation.")
		return false
	}
	return true
}

// Accept has a guest join the leader who asked.
func (s *System) Accept(guest, leader ecs.Entity) {
	if !s.answer(guest, leader) {
		return
	}
	delete(s.recent, pair{leader, guest})
	if refusal := s.obstacle(leader, guest); refusal != "" {
		s.Speech.Tell(guest, refusal)
	} else {
		s.join(guest, leader)
	}
}

// Decline turns an invitation down.
func (s *System) Decline(guest, leader ecs.Entity) {
	if s.answer(guest, leader) {
		s.Speech.Tell(guest, "You decline the invitation.")
		s.Speech.Tell(leader, s.Kinds.Name(guest)+" does not wish to join the party.")
	}
}

func (s *System) expire() {
	for ; len(s.queue) > 0 && s.queue[0].until <= s.Clock.Now(); s.queue = s.queue[1:] {
		i := s.queue[0]
		if s.recent[i.pair] == i {
			delete(s.recent, i.pair)
		}
		if s.pending[i.guest] == i {
			delete(s.pending, i.guest)
			s.Speech.Tell(i.guest, "The invitation to a party has lapsed.")
			s.Speech.Tell(i.leader, s.Kinds.Name(i.guest)+" did not answer your invitation.")
		}
	}
}
