package template

import (
	"strings"

	"moonstone/engine/geo"
)

// The item templates of decorations. A shard that lacks one gets the built-in one.
const (
	DecorationID                  = "decoration"
	DecorationDoorID              = "decoration_door"
	DecorationLightID             = "decoration_light"
	DecorationTeleporterID        = "decoration_teleporter"
	DecorationKeywordTeleporterID = "decoration_keyword_teleporter"
	DecorationFillableID          = "decoration_fillable"
)

// FillablePrefix and a content_type make the id of the loot table that refills a container.
const FillablePrefix = "fillable_"

// FromTheMap is what a removal's From calls the doors that the terrain gives.
const FromTheMap = "map"

// DecorationKind is what a decoration does. Saved worlds hold these numbers.
type DecorationKind uint8

// The kinds. The last two place nothing.
const (
	StaticDecoration DecorationKind = iota
	DoorDecoration
	LightDecoration
	TeleporterDecoration        // is stepped on
	KeywordTeleporterDecoration // is spoken to
	UsedTeleporterDecoration    // is double-clicked
	FillableDecoration
	RemovedDecoration // leaves out what others put at its locations
	NoDoorsDecoration // keeps doors out of the door frames in its areas
)

// Decoration is one [[decoration]] of a file: a fixed item, at any number of places. It has no ID.
type Decoration struct {
	Header
	Type      string // as written
	Kind      DecorationKind
	Item      *Item
	Graphic   int // in a removal, 0 is any
	Facets    []geo.Facet
	Locations []geo.Point
	OnLand    bool // the land's height stands in for that of each location

	Name        string
	Hue, Amount Optional[int]
	Glow        Optional[int] // the shape of its light, as on the wire
	Locked      Optional[bool]
	// Props become the item's. Each is a string, a float64 or a bool.
	Props map[string]any
	// Source is the entry's type, template and props, as lines of TOML.
	Source string

	From  string     // the file whose decorations a removal is about, FromTheMap, or empty for all
	Areas []geo.Rect // of a NoDoorsDecoration
}

// IsSign reports whether its type is that of a sign, which stands in nobody's way.
func (d *Decoration) IsSign() bool {
	return d.Kind == StaticDecoration && strings.HasSuffix(strings.ToLower(d.Type), "sign")
}
