package scenario

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
	"moonstone/systems/report"
)

// widget is a text, or a button that replies, where it stands in a gump.
type widget struct {
	page, x, y int
	text       string
	id         int
}

// widgets reads a layout that the gump system has compiled, and so is well formed.
func widgets(g report.Gump) (texts, buttons []widget) {
	page := 0
	for command := range strings.SplitSeq(g.Layout, "}") {
		words := strings.Fields(strings.TrimPrefix(command, "{"))
		number := func(i int) int {
			n, _ := strconv.Atoi(words[i])
			return n
		}
		label := func(text string) { texts = append(texts, widget{page: page, x: number(1), y: number(2), text: text}) }
		if len(words) == 0 {
			continue
		}
		switch words[0] {
		case "page":
			page = number(1)
		case "text", "croppedtext":
			label(g.Lines[number(len(words)-1)])
		case "htmlgump":
			label(g.Lines[number(5)])
		case "xmfhtmlgump", "xmfhtmlgumpcolor":
			label(clilocText(number(5)))
		case "xmfhtmltok":
			label(clilocText(number(8)))
		case "button":
			if number(5) == 1 {
				buttons = append(buttons, widget{page: page, x: number(1), y: number(2), id: number(7)})
			}
		}
	}
	return texts, buttons
}

func textsOf(labels []widget) (texts []string) {
	for _, label := range labels {
		texts = append(texts, label.text)
	}
	return texts
}

func (s *session) gumpActions() []script.Function {
	return []script.Function{
		function("gump", params(who), "{ texts: string[], buttons: integer[] }?", "The player's newest gump, if one is open.", func(c script.Call) vm.Value {
			p := s.player(c)
			if p.collect(); len(p.screen.gumps) == 0 {
				return vm.Nil
			}
			texts, buttons := widgets(p.screen.gumps[len(p.screen.gumps)-1])
			fields := s.vm.NewTable(0, 2)
			fields.SetField("texts", list(s, textsOf(texts), vm.String))
			fields.SetField("buttons", list(s, buttons, func(b widget) vm.Value { return vm.Int(b.id) }))
			return fields.Value()
		}),
		action("press", params(who, script.Typed("button", vm.KindNil), script.Typed("answers", vm.KindTable).Or(vm.Nil)),
			"Presses a button of the newest gump, given its id or the text beside it; 0 closes the gump. answers may have switches, a list of ids, and text, by entry id.",
			s.press),
	}
}

func (p *player) newestGump(c script.Call) report.Gump {
	if p.collect(); len(p.screen.gumps) == 0 {
		c.Raise("%s has no gump open; heard %s", p.name(), quoted(p.heard()))
	}
	return p.screen.gumps[len(p.screen.gumps)-1]
}

func (s *session) press(c script.Call) {
	p := s.player(c)
	g := p.newestGump(c)
	reply := gump.Reply{Button: buttonOf(c, g)}
	if answers, given := c.Value(2).AsTable(); given {
		reply.Switches = integers(c, answers.Field("switches"), "switches")
		if entries, given := answers.Field("text").AsTable(); given {
			for key, text := range entries.All() {
				id, _ := key.AsInt()
				reply.Entries = append(reply.Entries, gump.Entry{ID: id, Text: text.String()})
			}
		}
	}
	p.screen.note(report.GumpClosed{TypeID: g.TypeID})
	before := s.Dialogs.Refused()[dialog.NotOffered]
	s.act(c, p, func() { s.Gumps.Answer(p.entity, g.ID, g.TypeID, reply) })
	if s.Dialogs.Refused()[dialog.NotOffered] > before {
		c.Raise("the gump has no such switches or text entries, or a text is too long")
	}
}

// buttonOf is the id of the button that the second argument names.
func buttonOf(c script.Call, g report.Gump) int {
	texts, buttons := widgets(g)
	if id, byID := c.Value(1).AsInt(); byID {
		if id != 0 && !slices.ContainsFunc(buttons, func(b widget) bool { return b.id == id }) {
			c.Raise("the gump has no button %d; it shows %s", id, quoted(textsOf(texts)))
		}
		return id
	}
	// The nearest button in the text's row, of which one to its right counts as farther.
	const rowHeight, toTheRight = 12, 1 << 12
	best, least := 0, math.MaxInt
	for _, text := range texts {
		for _, b := range buttons {
			distance, drop := text.x-b.x, max(text.y-b.y, b.y-text.y)
			if distance < 0 {
				distance = toTheRight - distance
			}
			if text.text == c.Text(1) && (b.page == text.page || b.page == 0) && drop <= rowHeight && distance+drop < least {
				best, least = b.id, distance+drop
			}
		}
	}
	if least == math.MaxInt {
		c.Raise("the gump has no button beside %s; it shows %s", c.Value(1).Describe(), quoted(textsOf(texts)))
	}
	return best
}
