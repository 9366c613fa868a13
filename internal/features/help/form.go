package help

import (
	"strings"

	"moonstone/content/layout"
	"moonstone/internal/wrap"
	"moonstone/systems/gump"
	"moonstone/systems/speech"
)

// A window's measures, in pixels, and its colours.
const (
	width, margin, rowHeight, boxHeight = 480, 20, 26, 96
	padding, quoteHeight                = 6, 18
	textHue, titleHue, quoteHue         = 1152, 52, 88
	// quoteLength is the most characters in a line of a quotation.
	quoteLength = 52
)

// form is a window of rows, with at most one text box. Each row that takes text shows it as it is.
type form struct {
	elements []layout.Element
	actions  []func(text string) // by button, from 1
	y        int
}

func newForm(title string) *form {
	f := &form{y: margin}
	f.label(margin, titleHue, title)
	return f
}

func (f *form) label(x, hue int, text string) {
	f.elements = append(f.elements, layout.Element{Kind: layout.LabelCropped, X: x, Y: f.y + 2, Width: width - margin - x, Height: 20, Hue: hue, Text: text})
	f.y += rowHeight
}

func (f *form) line(text string) { f.label(margin, textHue, text) }

// button calls act with what is in the text box.
func (f *form) button(text string, act func(text string)) {
	f.actions = append(f.actions, act)
	f.elements = append(f.elements, layout.Element{Kind: layout.Button, X: margin, Y: f.y, Up: 4005, Down: 4007, ID: len(f.actions)})
	f.label(margin+36, textHue, text)
}

// quote shows what somebody wrote. It is not html, in which ClassicUO cannot show every character.
func (f *form) quote(text string) {
	for _, line := range wrap.Lines(text, quoteLength, len(text)) {
		f.elements = append(f.elements, layout.Element{Kind: layout.Text, X: 2 * margin, Y: f.y, Hue: quoteHue, Text: line})
		f.y += quoteHeight
	}
	f.y += padding
}

func (f *form) entry(text string) {
	f.elements = append(f.elements,
		layout.Element{Kind: layout.Background, Gump: 3000, X: margin, Y: f.y, Width: width - 2*margin, Height: boxHeight},
		layout.Element{
			Kind: layout.TextEntry, X: margin + padding, Y: f.y + padding, Width: width - 2*(margin+padding), Height: boxHeight - 2*padding,
			Hue: quoteHue, Entry: 1, Text: text, MaxLength: layout.EntryLengthMax,
		})
	f.y += boxHeight + padding
}

func (f *form) window() []layout.Element {
	height := f.y + margin
	return append([]layout.Element{
		{Kind: layout.Window, X: 120, Y: 70},
		{Kind: layout.Background, Gump: 9200, Width: width, Height: height},
		{Kind: layout.AlphaRegion, X: 10, Y: 10, Width: width - 20, Height: height - 20},
	}, f.elements...)
}

func (f *form) reply(r gump.Reply) {
	text := ""
	if len(r.Entries) > 0 {
		text = strings.TrimSpace(strings.Map(speech.Printable, r.Entries[0].Text))
	}
	f.actions[r.Button-1](text)
}
