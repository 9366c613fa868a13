package guilds

import (
	"cmp"
	"fmt"
	"slices"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/internal/features/naming"
	"moonstone/internal/names"
	"moonstone/systems/bank"
	"moonstone/systems/combat"
	"moonstone/systems/kind"
	"moonstone/systems/records"
	"moonstone/systems/report"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

// Refusal says to a player why something was not done. It is empty if it was.
type Refusal string

const (
	noGuild  Refusal = "There is no such guild."
	noMember Refusal = "They are in no guild."
	noPlayer Refusal = "Only a player can be in a guild."
)

func refuse(format string, args ...any) Refusal { return Refusal(fmt.Sprintf(format, args...)) }

// Affair is something that concerns a player and a guild.
type Affair struct {
	Player, Guild ecs.Entity
	// How is why the player has left, the new rank, or the name of a guild that has ended.
	How string
}

// System keeps the guilds, each of which is a record. Workers may call Of and Standing.
type System struct {
	Store   *components.Store
	Kinds   *kind.Registry
	Space   *space.Space
	Clock   *tick.Clock
	Outbox  *report.Outbox
	Speech  *speech.System
	Records *records.System
	Naming  *naming.System
	Bank    *bank.System
	Combat  *combat.System
	Rules   *settings.Rules

	// BeforeJoin keeps a player from joining or founding a guild, by an answer of true. A founder's Guild is zero.
	BeforeJoin event.Question[Affair, bool]
	// BeforeChat keeps words from being passed on, by an answer of true.
	BeforeChat event.Question[Chat, bool]
	// OnFound and OnDisband come with the leader.
	OnFound, OnDisband, OnJoin, OnLeave, OnRank event.Signal[Affair]
	// OnTreaty tells of each change in how two guilds stand.
	OnTreaty event.Signal[Treaty]

	guilds  *ecs.Map[Guild]
	members *ecs.Map[Member]
	notices *ecs.Map[notice]
	// all is the guilds, oldest first, and rolls the members of each, in the order of joining.
	all                    []ecs.Entity
	rolls                  map[ecs.Entity][]ecs.Entity
	byName, byAbbreviation map[string]ecs.Entity // by skeleton
}

func (s *System) now() int64 { return s.Clock.Time().Unix() }

// name is that of a guild or a player.
func (s *System) name(e ecs.Entity) string {
	if g := s.guilds.Get(e); g != nil {
		return g.Name
	}
	return s.Kinds.Name(e)
}

// Find is the guild with an abbreviation or a name, or one that looks the same.
func (s *System) Find(text string) ecs.Entity {
	skeleton := names.Skeleton(text)
	return cmp.Or(s.byAbbreviation[skeleton], s.byName[skeleton])
}

// Found makes a guild with a player in the world as its leader, who pays for it.
func (s *System) Found(founder ecs.Entity, name, abbreviation string) (ecs.Entity, Refusal) {
	name, abbreviation = tidy(name), tidy(abbreviation)
	why := s.admit(Affair{Player: founder}, func() Refusal { return cmp.Or(s.checkFounder(founder), s.checkNames(ecs.Entity{}, name, abbreviation)) })
	if why != "" {
		return ecs.Entity{}, why
	}
	guild, err := s.Records.Create(recordKind, "")
	if err != nil {
		return ecs.Entity{}, "The world has no room for another guild."
	}
	if fee := s.Rules.Guilds.FoundingGold; fee > 0 && s.Bank.Charge(founder, fee) != bank.Ok {
		s.Records.Delete(guild)
		return ecs.Entity{}, refuse("Founding a guild costs %d gold, from your backpack or your bank box.", fee)
	}
	s.guilds.Set(guild, Guild{Name: name, Abbreviation: abbreviation, FoundedAt: s.now()})
	s.all = append(s.all, guild)
	s.index(guild)
	s.enrol(founder, guild, Leader)
	s.Speech.Tell(founder, "You have founded "+name+".")
	s.OnFound.Emit(Affair{Player: founder, Guild: guild})
	return guild, ""
}

func (s *System) checkFounder(founder ecs.Entity) Refusal {
	switch {
	case !s.Store.Player.Has(founder) || !s.Store.Position.Has(founder):
		return noPlayer
	case s.members.Has(founder):
		return "You are in a guild already."
	case len(s.all) >= s.Rules.Guilds.GuildsMax:
		return "This shard allows no more guilds."
	}
	return ""
}

// Rename gives a guild another name and abbreviation.
func (s *System) Rename(guild ecs.Entity, name, abbreviation string) Refusal {
	if !s.guilds.Has(guild) {
		return noGuild
	}
	name, abbreviation = tidy(name), tidy(abbreviation)
	if why := s.checkNames(guild, name, abbreviation); why != "" {
		return why
	}
	s.unindex(guild)
	g := s.guilds.Edit(guild)
	g.Name, g.Abbreviation = name, abbreviation
	s.index(guild)
	s.showAgain(guild)
	s.announce(guild, "Your guild is now %s [%s].", name, abbreviation)
	return ""
}

// SetCharter changes what a guild says of itself.
func (s *System) SetCharter(guild ecs.Entity, text string) Refusal {
	if !s.guilds.Has(guild) {
		return noGuild
	}
	text = tidy(text)
	why := checkLength("A charter", text, charterMax)
	if why == "" {
		s.guilds.Edit(guild).Charter = text
	}
	return why
}

// Disband ends a guild, with its wars and its place in an alliance.
func (s *System) Disband(guild ecs.Entity) Refusal {
	if !s.guilds.Has(guild) {
		return noGuild
	}
	s.Records.Delete(guild)
	return ""
}

// forget comes before the end of any entity, so a script's record.delete disbands a guild too.
func (s *System) forget(e ecs.Entity) {
	if s.members.Has(e) {
		s.Remove(e, Deleted)
	} else if s.guilds.Has(e) {
		s.dissolve(e)
	}
}

func (s *System) dissolve(guild ecs.Entity) {
	for _, war := range slices.Clone(s.guilds.Get(guild).Wars) {
		s.endWar(guild, s.Store.Lookup(war.Enemy), "disbanded", "%s has disbanded, and its war with %s is over.")
	}
	s.LeaveAlliance(guild)
	s.OnDisband.Emit(Affair{Player: s.LeaderOf(guild), Guild: guild, How: s.name(guild)})
	s.endFights(guild, guild)
	s.showAgain(guild)
	for _, player := range s.rolls[guild] {
		s.members.Remove(player)
		s.notify(player, "Your guild, %s, has been disbanded.", s.name(guild))
		s.OnLeave.Emit(Affair{player, guild, string(Disbanded)})
	}
	s.unindex(guild)
	delete(s.rolls, guild)
	s.all = slices.DeleteFunc(s.all, func(e ecs.Entity) bool { return e == guild })
}

func (s *System) index(guild ecs.Entity) {
	g := s.guilds.Get(guild)
	s.byName[names.Skeleton(g.Name)], s.byAbbreviation[names.Skeleton(g.Abbreviation)] = guild, guild
}

func (s *System) unindex(guild ecs.Entity) {
	g := s.guilds.Get(guild)
	delete(s.byName, names.Skeleton(g.Name))
	delete(s.byAbbreviation, names.Skeleton(g.Abbreviation))
}

// restore lists a loaded world's guilds. Some characters may have been kept out of play, or have come back.
func (s *System) restore() {
	bySerial := func(a, b ecs.Entity) int { return cmp.Compare(s.Store.SerialOf(a), s.Store.SerialOf(b)) }
	s.all = slices.SortedFunc(slices.Values(s.Store.World.Query(s.guilds).Entities()), bySerial)
	for _, player := range slices.SortedFunc(slices.Values(s.Store.World.Query(s.members).Entities()), func(a, b ecs.Entity) int {
		return cmp.Or(cmp.Compare(s.members.Get(a).JoinedAt, s.members.Get(b).JoinedAt), bySerial(a, b))
	}) {
		guild := s.Of(player)
		if !s.guilds.Has(guild) {
			s.members.Remove(player)
			continue
		}
		if s.members.Get(player).Rank == Leader && !s.LeaderOf(guild).IsZero() {
			s.members.Edit(player).Rank = Officer
		}
		s.rolls[guild] = append(s.rolls[guild], player)
	}
	for _, guild := range s.all {
		s.index(guild)
		if heir := s.Heir(guild); s.LeaderOf(guild).IsZero() && !heir.IsZero() {
			s.members.Edit(heir).Rank = Leader
		}
	}
}
