package guilds

import (
	"slices"
	"time"

	"moonstone/engine/ecs"
)

// Parting is why a member leaves.
type Parting string

// The ways to leave.
const (
	Resigned  Parting = "resigned"
	Dismissed Parting = "dismissed"
	Deleted   Parting = "deleted"
	Disbanded Parting = "disbanded"
)

// Of is a player's guild, or the zero Entity.
func (s *System) Of(player ecs.Entity) ecs.Entity {
	if member := s.members.Get(player); member != nil {
		return s.Store.Lookup(member.Guild)
	}
	return ecs.Entity{}
}

// LeaderOf is who leads a guild.
func (s *System) LeaderOf(guild ecs.Entity) ecs.Entity {
	for _, player := range s.rolls[guild] {
		if s.members.Get(player).Rank == Leader {
			return player
		}
	}
	return ecs.Entity{}
}

// Heir is who would follow the leader: the longest-serving of the highest rank, the absent coming last.
func (s *System) Heir(guild ecs.Entity) (heir ecs.Entity) {
	best := -1
	for _, player := range s.rolls[guild] {
		rank := s.members.Get(player).Rank
		claim := int(rank)
		if !s.isAbsent(player) {
			claim += int(Leader)
		}
		if rank != Leader && claim > best {
			heir, best = player, claim
		}
	}
	return heir
}

// isAbsent reports whether a member has been away for as long as costs a leader the guild.
func (s *System) isAbsent(player ecs.Entity) bool {
	const day = int64(24 * time.Hour / time.Second)
	days := int64(s.Rules.Guilds.LeaderAbsentDays)
	return days > 0 && !s.Store.Position.Has(player) && s.now()-s.members.Get(player).SeenAt >= days*day
}

func (s *System) noteSeen(player ecs.Entity) {
	if s.members.Has(player) {
		s.members.Edit(player).SeenAt = s.now()
	}
}

// admit checks on both sides of BeforeJoin, whose listeners may change anything.
func (s *System) admit(joining Affair, check func() Refusal) Refusal {
	if why := check(); why != "" || !s.BeforeJoin.Heard() {
		return why
	}
	if s.BeforeJoin.Ask(joining) {
		return "That is not allowed."
	}
	return check()
}

func (s *System) checkRecruit(guild, player ecs.Entity) Refusal {
	switch {
	case !s.guilds.Has(guild):
		return noGuild
	case !s.Store.Player.Has(player):
		return noPlayer
	case s.members.Has(player):
		return refuse("%s is in a guild already.", s.Kinds.Name(player))
	case len(s.rolls[guild]) >= s.Rules.Guilds.MembersMax:
		return refuse("%s is full: a guild has at most %d members.", s.name(guild), s.Rules.Guilds.MembersMax)
	}
	return ""
}

// Add makes a player a recruit, invited or not.
func (s *System) Add(guild, player ecs.Entity) Refusal {
	if why := s.admit(Affair{Player: player, Guild: guild}, func() Refusal { return s.checkRecruit(guild, player) }); why != "" {
		return why
	}
	s.dropOffers(guild, player, OfMembership)
	s.announce(guild, "%s has joined the guild.", s.Kinds.Name(player))
	s.notify(player, "You have joined %s.", s.name(guild))
	s.enrol(player, guild, Recruit)
	return ""
}

func (s *System) enrol(player, guild ecs.Entity, rank Rank) {
	if len(s.rolls[guild]) == 0 {
		rank = Leader
	}
	s.members.Set(player, Member{Guild: s.Store.SerialOf(guild), Rank: rank, JoinedAt: s.now(), SeenAt: s.now()})
	s.rolls[guild] = append(s.rolls[guild], player)
	s.showAround(player)
	s.OnJoin.Emit(Affair{Player: player, Guild: guild})
}

// Remove takes a player out of a guild. The heir follows a leader, and the guild ends with its last member.
func (s *System) Remove(player ecs.Entity, why Parting) Refusal {
	guild := s.Of(player)
	switch {
	case guild.IsZero():
		return noMember
	case len(s.rolls[guild]) == 1:
		return s.Disband(guild)
	case s.members.Get(player).Rank == Leader:
		s.SetRank(s.Heir(guild), Leader)
	}
	s.Combat.EndFights(func(a, b ecs.Entity) bool { return (a == player || b == player) && s.Standing(a, b) != Neutral })
	s.showAround(player)
	s.members.Remove(player)
	s.rolls[guild] = slices.DeleteFunc(s.rolls[guild], func(e ecs.Entity) bool { return e == player })
	if why == Dismissed {
		s.notify(player, "You have been dismissed from %s.", s.name(guild))
		s.announce(guild, "%s has been dismissed from the guild.", s.Kinds.Name(player))
	} else {
		s.notify(player, "You have left %s.", s.name(guild))
		s.announce(guild, "%s has left the guild.", s.Kinds.Name(player))
	}
	s.OnLeave.Emit(Affair{player, guild, string(why)})
	return ""
}

// SetRank changes a member's rank. A new leader makes an officer of the old one.
func (s *System) SetRank(player ecs.Entity, rank Rank) Refusal {
	guild := s.Of(player)
	switch {
	case guild.IsZero():
		return noMember
	case s.members.Get(player).Rank == rank:
		return ""
	case s.members.Get(player).Rank == Leader:
		return "A guild needs its leader: hand it to another first."
	case rank == Leader:
		s.rerank(s.LeaderOf(guild), Officer)
		s.announce(guild, "The guild passes to %s.", s.Kinds.Name(player))
	}
	s.rerank(player, rank)
	return ""
}

func (s *System) rerank(player ecs.Entity, rank Rank) {
	s.members.Edit(player).Rank = rank
	s.notify(player, "Your rank in %s is now %s.", s.name(s.Of(player)), rankNames[rank])
	s.OnRank.Emit(Affair{player, s.Of(player), rankNames[rank]})
}

// SetTitle changes what stands before the guild's name in a member's tooltip. It may be empty.
func (s *System) SetTitle(player ecs.Entity, title string) Refusal {
	if !s.members.Has(player) {
		return noMember
	}
	if title = tidy(title); title != "" {
		if why := s.checkWords("title", title, titleMax); why != "" {
			return why
		}
	}
	s.members.Edit(player).Title = title
	s.show(player)
	return ""
}
