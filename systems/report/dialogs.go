package report

import (
	"moonstone/components"
	"moonstone/engine/geo"
)

// ContextMenu lists what can be done with a mobile or an item.
type ContextMenu struct {
	essential
	Of      components.Serial
	Entries []ContextEntry
	// Range is from how many tiles every entry that is not grey can be chosen.
	Range int
}

// ContextEntry is a line of a ContextMenu.
type ContextEntry struct {
	Cliloc uint32
	Grey   bool
}

// OldMenu is a strip of pictures or, if its first option has no graphic, a question.
type OldMenu struct {
	essential
	ID      uint32
	Title   string
	Options []Option
}

// Option is a picture or an answer of an OldMenu.
type Option struct {
	Graphic, Hue uint16
	Text         string
}

// Gump is a dialog in the client's layout language, which refers to Lines by index.
type Gump struct {
	essential
	ID, TypeID uint32
	X, Y       int
	Layout     string
	Lines      []string
	// HTMLLines are the indexes of the Lines that are HTML.
	HTMLLines []int
}

// GumpClosed takes the gumps of a type off the screen.
type GumpClosed struct {
	essential
	TypeID uint32
}

// Intent is the colour of a cursor, numbered as on the wire.
type Intent uint8

// The intents.
const (
	Neutral Intent = iota
	Harmful
	Helpful
)

// Cursor asks the player to point at an object or, with Location, anywhere.
type Cursor struct {
	essential
	ID       uint32
	Location bool
	Intent   Intent
	Preview  Preview
}

// Preview is the shape of a house or a boat that follows a cursor. The zero Preview is none.
type Preview struct {
	Shown      bool
	Multi, Hue uint16
	// Offset is taken from the place under the cursor, to give the shape's origin.
	Offset geo.Point
}

// CursorCancelled takes the cursor away.
type CursorCancelled struct{ essential }

// Prompt asks the player for a line of text.
type Prompt struct {
	essential
	ID uint32
}
