package hud

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"moonstone/content/layout"
	"moonstone/content/menudef"
	"moonstone/engine/tick"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
)

const (
	gumpID = "hud"
	// gumpInterval spaces a gump's changes, since each replaces the whole gump.
	gumpInterval = time.Second
	// The client's art: a black tile, and the full line of a status bar.
	blackTile, barTile = 2624, 2054
	// The client has one font, which is so high and about so wide.
	lineHeight, characterWidth = 18, 8
	// gumpScale makes room for that font in a layout that is drawn for a smaller one.
	gumpScale = 1.6
)

// gumpView is a HUD that is on show as a gump.
type gumpView struct {
	sent []layout.Element // nil while none is open
	due  tick.Count
}

func (s *System) toggleGump(v *viewer) {
	if v.gump == nil {
		v.gump = &gumpView{}
		return
	}
	v.gump, v.scores = nil, false
	s.Gumps.Close(v.player, gumpID, dialog.ByServer)
}

func (s *System) refreshGump(v *viewer, frame []shown) {
	view := v.gump
	if view.due > s.Clock.Now() {
		return
	}
	elements := compile(frame)
	if slices.Equal(elements, view.sent) {
		return
	}
	closed := func(why dialog.Reason) {
		if why == dialog.ByPlayer && v.gump == view {
			v.gump, v.scores = nil, false
		} else if why != dialog.Replaced {
			view.sent = nil
		}
	}
	// A gump that is too large loses the windows that are drawn last.
	for n := min(len(elements), layout.ElementsMax); n > 0; n = n * 3 / 4 {
		if s.Gumps.Send(v.player, gump.Gump{ID: gumpID, Elements: elements[:n], OnReply: func(gump.Reply) {}, OnClose: closed}) == nil {
			break
		}
	}
	view.sent, view.due = elements, s.Clock.After(gumpInterval)
}

type gumpPen struct{ elements []layout.Element }

func compile(frame []shown) []layout.Element {
	pen := gumpPen{[]layout.Element{{Kind: layout.Window}}}
	for _, w := range frame {
		pen.backdrop(w.window)
		pen.contents(w.window, w.state)
	}
	return pen.elements
}

// add places an element, by a rectangle in the layout's units.
func (p *gumpPen) add(e layout.Element, r menudef.Rect) {
	const extent = 1 << 14
	pixels := func(n float64) int { return int(min(max(n*gumpScale, 0), extent)) }
	e.X, e.Y, e.Width, e.Height = pixels(r[0]), pixels(r[1]), pixels(r[2]), pixels(r[3])
	p.elements = append(p.elements, e)
}

func (p *gumpPen) backdrop(w *menudef.Window) {
	const faint, solid = 0.3, 0.9
	alpha := w.BackColour[3]
	if w.Style != menudef.Filled && w.Style != menudef.Gradient || alpha < faint {
		return
	}
	if p.add(layout.Element{Kind: layout.ImageTiled, Gump: blackTile}, w.Rect); alpha < solid {
		p.add(layout.Element{Kind: layout.AlphaRegion}, w.Rect)
	}
}

func (p *gumpPen) contents(w *menudef.Window, st state) {
	const line = lineHeight / gumpScale
	x, y, width, height := w.Rect[0], w.Rect[1], w.Rect[2], w.Rect[3]
	if st.Bar && st.Fill > 0 {
		p.add(layout.Element{Kind: layout.ImageTiled, Gump: barTile}, menudef.Rect{x, y, width * st.Fill, height})
	}
	baseline, colour := w.TextAlignY, w.ForeColour
	if baseline == 0 && w.Ownerdraw != "" {
		baseline = height
	}
	if st.Bar {
		colour = menudef.Colour{1, 1, 1, 1}
	}
	p.cell(st.Cell, x+w.TextAlignX, y+baseline-line*0.8, w.TextAlign, colour)
	step := max(w.ElementHeight, line)
	for i, row := range st.Rows {
		if w.Type == menudef.ListBox && float64(i+1)*step > height {
			break
		}
		for j, cell := range row {
			left := x
			if j < len(w.Columns) {
				left += w.Columns[j].Offset
			}
			if w.Type != menudef.ListBox && cell.Icon != "" {
				cell.Text = strings.TrimSpace(strings.ReplaceAll(cell.Icon, "_", " ") + " " + cell.Text)
			}
			p.cell(cell, left, y+float64(i)*step, menudef.Left, colour)
		}
	}
}

// cell draws an item's picture or a line of text, which is aligned on x.
func (p *gumpPen) cell(c Cell, x, top float64, align int, colour menudef.Colour) {
	if c.Graphic != 0 {
		p.add(layout.Element{Kind: layout.Item, Item: int(c.Graphic), Hue: int(c.Hue)}, menudef.Rect{x, top})
	}
	if c.Text == "" {
		return
	}
	markup, width := layout.Escape(c.Text), float64((len([]rune(c.Text))+1)*characterWidth)/gumpScale
	switch align {
	case menudef.Centre:
		markup = "<center>" + markup + "</center>"
	case menudef.Right:
		markup = "<div align=right>" + markup + "</div>"
	}
	markup = fmt.Sprintf("<basefont color=#%02x%02x%02x>%s</basefont>", int(colour[0]*255), int(colour[1]*255), int(colour[2]*255), markup)
	p.add(layout.Element{Kind: layout.HTML, Text: markup}, menudef.Rect{x - width*float64(align)/2, top, width, (lineHeight + 2) / gumpScale})
}
