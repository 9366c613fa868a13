package uo

import "moonstone/engine/geo"

// LandmarkKind is the symbol that a map gives a Landmark.
type LandmarkKind uint8

// The kinds.
const (
	LandmarkTown LandmarkKind = iota
	LandmarkDungeon
	LandmarkGate
	LandmarkHealer
	LandmarkTrade
	LandmarkDock
)

// Landmark is a place that a map marks. Its height is not sent.
type Landmark struct {
	Kind LandmarkKind
	At   geo.Point
	Name string
}

// Landmarks replaces what the browser's maps mark on a facet.
//
//uo:server BF90
type Landmarks struct {
	Facet geo.Facet
	Marks []Landmark
}

func (p *Landmarks) layout(w *wire) {
	const nameMax = 64 // in bytes
	u8(w, &p.Facet)
	counted(w, &p.Marks, 2, func(m *Landmark) {
		u8(w, &m.Kind)
		w.tile(&m.At)
		w.prefixed(&m.Name, utf16BE, 1, 1, nameMax)
	})
}

// OwnCorpses tells a browser where those of its player's corpses lie that still hold something.
//
//uo:server BF91
type OwnCorpses struct{ Corpses []Tracked }

func (p *OwnCorpses) layout(w *wire) {
	counted(w, &p.Corpses, 1, func(c *Tracked) {
		u32(w, &c.Serial)
		w.tile(&c.At.Point)
		u8(w, &c.At.Facet)
	})
}
