package uo

import "moonstone/engine/geo"

// FeatureFlags are the expansions that a client may use.
type FeatureFlags uint32

// The features. Elves need FeatureML, gargoyles FeatureSA.
const (
	FeatureT2A         FeatureFlags = 0x01
	FeatureRenaissance FeatureFlags = 0x02
	FeatureThirdDawn   FeatureFlags = 0x04
	FeatureLBR         FeatureFlags = 0x08
	FeatureAoS         FeatureFlags = 0x10
	FeatureSixthSlot   FeatureFlags = 0x20
	FeatureSE          FeatureFlags = 0x40
	FeatureML          FeatureFlags = 0x80
	FeatureSeventhSlot FeatureFlags = 0x1000
	FeatureLiveAccount FeatureFlags = 0x8000
	FeatureSA          FeatureFlags = 0x10000
	FeatureHS          FeatureFlags = 0x20000
)

// Features goes directly before the CharacterList.
//
//uo:server B9
type Features struct{ Flags FeatureFlags }

func (p *Features) layout(w *wire) { u32(w, &p.Flags) }

// ListFlags are the options that a CharacterList turns on.
type ListFlags uint32

// The options. The sixth and seventh slots need their feature too.
const (
	ListLogoutHandshake ListFlags = 0x02
	ListOneSlot         ListFlags = 0x04
	ListContextMenus    ListFlags = 0x08
	ListSlotLimit       ListFlags = 0x10
	ListTooltips        ListFlags = 0x20
	ListSixSlots        ListFlags = 0x40
	ListSamuraiNinja    ListFlags = 0x80
	ListElves           ListFlags = 0x100
	ListClientType      ListFlags = 0x400
	ListSevenSlots      ListFlags = 0x1000
)

// City is a place to start. Clients before 7.0.13.0 get only the index and the names.
type City struct {
	Index          int
	Town, Building string
	At             geo.Point
	Facet          geo.Facet
	Description    uint32 // a cliloc
}

// CharacterList answers GameLogin. It needs 1, 5, 6 or 7 names, empty for a free slot, and a city.
//
//uo:server A9
type CharacterList struct {
	Names  []string
	Cities []City
	Flags  ListFlags
}

func (p *CharacterList) layout(w *wire) {
	long, size := w.v.AtLeast(longCities), 31
	if long {
		size = 32
	}
	w.slots(&p.Names)
	counted(w, &p.Cities, 1, func(c *City) {
		u8(w, &c.Index)
		w.padded(&c.Town, size)
		w.padded(&c.Building, size)
		if long {
			u32(w, &c.At.X)
			u32(w, &c.At.Y)
			w.height(&c.At.Z, 4)
			u32(w, &c.Facet)
			u32(w, &c.Description)
			w.zeros(4)
		}
	})
	u32(w, &p.Flags)
	if long {
		w.number(0xFFFF, 2)
	}
}

func (w *wire) slots(names *[]string) {
	counted(w, names, 1, func(name *string) {
		w.padded(name, nameSize)
		w.zeros(nameSize)
	})
}

// filler is what clients put in the unused first field of some packets.
const filler = 0xEDEDEDED

// PlayCharacter enters the world. The slot decides, not the name.
//
//uo:client 5D
type PlayCharacter struct {
	Name string
	Slot int
}

func (p *PlayCharacter) layout(w *wire) {
	w.number(filler, 4)
	w.padded(&p.Name, nameSize)
	w.zeros(30)
	u32(w, &p.Slot)
	w.zeros(4)
}

// Race is numbered as in Status.
type Race uint8

// The races.
const (
	Human Race = 1 + iota
	Elf
	Gargoyle
)

// StartingSkill is a skill chosen for a new character, in whole points.
type StartingSkill struct{ ID, Points int }

// CreateCharacter makes a character and enters the world. Only Race is sure to be valid.
// Clients before 7.0.16.0 send three skills; the Enhanced Client sends no city or trouser hue.
//
//uo:client 00 F8 8D
type CreateCharacter struct {
	Name                              string
	Slot, City, Profession            int
	Female                            bool
	Race                              Race
	Strength, Dexterity, Intelligence int
	Skills                            [4]StartingSkill
	SkinHue, Hair, HairHue            uint16
	Beard, BeardHue                   uint16
	ShirtHue, TrouserHue              uint16
}

func (*CreateCharacter) opcode(v Version) opcode {
	switch {
	case v.Enhanced():
		return 0x8D
	case v.AtLeast(fourSkills):
		return 0xF8
	}
	return 0x00
}

func (p *CreateCharacter) layout(w *wire) {
	if w.op == 0x8D {
		p.enhancedLayout(w)
		return
	}
	w.number(filler, 4)
	w.number(0xFFFFFFFF, 4)
	w.zeros(1)
	w.padded(&p.Name, nameSize)
	w.zeros(14)
	u8(w, &p.Profession)
	w.zeros(15)
	kind := w.number(uint32(max(p.Race, Human))*2|bit(p.Female, 1), 1)
	store(w, &p.Female, kind&1 == 1)
	p.setRace(w, kind/2)
	p.stats(w)
	if w.op == 0xF8 {
		p.skills(w, 4)
	} else {
		p.skills(w, 3)
	}
	u16(w, &p.SkinHue)
	u16(w, &p.Hair)
	u16(w, &p.HairHue)
	u16(w, &p.Beard)
	u16(w, &p.BeardHue)
	w.zeros(1)
	u8(w, &p.City)
	u32(w, &p.Slot)
	w.zeros(4)
	u16(w, &p.ShirtHue)
	u16(w, &p.TrouserHue)
}

func (p *CreateCharacter) enhancedLayout(w *wire) {
	w.number(filler, 4)
	u32(w, &p.Slot)
	w.padded(&p.Name, nameSize)
	w.zeros(30)
	u8(w, &p.Profession)
	w.zeros(1)
	w.flag(&p.Female)
	p.setRace(w, w.number(uint32(max(p.Race, Human)), 1))
	p.stats(w)
	u16(w, &p.SkinHue)
	w.zeros(8)
	p.skills(w, 4)
	w.zeros(26)
	u16(w, &p.HairHue)
	u16(w, &p.Hair)
	w.zeros(6)
	u16(w, &p.ShirtHue)
	w.zeros(8)
	u16(w, &p.BeardHue)
	u16(w, &p.Beard)
}

func (p *CreateCharacter) setRace(w *wire, n uint32) {
	race := Race(n)
	if race != Elf && race != Gargoyle {
		race = Human
	}
	store(w, &p.Race, race)
}

func (p *CreateCharacter) stats(w *wire) {
	u8(w, &p.Strength)
	u8(w, &p.Dexterity)
	u8(w, &p.Intelligence)
}

func (p *CreateCharacter) skills(w *wire, count int) {
	for i := range count {
		u8(w, &p.Skills[i].ID)
		u8(w, &p.Skills[i].Points)
	}
}

// DeleteCharacter is answered with CharacterListUpdate or DeleteRefused.
//
//uo:client 83
type DeleteCharacter struct{ Slot int }

func (p *DeleteCharacter) layout(w *wire) {
	w.zeros(nameSize)
	u32(w, &p.Slot)
	w.zeros(4)
}

// CharacterListUpdate is the slots after a deletion.
//
//uo:server 86
type CharacterListUpdate struct{ Names []string }

func (p *CharacterListUpdate) layout(w *wire) { w.slots(&p.Names) }

// DeleteRefusal is why a character was not deleted.
type DeleteRefusal uint8

// The refusals that a client can explain.
const (
	DeleteWrongPassword DeleteRefusal = iota
	DeleteNoCharacter
	DeleteBeingPlayed
	DeleteTooYoung
	DeleteQueued
	DeleteBadRequest
)

// DeleteRefused answers DeleteCharacter.
//
//uo:server 85
type DeleteRefused struct{ Reason DeleteRefusal }

func (p *DeleteRefused) layout(w *wire) { u8(w, &p.Reason) }

// NoticeKind is one of the client's own warnings.
type NoticeKind uint8

// The warnings.
const (
	NoticeNoCharacter      NoticeKind = 1
	NoticeCharacterExists  NoticeKind = 2
	NoticeCharacterInWorld NoticeKind = 5
	NoticeSyncError        NoticeKind = 6
	NoticeIdle             NoticeKind = 7
)

// Notice shows a warning, for instance to refuse PlayCharacter.
//
//uo:server 53
type Notice struct{ Kind NoticeKind }

func (p *Notice) layout(w *wire) { u8(w, &p.Kind) }
