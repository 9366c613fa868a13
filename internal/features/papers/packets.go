package papers

import (
	"slices"

	"moonstone/content/extras"
	"moonstone/engine/ecs"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/report"
)

// The packets of a UO client's own windows. No browser gets them, so net/uo has no structs for them.
const (
	mapCommandID, oldMapID, mapID            = 0x56, 0x90, 0xF5
	bookPagesID, oldBookCoverID, bookCoverID = 0x66, 0x93, 0xD4
	hueID                                    = 0x95
)

type bookReport struct {
	report.Essential
	serial        uint32
	title, author string
	pages         [][]string
	writable      bool
}

// mapReport opens a map, or with no opening corrects one that is open.
type mapReport struct {
	report.Essential
	serial   uint32
	opening  *chart
	pins     []pin
	editable bool
}

type hueReport struct {
	report.Essential
	id      uint32
	graphic int
}

func packets(w *feature.World, t *clients.Table) {
	s := feature.Get[*System](w)
	t.Entering.Listen(func(c *clients.Client) { s.online[c.Player()] = !c.IsBrowser() })
	t.Leaving.Listen(func(player ecs.Entity) { delete(s.online, player) })
	clients.Deliver(t, sendBook)
	clients.Deliver(t, sendMap)
	clients.Deliver(t, func(c *clients.Client, r hueReport) { newFrame(hueID, r.id).words(0, r.graphic).send(c) })

	// Each begins with a serial, and waits its turn among the dialogs.
	handle := func(id uint16, handle func(player ecs.Entity, serial uint32, item ecs.Entity, r *reader)) {
		clients.HandleRaw(t, id, func(c *clients.Client, body []byte) {
			player, r := c.Player(), &reader{rest: body}
			serial := uint32(r.number(4))
			item := c.Find(serial)
			s.Desk.Submit(player, func() { handle(player, serial, item, r) })
		})
	}
	handle(hueID, func(player ecs.Entity, id uint32, _ ecs.Entity, r *reader) {
		const hueBits = 0x3FFF
		s.pickHue(player, id, r.number(4)&hueBits)
	})
	handle(bookCoverID, func(player ecs.Entity, _ uint32, book ecs.Entity, r *reader) {
		r.take(4)
		if title, author := r.padded(r.number(2)), r.padded(r.number(2)); !r.short {
			s.retitle(player, book, title, author)
		}
	})
	handle(oldBookCoverID, func(player ecs.Entity, _ uint32, book ecs.Entity, r *reader) {
		r.take(4)
		s.retitle(player, book, r.padded(60), r.padded(30))
	})
	handle(bookPagesID, func(player ecs.Entity, _ uint32, book ecs.Entity, r *reader) {
		if pages := r.pages(); len(pages) > 0 {
			s.writePages(player, book, pages)
		}
	})
	handle(mapCommandID, s.mapCommand)
}

// mapCommand answers only if the client's window would otherwise be wrong.
func (s *System) mapCommand(player ecs.Entity, serial uint32, item ecs.Entity, r *reader) {
	command, index, p := byte(r.number(1)), r.number(1), pin{r.number(2), r.number(2)}
	allowed := command == toggleEditing || s.isEditable(item) || !s.Store.Item.Has(item)
	done := allowed && s.mark(player, item, command, index, p)
	if _, drawn := s.chartOf(item); drawn && (!done || command == toggleEditing) && s.isAtHand(player, item) {
		s.Outbox.To(player, mapReport{serial: serial, pins: s.pinsOf(item), editable: s.isEditable(item)})
	}
}

func sendBook(c *clients.Client, r bookReport) {
	cover := append(newFrame(bookCoverID, r.serial), 1, bit(r.writable)).words(len(r.pages))
	for _, text := range []string{r.title, r.author} {
		text = clean(text, extras.HeadingMax)
		cover = cover.words(len(text) + 1).text(text)
	}
	cover.send(c)

	const pagesAPacket = 24 // of the longest lines, they just fit
	number := 0
	for pages := range slices.Chunk(r.pages, pagesAPacket) {
		f := newFrame(bookPagesID, r.serial).words(len(pages))
		for _, lines := range pages {
			number++
			f = f.words(number, len(lines))
			for _, line := range lines {
				f = f.text(cut(line, lineMax))
			}
		}
		f.send(c)
	}
}

func sendMap(c *clients.Client, r mapReport) {
	const compass = 0x139D
	if m := r.opening; m != nil {
		area := []int{compass, m.x1, m.y1, m.x2, m.y2, m.width, m.height}
		if m.facet == 0 { // which every client knows
			newFrame(oldMapID, r.serial).words(area...).send(c)
		} else {
			newFrame(mapID, r.serial).words(area...).words(m.facet).send(c)
		}
	}
	command := func(command, number byte, p pin) {
		append(newFrame(mapCommandID, r.serial), command, number).words(p.x, p.y).send(c)
	}
	command(clearPins, 0, pin{})
	for _, p := range r.pins {
		command(addPin, 0, p)
	}
	command(showEditing, bit(r.editable), pin{})
}

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}
