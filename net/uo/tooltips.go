package uo

// maxTooltipArgs is in bytes. Longer arguments crash the official client.
const maxTooltipArgs = 2 * 504

// TooltipRevision makes the client ask for a tooltip unless it has this revision.
//
//uo:server DC
type TooltipRevision struct{ Serial, Revision uint32 }

func (p *TooltipRevision) layout(w *wire) {
	u32(w, &p.Serial)
	u32(w, &p.Revision)
}

// TooltipRequest asks for tooltips. Only the size of the packet limits how many.
//
//uo:client D6 BF10
type TooltipRequest struct{ Serials []uint32 }

func (*TooltipRequest) opcode(Version) opcode { return 0xD6 }

func (p *TooltipRequest) layout(w *wire) {
	terminated(w, &p.Serials, 0, func(serial *uint32) { u32(w, serial) })
}

// TooltipLine is a cliloc and its arguments, which are cut at 504 characters.
type TooltipLine struct {
	Cliloc uint32
	Args   string
}

// Tooltip describes an object. The first line is its name. Lines with cliloc 0 are left out.
//
//uo:server D6
type Tooltip struct {
	Serial, Revision uint32
	Lines            []TooltipLine
}

func (p *Tooltip) layout(w *wire) {
	w.number(1, 2)
	u32(w, &p.Serial)
	w.zeros(2)
	u32(w, &p.Revision)
	terminated(w, &p.Lines, 4, func(line *TooltipLine) {
		if w.reading || line.Cliloc != 0 {
			u32(w, &line.Cliloc)
			w.prefixed(&line.Args, utf16LE, 2, 1, maxTooltipArgs)
		}
	})
}
