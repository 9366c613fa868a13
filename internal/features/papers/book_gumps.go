package papers

import (
	"fmt"
	"slices"

	"moonstone/content/extras"
	"moonstone/engine/ecs"
	"moonstone/internal/features/form"
)

const (
	bookGump = "papers/book"
	// linesAWindow is how many lines of a text a gump shows.
	linesAWindow = 16
)

// windowsOf cuts a text into what gumps show at a time. There is always one.
func windowsOf(text string) [][]string {
	var lines []string
	for _, paragraph := range paragraphs(text, form.QuoteLength) {
		lines = append(append(lines, paragraph...), "")
	}
	if lines == nil {
		return [][]string{nil}
	}
	return slices.Collect(slices.Chunk(lines[:len(lines)-1], linesAWindow))
}

func (s *System) showParchment(player, book ecs.Entity, at int) {
	f, windows := form.Parchment(s.Kinds.Name(book)), windowsOf(s.text(book, contentProp))
	if author := s.text(book, authorProp); author != "" {
		f.Line("by " + author)
	}
	at = min(at, len(windows)-1)
	f.Quote(windows[at]...)
	f.Row(form.Turns(at, len(windows), func(to int, _ []string) {
		if s.mayRead(player, book) {
			s.showParchment(player, book, to)
		}
	})...)
	if s.attachments(book) != nil {
		f.Button("Take what is enclosed", func(string) { s.claim(player, book) })
	}
	s.show(player, bookGump, f)
}

// showEditor shows one page of a book to write in. Each button keeps what was changed.
func (s *System) showEditor(player, book ecs.Entity, at int) {
	pages := s.pagesOf(book)
	at = min(at, len(pages)-1)
	shown := make([]string, 2+linesAPage)
	shown[0], shown[1] = s.text(book, titleProp), s.text(book, authorProp)
	copy(shown[2:], pages[at])

	f := form.Parchment("Title and author")
	f.Field(shown[0], extras.HeadingMax)
	f.Field(shown[1], extras.HeadingMax)
	f.Line(fmt.Sprintf("Page %d of %d", at+1, len(pages)))
	for _, line := range shown[2:] {
		f.Field(line, lineMax)
	}
	keep := func(texts []string) bool {
		if slices.Equal(texts, shown) {
			return s.mayRead(player, book)
		}
		may := s.mayEdit(player, book)
		if may {
			s.retitle(player, book, texts[0], texts[1])
			s.writePages(player, book, map[int][]string{at: texts[2:]})
		}
		return may
	}
	f.Row(append(form.Turns(at, len(pages), func(to int, texts []string) {
		if keep(texts) {
			s.showEditor(player, book, to)
		}
	}), form.Choice{Text: "Save", Act: func(texts []string) { keep(texts) }})...)
	s.show(player, bookGump, f)
}
