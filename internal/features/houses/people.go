package houses

import (
	"fmt"
	"slices"

	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// Rank is someone's standing in a house.
type Rank int8

// The ranks, lowest first. They are saved by number.
const (
	Banned Rank = iota - 1
	Stranger
	Friend
	CoOwner
	Owner
)

// rankNames is how scripts name them, from Banned on.
var rankNames = []string{"banned", "stranger", "friend", "co_owner", "owner"}

func (r Rank) String() string { return rankNames[r-Banned] }

// andAbove names, for players, those who have a rank or a higher one.
var andAbove = map[Rank]string{Stranger: "visitors", Friend: "friends", CoOwner: "owner and co-owners", Owner: "owner"}

// orderRange is from how many tiles outside it a house takes orders.
const orderRange = 12

// RankOf is a mobile's rank in a house. A pet has its master's, and every character of the owner's account is an Owner.
func (s *System) RankOf(e, mobile ecs.Entity) Rank {
	mobile = s.Law.Answerable(mobile)
	h, player := s.houses.Get(e), s.Store.Player.Get(mobile)
	if h == nil || player == nil {
		return Stranger
	}
	if player.AccountID == h.Account {
		return Owner
	}
	if i := slices.IndexFunc(h.People, func(p person) bool { return p.Who == mobile }); i >= 0 {
		return h.People[i].Rank
	}
	return Stranger
}

// authority is RankOf, but that staff count as owners.
func (s *System) authority(e, mobile ecs.Entity) Rank {
	if s.isStaff(s.Law.Answerable(mobile)) {
		return Owner
	}
	return s.RankOf(e, mobile)
}

func (s *System) isStaff(e ecs.Entity) bool { return s.Store.Player.Has(e) && s.Reach.IsStaff(e) }

// Admits reports whether a mobile may be in a house. Workers may ask.
func (s *System) Admits(e, mobile ecs.Entity) bool { return s.keepsOut(e, mobile) == "" }

// keepsOut is why a mobile may not be in a house, if there is a house and it may not.
func (s *System) keepsOut(e, mobile ecs.Entity) string {
	if !s.houses.Has(e) {
		return ""
	}
	switch rank := s.authority(e, mobile); {
	case rank == Banned:
		return "You are banned from that house."
	case rank == Stranger && !s.IsPublic(e) && !s.Reach.HasKey(s.Law.Answerable(mobile), e):
		return "That house is private."
	}
	return ""
}

// refusesOrder is why a player may not give a house an order that takes some rank.
func (s *System) refusesOrder(e, player ecs.Entity, least Rank) string {
	h := s.houses.Get(e)
	switch {
	case h == nil:
		return "There is no such house."
	case !s.Store.Playing(player):
		return "Only a player in the world can do that."
	case s.isStaff(player):
		return ""
	case s.RankOf(e, player) < least:
		return fmt.Sprintf("Only the house's %s can do that.", andAbove[least])
	case s.Store.IsDead(player):
		return "The dead cannot do that."
	}
	if at := s.Store.Position.Get(player); at.Facet != h.Site.Facet || !s.bounds(h).Grown(orderRange).Contains(int(at.X), int(at.Y)) {
		return "You are too far from the house."
	}
	return ""
}

// people lists the living characters who have been given a rank.
func (s *System) people(h *house, rank Rank) (characters []ecs.Entity) {
	for _, p := range h.People {
		if p.Rank == rank && s.Store.Player.Has(p.Who) {
			characters = append(characters, p.Who)
		}
	}
	return characters
}

// setRank lets a player change the ranks below their own, and give up their own.
func (s *System) setRank(e, player, whom ecs.Entity, rank Rank) string {
	if why := s.refusesOrder(e, player, Friend); why != "" {
		return why
	}
	rules := &s.Rules.Houses
	most, limited := map[Rank]int{Banned: rules.BansMax, Friend: rules.FriendsMax, CoOwner: rules.CoOwnersMax}[rank]
	switch was := s.RankOf(e, whom); {
	case !s.Store.Player.Has(whom):
		return "That is no player."
	case was == Owner:
		return "That is the owner of the house."
	case rank == Owner:
		return "A house changes hands only by trade."
	case was == rank:
		return "That would change nothing."
	case rank == Banned && s.isStaff(whom):
		return "Staff cannot be banned."
	case s.authority(e, player) <= max(was, rank) && (whom != player || rank != Stranger):
		return fmt.Sprintf("Only the house's %s can do that.", andAbove[max(was, rank)+1])
	case limited && len(s.people(s.houses.Get(e), rank)) >= most:
		return fmt.Sprintf("That list is full: it holds %d.", most)
	}
	h := s.houses.Edit(e)
	h.People = slices.DeleteFunc(h.People, func(p person) bool { return p.Who == whom || !s.Store.Player.Has(p.Who) })
	if rank != Stranger {
		h.People = append(h.People, person{whom, rank})
	}
	s.clear(e)
	return ""
}

// eject lets a player put someone of a lower rank out of the house.
func (s *System) eject(e, player, whom ecs.Entity) string {
	if why := s.refusesOrder(e, player, Friend); why != "" {
		return why
	}
	switch mobile := s.Store.Mobile.Get(whom); {
	case mobile == nil || s.of(whom) != e:
		return "They are not in the house."
	case s.authority(e, whom) >= s.authority(e, player) || template.Notoriety(mobile.Notoriety) == template.Invulnerable:
		return "You cannot put them out."
	}
	s.putOut(e, whom, "You have been put out of the house.")
	return ""
}

func (s *System) setPublic(e, player ecs.Entity, public bool) string {
	if why := s.refusesOrder(e, player, Owner); why != "" {
		return why
	}
	s.houses.Edit(e).Public = public
	s.fitLocks(e)
	s.clear(e)
	return ""
}
