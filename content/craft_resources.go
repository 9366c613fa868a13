package content

import (
	"cmp"
	"slices"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/template"
)

func (t *tradesLoader) addResource(table *document.Value) {
	r := &template.Resource{Header: headerAt(table)}
	add := func(id *document.Value) *template.Item {
		item := t.realItem(id)
		if slices.Contains(r.Items, item) {
			id.Errorf("the resource has %q already", item.ID)
		} else if item != nil {
			r.Items = append(r.Items, item)
		}
		return item
	}
	table.Decode(document.Fields{
		"comment":   document.Ignore,
		"id":        document.Into(&r.ID, tradeWord),
		"name":      document.Into(&r.Name, tradeWord),
		"templates": func(v *document.Value) { nonEmpty(add)(v) },
		"materials": document.Into(&r.Materials, nonEmpty(func(v *document.Value) (m template.Material) {
			v.Decode(document.Fields{
				"template": document.Into(&m.Item, add),
				"name":     document.Into(&m.Name, tradeWord),
				"skill":    document.Into(&m.Skill, tradePoints),
			})
			requireAll(v, "template", "name")
			return m
		})),
	})
	table.Require("id")
	table.Require("templates", "materials")
	if v := table.Get("materials"); v.Sound() && table.Get("templates") != nil {
		v.Errorf("a resource has templates, of which any will do, or materials, to choose among, but not both")
	}
	r.Name = cmp.Or(r.Name, strings.ReplaceAll(r.ID, "_", " "))
	if other := t.Resources[r.ID]; other != nil {
		reportTwice(table, "resource", other.Header)
	} else if r.ID != "" {
		t.Resources[r.ID] = r
	}
}

func (t *tradesLoader) addConversion(table *document.Value) {
	c := &template.Conversion{Header: headerAt(table), Takes: 1, Gives: 1}
	table.Decode(document.Fields{
		"comment": document.Ignore,
		"from":    document.Into(&c.From, t.realItem),
		"to":      document.Into(&c.To, t.realItem),
		"takes":   document.Into(&c.Takes, pileAmount),
		"gives":   document.Into(&c.Gives, pileAmount),
		"with":    document.Into(&c.With, tradeWord),
		"check":   func(v *document.Value) { c.Skill = template.Some(tradeSkillRange(v)) },
	})
	requireAll(table, "from", "to", "with")
	if c.From == nil || c.To == nil || c.With == "" {
		return
	}
	for _, other := range t.Conversions[c.From] {
		if other.With == c.With {
			table.Errorf("line %d already says what becomes of %q with %q", other.Line, c.From.ID, c.With)
			return
		}
	}
	t.Conversions[c.From] = append(t.Conversions[c.From], c)
}
