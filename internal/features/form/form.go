// Package form lays out the plain gumps that the engine itself shows, which serve UO clients and browsers alike.
package form

import (
	"strings"

	"moonstone/content/layout"
	"moonstone/internal/wrap"
	"moonstone/systems/gump"
	"moonstone/systems/speech"
)

// A window's measures, in pixels.
const (
	width, margin, rowHeight, boxHeight = 480, 20, 26, 96
	padding, quoteHeight, buttonWidth   = 6, 18, 36
)

// QuoteLength is the most characters in a line of a quotation.
const QuoteLength = 52

// look is a background, and the hues that can be read on it.
type look struct {
	background, title, text, quote int
	translucent                    bool
}

// Form is a window of rows. Each row that takes text shows it as it is.
type Form struct {
	look     look
	elements []layout.Element
	actions  []func(texts []string) // by button, from 1
	entries  int
	y        int
}

// New begins a dark window.
func New(title string) *Form { return begin(title, look{9200, 52, 1152, 88, true}) }

// Parchment begins a light one.
func Parchment(title string) *Form { return begin(title, look{background: 3500, title: 32}) }

func begin(title string, l look) *Form {
	f := &Form{look: l, y: margin}
	f.label(margin, width-margin, l.title, title)
	f.y += rowHeight
	return f
}

func (f *Form) add(elements ...layout.Element) { f.elements = append(f.elements, elements...) }

func (f *Form) label(x, end, hue int, text string) {
	f.add(layout.Element{Kind: layout.LabelCropped, X: x, Y: f.y + 2, Width: end - x, Height: 20, Hue: hue, Text: text})
}

// Line adds text that is cut at the window's edge.
func (f *Form) Line(text string) {
	f.label(margin, width-margin, f.look.text, text)
	f.y += rowHeight
}

// A Choice is a button. Act gets what is in each text box, in their order.
type Choice struct {
	Text string
	Act  func(texts []string)
	// Item, unless 0, is shown above it in the Hue.
	Item, Hue int
}

// Row adds buttons side by side.
func (f *Form) Row(choices ...Choice) {
	const pictureHeight = 40
	if len(choices) == 0 {
		return
	}
	column := (width - 2*margin) / len(choices)
	if choices[0].Item != 0 {
		f.y += pictureHeight
	}
	for i, choice := range choices {
		x := margin + i*column
		if choice.Item != 0 {
			f.add(layout.Element{Kind: layout.Item, X: x, Y: f.y - pictureHeight, Item: choice.Item, Hue: choice.Hue})
		}
		f.actions = append(f.actions, choice.Act)
		f.add(layout.Element{Kind: layout.Button, X: x, Y: f.y, Up: 4005, Down: 4007, ID: len(f.actions)})
		f.label(x+buttonWidth, x+column, f.look.text, choice.Text)
	}
	f.y += rowHeight
}

// Button adds a row of one, which calls act with what is in the first text box.
func (f *Form) Button(text string, act func(text string)) {
	f.Row(Choice{Text: text, Act: func(texts []string) { act(append(texts, "")[0]) }})
}

// Turns gives the buttons that lead from a page, counted from 0, to its neighbours among so many.
func Turns(page, pages int, turn func(to int, texts []string)) (choices []Choice) {
	if page > 0 {
		choices = append(choices, Choice{Text: "Previous", Act: func(texts []string) { turn(page-1, texts) }})
	}
	if page+1 < pages {
		choices = append(choices, Choice{Text: "Next", Act: func(texts []string) { turn(page+1, texts) }})
	}
	return choices
}

// Quote shows what somebody wrote. It is not html, in which ClassicUO cannot show every character.
func (f *Form) Quote(paragraphs ...string) {
	for _, text := range paragraphs {
		if text == "" {
			f.y += quoteHeight
		}
		for _, line := range wrap.Lines(text, QuoteLength, len(text)) {
			f.add(layout.Element{Kind: layout.Text, X: 2 * margin, Y: f.y, Hue: f.look.quote, Text: line})
			f.y += quoteHeight
		}
	}
	f.y += padding
}

// Entry adds a tall text box.
func (f *Form) Entry(text string) { f.box(text, boxHeight, padding, layout.EntryLengthMax) }

// Field adds a text box of one line, for so many characters.
func (f *Form) Field(text string, most int) { f.box(text, rowHeight-2, 2, most) }

func (f *Form) box(text string, height, inset, most int) {
	f.entries++
	f.add(
		layout.Element{Kind: layout.Background, Gump: 3000, X: margin, Y: f.y, Width: width - 2*margin, Height: height},
		layout.Element{
			Kind: layout.TextEntry, X: margin + padding, Y: f.y + inset, Width: width - 2*(margin+padding), Height: height - 2*inset,
			Hue: f.look.quote, Entry: f.entries, Text: text, MaxLength: most,
		})
	f.y += height + inset
}

// Gump is the finished window, to which the caller may add a Source and an OnClose.
func (f *Form) Gump(id string) gump.Gump {
	height := f.y + margin
	frame := []layout.Element{{Kind: layout.Window, X: 120, Y: 70}, {Kind: layout.Background, Gump: f.look.background, Width: width, Height: height}}
	if f.look.translucent {
		frame = append(frame, layout.Element{Kind: layout.AlphaRegion, X: 10, Y: 10, Width: width - 20, Height: height - 20})
	}
	return gump.Gump{ID: id, Elements: append(frame, f.elements...), OnReply: f.reply}
}

func (f *Form) reply(r gump.Reply) {
	texts := make([]string, f.entries)
	for _, entry := range r.Entries { // the gump system has let through only those that were shown
		texts[entry.ID-1] = strings.TrimSpace(strings.Map(speech.Printable, entry.Text))
	}
	f.actions[r.Button-1](texts)
}
