package uo

import "moonstone/engine/geo"

// MobileFlags is how a mobile is drawn.
type MobileFlags uint8

// The flags of a mobile.
const (
	MobileFrozen        MobileFlags = 0x01
	MobileFemale        MobileFlags = 0x02
	MobileFlying        MobileFlags = 0x04
	MobileYellowBar     MobileFlags = 0x08
	MobilePassesMobiles MobileFlags = 0x10
	MobileWar           MobileFlags = 0x40
	MobileHidden        MobileFlags = 0x80
)

// Notoriety is the colour of a mobile's name.
type Notoriety uint8

// The notorieties.
const (
	Innocent Notoriety = 1 + iota
	Ally
	Attackable
	Criminal
	Enemy
	Murderer
	Invulnerable
)

// Mobile is what onlookers know of a mobile, less its equipment.
type Mobile struct {
	Serial    uint32
	Body, Hue uint16
	At        geo.Point
	Facing    geo.Direction
	Running   bool
	Flags     MobileFlags
	Notoriety Notoriety
}

func (p *Mobile) layout(w *wire) {
	u32(w, &p.Serial)
	u16(w, &p.Body)
	w.point(&p.At, 1)
	w.heading(&p.Facing, &p.Running)
	u16(w, &p.Hue)
	u8(w, &p.Flags)
	u8(w, &p.Notoriety)
}

// MoveMobile moves or changes a mobile that the client has been shown.
//
//uo:server 77
type MoveMobile struct{ Mobile }

// Worn is an item on a mobile. Hair and beards are too, with serials of their own.
type Worn struct {
	Serial       uint32
	Graphic, Hue uint16
	Layer        Layer
}

// ShowMobile brings a mobile into view, and replaces all of its equipment.
//
//uo:server 78
type ShowMobile struct {
	Mobile
	Equipment []Worn
}

func (p *ShowMobile) layout(w *wire) {
	const hueFollows = 0x8000
	p.Mobile.layout(w)
	always := w.v.AtLeast(equipmentHue)
	terminated(w, &p.Equipment, 4, func(item *Worn) {
		u32(w, &item.Serial)
		hued := always
		if always {
			u16(w, &item.Graphic)
		} else {
			n := w.number(uint32(item.Graphic&^hueFollows)|bit(item.Hue != 0, hueFollows), 2)
			store(w, &item.Graphic, uint16(n&^hueFollows))
			hued = n&hueFollows != 0
		}
		u8(w, &item.Layer)
		if hued {
			u16(w, &item.Hue)
		}
	})
}

// BarColour colours a health bar: Kind 1 for poison, 2 for yellow. Level 0 turns that off.
//
//uo:server 17
type BarColour struct {
	Serial      uint32
	Kind, Level int
}

func (p *BarColour) layout(w *wire) {
	u32(w, &p.Serial)
	w.number(1, 2)
	u16(w, &p.Kind)
	u8(w, &p.Level)
}

// Animation makes a mobile act.
//
//uo:server 6E
type Animation struct {
	Serial                  uint32
	Action, Frames, Repeats int
	Backwards, Loop         bool
	Delay                   int
}

func (p *Animation) layout(w *wire) {
	u32(w, &p.Serial)
	u16(w, &p.Action)
	u16(w, &p.Frames)
	u16(w, &p.Repeats)
	w.flag(&p.Backwards)
	w.flag(&p.Loop)
	u8(w, &p.Delay)
}

// Paperdoll opens the picture of a mobile. Title holds the name too.
//
//uo:server 88
type Paperdoll struct {
	Serial       uint32
	Title        string
	War, CanLift bool
}

func (p *Paperdoll) layout(w *wire) {
	u32(w, &p.Serial)
	w.padded(&p.Title, 60)
	w.flags(&p.War, &p.CanLift)
}

// WarMode is the client's wish, and the server's ruling.
//
//uo:both 72
type WarMode struct{ War bool }

func (p *WarMode) layout(w *wire) {
	w.flag(&p.War)
	w.number(0x0032, 2)
	w.zeros(1)
}

// DeathScreen tells the player of their death.
//
//uo:server 2C
type DeathScreen struct{}

func (*DeathScreen) layout(w *wire) { w.number(2, 1) }
