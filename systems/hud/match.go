package hud

import (
	"cmp"
	"slices"

	"moonstone/engine/ecs"
)

// Team is a side in a match.
type Team uint8

// The teams.
const (
	NoTeam Team = iota
	Red
	Blue
	Spectator
)

// TeamNames names each Team.
var TeamNames = []string{"free", "red", "blue", "spectator"}

// String is the name in TeamNames.
func (t Team) String() string { return TeamNames[t] }

func (t Team) rival() Team { return [...]Team{NoTeam, Blue, Red, NoTeam}[t] }

// GameType is the kind of a match.
type GameType struct {
	ID, Title string
	teams     bool
}

// GameTypes is every kind.
var GameTypes = []GameType{
	{"ffa", "Free for All", false}, {"tournament", "Tournament", false}, {"single", "Single Player", false},
	{"team", "Team Deathmatch", true}, {"ctf", "Capture the Flag", true}, {"oneflag", "One Flag CTF", true},
	{"obelisk", "Overload", true}, {"harvester", "Harvester", true},
}

// Medals names the counts that a match keeps for each player.
var Medals = [...]string{"accuracy", "assists", "defend", "excellent", "impressive", "perfect", "gauntlet", "captures"}

// Match is a game as its script last described it. All who are in it may see all of it.
type Match struct {
	Type  GameType
	Limit int
	// Sides is by Team. The flag of NoTeam is the one flag of a game that has only one.
	Sides   [Spectator + 1]Side
	Players []Entrant
}

// Side is a team's standing.
type Side struct {
	Name    string
	Score   int
	Carrier ecs.Entity // of its flag
	Dropped bool
}

// Entrant is a player or an NPC in a match.
type Entrant struct {
	Who      ecs.Entity
	Team     Team
	Score    int
	Status   string
	Handicap string // or a bot's skill
	ScoredAt int64  // in Unix seconds; 0 for never
	Medals   [len(Medals)]int
	Powerups []Powerup
}

// Powerup is a boon that lasts until a time in Unix seconds or, with 0, until it is taken away.
type Powerup struct {
	Icon  string
	Until int64
}

// Matches is the games in progress. Its zero value has none.
type Matches struct {
	byID  map[string]*Match
	seats map[ecs.Entity]seat
}

// seat is a mobile's place in a match. The zero value is that of one who is in none.
type seat struct {
	Entrant
	match *Match
}

// Len is how many matches there are.
func (ms *Matches) Len() int { return len(ms.byID) }

// Has reports whether there is a match with that id.
func (ms *Matches) Has(id string) bool { return ms.byID[id] != nil }

// Set replaces a match, or with nil ends it. A mobile is in the last match that listed it.
func (ms *Matches) Set(id string, m *Match) {
	if ms.byID == nil {
		ms.byID, ms.seats = map[string]*Match{}, map[ecs.Entity]seat{}
	}
	if old := ms.byID[id]; old != nil {
		for _, entrant := range old.Players {
			if ms.seats[entrant.Who].match == old {
				delete(ms.seats, entrant.Who)
			}
		}
	}
	if delete(ms.byID, id); m == nil {
		return
	}
	slices.SortStableFunc(m.Players, func(a, b Entrant) int { return cmp.Compare(b.Score, a.Score) })
	ms.byID[id] = m
	for _, entrant := range m.Players {
		ms.seats[entrant.Who] = seat{entrant, m}
	}
}

func (ms *Matches) seat(e ecs.Entity) seat { return ms.seats[e] }

func (m *Match) hasTeams() bool { return m != nil && m.Type.teams }

func (m *Match) taken(flag Team) bool { return !m.Sides[flag].Carrier.IsZero() }

// carried is the picture of the flag that a mobile has, or "".
func (m *Match) carried(e ecs.Entity) string {
	for team, side := range m.Sides {
		if side.Carrier == e {
			return "flag_" + Team(team).String()
		}
	}
	return ""
}
