package hud

import (
	"maps"
	"slices"

	"moonstone/content/menudef"
	"moonstone/content/problem"
	"moonstone/engine/ecs"
)

// The limits of a value. What is past them is left out.
const (
	RowsMax = 64
	TextMax = 128 // in characters
)

// Cell is one thing to draw: a text, a bar or a picture. Icon names one of the browser's own
// pictures, Graphic is an item's and Body is a mobile's.
type Cell struct {
	Text    string  `json:"text,omitzero"`
	Icon    string  `json:"icon,omitzero"`
	Graphic uint16  `json:"graphic,omitzero"`
	Body    uint16  `json:"body,omitzero"`
	Hue     uint16  `json:"hue,omitzero"`
	Bar     bool    `json:"bar,omitzero"`
	Fill    float64 `json:"fill,omitzero"` // of a bar, from 0 to 1
}

// Value is what an ownerdraw or a feeder gives: a cell, or rows of them.
type Value struct {
	Cell
	Rows [][]Cell `json:"rows,omitempty"`
}

// Cvar is a variable that layouts can show and test.
type Cvar struct {
	Default   string
	PerPlayer bool
}

// Definition is a shard's menus and all that they can read, by the names of menudef.Names.
type Definition struct {
	Menus []menudef.Menu
	// Problems is what was wrong with the files of the menus.
	Problems   problem.List
	Ownerdraws map[string]func(player ecs.Entity) Value
	Feeders    map[string]func(player ecs.Entity) Value
	Flags      map[string]func(player ecs.Entity) bool
	Cvars      map[string]Cvar
	// Scripted has the names whose functions run a script.
	Scripted map[string]bool
	Matches  Matches
}

const draw3D = "cg_draw3dicons"

// NewDefinition has the built-in sources, and no menus.
func (s *System) NewDefinition() *Definition {
	d := &Definition{
		Ownerdraws: s.playerOwnerdraws(), Flags: s.playerFlags(), Feeders: s.feeders(),
		Cvars: map[string]Cvar{draw3D: {Default: "1", PerPlayer: true}}, Scripted: map[string]bool{},
	}
	maps.Copy(d.Ownerdraws, s.targetOwnerdraws())
	maps.Copy(d.Ownerdraws, s.matchOwnerdraws())
	maps.Copy(d.Flags, s.matchFlags())
	return d
}

// Names is what the definition's menus may refer to.
func (d *Definition) Names() menudef.Names {
	return menudef.Names{
		Ownerdraws: slices.Sorted(maps.Keys(d.Ownerdraws)), Flags: slices.Sorted(maps.Keys(d.Flags)),
		Feeders: slices.Sorted(maps.Keys(d.Feeders)), Cvars: slices.Sorted(maps.Keys(d.Cvars)),
	}
}

// CvarProp is the prop, of the world or of a player, that holds a cvar's value.
func CvarProp(name string) string { return "cvar." + name }

// CvarValue is the player's own value, or else the shard's, or else the default.
func (s *System) CvarValue(name string, cvar Cvar, player ecs.Entity) string {
	if own, set := s.Props.Get(player, CvarProp(name)).(string); set && cvar.PerPlayer {
		return own
	}
	if shared, set := s.Props.Get(s.Props.World(), CvarProp(name)).(string); set {
		return shared
	}
	return cvar.Default
}

func (s *System) cvar(name string, player ecs.Entity) string {
	cvar, declared := s.Cvars[name]
	if !declared {
		return ""
	}
	return s.CvarValue(name, cvar, player)
}
