package displays

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"moonstone/content/menudef"
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/hud"
)

// The limits on matches.
const matchesMax, entrantsMax, powerupsMax = 256, 256, 8

// hudText is a string or a number as text, and empty for anything else.
func hudText(value vm.Value) string {
	if kind := value.Kind(); kind != vm.KindString && kind != vm.KindNumber {
		return ""
	}
	return strings.Clone(hud.Cut(value.String(), hud.TextMax))
}

// hudTruth counts 0 and empty text as false, since a component's field cannot be nil.
func hudTruth(_ *host, value vm.Value) bool {
	return value.Truthy() && value != vm.Int(0) && value != vm.String("")
}

// hudValue reads a cell, or a list of rows. A row is a list of cells, or a single one.
func hudValue(h *host, value vm.Value) hud.Value {
	rows, isTable := value.AsTable()
	if !isTable || rows.Len() == 0 {
		return hud.Value{Cell: h.hudCell(value)}
	}
	list := make([][]hud.Cell, min(rows.Len(), hud.RowsMax))
	for i := range list {
		row, isTable := rows.Index(i + 1).AsTable()
		if !isTable || row.Len() == 0 {
			list[i] = []hud.Cell{h.hudCell(rows.Index(i + 1))}
			continue
		}
		for j := range min(row.Len(), menudef.ColumnsMax) {
			list[i] = append(list[i], h.hudCell(row.Index(j+1)))
		}
	}
	return hud.Value{Rows: list}
}

func (h *host) hudCell(value vm.Value) (cell hud.Cell) {
	h.VM.Bill(script.CallCost)
	fields, isTable := value.AsTable()
	if !isTable {
		return hud.Cell{Text: hudText(value)}
	}
	h.CheckKeys(h.hud.reading, "a cell of the HUD", fields, "value", "max", "text", "icon", "graphic", "body", "hue")
	now, _ := fields.Field("value").AsNumber()
	if most, isBar := fields.Field("max").AsNumber(); isBar && !math.IsNaN(now-now+most-most) { // both are finite
		cell = hud.Bar(now, most)
	}
	word := func(key string) uint16 {
		n, _ := fields.Field(key).AsInt()
		return uint16(n)
	}
	cell.Text, cell.Icon = cmp.Or(hudText(fields.Field("text")), cell.Text), hudText(fields.Field("icon"))
	cell.Graphic, cell.Body, cell.Hue = word("graphic"), word("body"), word("hue")
	return cell
}

// matchFields is a table in the description of a match.
type matchFields struct {
	*vm.Table
	h *host
	c script.Call
}

func (h *host) matchFields(c script.Call, what string, value vm.Value, keys ...string) matchFields {
	c.Charge(script.CallCost * len(keys))
	return matchFields{script.OptionsOf(c, what, value, keys...), h, c}
}

func (f matchFields) whole(key string) int {
	n, ok := f.Field(key).AsInt()
	if !ok && !f.Field(key).IsNil() {
		f.c.Raise("%s must be a whole number, not %s", key, script.Briefly(f.Field(key)))
	}
	return n
}

func (f matchFields) mobile(key string) ecs.Entity {
	if e := f.h.Find(vm.Int(f.whole(key))); f.h.Store.Mobile.Has(e) {
		return e
	}
	return ecs.Entity{}
}

// choice is the place of a key's value among names. Left out, it is the first.
func (f matchFields) choice(key string, names []string) int {
	i := slices.Index(names, cmp.Or(hudText(f.Field(key)), names[0]))
	if i < 0 {
		f.c.Raise("%s must be one of %s, not %s", key, strings.Join(names, ", "), script.Briefly(f.Field(key)))
	}
	return i
}

func (f matchFields) list(key string, most int) (values []vm.Value) {
	if f.Field(key).IsNil() {
		return nil
	}
	list, ok := f.Field(key).AsTable()
	if !ok || list.Len() > most {
		f.c.Raise("%s must be a list of up to %d", key, most)
	}
	for i := range list.Len() {
		values = append(values, list.Index(i+1))
	}
	return values
}

func (h *host) setMatch(c script.Call) vm.Value {
	matches, id := &h.hudDefinition().Matches, hudText(c.Value(0))
	if !c.Given(1) {
		matches.Set(id, nil)
		return vm.Nil
	}
	if matches.Len() >= matchesMax && !matches.Has(id) {
		c.Raise("there are %d matches already: end one with hud.match(id, nil)", matchesMax)
	}
	var types []string
	for _, t := range hud.GameTypes {
		types = append(types, t.ID)
	}
	f := h.matchFields(c, "a match", c.Value(1), "type", "limit", "red", "blue", "free", "players")
	m := &hud.Match{Type: hud.GameTypes[f.choice("type", types)], Limit: f.whole("limit")}
	m.Sides[hud.Red].Name, m.Sides[hud.Blue].Name = "Red", "Blue"
	for team, key := range hud.TeamNames {
		if !f.Field(key).IsNil() {
			side := h.matchFields(c, key, f.Field(key), "name", "score", "carrier", "dropped")
			m.Sides[team] = hud.Side{
				Name: cmp.Or(hudText(side.Field("name")), m.Sides[team].Name), Score: side.whole("score"),
				Carrier: side.mobile("carrier"), Dropped: side.Field("dropped").Truthy(),
			}
		}
	}
	for _, value := range f.list("players", entrantsMax) {
		if entrant := h.entrant(c, value); !entrant.Who.IsZero() {
			m.Players = append(m.Players, entrant)
		}
	}
	matches.Set(id, m)
	return vm.Nil
}

var entrantKeys = append([]string{"serial", "team", "score", "status", "handicap", "scored_at", "powerups"}, hud.Medals[:]...)

func (h *host) entrant(c script.Call, value vm.Value) hud.Entrant {
	f := h.matchFields(c, "a player", value, entrantKeys...)
	e := hud.Entrant{
		Who: f.mobile("serial"), Team: hud.Team(f.choice("team", hud.TeamNames)), Score: f.whole("score"),
		Status: hudText(f.Field("status")), Handicap: hudText(f.Field("handicap")), ScoredAt: int64(f.whole("scored_at")),
	}
	for i, medal := range hud.Medals {
		e.Medals[i] = f.whole(medal)
	}
	for _, value := range f.list("powerups", powerupsMax) {
		powerup := h.matchFields(c, "a powerup", value, "icon", "ends_at")
		e.Powerups = append(e.Powerups, hud.Powerup{Icon: hudText(powerup.Field("icon")), Until: int64(powerup.whole("ends_at"))})
	}
	return e
}
