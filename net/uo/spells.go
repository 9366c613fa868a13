package uo

// SpellList tells a browser what a UO client has built in: the shard's spells. It comes before each spellbook that opens.
//
//uo:server BF94
type SpellList struct{ Spells []ListedSpell }

// ListedSpell is a page of a spellbook.
type ListedSpell struct {
	Number, Circle, Mana int
	Name, Mantra         string
	Harmful              bool
	Reagents             []ListedReagent
}

// ListedReagent is so many items with a graphic.
type ListedReagent struct {
	Graphic uint16
	Amount  int
	Name    string
}

func (p *SpellList) layout(w *wire) {
	const textMax = 128 // in bytes
	counted(w, &p.Spells, 1, func(s *ListedSpell) {
		u8(w, &s.Number)
		u8(w, &s.Circle)
		u16(w, &s.Mana)
		w.flag(&s.Harmful)
		w.prefixed(&s.Name, utf16BE, 1, 1, textMax)
		w.prefixed(&s.Mantra, utf16BE, 1, 1, textMax)
		counted(w, &s.Reagents, 1, func(r *ListedReagent) {
			u16(w, &r.Graphic)
			u16(w, &r.Amount)
			w.prefixed(&r.Name, utf16BE, 1, 1, textMax/2)
		})
	})
}
