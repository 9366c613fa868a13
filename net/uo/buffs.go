package uo

// Buff puts an icon in the player's buff window, in place of the same icon, or takes it away.
//
//uo:server DF
type Buff struct {
	Serial uint32
	Icon   uint16
	On     bool
	// The rest is sent only with On.
	Seconds int // 0 for no countdown
	Title   uint32
	Args    string // of the title, which is a cliloc
}

func (p *Buff) layout(w *wire) {
	u32(w, &p.Serial)
	u16(w, &p.Icon)
	w.zeros(1)
	w.flag(&p.On)
	if !p.On {
		return
	}
	w.zeros(4)
	w.number(uint32(p.Icon), 2)
	w.number(1, 2)
	w.zeros(4)
	u16(w, &p.Seconds)
	w.zeros(3)
	u32(w, &p.Title)
	w.zeros(8) // two more clilocs
	w.number(1, 2)
	w.zeros(2)
	w.number('\t', 1)
	w.zeros(1)
	w.text(&p.Args, utf16LE)
	w.number(1, 2)
	w.zeros(2)
}
