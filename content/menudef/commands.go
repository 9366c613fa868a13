package menudef

import (
	"maps"
	"math"
	"slices"
	"strings"

	"moonstone/internal/suggest"
)

const (
	// extent bounds every length, so that no layout asks a client for a vast picture.
	extent   = 100_000
	scaleMax = 10
	// choicesMax bounds a window's flags, and the values of a showCvar or hideCvar.
	choicesMax = 64
)

// commands reads each command's arguments into a window.
var commands map[string]func(p *parser, w *Window)

func init() {
	commands = map[string]func(p *parser, w *Window){
		"name":        func(p *parser, w *Window) { w.Name = p.text() },
		"rect":        func(p *parser, w *Window) { w.Rect = Rect{p.length(), p.length(), p.length(), p.length()} },
		"visible":     func(p *parser, w *Window) { w.Visible = p.length() != 0 },
		"style":       func(p *parser, w *Window) { w.Style = p.upTo("WINDOW_STYLE_CINEMATIC") },
		"background":  func(p *parser, w *Window) { w.Background = p.text() },
		"cinematic":   func(p *parser, w *Window) { w.Cinematic = p.text() },
		"backcolor":   func(p *parser, w *Window) { w.BackColour = p.colour() },
		"forecolor":   func(p *parser, w *Window) { w.ForeColour = p.colour() },
		"border":      func(p *parser, w *Window) { w.Border = p.upTo("WINDOW_BORDER_KCGRADIENT") },
		"bordersize":  func(p *parser, w *Window) { w.BorderSize = p.number(0, extent) },
		"bordercolor": func(p *parser, w *Window) { w.BorderColour = p.colour() },
		"screenalign": func(p *parser, w *Window) { w.ScreenAlign = p.upTo("ITEM_ALIGN_RIGHT") },
		"fadeamount":  func(p *parser, w *Window) { w.FadeAmount = p.number(0, 1) },
		"fadecycle":   func(p *parser, w *Window) { w.FadeCycle = p.number(0, extent) },
		"fadeclamp":   func(p *parser, w *Window) { w.FadeClamp = p.number(0, 1) },

		"type":       func(p *parser, w *Window) { w.Type = p.upTo("ITEM_TYPE_BIND") },
		"text":       func(p *parser, w *Window) { w.Text = p.text() },
		"textalign":  func(p *parser, w *Window) { w.TextAlign = p.upTo("ITEM_ALIGN_RIGHT") },
		"textalignx": func(p *parser, w *Window) { w.TextAlignX = p.length() },
		"textaligny": func(p *parser, w *Window) { w.TextAlignY = p.length() },
		"textscale":  func(p *parser, w *Window) { w.TextScale = p.number(0, scaleMax) },
		"textstyle":  func(p *parser, w *Window) { w.TextStyle = p.upTo("ITEM_TEXTSTYLE_SHADOWEDMORE") },

		"cvar":          func(p *parser, w *Window) { w.Cvar = p.cvar() },
		"cvartest":      func(p *parser, w *Window) { w.CvarTest = p.cvar() },
		"showcvar":      func(p *parser, w *Window) { w.ShowCvar = p.values() },
		"hidecvar":      func(p *parser, w *Window) { w.HideCvar = p.values() },
		"ownerdrawflag": (*parser).flags,
		"ownerdraw":     func(p *parser, w *Window) { w.Ownerdraw = p.source(p.names.Ownerdraws) },
		"align":         func(p *parser, w *Window) { w.Align = p.upTo("HUD_HORIZONTAL") },
		"special":       func(p *parser, w *Window) { w.Special = p.length() },

		"feeder":        func(p *parser, w *Window) { w.Feeder = p.source(p.names.Feeders) },
		"elementtype":   func(p *parser, w *Window) { w.ElementType = p.upTo("LISTBOX_IMAGE") },
		"elementwidth":  func(p *parser, w *Window) { w.ElementWidth = p.number(0, extent) },
		"elementheight": func(p *parser, w *Window) { w.ElementHeight = p.number(0, extent) },
		"columns":       (*parser).columns,

		// Nothing in a HUD takes the focus or hides the world, so these ask for what is so already.
		"notselectable": func(*parser, *Window) {},
		"decoration":    func(*parser, *Window) {},
		"fullscreen":    func(p *parser, _ *Window) { p.length() },
	}
}

func (p *parser) lacks(what string) {
	if t := p.peek(); p.more() {
		p.fail(p.command, "%s needs %s, found %q", p.command.text, what, t.text)
	} else {
		p.fail(p.command, "%s needs %s, but the file ends", p.command.text, what)
	}
}

func (p *parser) text() string {
	if t := p.peek(); !p.more() || t.isMark() || isKeyword(t) && t.line != p.command.line {
		p.lacks("a name or a text")
	}
	return p.next().text
}

// skipUnknownConstant warns of an unknown constant. It may have stood for several arguments, so no more are read.
func (p *parser) skipUnknownConstant(t token, known []string) {
	if p.ignored = true; p.mayWarn() {
		p.warn(t, unknownWord+"constant %s: this %s is ignored%s", t.text, p.command.text, suggest.Hint(t.text, known))
	}
}

func (p *parser) number(low, high float64) float64 {
	if p.ignored {
		return 0
	}
	p.accept(",")
	t := p.peek()
	n, ok := parseNumber(t.text)
	if t.isName() {
		n, ok = constants[Canonical(t.text)]
	}
	switch {
	case !ok && t.isName() && !isKeyword(t):
		p.skipUnknownConstant(t, constantNames)
	case !ok:
		p.lacks("a number")
	case n < low || n > high:
		p.warn(t, "%s takes a number from %g to %g, so %s counts as the nearest", p.command.text, low, high, t.text)
	}
	p.next()
	return min(max(n, low), high)
}

var constantNames = slices.Collect(maps.Keys(constants))

func (p *parser) length() float64      { return p.number(-extent, extent) }
func (p *parser) upTo(last string) int { return int(p.number(0, constants[last])) }

func (p *parser) colour() Colour {
	return Colour{p.number(0, 1), p.number(0, 1), p.number(0, 1), p.number(0, 1)}
}

func (p *parser) cvar() string {
	t, name := p.peek(), strings.ToLower(p.text())
	if !slices.Contains(p.names.Cvars, name) && p.mayWarn() {
		p.warn(t, unknownCvar+"%s with hud.cvar, so it is empty%s", t.text, suggest.Hint(name, p.names.Cvars))
	}
	return name
}

func (p *parser) values() []string {
	values := []string{}
	p.block(p.command, func(t token) {
		switch {
		case t.is(","):
		case t.isMark():
			p.fail(t, "%s takes texts between its braces, found %q", p.command.text, t.text)
		case len(values) == choicesMax:
			p.fail(t, "%s takes at most %d values", p.command.text, choicesMax)
		default:
			values = append(values, t.text)
		}
	})
	return values
}

// source reads one of the known names, or its number in the header.
func (p *parser) source(known []string) string {
	t := p.peek()
	if t.isMark() || isKeyword(t) || !p.more() {
		p.lacks("a constant")
	}
	p.next()
	number, numbered := parseNumber(t.text)
	wanted := Canonical(t.text)
	for _, name := range known {
		if value, builtIn := constants[name]; name == wanted || numbered && builtIn && value == number {
			return name
		}
	}
	if _, builtIn := constants[wanted]; builtIn {
		p.warn(t, "the shard has no %s %s, so it shows nothing; a script can add it", p.command.text, t.text)
		return wanted
	}
	p.skipUnknownConstant(t, known)
	return ""
}

// flags reads names, or numbers whose bits are flags, with | between them.
func (p *parser) flags(w *Window) {
	for again := true; again && !p.ignored; again = p.accept("|") {
		if _, numbered := parseNumber(p.peek().text); !numbered {
			w.Flags = append(w.Flags, p.source(p.names.Flags))
			continue
		}
		bits := uint32(p.number(0, math.MaxUint32))
		for _, name := range p.names.Flags {
			if bits&uint32(constants[name]) != 0 {
				w.Flags = append(w.Flags, name)
			}
		}
	}
	if len(w.Flags) > choicesMax {
		p.fail(p.command, "a window takes at most %d flags", choicesMax)
	}
}

func (p *parser) columns(w *Window) {
	count := int(p.number(0, extent))
	if count > ColumnsMax {
		p.fail(p.command, "a list box has at most %d columns", ColumnsMax)
		return
	}
	w.Columns = make([]Column, count)
	for i := range w.Columns {
		w.Columns[i] = Column{p.length(), p.number(0, extent), int(p.number(0, extent))}
	}
}
