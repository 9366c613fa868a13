package clients

import (
	"regexp"
	"strings"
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

// HTML is markup as the client can show it.
func (c *Client) HTML(markup string) string { return c.readable(markup, lessInText) }

// Layout is HTML for the layout of a gump.
func (c *Client) Layout(layout string) string { return c.readable(layout, lessInLayout) }

// PlainText gives the characters that entities stand for, where a client reads no HTML.
func PlainText(markup string) string { return withoutEntities(markup, "<") }

func (c *Client) readable(markup, less string) string {
	if c.browser != nil {
		return markup
	}
	return withoutEntities(markup, less)
}
