package papers

import (
	"slices"
	"strings"

	"moonstone/internal/wrap"
	"moonstone/systems/speech"
)

const (
	linesAPage = 8
	// lineMax is the most characters in a line of a book, and narrowLine how many fit a page of a UO client's.
	lineMax, narrowLine = 78, 19
	// pageBreak ends each page of a text that a player has written in, so that its lines stay as they are.
	pageBreak = "\f"
)

// clean is cut without the spaces at its end.
func clean(text string, most int) string { return strings.TrimRight(cut(text, most), " ") }

// cut is one line of at most so many characters, none of which controls anything. A book's lines keep their
// last space, since a UO client joins the full ones.
func cut(text string, most int) string {
	text = strings.Map(speech.Printable, strings.ToValidUTF8(text[:min(len(text), 4*most)], ""))
	characters := []rune(text)
	return string(characters[:min(len(characters), most)])
}

func cleanPage(lines []string) (page []string) {
	for _, line := range lines[:min(len(lines), linesAPage)] {
		page = append(page, cut(line, lineMax))
	}
	return page
}

// paragraphs breaks a text into lines of a width, and at each blank line into parts.
func paragraphs(text string, width int) (parts [][]string) {
	var lines []string
	for line := range strings.SplitSeq(strings.ReplaceAll(text, pageBreak, "\n\n")+"\n", "\n") {
		if line = clean(line, len(line)); line != "" {
			lines = append(lines, wrap.Lines(line, width, len(line))...)
		} else if lines != nil {
			parts, lines = append(parts, lines), nil
		}
	}
	return parts
}

// paginate gives the pages of a book, in which a blank line breaks the page.
func paginate(text string, width int) (pages [][]string) {
	if written, exact := strings.CutSuffix(text, pageBreak); exact {
		for page := range strings.SplitSeq(written, pageBreak) {
			lines := strings.Split(page, "\n")
			pages = append(pages, lines[:min(len(lines), linesAPage)])
		}
		return pages
	}
	for _, lines := range paragraphs(text, width) {
		pages = slices.AppendSeq(pages, slices.Chunk(lines, linesAPage))
	}
	return pages
}

// bind is the text of which paginate gives these pages.
func bind(pages [][]string) string {
	var text strings.Builder
	for _, lines := range pages {
		text.WriteString(strings.TrimRight(strings.Join(lines, "\n"), "\n") + pageBreak)
	}
	return text.String()
}
