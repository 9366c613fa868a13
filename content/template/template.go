// Package template holds a shard's templates as plain values, with inheritance resolved, defaults
// applied and references turned into pointers. Nothing here changes after loading, so any
// goroutine may read it. The Roll and Pick methods draw one instance's values.
package template

import (
	"path"
	"slices"
	"strings"

	"moonstone/engine/random"
	"moonstone/internal/names"
)

// The item templates that the engine itself makes.
const (
	BackpackID = "0x0e75_backpack"
	GoldID     = "0x0eed_gold_coin"
	BankBoxID  = "bank_box"
	CheckID    = "bank_check"
	DoorID     = "door"

	CorpseID       = "corpse"
	PlayerCorpseID = "player_corpse"
	ShroudID       = "death_shroud"
	DeathRobeID    = "death_robe"
)

// Header is what every kind of template has: its id and where it is declared.
type Header struct {
	ID   string
	File string // slash-separated, from the shard folder
	Line int
	// Terrain is what the file is made for. Only what stands on a map has one.
	Terrain Terrain
}

func (h *Header) id() string { return h.ID }

// Catalog is all the templates of a shard. Each slice is sorted by id.
type Catalog struct {
	Mobiles   []*Mobile // Mobiles[i].Index is i
	Items     []*Item   // Items[i].Index is i
	Loots     []*Loot
	NPCLists  []*NPCList
	NameLists []*NameList
	Spawns    []*Spawn
	Regions   []*Region
	Shops     []*Shop
	Spells    Spells
	Trades    Trades
	Messages  Messages
	// BannedNames is what players may not call their characters and pets.
	BannedNames names.List
	// Skills and Titles are nil without their data files.
	Skills *SkillTable
	Titles *Titles
	// ScriptedSkills is those that have a file in scripts/skills.
	ScriptedSkills [Skills]bool
	Newcomers      Newcomers
	// Decorations are in the order of their files, and have no ids.
	Decorations []*Decoration
	// Locations is the named places, likewise.
	Locations []*Location
	// MissingScripts is the script files that templates name and the shard folder lacks.
	MissingScripts map[string]bool
	// Faulty is set if the files have errors, so that templates may be missing or incomplete.
	Faulty bool

	// Moongate is set if the content was written for Moongate, whose contracts then go before Moonstone's.
	Moongate   bool
	Geography  Geography
	Bodies     Bodies
	Containers ContainerStyles
}

// Mobile is the mobile template with that id, or nil.
func (c *Catalog) Mobile(id string) *Mobile { return find(c.Mobiles, id) }

// Item is the item template with that id, or nil.
func (c *Catalog) Item(id string) *Item { return find(c.Items, id) }

// Loot is the loot table with that id, or nil.
func (c *Catalog) Loot(id string) *Loot { return find(c.Loots, id) }

// NPCList is the NPC list with that id, or nil.
func (c *Catalog) NPCList(id string) *NPCList { return find(c.NPCLists, id) }

// NameList is the name list with that id, or nil.
func (c *Catalog) NameList(id string) *NameList { return find(c.NameLists, id) }

// Spawn is the spawn region with that id, or nil.
func (c *Catalog) Spawn(id string) *Spawn { return find(c.Spawns, id) }

// Region is the named region with that id, or nil.
func (c *Catalog) Region(id string) *Region { return find(c.Regions, id) }

func find[T interface{ id() string }](sorted []T, id string) (found T) {
	i, ok := slices.BinarySearchFunc(sorted, id, func(t T, id string) int { return strings.Compare(t.id(), id) })
	if ok {
		found = sorted[i]
	}
	return found
}

// Optional is a value that a template may leave out.
type Optional[T any] struct {
	Value T
	Set   bool
}

// Some is the Optional that holds value.
func Some[T any](value T) Optional[T] { return Optional[T]{Value: value, Set: true} }

// Or is the value, or fallback when there is none.
func (o Optional[T]) Or(fallback T) T {
	if o.Set {
		return o.Value
	}
	return fallback
}

// Range is the whole numbers from Min to Max, both included: an amount or a choice of hues.
type Range struct{ Min, Max int }

// Roll draws one of the numbers.
func (r Range) Roll(stream *random.Stream) int { return stream.Between(r.Min, r.Max) }

// Weighted is a set of choices, each drawn in proportion to its weight.
type Weighted[T any] struct {
	Choices []T
	totals  []int // totals[i] is the weight of Choices[:i+1]
}

// Add appends a choice. A weight of 0 is never drawn.
func (w *Weighted[T]) Add(choice T, weight int) {
	w.totals = append(w.totals, w.Total()+weight)
	w.Choices = append(w.Choices, choice)
}

// Total is the sum of the weights.
func (w *Weighted[T]) Total() int {
	if len(w.totals) == 0 {
		return 0
	}
	return w.totals[len(w.totals)-1]
}

// Pick draws a choice. Total must be positive.
func (w *Weighted[T]) Pick(stream *random.Stream) T {
	i, _ := slices.BinarySearch(w.totals, stream.Between(1, w.Total()))
	return w.Choices[i]
}

// Script is the script of a template. The zero Script is none.
type Script struct {
	ID     string // as given: "wander", or the dotted "items.public_moongate"
	Folder string // where an undotted id lives: "mobiles" or "items"
}

// File is the script's path in the shard folder, such as scripts/items/public_moongate.lua.
func (s Script) File() string {
	if s.ID == "" {
		return ""
	}
	if strings.Contains(s.ID, ".") {
		return "scripts/" + strings.ReplaceAll(s.ID, ".", "/") + ".lua"
	}
	return path.Join("scripts", s.Folder, s.ID+".lua")
}

// Tables names the global tables that may hold the hooks, in the order to try them:
// items.public_moongate gives public_moongate and items_public_moongate.
func (s Script) Tables() []string {
	if s.ID == "" {
		return nil
	}
	return slices.Compact([]string{s.ID[strings.LastIndex(s.ID, ".")+1:], strings.ReplaceAll(s.ID, ".", "_")})
}
