package gump

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"moonstone/content/layout"
	"moonstone/systems/report"
)

// BytesMax is how large a gump may be before compression, so that it always fits one packet.
// A character of text takes two bytes.
const BytesMax = 64_000

// ErrTooLarge is a gump past BytesMax or layout.ElementsMax.
var ErrTooLarge = fmt.Errorf("a gump holds at most %d elements and %d bytes; show less at a time", layout.ElementsMax, BytesMax)

// virtuesType is the type id of the client's own virtues gump, whose replies have another form.
const virtuesType = 0x1CD

// compiler writes elements in the client's layout language. All text but a cliloc's arguments goes
// into the lines, where it cannot be taken for a command.
type compiler struct {
	shown     report.Gump
	controls  controls
	commands  []byte
	lineBytes int

	page    int
	group   int // counts every start and end of a group, from 1
	grouped bool
	checked map[radioGroup]bool
}

func compile(elements []layout.Element, typeID uint32) (report.Gump, controls, error) {
	c := compiler{
		shown: report.Gump{TypeID: typeID}, group: 1, checked: map[radioGroup]bool{},
		controls: controls{map[int]bool{}, map[int]radioGroup{}, map[int]int{}},
	}
	c.command("page", 0)
	inputs := layout.Inputs{}
	for i, e := range elements {
		if err := inputs.Add(e); err != nil {
			return c.shown, c.controls, err
		}
		if i >= layout.ElementsMax || len(e.Text)+len(e.Args) > 2*BytesMax {
			return c.shown, c.controls, ErrTooLarge
		}
		if c.add(e); len(c.commands)+c.lineBytes > BytesMax {
			return c.shown, c.controls, ErrTooLarge
		}
	}
	if c.shown.TypeID == virtuesType {
		return c.shown, c.controls, errors.New("the type id 0x1CD is the client's own; choose another")
	}
	c.shown.Layout = string(c.commands)
	return c.shown, c.controls, nil
}

func (c *compiler) command(name string, numbers ...int) { c.commandWith(name, "", numbers...) }

func (c *compiler) commandWith(name, tail string, numbers ...int) {
	c.commands = append(append(c.commands, "{ "...), name...)
	for _, n := range numbers {
		c.commands = strconv.AppendInt(append(c.commands, ' '), int64(n), 10)
	}
	c.commands = append(append(c.commands, tail...), " }"...)
}

// line adds a line of text, and gives its index.
func (c *compiler) line(text string) int {
	c.lineBytes += 2
	for _, r := range text {
		c.lineBytes += 2 + 2*bit(r > 0xFFFF)
	}
	c.shown.Lines = append(c.shown.Lines, text)
	return len(c.shown.Lines) - 1
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// clilocArgs is the end of a command that has arguments, with nothing in them that could end it early.
func clilocArgs(args string) string {
	if args == "" {
		return ""
	}
	return " @" + strings.Map(func(r rune) rune {
		if r == '@' || r == '{' || r == '}' || r != '\t' && unicode.IsControl(r) {
			return '?'
		}
		return r
	}, args) + "@"
}

func (c *compiler) add(e layout.Element) {
	switch e.Kind {
	case layout.Window:
		c.window(e)
	case layout.Page, layout.EndPage:
		c.page = e.Page
		c.command("page", e.Page)
	case layout.Group:
		c.group, c.grouped = c.group+1, true
		c.command("group", c.group)
	case layout.EndGroup:
		c.group, c.grouped = c.group+1, false
		c.command("endgroup")
	case layout.Background:
		c.command("resizepic", e.X, e.Y, e.Gump, e.Width, e.Height)
	case layout.ImageTiled:
		c.command("gumppictiled", e.X, e.Y, e.Width, e.Height, e.Gump)
	case layout.AlphaRegion:
		c.command("checkertrans", e.X, e.Y, e.Width, e.Height)
	case layout.Image, layout.Item:
		c.picture(e)
	case layout.Text:
		c.command("text", e.X, e.Y, e.Hue, c.line(e.Text))
	case layout.LabelCropped:
		c.command("croppedtext", e.X, e.Y, e.Width, e.Height, e.Hue, c.line(e.Text))
	case layout.HTML:
		c.html(e)
	case layout.Button:
		if e.Page == 0 {
			c.controls.buttons[e.ID] = true
		}
		c.command("button", e.X, e.Y, e.Up, e.Down, bit(e.Page == 0), e.Page, e.ID)
	case layout.Checkbox, layout.Radio:
		c.toggle(e)
	case layout.TextEntry:
		c.entry(e)
	case layout.Tooltip:
		c.commandWith("tooltip", clilocArgs(e.Args), e.Cliloc)
	case layout.ItemProperty:
		c.command("itemproperty", e.Serial)
	}
}

func (c *compiler) window(e layout.Element) {
	c.shown.X, c.shown.Y, c.shown.TypeID = e.X, e.Y, cmp.Or(uint32(e.TypeID), c.shown.TypeID)
	for i, set := range []bool{e.NoClose, e.NoMove, e.NoDispose, e.NoResize} {
		if set {
			c.command([]string{"noclose", "nomove", "nodispose", "noresize"}[i])
		}
	}
}

func (c *compiler) picture(e layout.Element) {
	switch {
	case e.Kind == layout.Image && e.Hue == 0:
		c.command("gumppic", e.X, e.Y, e.Gump)
	case e.Kind == layout.Image:
		c.commandWith("gumppic", " hue="+strconv.Itoa(e.Hue), e.X, e.Y, e.Gump)
	case e.Hue == 0:
		c.command("tilepic", e.X, e.Y, e.Item)
	default:
		c.command("tilepichue", e.X, e.Y, e.Item, e.Hue)
	}
}

func (c *compiler) html(e layout.Element) {
	back, scroll := bit(e.Background), bit(e.Scrollbar)
	switch {
	case e.Cliloc == 0:
		c.shown.HTMLLines = append(c.shown.HTMLLines, len(c.shown.Lines))
		c.command("htmlgump", e.X, e.Y, e.Width, e.Height, c.line(e.Text), back, scroll)
	case e.Args != "":
		c.commandWith("xmfhtmltok", clilocArgs(e.Args), e.X, e.Y, e.Width, e.Height, back, scroll, e.Color, e.Cliloc)
	case e.Color != 0:
		c.command("xmfhtmlgumpcolor", e.X, e.Y, e.Width, e.Height, e.Cliloc, back, scroll, e.Color)
	default:
		c.command("xmfhtmlgump", e.X, e.Y, e.Width, e.Height, e.Cliloc, back, scroll)
	}
}

func (c *compiler) toggle(e layout.Element) {
	var group radioGroup
	if e.Kind == layout.Radio {
		if group.number = c.group; !c.grouped { // outside a group, each page has a choice of its own
			group.page = c.page
		}
		// With two ticked from the start, an honest reply would be refused.
		e.Checked, c.checked[group] = e.Checked && !c.checked[group], e.Checked || c.checked[group]
	}
	c.controls.switches[e.Switch] = group
	c.command(string(e.Kind), e.X, e.Y, e.Off, e.On, bit(e.Checked), e.Switch)
}

func (c *compiler) entry(e layout.Element) {
	most := cmp.Or(e.MaxLength, layout.EntryLengthMax)
	if utf8.RuneCountInString(e.Text) > most { // or an untouched entry would be refused
		e.Text = string([]rune(e.Text)[:most])
	}
	c.controls.entries[e.Entry] = most
	if e.MaxLength == 0 {
		c.command("textentry", e.X, e.Y, e.Width, e.Height, e.Hue, e.Entry, c.line(e.Text))
	} else {
		c.command("textentrylimited", e.X, e.Y, e.Width, e.Height, e.Hue, e.Entry, c.line(e.Text), most)
	}
}
