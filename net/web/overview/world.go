package overview

import "moonstone/engine/geo"

// World is what the view reads between two ticks. Each method must be quick however large the world
// is, and its answer must share nothing that a later tick changes. It is given only facets that exist.
type World interface {
	Facets() []Facet
	Census(geo.Facet) Census
	// Nearby is given an area of the facet at most NearbySideMax each way.
	Nearby(geo.Facet, geo.Rect) Nearby
	// Entity is nil if nothing has the serial.
	Entity(serial uint32) *Entity
	Players() Players
}

// NearbySideMax is the longest side, in tiles, of an area whose entities may be asked for.
const NearbySideMax = 512

// Facet is a map, with what does not move on it.
type Facet struct {
	Number  geo.Facet `json:"number"`
	Name    string    `json:"name"`
	Width   int       `json:"width"`
	Height  int       `json:"height"`
	Regions []Region  `json:"regions,omitempty"`
}

// Region is a spawn region.
type Region struct {
	Name  string     `json:"name"`
	Max   int        `json:"max"`
	Areas []geo.Rect `json:"areas"`
}

// AwakeBit is set in the byte of a sector that is awake. The bits below count its NPCs, as far as they go.
const AwakeBit = 0x80

// Census is a whole facet at a glance.
type Census struct {
	// Sectors has a byte for each sector, row by row.
	Sectors    []byte `json:"sectors"`
	SectorSize int    `json:"sectorSize"`
	NPCs       int    `json:"npcs"`
	Awake      int    `json:"awake"` // sectors
	Gates      []Mark `json:"gates,omitempty"`
}

// Mark is an entity on the map.
type Mark struct {
	Serial uint32    `json:"serial"`
	Kind   string    `json:"kind"` // player, npc, item or gate
	Name   string    `json:"name,omitempty"`
	Facet  geo.Facet `json:"facet"`
	X      int       `json:"x"`
	Y      int       `json:"y"`
}

// Nearby is the entities in an area.
type Nearby struct {
	Marks []Mark `json:"marks,omitempty"`
	// Omitted is the kinds of which there are too many to list.
	Omitted []string `json:"omitted,omitempty"`
}

// Entity is one entity in full.
type Entity struct {
	Name string `json:"name"`
	// At is nil for what is not on the map.
	At         *Mark       `json:"at"`
	Components []Component `json:"components"`
	// Path is the tiles that it has yet to step on.
	Path [][2]int `json:"path,omitempty"`
}

// Component is a component's name and value, as text.
type Component struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Players is who is connected. Listed may be only some of them.
type Players struct {
	Count  int      `json:"count"`
	Listed []Player `json:"listed,omitempty"`
}

// Player is a connected account. Character is nil on the character screens.
type Player struct {
	Account   string `json:"account"`
	Character *Mark  `json:"character"`
}

// Timings is where the ticks' time has gone since the shard started, in milliseconds.
type Timings struct {
	Ticks   uint64             `json:"ticks"`
	Systems map[string]float64 `json:"systems"`
	Scripts map[string]float64 `json:"scripts"`
	// Longest is the longest of the latest ticks, and Interval is how long one may take.
	Longest  float64 `json:"longest"`
	Interval float64 `json:"interval"`
}
