package papers

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"moonstone/components"
	"moonstone/content/extras"
	"moonstone/engine/ecs"
	"moonstone/internal/version"
	"moonstone/systems/factory"
	"moonstone/systems/use"
)

// A book's props.
const (
	templateProp, titleProp, authorProp, contentProp = "book.template", "book.title", "book.author", "book.content"
	// pagesProp is on a book that can be written in, parchmentProp on a scroll, and claimedProp on one without its attachments.
	pagesProp, parchmentProp, claimedProp = "book.pages", "book.parchment", "book.claimed"
)

var errTooLong = errors.New("the values make the text too long")

// BuiltIns is the values of extras.BuiltIns for a reader.
func (s *System) BuiltIns(player ecs.Entity) map[string]string {
	return map[string]string{
		"player_name": s.Kinds.Name(player), "server_name": s.shardName, "realm_name": s.shardName,
		"version": version.Commit(), "codename": "", "users_online": strconv.Itoa(len(s.online)),
	}
}

// compose fills in a book's variables, each of which must have a value.
func (s *System) compose(b *extras.Book, player ecs.Entity, values map[string]string) (text extras.Text, err error) {
	if given, wanted := slices.Sorted(maps.Keys(values)), slices.Compact(slices.Sorted(slices.Values(b.Variables))); !slices.Equal(given, wanted) {
		return text, fmt.Errorf("the book %q takes the values %q, not %.40q", b.ID, wanted, given)
	}
	all := s.BuiltIns(player)
	for name, value := range values {
		if all[name] = value; len(value)*strings.Count(b.Title+b.Author+b.Content, name) > 16*extras.ContentMax {
			return text, errTooLong
		}
	}
	text = extras.Text{
		Title: clean(extras.Fill(b.Title, all), extras.HeadingMax), Author: clean(extras.Fill(b.Author, all), extras.HeadingMax),
		Content: strings.ReplaceAll(strings.ToValidUTF8(extras.Fill(b.Content, all), ""), pageBreak, " "),
	}
	if utf8.RuneCountInString(text.Content) > extras.ContentMax {
		return text, errTooLong
	}
	return text, nil
}

// inscribe reports false if the props are full.
func (s *System) inscribe(item ecs.Entity, b *extras.Book, text extras.Text) bool {
	var pages, parchment any
	if b.Writable {
		pages = float64(b.Pages)
	} else if b.Item == extras.ScrollID {
		parchment = true
	}
	if !s.Props.Set(item, contentProp, text.Content) {
		return false
	}
	s.Props.Set(item, templateProp, b.ID)
	s.Props.Set(item, pagesProp, pages)
	s.Props.Set(item, parchmentProp, parchment)
	s.setHeading(item, text.Title, text.Author)
	return true
}

func (s *System) setHeading(book ecs.Entity, title, author string) {
	s.Props.Set(book, titleProp, title)
	s.Props.Set(book, authorProp, author)
	if title != "" {
		s.Store.Name.Set(book, components.Name(title))
	} else {
		s.Store.Name.Remove(book)
	}
	s.Inventory.Restyle(book)
}

// give makes a book in a player's backpack, or gives the zero Entity if it has no room.
func (s *System) give(player ecs.Entity, b *extras.Book, text extras.Text) (book ecs.Entity) {
	t := s.Kinds.Catalog().Item(b.Item)
	if t == nil {
		return book
	}
	pile, gift := t.Roll(&s.Scripts.Dice), s.Factory.Transfer()
	pile.Amount = 1
	parcel := gift.Create(pile, s.Factory.Backpack(player))
	if gift.Commit() != factory.Done {
		return book
	}
	if book = parcel.Items[0]; b.Graphic != 0 {
		s.Store.Item.Edit(book).Graphic = uint16(b.Graphic)
	}
	if !s.inscribe(book, b, text) {
		s.Factory.Delete(book)
		return ecs.Entity{}
	}
	return book
}

// GiveIfWritten gives a player a book if the shard has it, with those of the values that it takes.
func (s *System) GiveIfWritten(player ecs.Entity, id string, values map[string]string) {
	if b := s.books[id]; b != nil {
		maps.DeleteFunc(values, func(name, _ string) bool { return !slices.Contains(b.Variables, name) })
		if text, composed := s.composeOrLog(b, player, values); composed {
			s.give(player, b, text)
		}
	}
}

// writeIssued writes the book that data/starting_items.toml names in a new character's item.
func (s *System) writeIssued(issue factory.Issue) {
	if b := s.books[issue.Entry.Book]; b != nil {
		if text, composed := s.composeOrLog(b, issue.Character, issue.Entry.BookValues); composed {
			s.inscribe(issue.Item, b, text)
		}
	} else if issue.Entry.Book != "" {
		s.log.Warn().Str("book", issue.Entry.Book).Msg("a starting item names a book that is not in templates/books")
	}
}

func (s *System) composeOrLog(b *extras.Book, player ecs.Entity, values map[string]string) (extras.Text, bool) {
	text, err := s.compose(b, player, values)
	if err != nil {
		s.log.Warn().Err(err).Str("file", b.File).Msg("a book could not be written")
	}
	return text, err == nil
}

func (s *System) isBook(e ecs.Entity) bool {
	_, has := s.Props.Get(e, contentProp).(string)
	return has && s.Store.Item.Has(e)
}

// writablePages is 0 for a book that cannot be written in.
func (s *System) writablePages(book ecs.Entity) int {
	pages, _ := s.Props.Get(book, pagesProp).(float64)
	return min(max(int(pages), 0), extras.PagesMax)
}

// pagesOf has narrow lines, unless that takes more pages than a book has.
func (s *System) pagesOf(book ecs.Entity) [][]string {
	content := s.text(book, contentProp)
	pages := paginate(content, narrowLine)
	if len(pages) > extras.PagesMax {
		pages = paginate(content, lineMax)
	}
	pages = append(pages, make([][]string, max(0, max(1, s.writablePages(book))-len(pages)))...)
	return pages[:min(len(pages), extras.PagesMax)]
}

// openBook reports whether the item is a book.
func (s *System) openBook(player, book ecs.Entity) bool {
	if !s.isBook(book) {
		return false
	}
	switch writable := s.writablePages(book) > 0 && s.RefusesWriting.Ask(use.Click{Player: player, On: book}) == ""; {
	case !s.mayRead(player, book):
	case s.online[player] && !s.flag(book, parchmentProp):
		s.Outbox.To(player, bookReport{
			serial: uint32(s.Store.SerialOf(book)), title: s.text(book, titleProp), author: s.text(book, authorProp),
			pages: s.pagesOf(book), writable: writable,
		})
	case writable:
		s.showEditor(player, book, 0)
	default:
		s.showParchment(player, book, 0)
	}
	return true
}

func (s *System) mayEdit(player, book ecs.Entity) bool {
	if !s.mayWrite(player, book) {
		return false
	}
	writable := s.isBook(book) && s.writablePages(book) > 0
	if !writable {
		s.Speech.Tell(player, "That cannot be written in.")
	}
	return writable
}

func (s *System) retitle(player, book ecs.Entity, title, author string) {
	if s.mayEdit(player, book) {
		s.setHeading(book, clean(title, extras.HeadingMax), clean(author, extras.HeadingMax))
	}
}

// writePages replaces some pages, by their numbers from 0.
func (s *System) writePages(player, book ecs.Entity, written map[int][]string) {
	if !s.mayEdit(player, book) {
		return
	}
	pages := s.pagesOf(book)
	for number, lines := range written {
		if number < 0 || number >= len(pages) {
			s.Speech.Tell(player, "The book has no such page.")
			return
		}
		pages[number] = cleanPage(lines)
	}
	if content := bind(pages); utf8.RuneCountInString(content) > extras.ContentMax || !s.Props.Set(book, contentProp, content) {
		s.Speech.Tell(player, "The book is full, so that page stays as it was.")
	}
}
