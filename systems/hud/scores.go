package hud

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"moonstone/engine/ecs"
)

const teamColour, spectators = "CG_TEAM_COLOR", "CG_SPECTATORS"

// inMatch makes a source that gives the zero value to a player who is in no match.
func inMatch[V any](s *System, of func(seat) V) func(ecs.Entity) V {
	return func(p ecs.Entity) (v V) {
		if at := s.Matches.seat(p); at.match != nil {
			v = of(at)
		}
		return v
	}
}

func (s *System) matchOwnerdraws() draws {
	hasFlag := func(at seat) Value { return icon(at.match.carried(at.Who)) }
	all := map[string]func(seat) Value{
		teamColour:            func(seat) Value { return Value{} }, // the state's Team says it all
		"CG_PLAYER_SCORE":     func(at seat) Value { return number(at.Score) },
		"CG_PLAYER_HASFLAG":   hasFlag,
		"CG_PLAYER_HASFLAG2D": hasFlag,
		"CG_ONEFLAG_STATUS":   func(at seat) Value { return flagStatus(at.match, NoTeam) },
		"CG_GAME_TYPE":        func(at seat) Value { return text(at.match.Type.Title) },
		"CG_GAME_STATUS":      s.standing,
		"CG_CAPFRAGLIMIT":     func(at seat) Value { return number(at.match.Limit) },
		"CG_1STPLACE":         func(at seat) Value { return s.place(at.match, 0, Red) },
		"CG_2NDPLACE":         func(at seat) Value { return s.place(at.match, 1, Blue) },
		"CG_TEAMINFO":         s.teamInfo,
		spectators: func(at seat) Value {
			var names []string
			for _, entrant := range s.entrants(at.match, Spectator) {
				names = append(names, s.Kinds.Name(entrant.Who))
			}
			return text(strings.Join(names, "     "))
		},
	}
	for i, medal := range Medals {
		all["CG_"+strings.ToUpper(medal)] = func(at seat) Value { return number(at.Medals[i]) }
	}
	for _, team := range []Team{Red, Blue} {
		ofCarrier := func(draw func(ecs.Entity) Value) func(seat) Value {
			return func(at seat) Value {
				if carrier := at.match.Sides[team].Carrier; s.Store.Mobile.Has(carrier) {
					return draw(carrier)
				}
				return Value{}
			}
		}
		prefix := "CG_" + strings.ToUpper(team.String())
		all[prefix+"_SCORE"] = func(at seat) Value { return number(at.match.Sides[team].Score) }
		all[prefix+"_NAME"] = func(at seat) Value { return text(at.match.Sides[team].Name) }
		all[prefix+"_FLAGSTATUS"] = func(at seat) Value { return flagStatus(at.match, team) }
		all[prefix+"_FLAGHEAD"], all[prefix+"_FLAGNAME"] = ofCarrier(s.head), ofCarrier(s.name)
	}
	wrapped := draws{}
	for name, draw := range all {
		wrapped[name] = inMatch(s, draw)
	}
	return wrapped
}

func (s *System) matchFlags() map[string]func(ecs.Entity) bool {
	is := func(id string) func(ecs.Entity) bool {
		return inMatch(s, func(at seat) bool { return at.match.Type.ID == id })
	}
	// hasEnemyFlag is about the rival's flag or, in a game with one flag, that one.
	hasEnemyFlag := func(m *Match, team Team) bool {
		return team.rival() != NoTeam && (m.taken(team.rival()) || m.taken(NoTeam) && s.Matches.seat(m.Sides[NoTeam].Carrier).Team == team)
	}
	teams := func(p ecs.Entity) bool { return s.Matches.seat(p).match.hasTeams() }
	noTeams := func(p ecs.Entity) bool { return !teams(p) }
	return map[string]func(ecs.Entity) bool{
		"CG_SHOW_BLUE_TEAM_HAS_REDFLAG": inMatch(s, func(at seat) bool { return hasEnemyFlag(at.match, Blue) }),
		"CG_SHOW_RED_TEAM_HAS_BLUEFLAG": inMatch(s, func(at seat) bool { return hasEnemyFlag(at.match, Red) }),
		"CG_SHOW_YOURTEAMHASENEMYFLAG":  inMatch(s, func(at seat) bool { return hasEnemyFlag(at.match, at.Team) }),
		"CG_SHOW_OTHERTEAMHASFLAG":      inMatch(s, func(at seat) bool { return hasEnemyFlag(at.match, at.Team.rival()) }),
		"CG_SHOW_IF_PLAYER_HAS_FLAG":    inMatch(s, func(at seat) bool { return at.match.carried(at.Who) != "" }),

		"CG_SHOW_ANYTEAMGAME": teams, "CG_SHOW_TEAMINFO": teams, "CG_SHOW_ANYNONTEAMGAME": noTeams, "CG_SHOW_NOTEAMINFO": noTeams,
		"CG_SHOW_CTF": is("ctf"), "CG_SHOW_ONEFLAG": is("oneflag"), "CG_SHOW_OBELISK": is("obelisk"), "CG_SHOW_HARVESTER": is("harvester"),
		"CG_SHOW_SINGLEPLAYER": is("single"), "CG_SHOW_TOURNAMENT": is("tournament"),
	}
}

func (s *System) feeders() draws {
	list := func(teams ...Team) func(ecs.Entity) Value {
		return inMatch(s, func(at seat) (v Value) {
			for _, entrant := range s.entrants(at.match, teams...) {
				v.Rows = append(v.Rows, s.scoreRow(at.match, entrant))
			}
			return v
		})
	}
	return draws{"FEEDER_REDTEAM_LIST": list(Red), "FEEDER_BLUETEAM_LIST": list(Blue), "FEEDER_SCOREBOARD": list(NoTeam, Red, Blue)}
}

// entrants is the best of those teams' members who are still in the world.
func (s *System) entrants(m *Match, teams ...Team) (found []*Entrant) {
	for i := range m.Players {
		if e := &m.Players[i]; len(found) < RowsMax && slices.Contains(teams, e.Team) && s.Store.Position.Has(e.Who) {
			found = append(found, e)
		}
	}
	return found
}

func (s *System) scoreRow(m *Match, e *Entrant) []Cell {
	first, last, ping := Cell{Icon: m.carried(e.Who)}, "-", "-"
	if first.Icon == "" {
		first.Text = e.Handicap
	}
	if e.ScoredAt != 0 {
		last = fmt.Sprintf("%dm", max(0, s.Clock.Time().Unix()-e.ScoredAt)/60)
	}
	if v := s.viewers[e.Who]; v != nil && v.ping > 0 {
		ping = strconv.Itoa(v.ping)
	}
	return []Cell{first, {Icon: "team_" + e.Team.String()}, {Text: e.Status}, s.name(e.Who).Cell, number(e.Score).Cell, {Text: last}, {Text: ping}}
}

func flagStatus(m *Match, flag Team) Value {
	switch name := "flag_" + flag.String(); {
	case m.taken(flag):
		return icon(name + "_taken")
	case m.Sides[flag].Dropped:
		return icon(name + "_dropped")
	default:
		return icon(name)
	}
}

// place is a team's score or, in a game without teams, that of the player of a rank.
func (s *System) place(m *Match, rank int, team Team) Value {
	if m.hasTeams() {
		return number(m.Sides[team].Score)
	}
	if ranked := s.entrants(m, NoTeam, Red, Blue); rank < len(ranked) {
		return number(ranked[rank].Score)
	}
	return Value{}
}

func (s *System) standing(at seat) Value {
	if !at.match.hasTeams() {
		rank := 1
		for _, other := range s.entrants(at.match, NoTeam, Red, Blue) {
			if other.Score > at.Score {
				rank++
			}
		}
		return text(fmt.Sprintf("Place %d with %d", rank, at.Score))
	}
	ahead, behind := at.match.Sides[Red], at.match.Sides[Blue]
	switch cmp.Compare(ahead.Score, behind.Score) {
	case 0:
		return text(fmt.Sprintf("Teams are tied at %d", ahead.Score))
	case -1:
		ahead, behind = behind, ahead
	}
	return text(fmt.Sprintf("%s leads %s, %d to %d", ahead.Name, behind.Name, ahead.Score, behind.Score))
}

// teamInfo is a row for each of the player's team. It has the health and place only of those in view.
func (s *System) teamInfo(at seat) (v Value) {
	if at.Team.rival() == NoTeam {
		return v
	}
	for _, mate := range s.entrants(at.match, at.Team) {
		cell := Cell{Icon: cmp.Or(at.match.carried(mate.Who), "team_"+at.Team.String()), Text: s.Kinds.Name(mate.Who)}
		if s.sees(at.Who, mate.Who) {
			cell.Text += fmt.Sprintf("  %d%%  %s", s.healthPercent(mate.Who), s.location(mate.Who).Text)
		}
		v.Rows = append(v.Rows, []Cell{cell})
	}
	return v
}
