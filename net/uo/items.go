package uo

import "moonstone/engine/geo"

// Layer is where an item is worn.
type Layer uint8

// The layers that a client treats specially. The rest are clothes, from 0x01 to 0x18.
const (
	LayerHair     Layer = 0x0B
	LayerBeard    Layer = 0x10
	LayerBackpack Layer = 0x15
	LayerMount    Layer = 0x19
	LayerBank     Layer = 0x1D
)

// ItemFlags is how a ground item is drawn and handled.
type ItemFlags uint8

// The flags of an item.
const (
	ItemMovable ItemFlags = 0x20
	ItemHidden  ItemFlags = 0x80
)

// GroundItem shows, moves or changes an item on the ground.
//
//uo:server F3
type GroundItem struct {
	Serial       uint32
	Graphic, Hue uint16
	Amount       int
	At           geo.Point
	Light        uint8 // or a corpse's facing
	Flags        ItemFlags
	Multi        bool
}

func (p *GroundItem) layout(w *wire) {
	w.number(1, 2)
	w.flags(new(bool), &p.Multi)
	u32(w, &p.Serial)
	u16(w, &p.Graphic)
	w.zeros(1)
	u16(w, &p.Amount)
	again := p.Amount
	u16(w, &again)
	w.point(&p.At, 1)
	u8(w, &p.Light)
	u16(w, &p.Hue)
	u8(w, &p.Flags)
	if w.v.AtLeast(highSeas) {
		w.zeros(2)
	}
}

// WornItem puts one item on a mobile.
//
//uo:server 2E
type WornItem struct {
	Worn
	Wearer uint32
}

func (p *WornItem) layout(w *wire) {
	u32(w, &p.Serial)
	u16(w, &p.Graphic)
	w.zeros(1)
	u8(w, &p.Layer)
	u32(w, &p.Wearer)
	u16(w, &p.Hue)
}

// Gumps of OpenContainer that a client treats specially.
const (
	ShopGump      = 0x30
	SpellbookGump = 0xFFFF
)

// OpenContainer shows a container, empty. ContainerContents follows it.
//
//uo:server 24
type OpenContainer struct {
	Serial uint32
	Gump   uint16
}

func (p *OpenContainer) layout(w *wire) {
	u32(w, &p.Serial)
	u16(w, &p.Gump)
	if w.v.AtLeast(highSeas) {
		w.number(bit(p.Gump != ShopGump, 0x7D), 2)
	}
}

// ContainedItem shows, moves or changes an item in a container.
//
//uo:server 25
type ContainedItem struct {
	Serial, Container uint32
	Graphic, Hue      uint16
	Amount, X, Y      int
	Grid              uint8
}

func (p *ContainedItem) layout(w *wire) {
	u32(w, &p.Serial)
	u16(w, &p.Graphic)
	w.zeros(1)
	u16(w, &p.Amount)
	u16(w, &p.X)
	u16(w, &p.Y)
	u8(w, &p.Grid)
	u32(w, &p.Container)
	u16(w, &p.Hue)
}

// ContainerContents replaces what is in the container of its first item.
//
//uo:server 3C
type ContainerContents struct{ Items []ContainedItem }

func (p *ContainerContents) layout(w *wire) {
	counted(w, &p.Items, 2, func(item *ContainedItem) { item.layout(w) })
}

// Lift picks up an item, or part of a stack.
//
//uo:client 07
type Lift struct {
	Serial uint32
	Amount int
}

func (p *Lift) layout(w *wire) {
	u32(w, &p.Serial)
	u16(w, &p.Amount)
}

// LiftRefusal is why an item stays where it is.
type LiftRefusal uint8

// The refusals. The client explains all but the last.
const (
	LiftImmovable LiftRefusal = iota
	LiftTooFar
	LiftOutOfSight
	LiftNotYours
	LiftAlreadyHolding
	LiftSilent
)

// LiftRefused empties the player's hand. The item must then be shown again where it is.
//
//uo:server 27
type LiftRefused struct{ Reason LiftRefusal }

func (p *LiftRefused) layout(w *wire) { u8(w, &p.Reason) }

const (
	// Ground is the Onto of a Drop that is not onto anything.
	Ground = 0xFFFFFFFF
	// Anywhere is the x and y of a Drop that leaves the spot to the server.
	Anywhere = 0xFFFF
)

// Drop puts the lifted item on the Ground or onto a container, a stack or a mobile.
//
//uo:client 08
type Drop struct {
	Serial uint32
	At     geo.Point
	Grid   uint8
	Onto   uint32
}

func (p *Drop) layout(w *wire) {
	u32(w, &p.Serial)
	w.point(&p.At, 1)
	u8(w, &p.Grid)
	u32(w, &p.Onto)
}

// DropAccepted is optional for ClassicUO.
//
//uo:server 29
type DropAccepted struct{}

func (*DropAccepted) layout(*wire) {}

// Equip puts the lifted item on a mobile. The layer is only the client's opinion.
//
//uo:client 13
type Equip struct {
	Serial uint32
	Layer  Layer
	Wearer uint32
}

func (p *Equip) layout(w *wire) {
	u32(w, &p.Serial)
	u8(w, &p.Layer)
	u32(w, &p.Wearer)
}
