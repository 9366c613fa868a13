package uo

import "moonstone/engine/geo"

// NextSequence is the number of the step after this one. Only the first step after EnterWorld,
// PlacePlayer or StepRejected is 0.
func NextSequence(sequence uint8) uint8 { return max(sequence+1, 1) }

// Step moves one tile, or only turns if the player faces another way.
//
//uo:client 02
type Step struct {
	Direction geo.Direction
	Running   bool
	Sequence  uint8
}

func (p *Step) layout(w *wire) {
	w.heading(&p.Direction, &p.Running)
	u8(w, &p.Sequence)
	w.zeros(4) // fast-walk key
}

// StepAccepted answers a Step.
//
//uo:server 22
type StepAccepted struct {
	Sequence  uint8
	Notoriety Notoriety
}

func (p *StepAccepted) layout(w *wire) {
	u8(w, &p.Sequence)
	u8(w, &p.Notoriety)
}

// StepRejected puts the player back and restarts the sequence.
//
//uo:server 21
type StepRejected struct {
	Sequence uint8
	At       geo.Point
	Facing   geo.Direction
}

func (p *StepRejected) layout(w *wire) {
	u8(w, &p.Sequence)
	w.tile(&p.At)
	w.facing(&p.Facing)
	w.height(&p.At.Z, 1)
}

// Resync asks for PlacePlayer and everything in view. The client stands still until then.
//
//uo:client 22
type Resync struct{}

func (*Resync) layout(w *wire) { w.zeros(2) }

// PlacePlayer is the only way to move the player. It cancels queued steps and restarts the sequence.
//
//uo:server 20
type PlacePlayer struct {
	Serial    uint32
	Body, Hue uint16
	Flags     MobileFlags
	At        geo.Point
	Facing    geo.Direction
}

func (p *PlacePlayer) layout(w *wire) {
	u32(w, &p.Serial)
	u16(w, &p.Body)
	w.zeros(1)
	u16(w, &p.Hue)
	u8(w, &p.Flags)
	w.tile(&p.At)
	w.zeros(2)
	w.facing(&p.Facing)
	w.height(&p.At.Z, 1)
}

// Pathfind makes the client walk to a point by itself.
//
//uo:server 38
type Pathfind struct{ To geo.Point }

func (p *Pathfind) layout(w *wire) { w.point(&p.To, 2) }
