package menudef

import (
	"maps"
	"slices"
	"strings"

	"moonstone/internal/suggest"
)

const menuKeyword, itemKeyword = "menudef", "itemdef"

type parser struct {
	*report
	tokens []token
	names  Names
	room   int // for menus
	menus  []Menu

	command token // the one being read
	// ignored is set when the command has an unknown constant, and so is to be ignored.
	ignored bool
}

func (p *parser) more() bool { return len(p.tokens) > 0 && !p.failed }

// peek is the next token, or an empty one.
func (p *parser) peek() token {
	if !p.more() {
		return token{}
	}
	return p.tokens[0]
}

func (p *parser) next() token {
	t := p.peek()
	if p.more() {
		p.tokens = p.tokens[1:]
	}
	return t
}

func (p *parser) accept(mark string) bool {
	found := p.peek().is(mark)
	if found {
		p.next()
	}
	return found
}

func keyword(t token) string {
	if t.quoted {
		return ""
	}
	return strings.ToLower(t.text)
}

// file reads the top level, where braces only group.
func (p *parser) file() {
	var open []token
	for p.more() {
		switch t := p.next(); {
		case t.is("{"):
			open = append(open, t)
		case t.is("}") && len(open) == 0:
			p.warn(t, "this closing brace closes nothing, and is ignored")
		case t.is("}"):
			open = open[:len(open)-1]
		case keyword(t) == menuKeyword:
			p.menu(t)
		case isKeyword(t):
			p.fail(t, "%s must be inside a menuDef", t.text)
		default:
			p.unknown(t)
		}
	}
	if len(open) > 0 {
		p.fail(open[len(open)-1], "this opening brace is never closed")
	}
}

// block reads a pair of braces, and hands over the first token of each thing between them.
func (p *parser) block(owner token, each func(token)) {
	if !p.accept("{") {
		p.fail(owner, "%s needs an opening brace", owner.text)
	}
	for !p.accept("}") {
		if !p.more() {
			p.fail(owner, "this %s has no closing brace", owner.text)
			return
		}
		if t := p.next(); !t.is(";") {
			each(t)
		}
	}
}

func newWindow() Window {
	return Window{ForeColour: Colour{1, 1, 1, 1}, BorderSize: 1, TextScale: 0.55, ScreenAlign: Centre, FadeClamp: 1}
}

func (p *parser) menu(at token) {
	if len(p.menus) == p.room {
		p.fail(at, "a shard may have %d menus, and this is one more", MenusMax)
	}
	m := Menu{Window: newWindow()}
	p.block(at, func(t token) {
		if keyword(t) != itemKeyword {
			p.apply(t, &m.Window)
			return
		}
		if len(m.Items) == ItemsMax {
			p.fail(t, "a menuDef may have %d items, and this is one more; start another menuDef", ItemsMax)
		}
		item := newWindow()
		p.block(t, func(t token) { p.apply(t, &item) })
		m.Items = append(m.Items, item)
	})
	for i := range m.Items {
		item := &m.Items[i]
		item.Rect[0], item.Rect[1] = item.Rect[0]+m.Rect[0], item.Rect[1]+m.Rect[1]
		item.ScreenAlign, item.FadeAmount, item.FadeCycle, item.FadeClamp = m.ScreenAlign, m.FadeAmount, m.FadeCycle, m.FadeClamp
	}
	p.menus = append(p.menus, m)
}

// apply carries out the command that begins with t.
func (p *parser) apply(t token, w *Window) {
	read := commands[keyword(t)]
	switch {
	case read != nil:
		changed := *w
		p.command, p.ignored = t, false
		if read(p, &changed); p.ignored {
			p.skipArguments(t)
		} else {
			*w = changed
		}
	case isKeyword(t):
		p.fail(t, "%s cannot be here; is a closing brace missing above?", t.text)
	default:
		p.unknown(t)
	}
}

func isKeyword(t token) bool {
	word := keyword(t)
	return word == menuKeyword || word == itemKeyword || commands[word] != nil
}

// unknown passes over a command that is not ours, with its arguments and any block.
func (p *parser) unknown(t token) {
	if !t.isName() {
		p.fail(t, "expected a command, found %q", t.text)
		return
	}
	if p.mayWarn() {
		p.warn(t, unknownWord+"command %s is ignored%s", t.text, suggest.Hint(t.text, append(slices.Collect(maps.Keys(commands)), "menuDef", "itemDef")))
	}
	p.skipArguments(t)
	if !p.accept("{") {
		return
	}
	for depth := 1; depth > 0; {
		if !p.more() {
			p.fail(t, "this %s has no closing brace", t.text)
			return
		}
		if inner := p.next(); inner.is("{") {
			depth++
		} else if inner.is("}") {
			depth--
		}
	}
}

// skipArguments stops at a brace, a known command, or a name on a later line.
func (p *parser) skipArguments(command token) {
	for p.more() {
		t := p.peek()
		if t.is("{") || t.is("}") || isKeyword(t) || t.isName() && (t.line != command.line || t.file != command.file) {
			return
		}
		p.next()
	}
}
