package magic

import (
	"iter"
	"strconv"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/carry"
	"moonstone/systems/report"
	"moonstone/systems/use"
)

const (
	bookGraphic, inscribeSound = 0x0EFA, 0x249
	// pagesKey is the prop of a book's spells. It is text, as a Lua number holds only 53 of the 64 bits.
	pagesKey = "spellbook.spells"
)

// The client's texts.
const alreadyInBook, bookNotAtHand = 500179, 500207

// Pages is a set of spells, with spell 1 in its lowest bit.
type Pages uint64

// Has reports whether a spell is among them.
func (p Pages) Has(spell *template.Spell) bool { return p>>(spell.Number-1)&1 != 0 }

// Numbers lists them, rising.
func (p Pages) Numbers() iter.Seq[int] {
	return func(yield func(int) bool) {
		for n := range 64 {
			if p>>n&1 != 0 && !yield(n+1) {
				return
			}
		}
	}
}

// bookReport opens a spellbook or, if it is not Opening, only shows what one has now.
type bookReport struct {
	report.Essential
	book    ecs.Entity
	opening bool
}

// IsBook reports whether e is a spellbook. Workers may ask, as they may PagesOf.
func (s *System) IsBook(e ecs.Entity) bool {
	item := s.Store.Item.Get(e)
	return item != nil && item.Graphic == bookGraphic && len(s.Spells().All) > 0
}

// PagesOf is the spells of a book: its own, or else its template's.
func (s *System) PagesOf(book ecs.Entity) Pages {
	text := ""
	switch own := s.Props.Get(book, pagesKey).(type) {
	case string:
		text = own
	case float64:
		text = strconv.FormatFloat(own, 'f', 0, 64)
	default:
		if t := s.Kinds.Item(book); t != nil {
			text = t.Tags[template.SpellsTag]
		}
	}
	mask, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0
	}
	return Pages(mask)
}

// Add writes a spell into a book. It reports false if it is there already, or the props are full.
func (s *System) Add(book ecs.Entity, spell *template.Spell) bool {
	pages := s.PagesOf(book)
	if pages.Has(spell) || !s.Props.Set(book, pagesKey, strconv.FormatUint(uint64(pages)|1<<(spell.Number-1), 10)) {
		return false
	}
	if holder := s.Inventory.Holder(book); s.isAtHand(holder, book) {
		s.Outbox.To(holder, bookReport{book: book})
	} else {
		s.Inventory.Restyle(book)
	}
	return true
}

// isAtHand reports whether a mobile wears a book, or has it directly in the backpack.
func (s *System) isAtHand(e, book ecs.Entity) bool {
	parent := s.Inventory.Parent(book)
	return s.Store.Mobile.Has(e) && !parent.IsZero() && !s.Store.Held.Has(book) && (parent == e || parent == s.Inventory.Worn(e, template.LayerBackpack))
}

// FindBook is the first book at hand that has a spell, or with nil any book, the worn ones first.
func (s *System) FindBook(e ecs.Entity, spell *template.Spell) ecs.Entity {
	for _, parent := range [...]ecs.Entity{e, s.Inventory.Worn(e, template.LayerBackpack)} {
		for _, item := range s.Inventory.Contents(parent) {
			if s.IsBook(item) && s.isAtHand(e, item) && (spell == nil || s.PagesOf(item).Has(spell)) {
				return item
			}
		}
	}
	return ecs.Entity{}
}

// OpenBook shows a player a book that is at hand, and otherwise says that it must be.
func (s *System) OpenBook(player, book ecs.Entity) bool {
	if !s.IsBook(book) || !s.isAtHand(player, book) {
		s.tell(player, bookNotAtHand)
		return false
	}
	s.Outbox.To(player, bookReport{book: book, opening: true})
	return true
}

// OnScroll is the spell on an item, or nil if it is no scroll.
func (s *System) OnScroll(e ecs.Entity) *template.Spell {
	if item := s.Store.Item.Get(e); item != nil {
		return s.Spells().OnScroll(item.Graphic)
	}
	return nil
}

// useItem answers a double click on a book or a scroll.
func (s *System) useItem(click use.Click) bool {
	switch {
	case s.IsBook(click.On):
		s.OpenBook(click.Player, click.On)
	case s.OnScroll(click.On) != nil:
		s.CastScroll(click.Player, click.On, nil)
	default:
		return false
	}
	return true
}

// inscribe copies one of the scrolls that a player drops on a book into it.
func (s *System) inscribe(drop carry.Drop) bool {
	spell, book := s.OnScroll(drop.Item), drop.Onto
	if spell == nil || !s.IsBook(book) {
		return false
	}
	switch {
	case s.Inventory.Holder(book) != drop.Player:
		s.tell(drop.Player, bookNotAtHand)
	case s.PagesOf(book).Has(spell):
		s.tell(drop.Player, alreadyInBook)
	case len(s.Inventory.Contents(drop.Item)) == 0 && s.Add(book, spell):
		s.Factory.Consume(drop.Item, 1)
		s.Speech.PlaySound(s.placeOf(drop.Player), inscribeSound)
	}
	return true
}
