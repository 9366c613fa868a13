package hud

import (
	"slices"
	"strings"

	"moonstone/content/menudef"
	"moonstone/engine/ecs"
)

// The menus that the scoreboard opens, in a team game and in any other.
const teamScoreMenu, scoreMenu = "teamscore_menu", "score_menu"

const only2D = "CG_SHOW_2DONLY"

// models is the ownerdraws that may be drawn as a turning model.
var models = []string{
	"CG_PLAYER_ARMOR_ICON", "CG_PLAYER_AMMO_ICON", "CG_PLAYER_HEAD", "CG_SELECTEDPLAYER_HEAD", "CG_RED_FLAGHEAD", "CG_BLUE_FLAGHEAD", "CG_PLAYER_HASFLAG",
}

// state is what a window shows to one player.
type state struct {
	Value
	Team  string `json:"team,omitzero"`
	Model bool   `json:"model,omitzero"`
}

func (a state) equal(b state) bool {
	return a.Cell == b.Cell && a.Team == b.Team && a.Model == b.Model && slices.EqualFunc(a.Rows, b.Rows, slices.Equal)
}

// shown is a visible window. Windows are drawn by rising id.
type shown struct {
	id     int
	window *menudef.Window
	state
}

// source names an ownerdraw or a feeder.
type source struct {
	name   string
	feeder bool
}

// evaluation is one refresh. Each source is asked once, however many windows show it.
type evaluation struct {
	*System
	player ecs.Entity
	spent  func() bool
}

// evaluate lists the windows that a player sees. The list lasts until the next call.
func (s *System) evaluate(v *viewer, spent func() bool) []shown {
	clear(s.values)
	clear(s.flags)
	e := evaluation{System: s, player: v.player, spent: spent}
	board := scoreMenu
	if s.Matches.seat(v.player).match.hasTeams() {
		board = teamScoreMenu
	}
	s.frame = s.frame[:0]
	for i := range s.Menus {
		menu, id := &s.Menus[i], i*(menudef.ItemsMax+1)
		if open := menu.Visible || v.scores && strings.EqualFold(menu.Name, board); !open || !e.allows(&menu.Window) {
			continue
		}
		s.frame = append(s.frame, shown{id, &menu.Window, e.stateOf(&menu.Window)})
		for j := range menu.Items {
			if item := &menu.Items[j]; item.Visible && e.allows(item) {
				s.frame = append(s.frame, shown{id + 1 + j, item, e.stateOf(item)})
			}
		}
	}
	return s.frame
}

func (e *evaluation) allows(w *menudef.Window) bool {
	if w.CvarTest != "" {
		value := e.cvar(w.CvarTest, e.player)
		matches := func(listed string) bool { return strings.EqualFold(listed, value) }
		if w.ShowCvar != nil && !slices.ContainsFunc(w.ShowCvar, matches) || slices.ContainsFunc(w.HideCvar, matches) {
			return false
		}
	}
	for _, name := range w.Flags {
		if !ask(e, e.flags, name, name, e.Flags[name]) {
			return false
		}
	}
	return true
}

// ask gives a source's answer, which is the zero value if there is no such source or no budget for it.
func ask[K comparable, V any](e *evaluation, answers map[K]V, key K, name string, fn func(ecs.Entity) V) V {
	answer, asked := answers[key]
	if !asked && fn != nil && (!e.Scripted[name] || !e.spent()) {
		answer = fn(e.player)
		answers[key] = answer
	}
	return answer
}

func (e *evaluation) stateOf(w *menudef.Window) (st state) {
	switch {
	case w.Type == menudef.ListBox:
		st.Rows = fitColumns(ask(e, e.values, source{w.Feeder, true}, w.Feeder, e.Feeders[w.Feeder]).Rows, w.Columns)
	case w.Ownerdraw != "":
		st.Value = ask(e, e.values, source{w.Ownerdraw, false}, w.Ownerdraw, e.Ownerdraws[w.Ownerdraw])
		if st.Text != "" {
			st.Text = w.Text + st.Text
		}
		st.Model = slices.Contains(models, w.Ownerdraw) && !slices.Contains(w.Flags, only2D) && e.cvar(draw3D, e.player) != "0"
	default:
		st.Text = w.Text + e.cvar(w.Cvar, e.player)
	}
	if w.Style == menudef.TeamColour || w.Ownerdraw == teamColour {
		st.Team = e.Matches.seat(e.player).Team.String()
	}
	return st
}

// fitColumns keeps what a list box has room for. One with no columns shows the first.
func fitColumns(rows [][]Cell, columns []menudef.Column) [][]Cell {
	fitted := make([][]Cell, len(rows))
	for i, row := range rows {
		fitted[i] = slices.Clone(row[:min(len(row), max(1, len(columns)))])
		for j := range min(len(row), len(columns)) {
			fitted[i][j].Text = Cut(row[j].Text, columns[j].MaxChars)
		}
	}
	return fitted
}

// Cut is the first so many characters of a text.
func Cut(text string, characters int) string {
	for at := range text {
		if characters--; characters < 0 {
			return text[:at]
		}
	}
	return text
}
