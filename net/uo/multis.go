package uo

import "moonstone/engine/geo"

// MultiCursor is a TargetCursor that carries the outline of a house or a boat. A TargetReply answers it.
//
//uo:server 99
type MultiCursor struct {
	TargetCursor
	// Multi is the shape's number in multi.mul.
	Multi uint16
	// OffsetX, OffsetY and OffsetZ are taken from the tile under the cursor to give the shape's origin.
	OffsetX, OffsetY, OffsetZ int
	// Hue is lost on a client from before High Seas.
	Hue uint16
}

func (p *MultiCursor) layout(w *wire) {
	p.header(w)
	w.zeros(11)
	u16(w, &p.Multi)
	w.height(&p.OffsetX, 2)
	w.height(&p.OffsetY, 2)
	w.height(&p.OffsetZ, 2)
	if w.v.AtLeast(highSeas) {
		u16(w, &p.Hue)
		w.zeros(2)
	}
}

// BoatSpeed tells a client how long to take over a tile.
type BoatSpeed uint8

// The speeds: a tile in a second, in half of one and in a quarter.
const (
	BoatSlow   BoatSpeed = 2
	BoatMedium BoatSpeed = 3
	BoatFast   BoatSpeed = 4
)

// Rider is where a mobile or an item on a boat has come to.
type Rider struct {
	Serial uint32
	At     geo.Point
}

// BoatMove moves a boat with all that is on it. It is only for a client that SailsSmoothly.
//
//uo:server F6
type BoatMove struct {
	Serial          uint32
	Speed           BoatSpeed
	Heading, Facing geo.Direction
	At              geo.Point
	Riders          []Rider
}

func (p *BoatMove) layout(w *wire) {
	u32(w, &p.Serial)
	u8(w, &p.Speed)
	w.facing(&p.Heading)
	w.facing(&p.Facing)
	w.point(&p.At, 2)
	counted(w, &p.Riders, 2, func(rider *Rider) {
		u32(w, &rider.Serial)
		w.point(&rider.At, 2)
	})
}

// GroundItems shows several things in one frame, as when a boat turns. It is only for a client that SailsSmoothly.
//
//uo:server F7
type GroundItems struct{ Items []GroundItem }

func (p *GroundItems) layout(w *wire) {
	counted(w, &p.Items, 2, func(item *GroundItem) {
		w.number(0xF3, 1)
		item.layout(w)
	})
}

// SteerPace is how hard a pilot steers.
type SteerPace uint8

// The paces.
const (
	SteerStop SteerPace = iota
	SteerSlow
	SteerFast
)

// Steer is the mouse of a player who pilots a boat. ClassicUO takes one who wears graphic 0x3E96 on LayerMount for that.
//
//uo:client BF33
type Steer struct {
	Player  uint32
	Heading geo.Direction
	Pace    SteerPace
}

func (p *Steer) layout(w *wire) {
	u32(w, &p.Player)
	w.facing(&p.Heading)
	w.facing(&p.Heading)
	u8(w, &p.Pace)
}
