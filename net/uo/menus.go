package uo

// ContextMenuRequest asks for an object's menu. It need not be answered.
//
//uo:client BF13
type ContextMenuRequest struct{ Serial uint32 }

func (p *ContextMenuRequest) layout(w *wire) { u32(w, &p.Serial) }

// EntryFlags is how a line of a context menu is drawn.
type EntryFlags uint16

// The flags of an entry.
const (
	EntryDisabled    EntryFlags = 0x01
	EntryArrow       EntryFlags = 0x02
	EntryHighlighted EntryFlags = 0x04
)

// ContextEntry is a line of a context menu.
type ContextEntry struct {
	Cliloc uint32
	Index  int
	Flags  EntryFlags
}

// ContextMenu is always in format 2, which takes any cliloc.
//
//uo:server BF14
type ContextMenu struct {
	Serial  uint32
	Entries []ContextEntry
}

func (p *ContextMenu) layout(w *wire) {
	if w.number(2, 2) != 2 {
		w.bad = true
	}
	u32(w, &p.Serial)
	counted(w, &p.Entries, 1, func(e *ContextEntry) {
		u32(w, &e.Cliloc)
		u16(w, &e.Index)
		u16(w, &e.Flags)
	})
}

// ContextMenuChoice picks an entry by its Index.
//
//uo:client BF15
type ContextMenuChoice struct {
	Serial uint32
	Index  int
}

func (p *ContextMenuChoice) layout(w *wire) {
	u32(w, &p.Serial)
	u16(w, &p.Index)
}

// MenuEntry is a picture or an answer in a Menu.
type MenuEntry struct {
	Graphic, Hue uint16
	Text         string
}

// Menu is a strip of pictures if its first entry has a graphic, and otherwise a question.
//
//uo:server 7C
type Menu struct {
	Serial  uint32
	ID      uint16
	Title   string
	Entries []MenuEntry
}

func (p *Menu) layout(w *wire) {
	u32(w, &p.Serial)
	u16(w, &p.ID)
	w.prefixed(&p.Title, latin1, 1, 1, 0xFF)
	counted(w, &p.Entries, 1, func(e *MenuEntry) {
		u16(w, &e.Graphic)
		u16(w, &e.Hue)
		w.prefixed(&e.Text, latin1, 1, 1, 0xFF)
	})
}

// MenuChoice answers a Menu. Choice counts from 1, and 0 cancels.
//
//uo:client 7D
type MenuChoice struct {
	Serial       uint32
	ID           uint16
	Choice       int
	Graphic, Hue uint16
}

func (p *MenuChoice) layout(w *wire) {
	u32(w, &p.Serial)
	u16(w, &p.ID)
	u16(w, &p.Choice)
	u16(w, &p.Graphic)
	u16(w, &p.Hue)
}
