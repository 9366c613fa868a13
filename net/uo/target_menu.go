package uo

import "moonstone/engine/geo"

// TargetMenuRequest asks for the browser's target menu of what is under its pointer.
//
//uo:client BF88
type TargetMenuRequest struct {
	// Epoch counts the browser's requests. Every later packet about the menu repeats it.
	Epoch uint32
	// Serial is 0 for land, a static or a Miss. The x and y of At wrap round below 0.
	Serial  uint32
	At      geo.Point
	Graphic uint16
	Miss    bool
	// ScreenX and ScreenY are in 65,535ths of the window.
	ScreenX, ScreenY uint16
}

func (p *TargetMenuRequest) layout(w *wire) {
	u32(w, &p.Epoch)
	u32(w, &p.Serial)
	w.point(&p.At, 1)
	u16(w, &p.Graphic)
	w.flag(&p.Miss)
	u16(w, &p.ScreenX)
	u16(w, &p.ScreenY)
}

// TargetRow is a line of a TargetMenu. It shows its Label, or its Cliloc if it has none.
type TargetRow struct {
	Token, Cliloc                   uint32
	Label, Description, Group, Icon string
	Grey, Danger                    bool
}

// TargetMenu answers a TargetMenuRequest.
//
//uo:server BF88
type TargetMenu struct {
	Epoch uint32
	Rows  []TargetRow
}

// rowTextMax is the most bytes of any text of a row.
const rowTextMax = 1024

func (p *TargetMenu) layout(w *wire) {
	u32(w, &p.Epoch)
	counted(w, &p.Rows, 1, func(r *TargetRow) {
		u32(w, &r.Token)
		u32(w, &r.Cliloc)
		w.flag(&r.Grey)
		w.flag(&r.Danger)
		for _, text := range [...]*string{&r.Label, &r.Description, &r.Group, &r.Icon} {
			w.prefixed(text, utf16BE, 2, 1, rowTextMax)
		}
	})
}

// TargetMenuChoice chooses a row.
//
//uo:client BF89
type TargetMenuChoice struct{ Epoch, Token uint32 }

func (p *TargetMenuChoice) layout(w *wire) {
	u32(w, &p.Epoch)
	u32(w, &p.Token)
}

// TargetMenuClosed says that a target menu has closed, or will not open, and why.
//
//uo:both BF8A
type TargetMenuClosed struct {
	Epoch  uint32
	Reason string
}

func (p *TargetMenuClosed) layout(w *wire) {
	u32(w, &p.Epoch)
	w.text(&p.Reason, latin1)
}
