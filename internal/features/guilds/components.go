package guilds

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// recordKind is the kind of a guild's record.
const recordKind = "player_guild"

// Guild is on a guild's record. Times are in Unix seconds.
type Guild struct {
	Name, Abbreviation, Charter string
	FoundedAt                   int64
	// Alliance is all its guilds in the order of joining, this one too, or none. The first leads.
	Alliance []components.Serial
	Wars     []War
	// Offers is those that this guild has made.
	Offers []Offer
}

// War is one side of a war.
type War struct {
	Enemy components.Serial
	Since int64
	Kills int
}

// Proposal is what an offer is of.
type Proposal uint8

// Membership is offered to a player, and the rest to a guild.
const (
	OfMembership Proposal = iota
	OfAlliance
	OfWar
	OfPeace
)

var proposalNames = []string{"membership", "alliance", "war", "peace"}

// Offer awaits an answer. One that was declined or withdrawn stays for a while as Void, so that it is not made again at once.
type Offer struct {
	Of    Proposal
	To    components.Serial
	Until int64
	Void  bool
}

func declareGuilds(store *components.Store) *ecs.Map[Guild] {
	return components.Declare(store, components.Declaration[Guild]{Name: "player_guild", Version: 1, Fields: func(f *record.Fields, g *Guild) {
		record.Text(f, "name", &g.Name)
		record.Text(f, "abbreviation", &g.Abbreviation)
		record.Text(f, "charter", &g.Charter)
		record.Int(f, "founded_at", &g.FoundedAt)
		record.List(f, "alliance", &g.Alliance, func(f *record.Fields, ally *components.Serial) { record.Int(f, "guild", ally) })
		record.List(f, "wars", &g.Wars, func(f *record.Fields, w *War) {
			record.Int(f, "enemy", &w.Enemy)
			record.Int(f, "since", &w.Since)
			record.Int(f, "kills", &w.Kills)
		})
		record.List(f, "offers", &g.Offers, func(f *record.Fields, o *Offer) {
			record.Int(f, "of", &o.Of)
			record.Int(f, "to", &o.To)
			record.Int(f, "until", &o.Until)
			record.Bool(f, "void", &o.Void)
		})
	}})
}

// Rank is a member's place in a guild, which has one Leader.
type Rank uint8

// The ranks, from the lowest.
const (
	Recruit Rank = iota
	Veteran
	Officer
	Leader
)

var rankNames = []string{"recruit", "member", "officer", "leader"}

// Member is on a player who is in a guild.
type Member struct {
	Guild            components.Serial
	Rank             Rank
	Title            string
	JoinedAt, SeenAt int64
}

func declareMembers(store *components.Store) *ecs.Map[Member] {
	return components.Declare(store, components.Declaration[Member]{Name: "player_guild_member", Version: 1, Fields: func(f *record.Fields, m *Member) {
		record.Int(f, "guild", &m.Guild)
		record.Int(f, "rank", &m.Rank)
		record.Text(f, "title", &m.Title)
		record.Int(f, "joined_at", &m.JoinedAt)
		record.Int(f, "seen_at", &m.SeenAt)
	}})
}

// notice is the last thing that befell a member who was away, until the player has been told.
type notice string

func declareNotices(store *components.Store) *ecs.Map[notice] {
	return components.Declare(store, components.Declaration[notice]{
		Name: "player_guild_notice", Version: 1,
		Fields: func(f *record.Fields, n *notice) { record.Text(f, "text", n) },
	})
}
