package layout

import (
	"regexp"
	"slices"
	"strings"
)

var (
	hole   = regexp.MustCompile(`\$\{\w+\}`)
	markup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")
)

// Escape makes text safe as part of an html element, or as one argument of a cliloc.
func Escape(text string) string {
	// A tab would begin the next argument, and an argument such as #1234 names another cliloc.
	if text = strings.ReplaceAll(markup.Replace(text), "\t", " "); strings.HasPrefix(text, "#") {
		return " " + text
	}
	return text
}

// Node is an element of a file, whose values may still hold ${name}.
type Node struct {
	Kind       Kind
	Attributes []Attribute
	Line       int
}

// Fill makes the element, with each ${name} replaced by its value. A value is never read as markup.
func (n Node) Fill(valueOf func(name string) string) (Element, error) {
	if n.Kind == EndPage || n.Kind == EndGroup {
		return Element{Kind: n.Kind}, nil
	}
	filled := slices.Clone(n.Attributes)
	for i, a := range filled {
		if !strings.Contains(a.Value, "${") {
			continue
		}
		filled[i].Value = hole.ReplaceAllStringFunc(a.Value, func(found string) string {
			value := valueOf(found[2 : len(found)-1])
			if a.Name == "args" || a.Name == "text" && n.Kind == HTML {
				return Escape(value)
			}
			return value
		})
	}
	return Make(n.Kind, filled)
}
