package uo

import "moonstone/engine/geo"

// HelpRequest is the Help button.
//
//uo:client 9B
type HelpRequest struct{}

func (*HelpRequest) layout(w *wire) { w.zeros(257) }

// ProfileRequest asks for a mobile's Profile or, with Write set, replaces its text.
//
//uo:client B8
type ProfileRequest struct {
	Write  bool
	Serial uint32
	Text   string
}

func (p *ProfileRequest) layout(w *wire) {
	w.flag(&p.Write)
	if u32(w, &p.Serial); p.Write {
		w.number(1, 2)
		w.prefixed(&p.Text, utf16BE, 2, 2, w.room())
	}
}

// Profile opens the scroll of a mobile. Players can edit the Text of their own.
//
//uo:server B8
type Profile struct {
	Serial              uint32
	Title, Footer, Text string
}

func (p *Profile) layout(w *wire) {
	u32(w, &p.Serial)
	w.text(&p.Title, latin1)
	w.text(&p.Footer, utf16BE)
	w.text(&p.Text, utf16BE)
}

// Rename is a name typed into the bar of a mobile whose Status is Renamable.
//
//uo:client 75
type Rename struct {
	Serial uint32
	Name   string
}

func (p *Rename) layout(w *wire) {
	u32(w, &p.Serial)
	w.padded(&p.Name, nameSize)
}

// NameRequest asks for a MobileName.
//
//uo:client 98
type NameRequest struct{ Serial uint32 }

func (p *NameRequest) layout(w *wire) { u32(w, &p.Serial) }

// MobileName is a name for a client's own labels. It shows nothing by itself.
//
//uo:server 98
type MobileName struct {
	Serial uint32
	Name   string
}

func (p *MobileName) layout(w *wire) {
	u32(w, &p.Serial)
	w.padded(&p.Name, nameSize)
}

// UseOn uses an item and answers its cursor in one, as the bandage macros do.
//
//uo:client BF2C
type UseOn struct{ Item, Target uint32 }

func (p *UseOn) layout(w *wire) {
	u32(w, &p.Item)
	u32(w, &p.Target)
}

// ButtonKind is what a Button asks for.
type ButtonKind uint16

// The buttons. Those of other numbers design a house.
const (
	ButtonAbility    ButtonKind = 0x19
	ButtonLastWeapon ButtonKind = 0x1E
	ButtonGuild      ButtonKind = 0x28
	ButtonQuests     ButtonKind = 0x32
)

// Button is one of the later additions to the client. Of their arguments, only an ability's is read.
//
//uo:client D7
type Button struct {
	Player uint32
	Kind   ButtonKind
	// Ability is the weapon's special move that the player readies, or 0 for none.
	Ability int
}

func (p *Button) layout(w *wire) {
	u32(w, &p.Player)
	if u16(w, &p.Kind); p.Kind == ButtonAbility {
		w.zeros(1)
		u32(w, &p.Ability)
	}
	if !w.reading {
		w.number(0x0A, 1)
	}
}

// ClearAbility puts out the icon of a readied special move.
//
//uo:server BF21
type ClearAbility struct{}

func (*ClearAbility) layout(*wire) {}

// TrackKind is whom a TrackRequest is about.
type TrackKind uint8

// The kinds. Assistant programs use other numbers.
const (
	TrackParty TrackKind = iota
	TrackGuild
)

// TrackRequest is sent four times a second by a client whose world map is open.
//
//uo:client F0
type TrackRequest struct{ Kind TrackKind }

func (p *TrackRequest) layout(w *wire) { u8(w, &p.Kind) }

// Tracked is where a mobile is, but for its height.
type Tracked struct {
	Serial uint32
	At     geo.Place
}

// Guildmate is a member of the guild on the world map.
type Guildmate struct {
	Tracked
	// Health is in percent.
	Health int
}

// PartyPositions answers a TrackRequest: with Members for the party, or with OfGuild and Guildmates.
//
//uo:server F0
type PartyPositions struct {
	Members    []Tracked
	OfGuild    bool
	Guildmates []Guildmate
}

func (p *Tracked) fields(w *wire) {
	u32(w, &p.Serial)
	w.tile(&p.At.Point)
	u8(w, &p.At.Facet)
}

func (p *PartyPositions) layout(w *wire) {
	if store(w, &p.OfGuild, w.number(1+bit(p.OfGuild, 1), 1) == 2); !p.OfGuild {
		terminated(w, &p.Members, 4, func(m *Tracked) { m.fields(w) })
		return
	}
	w.number(1, 1) // positions follow
	terminated(w, &p.Guildmates, 4, func(m *Guildmate) {
		m.fields(w)
		u8(w, &m.Health)
	})
}
