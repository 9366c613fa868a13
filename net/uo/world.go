package uo

import "moonstone/engine/geo"

// EnterWorld creates the player. A client drops whatever it is shown before this.
//
//uo:server 1B
type EnterWorld struct {
	Serial              uint32
	Body                uint16
	At                  geo.Point
	Facing              geo.Direction
	MapWidth, MapHeight int
}

func (p *EnterWorld) layout(w *wire) {
	u32(w, &p.Serial)
	w.zeros(4)
	u16(w, &p.Body)
	w.point(&p.At, 2)
	w.facing(&p.Facing)
	w.zeros(1)
	w.number(0xFFFFFFFF, 4)
	w.zeros(4)
	u16(w, &p.MapWidth)
	u16(w, &p.MapHeight)
	w.zeros(6)
}

// LoginComplete takes the loading screen away.
//
//uo:server 55
type LoginComplete struct{}

func (*LoginComplete) layout(*wire) {}

// SetFacet changes the map. On a real change the client forgets all but the player.
//
//uo:server BF08
type SetFacet struct{ Facet geo.Facet }

func (p *SetFacet) layout(w *wire) { u8(w, &p.Facet) }

// The view ranges that a client may ask for. It starts with the largest.
const (
	MinViewRange = 5
	MaxViewRange = 24
)

// ViewRange is the client's wish, and the server's ruling.
//
//uo:both C8
type ViewRange struct{ Tiles int }

func (p *ViewRange) layout(w *wire) { u8(w, &p.Tiles) }

// Season is 0 for spring, then summer, autumn, winter and desolation.
//
//uo:server BC
type Season struct {
	Season    uint8
	PlaySound bool
}

func (p *Season) layout(w *wire) {
	u8(w, &p.Season)
	w.flag(&p.PlaySound)
}

// Light is the darkness of the world, from 0 by day to 30.
//
//uo:server 4F
type Light struct{ Darkness int }

func (p *Light) layout(w *wire) { u8(w, &p.Darkness) }

// PersonalLight is the light that a mobile sees by.
//
//uo:server 4E
type PersonalLight struct {
	Serial uint32
	Level  int
}

func (p *PersonalLight) layout(w *wire) {
	u32(w, &p.Serial)
	u8(w, &p.Level)
}

// Weather has Kind 0 for rain, 1 for a storm, 2 for snow, 3 for a brewing storm and 0xFF for none.
//
//uo:server 65
type Weather struct{ Kind, Particles, Temperature uint8 }

func (p *Weather) layout(w *wire) {
	u8(w, &p.Kind)
	u8(w, &p.Particles)
	u8(w, &p.Temperature)
}

// StopMusic is the track that silences Music.
const StopMusic = 0x1FFF

// Music plays a track.
//
//uo:server 6D
type Music struct{ Track uint16 }

func (p *Music) layout(w *wire) { u16(w, &p.Track) }

// Sound plays once at a point.
//
//uo:server 54
type Sound struct {
	Sound uint16
	At    geo.Point
}

func (p *Sound) layout(w *wire) {
	w.number(1, 1)
	u16(w, &p.Sound)
	w.zeros(2)
	w.point(&p.At, 2)
}

// EffectKind is how an Effect moves.
type EffectKind uint8

// The kinds of effect.
const (
	EffectMoving EffectKind = iota
	EffectLightning
	EffectAtPoint
	EffectOnSource
)

// Effect is an animated graphic. It is sent as C7 if it has particles, otherwise as C0.
//
//uo:server C0 C7
type Effect struct {
	Kind                     EffectKind
	Source, Target           uint32
	Graphic                  uint16
	From, To                 geo.Point
	Speed, Duration          int
	FixedDirection, Explodes bool
	Hue, Blend               uint32
	Particles                Particles
}

// Particles is the part of an Effect that only the Enhanced Client draws.
type Particles struct {
	Effect, ExplodeEffect, ExplodeSound uint16
	Serial                              uint32
	Layer                               uint8
}

func (p *Effect) opcode(Version) opcode {
	if p.Particles != (Particles{}) {
		return 0xC7
	}
	return 0xC0
}

func (p *Effect) layout(w *wire) {
	u8(w, &p.Kind)
	u32(w, &p.Source)
	u32(w, &p.Target)
	u16(w, &p.Graphic)
	w.point(&p.From, 1)
	w.point(&p.To, 1)
	u8(w, &p.Speed)
	u8(w, &p.Duration)
	w.zeros(2)
	w.flag(&p.FixedDirection)
	w.flag(&p.Explodes)
	u32(w, &p.Hue)
	u32(w, &p.Blend)
	if w.op == 0xC7 {
		u16(w, &p.Particles.Effect)
		u16(w, &p.Particles.ExplodeEffect)
		u16(w, &p.Particles.ExplodeSound)
		u32(w, &p.Particles.Serial)
		u8(w, &p.Particles.Layer)
		w.zeros(2)
	}
}

// Remove takes a mobile or an item out of view, with all that it holds.
//
//uo:server 1D
type Remove struct{ Serial uint32 }

func (p *Remove) layout(w *wire) { u32(w, &p.Serial) }
