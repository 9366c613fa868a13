package uo

// QueryKind is what a Query wants.
type QueryKind uint8

// The queries.
const (
	QueryStatus QueryKind = 4
	QuerySkills QueryKind = 5
)

// Query asks for a Status or a SkillList.
//
//uo:client 34
type Query struct {
	Kind   QueryKind
	Serial uint32
}

func (p *Query) layout(w *wire) {
	w.number(filler, 4)
	u8(w, &p.Kind)
	u32(w, &p.Serial)
}

// Gauge is a vital and its maximum.
type Gauge struct{ Current, Max int }

func (g *Gauge) currentFirst(w *wire) {
	u16(w, &g.Current)
	u16(w, &g.Max)
}

func (g *Gauge) maxFirst(w *wire) {
	u16(w, &g.Max)
	u16(w, &g.Current)
}

// Status is a mobile's bar. The fields after Full are sent only when it is set, which is for the
// player, as type 5, which every supported client reads.
//
//uo:server 11
type Status struct {
	Serial    uint32
	Name      string
	Hits      Gauge
	Renamable bool
	Full      bool

	Female                            bool
	Strength, Dexterity, Intelligence int
	Stamina, Mana                     Gauge
	Gold, Armour, Weight, MaxWeight   int
	Race                              Race
	StatCap, Followers, MaxFollowers  int
	Fire, Cold, Poison, Energy, Luck  int
	MinDamage, MaxDamage, Tithing     int
}

func (p *Status) layout(w *wire) {
	u32(w, &p.Serial)
	w.padded(&p.Name, nameSize)
	p.Hits.currentFirst(w)
	w.flag(&p.Renamable)
	kind := w.number(bit(p.Full, 5), 1)
	if store(w, &p.Full, kind > 0); !p.Full {
		return
	}
	w.flag(&p.Female)
	u16(w, &p.Strength)
	u16(w, &p.Dexterity)
	u16(w, &p.Intelligence)
	p.Stamina.currentFirst(w)
	p.Mana.currentFirst(w)
	u32(w, &p.Gold)
	u16(w, &p.Armour)
	u16(w, &p.Weight)
	if kind >= 5 {
		u16(w, &p.MaxWeight)
		u8(w, &p.Race)
	}
	if kind >= 3 {
		u16(w, &p.StatCap)
		u8(w, &p.Followers)
		u8(w, &p.MaxFollowers)
	}
	if kind >= 4 {
		for _, field := range [...]*int{&p.Fire, &p.Cold, &p.Poison, &p.Energy, &p.Luck, &p.MinDamage, &p.MaxDamage} {
			u16(w, field)
		}
		u32(w, &p.Tithing)
	}
}

// VitalKind is which gauge a Vital holds.
type VitalKind uint8

// The vitals, in the order of their packets.
const (
	Hits VitalKind = iota
	Mana
	Stamina
)

// Vital updates one gauge.
//
//uo:server A1 A2 A3
type Vital struct {
	Serial uint32
	Kind   VitalKind
	Gauge
}

func (p *Vital) opcode(Version) opcode { return 0xA1 + opcode(min(p.Kind, Stamina)) }

func (p *Vital) layout(w *wire) {
	store(w, &p.Kind, VitalKind(w.op-0xA1))
	u32(w, &p.Serial)
	p.maxFirst(w)
}

// Vitals updates all three gauges.
//
//uo:server 2D
type Vitals struct {
	Serial              uint32
	Hits, Mana, Stamina Gauge
}

func (p *Vitals) layout(w *wire) {
	u32(w, &p.Serial)
	p.Hits.maxFirst(w)
	p.Mana.maxFirst(w)
	p.Stamina.maxFirst(w)
}

// Lock is which way a skill or a stat may change.
type Lock uint8

// The locks.
const (
	LockUp Lock = iota
	LockDown
	Locked
)

// Skill has values in tenths. Its ID counts from 0, whatever the packet does.
type Skill struct {
	ID, Value, Base, Cap int
	Lock                 Lock
}

// SkillList is all of the player's skills or, with Update set, the one that changed.
//
//uo:server 3A
type SkillList struct {
	Skills []Skill
	Update bool
}

func (p *SkillList) layout(w *wire) {
	const all, one, allUncapped, oneUncapped = 0x02, 0xDF, 0x00, 0xFF
	kind := w.number(max(all, bit(p.Update, one)), 1)
	store(w, &p.Update, kind == one || kind == oneUncapped)
	firstID := int(bit(!p.Update, 1))
	terminated(w, &p.Skills, 2*firstID, func(s *Skill) {
		store(w, &s.ID, int(w.number(uint32(s.ID+firstID), 2))-firstID)
		u16(w, &s.Value)
		u16(w, &s.Base)
		u8(w, &s.Lock)
		if kind != allUncapped && kind != oneUncapped {
			u16(w, &s.Cap)
		}
	})
}

// SetSkillLock is the player's wish for a skill, counted from 0.
//
//uo:client 3A
type SetSkillLock struct {
	Skill int
	Lock  Lock
}

func (p *SetSkillLock) layout(w *wire) {
	u16(w, &p.Skill)
	u8(w, &p.Lock)
}

// SetStatLock is the player's wish for strength (0), dexterity (1) or intelligence (2).
//
//uo:client BF1A
type SetStatLock struct {
	Stat int
	Lock Lock
}

func (p *SetStatLock) layout(w *wire) {
	u8(w, &p.Stat)
	u8(w, &p.Lock)
}

// StatLocks shows the locks on the player's stats.
//
//uo:server BF19
type StatLocks struct {
	Serial                            uint32
	Strength, Dexterity, Intelligence Lock
}

func (p *StatLocks) layout(w *wire) {
	w.number(2, 1)
	u32(w, &p.Serial)
	w.zeros(1)
	locks := Lock(w.number(uint32(p.Strength&3<<4|p.Dexterity&3<<2|p.Intelligence&3), 1))
	store(w, &p.Strength, locks>>4&3)
	store(w, &p.Dexterity, locks>>2&3)
	store(w, &p.Intelligence, locks&3)
}
