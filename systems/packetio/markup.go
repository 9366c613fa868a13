package packetio

import (
	"regexp"
	"slices"
	"strings"

	"moonstone/systems/report"
)

// ClassicUO has no way to show a "<" in HTML. A gump's layout gets an ASCII stand-in, as clients
// disagree about its encoding.
const lessInText, lessInLayout = "\u2039", "("

var (
	tagOrEntity = regexp.MustCompile(`<[^<>]*>|&(?:lt|gt|amp|quot|apos|nbsp);`)
	entities    = map[string]string{"&gt;": ">", "&amp;": "&", "&quot;": `"`, "&apos;": "'", "&nbsp;": " "}
)

// withoutEntities gives the characters that entities stand for, which ClassicUO would spell out.
// Those within a tag stay, or a value could end it.
func withoutEntities(markup, less string) string {
	if !strings.Contains(markup, "&") {
		return markup
	}
	return tagOrEntity.ReplaceAllStringFunc(markup, func(found string) string {
		switch {
		case found[0] == '<':
			return found
		case found == "&lt;":
			return less
		}
		return entities[found]
	})
}

// readable is HTML as the client can show it.
func (c *client) readable(markup, less string) string {
	if c.browser != nil {
		return markup
	}
	return withoutEntities(markup, less)
}

func (c *client) readableLines(gump report.Gump) []string {
	lines := slices.Clone(gump.Lines)
	for _, i := range gump.HTMLLines {
		lines[i] = c.readable(lines[i], lessInText)
	}
	return lines
}
