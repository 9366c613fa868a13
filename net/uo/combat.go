package uo

// Attack picks a mobile to fight.
//
//uo:client 05
type Attack struct{ Serial uint32 }

func (p *Attack) layout(w *wire) { u32(w, &p.Serial) }

// Opponent is whom the player fights, or 0 for nobody.
//
//uo:server AA
type Opponent struct{ Serial uint32 }

func (p *Opponent) layout(w *wire) { u32(w, &p.Serial) }

// Swing is a blow aimed by or at the player.
//
//uo:server 2F
type Swing struct{ Attacker, Defender uint32 }

func (p *Swing) layout(w *wire) {
	w.zeros(1)
	u32(w, &p.Attacker)
	u32(w, &p.Defender)
}

// Damage shows a number over a mobile.
//
//uo:server 0B
type Damage struct {
	Serial uint32
	Amount int
}

func (p *Damage) layout(w *wire) {
	u32(w, &p.Serial)
	u16(w, &p.Amount)
}

// Death makes a mobile fall and become a corpse. It must come before the mobile's Remove.
//
//uo:server AF
type Death struct{ Victim, Corpse uint32 }

func (p *Death) layout(w *wire) {
	u32(w, &p.Victim)
	u32(w, &p.Corpse)
	w.zeros(4)
}

// Garment is an item that a corpse wears.
type Garment struct {
	Layer  Layer
	Serial uint32
}

// CorpseDress says which of a corpse's contents it wears. They must also come in a ContainerContents.
//
//uo:server 89
type CorpseDress struct {
	Corpse   uint32
	Garments []Garment
}

func (p *CorpseDress) layout(w *wire) {
	u32(w, &p.Corpse)
	terminated(w, &p.Garments, 1, func(g *Garment) {
		store(w, &g.Layer, Layer(w.number(uint32(g.Layer)+1, 1)-1))
		u32(w, &g.Serial)
	})
}
