package bot

import (
	"fmt"
	"strconv"
	"strings"

	"moonstone/net/uo"
)

// Gump is an open gump, with its layout taken apart.
type Gump struct {
	uo.Gump
	Commands []Command
	Buttons  []uint32 // those that reply, not those that turn a page
	Switches []uint32
	Entries  []int
}

// Command is one "{ name args }" of a layout.
type Command struct {
	Name string // in lower case
	Args []int  // the numbers that it requires
	Text string // the line that it shows, if any
}

// commands gives how many numbers each command needs and which, from 1, is the index of a line.
var commands = map[string]struct{ numbers, line int }{
	"page": {1, 0}, "group": {1, 0}, "endgroup": {}, "mastergump": {1, 0},
	"nomove": {}, "noclose": {}, "nodispose": {}, "noresize": {},
	"resizepic": {5, 0}, "gumppic": {3, 0}, "gumppictiled": {5, 0}, "picinpic": {7, 0},
	"tilepic": {3, 0}, "tilepichue": {4, 0}, "checkertrans": {4, 0},
	"text": {4, 4}, "croppedtext": {6, 6}, "htmlgump": {7, 5},
	"xmfhtmlgump": {7, 0}, "xmfhtmlgumpcolor": {8, 0}, "xmfhtmltok": {8, 0},
	"button": {7, 0}, "buttontileart": {11, 0}, "checkbox": {6, 0}, "radio": {6, 0},
	"textentry": {7, 7}, "textentrylimited": {8, 7}, "tooltip": {1, 0}, "itemproperty": {1, 0},
}

// parseGump returns what it has understood even with an error.
func parseGump(p uo.Gump) (Gump, error) {
	g := Gump{Gump: p}
	for rest := strings.TrimSpace(p.Layout); rest != ""; rest = strings.TrimSpace(rest) {
		text, after, closed := strings.Cut(rest, "}")
		if !closed || strings.LastIndexByte(text, '{') != 0 {
			return g, fmt.Errorf("%.60q is not a command in braces", text)
		}
		c, err := parseCommand(strings.Fields(text[1:]), p.Lines)
		if err != nil {
			return g, fmt.Errorf("%.60q %w", text+"}", err)
		}
		g.Commands, rest = append(g.Commands, c), after
		switch c.Name {
		case "button", "buttontileart":
			if c.Args[4] == 1 {
				g.Buttons = append(g.Buttons, uint32(c.Args[6]))
			}
		case "checkbox", "radio":
			g.Switches = append(g.Switches, uint32(c.Args[5]))
		case "textentry", "textentrylimited":
			g.Entries = append(g.Entries, c.Args[5])
		}
	}
	return g, nil
}

func parseCommand(words, lines []string) (c Command, _ error) {
	if len(words) > 0 {
		c.Name = strings.ToLower(words[0])
	}
	form, known := commands[c.Name]
	if !known {
		return c, fmt.Errorf("has the unknown name %q", c.Name)
	}
	if len(words) <= form.numbers {
		return c, fmt.Errorf("needs %d numbers", form.numbers)
	}
	for _, word := range words[1 : 1+form.numbers] {
		n, err := strconv.Atoi(word)
		if err != nil {
			return c, fmt.Errorf("has %q for a number", word)
		}
		c.Args = append(c.Args, n)
	}
	if form.line > 0 {
		index := c.Args[form.line-1]
		if index < 0 || index >= len(lines) {
			return c, fmt.Errorf("shows line %d of %d", index, len(lines))
		}
		c.Text = lines[index]
	}
	return c, nil
}
