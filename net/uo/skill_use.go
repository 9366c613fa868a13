package uo

// Arrow points to a tile from the edge of the player's view, or with On false takes the arrow of that serial away.
//
//uo:server BA
type Arrow struct {
	On     bool
	X, Y   int
	Serial uint32
}

func (p *Arrow) layout(w *wire) {
	w.flag(&p.On)
	u16(w, &p.X)
	u16(w, &p.Y)
	if w.v.AtLeast(highSeas) {
		u32(w, &p.Serial)
	}
}

// ArrowClick is a click on an Arrow.
//
//uo:client BF07
type ArrowClick struct{ Right bool }

func (p *ArrowClick) layout(w *wire) { w.flag(&p.Right) }

// UsableSkills tells a browser which skills have a button. It comes before each whole SkillList.
//
//uo:server BF95
type UsableSkills struct{ Skills []int }

func (p *UsableSkills) layout(w *wire) { counted(w, &p.Skills, 1, func(id *int) { u8(w, id) }) }

// Professions tells a browser of the shard's ready-made characters, if it has any, in answer to its BrowserHello.
//
//uo:server BF96
type Professions struct{ Choices []Profession }

// Profession is one of them. A CreateCharacter names it by its ID.
type Profession struct {
	ID          int
	Name, About string
}

func (p *Professions) layout(w *wire) {
	const textMax = 200 // in bytes
	counted(w, &p.Choices, 1, func(choice *Profession) {
		u8(w, &choice.ID)
		w.prefixed(&choice.Name, utf16BE, 1, 1, textMax)
		w.prefixed(&choice.About, utf16BE, 1, 1, textMax)
	})
}
