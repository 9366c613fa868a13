package uo

import "moonstone/engine/geo"

// Click asks for a name, which a Message of type SpeechLabel gives.
//
//uo:client 09
type Click struct{ Serial uint32 }

func (p *Click) layout(w *wire) { u32(w, &p.Serial) }

// Use is a double click, or a request for a mobile's paperdoll.
//
//uo:client 06
type Use struct {
	Serial    uint32
	Paperdoll bool
}

func (p *Use) layout(w *wire) {
	const paperdoll = 0x80000000
	n := w.number(p.Serial|bit(p.Paperdoll, paperdoll), 4)
	store(w, &p.Serial, n&^paperdoll)
	store(w, &p.Paperdoll, n&paperdoll != 0)
}

// CommandKind is what a TextCommand does.
type CommandKind uint8

// The commands.
const (
	CommandUseSkill     CommandKind = 0x24
	CommandCastFromBook CommandKind = 0x27
	CommandOpenBook     CommandKind = 0x43
	CommandCast         CommandKind = 0x56
	CommandOpenDoor     CommandKind = 0x58
	CommandGesture      CommandKind = 0xC7
	CommandVirtue       CommandKind = 0xF4
)

// TextCommand is a macro, with its arguments as text.
//
//uo:client 12
type TextCommand struct {
	Kind CommandKind
	Text string
}

func (p *TextCommand) layout(w *wire) {
	u8(w, &p.Kind)
	w.text(&p.Text, latin1)
}

// CastSpell casts by number, from a book if one is named.
//
//uo:client BF1C
type CastSpell struct {
	Book  uint32
	Spell int
}

func (p *CastSpell) layout(w *wire) {
	if w.number(2-bit(p.Book != 0, 1), 2) == 1 {
		u32(w, &p.Book)
	}
	u16(w, &p.Spell)
}

// TargetIntent is the colour of a cursor.
type TargetIntent uint8

// The intents. TargetCancel takes the cursor away.
const (
	TargetNeutral TargetIntent = iota
	TargetHarmful
	TargetHelpful
	TargetCancel
)

// TargetCursor asks the player to point at an object or, if Location is set, anywhere.
//
//uo:server 6C
type TargetCursor struct {
	Location bool
	ID       uint32
	Intent   TargetIntent
}

func (p *TargetCursor) header(w *wire) {
	w.flag(&p.Location)
	u32(w, &p.ID)
	u8(w, &p.Intent)
}

func (p *TargetCursor) layout(w *wire) {
	p.header(w)
	w.zeros(12)
}

// TargetReply is an object, a static (no serial) or land (no graphic either).
// From 7.0.9.0 the z of a static that is a surface includes its height.
//
//uo:client 6C
type TargetReply struct {
	TargetCursor
	Serial  uint32
	At      geo.Point
	Graphic uint16
}

// Cancelled reports whether the player pointed at nothing.
func (p TargetReply) Cancelled() bool {
	return p.Serial == 0 && p.At.X == Anywhere && p.At.Y == Anywhere
}

func (p *TargetReply) layout(w *wire) {
	p.header(w)
	u32(w, &p.Serial)
	w.point(&p.At, 2)
	u16(w, &p.Graphic)
}
