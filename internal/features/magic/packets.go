package magic

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

// firstPageSerial stands for spell 1 in every book, and each later spell has the serial before.
const firstPageSerial = 0x7FFFFFFF

// packets intercepts, so that a shard with no spells is left to say that it has none.
func packets(w *feature.World, t *clients.Table) {
	s := feature.Get[*System](w)
	clients.Intercept(t, func(c *clients.Client, p uo.CastSpell) bool { return s.request(c, p.Spell) })
	clients.Intercept(t, func(c *clients.Client, p uo.TextCommand) bool {
		switch p.Kind {
		case uo.CommandCast, uo.CommandCastFromBook:
			return s.request(c, firstNumber(p.Text))
		case uo.CommandOpenBook:
			return s.requestBook(c, p.Text)
		default:
			return false
		}
	})
	clients.Deliver(t, s.showBook)
	t.Leaving.Listen(func(player ecs.Entity) { s.Cancel(player) })
	t.Tooltips.Listen(func(tip *clients.Tooltip) {
		if s.IsBook(tip.Of) {
			tip.Add(fmt.Sprintf("Spells: %d", bits.OnesCount64(uint64(s.PagesOf(tip.Of)))))
		}
	})
}

// firstNumber is 0 for a text that does not begin with one.
func firstNumber(text string) int {
	first, _, _ := strings.Cut(text, " ")
	n, _ := strconv.Atoi(first)
	return n
}

// request pays no heed to the book that a client names: any at hand will do.
func (s *System) request(c *clients.Client, number int) (handled bool) {
	if handled = len(s.Spells().All) > 0; handled {
		s.Cast(c.Player(), s.Spells().Numbered(number), nil)
	}
	return handled
}

// requestBook takes the school of magic as a digit or as a byte, for clients differ. Magery is 1.
func (s *System) requestBook(c *clients.Client, school string) (handled bool) {
	switch {
	case len(s.Spells().All) == 0:
		return false
	case school != "" && school != "1" && school != "\x01":
		c.Tell("This shard has no magic but Magery.")
	default:
		s.OpenBook(c.Player(), s.FindBook(c.Player(), nil))
	}
	return true
}

func (s *System) showBook(c *clients.Client, r bookReport) {
	if !s.IsBook(r.book) || !s.isAtHand(c.Player(), r.book) {
		return
	}
	serial := c.SerialOf(r.book)
	if r.opening {
		if c.IsBrowser() {
			clients.Send(c, s.spellList())
		}
		if s.Inventory.Layer(r.book) == template.LayerNone { // a macro may open one that the client has yet to see
			clients.Send(c, c.ContainedItem(r.book))
		}
		clients.Send(c, uo.OpenContainer{Serial: serial, Gump: uo.SpellbookGump})
	}
	var contents uo.ContainerContents
	for n := range s.PagesOf(r.book).Numbers() {
		contents.Items = append(contents.Items, uo.ContainedItem{Serial: uint32(firstPageSerial - (n - 1)), Container: serial, Amount: n})
	}
	clients.Send(c, contents)
	c.AnnounceTooltip(r.book)
}

func (s *System) spellList() (list uo.SpellList) {
	for _, spell := range s.Spells().All {
		listed := uo.ListedSpell{Number: spell.Number, Circle: spell.Circle, Mana: spell.Cost.Mana, Name: spell.Name, Mantra: spell.Mantra, Harmful: spell.Harmful}
		for _, reagent := range spell.Reagents {
			listed.Reagents = append(listed.Reagents, uo.ListedReagent{Graphic: uint16(reagent.Item.Graphic), Amount: reagent.Amount, Name: s.Kinds.NameOf(reagent.Item)})
		}
		list.Spells = append(list.Spells, listed)
	}
	return list
}
