package report

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// essential and ambient are embedded in each report, and say whether it may be dropped.
type (
	essential struct{}
	ambient   struct{ essential }
)

// Essential makes a report of another package's struct that embeds it.
type Essential struct{ essential }

// Ambient is Essential for a report that is dropped when a player has too many.
type Ambient struct{ ambient }

func (essential) report() {}
func (ambient) chatter()  {}

// Tone is how something is said, numbered as on the wire.
type Tone uint8

// The tones.
const (
	Regular Tone = 0
	System  Tone = 1
	Emote   Tone = 2
	Label   Tone = 6
	Whisper Tone = 8
	Yell    Tone = 9
)

// Voice is who says something, and how. With no serial it is the shard itself.
type Voice struct {
	Serial components.Serial
	Body   uint16
	Name   string
	Tone   Tone
	Hue    uint16
}

// Text is words to show as they are.
type Text struct {
	ambient
	Voice
	Text, Language string
}

// Cliloc is words from the client's own files. Tabs separate the arguments.
type Cliloc struct {
	ambient
	Voice
	Number      uint32
	Args, Affix string
}

// Sound is a sound played at a point.
type Sound struct {
	ambient
	ID uint16
	At geo.Point
}

// Animation is a mobile acting.
type Animation struct {
	ambient
	Of                      ecs.Entity
	Action, Frames, Repeats int
}

// Paperdoll opens the picture of a mobile.
type Paperdoll struct {
	essential
	Of ecs.Entity
}

// Died tells a player of their own death.
type Died struct{ essential }

// Music starts a track.
type Music struct {
	ambient
	Track uint16
}
