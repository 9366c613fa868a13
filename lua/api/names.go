package api

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"moonstone/content"
	"moonstone/content/template"
	"moonstone/internal/suggest"
)

// A namespace is the names that a text may be, such as the ids of the item templates.
type namespace struct {
	kind string
	has  func(h *Host, name string) bool
	all  func(h *Host) []string
	// unfit, if set, says why a name that exists is of no use here.
	unfit func(h *Host, name string) string
	// ofTemplates is set if a mistake in a template file may hide some of the names.
	ofTemplates bool
	// enforced is set if the function itself complains of a wrong name, so that only Check need.
	enforced bool
}

func (n *namespace) accepts(h *Host, name string) bool {
	return n.has(h, name) && (n.unfit == nil || n.unfit(h, name) == "") || n.ofTemplates && h.Kinds.Catalog().Faulty
}

// objection says what is wrong with a name that is not accepted.
func (n *namespace) objection(h *Host, name string) string {
	if n.has(h, name) {
		return fmt.Sprintf("the %s %q %s", n.kind, name, n.unfit(h, name))
	}
	const longest, namesPerInstruction = 128, 4
	all := n.all(h)
	h.vm.Bill(len(all) / namesPerInstruction)
	name = name[:min(len(name), longest)]
	if i := slices.IndexFunc(all, func(id string) bool { return strings.HasSuffix(id, "_"+name) && strings.HasPrefix(id, "0x") }); i >= 0 {
		return fmt.Sprintf("there is no %s %q; did you mean %q?", n.kind, name, all[i]) // Moongate's ids begin with their graphic
	}
	return fmt.Sprintf("there is no %s %q%s", n.kind, name, suggest.Hint(name, all))
}

func templates[T any](kind string, find func(*template.Catalog, string) *T, list func(*template.Catalog) []*T, id func(*T) string) *namespace {
	return &namespace{
		kind: kind, ofTemplates: true,
		has: func(h *Host, name string) bool { return find(h.Kinds.Catalog(), name) != nil },
		all: func(h *Host) (ids []string) {
			for _, t := range list(h.Kinds.Catalog()) {
				ids = append(ids, id(t))
			}
			return ids
		},
	}
}

func (n namespace) unless(unfit func(h *Host, name string) string) *namespace {
	n.unfit = unfit
	return &n
}

// fixedNames is a namespace that no content changes.
func fixedNames(kind string, names []string, equal func(a, b string) bool) *namespace {
	return &namespace{
		kind: kind,
		has: func(_ *Host, name string) bool {
			return slices.ContainsFunc(names, func(known string) bool { return equal(known, name) })
		},
		all: func(*Host) []string { return names },
	}
}

// choiceOf is for a parameter whose function raises an error at any other name.
func choiceOf(kind string, names []string) *namespace {
	n := fixedNames(kind, names, exactly)
	n.enforced = true
	return n
}

func exactly(a, b string) bool { return a == b }

// membersOf is for a parameter that takes an enum's names among other things, and so is not oneOf it.
func membersOf(e *enum) *namespace {
	return &namespace{
		kind: e.name,
		has:  func(_ *Host, name string) bool { _, known := e.find(name); return known },
		all:  func(*Host) []string { return e.names() },
	}
}

var (
	anyItemTemplates = templates("item template", (*template.Catalog).Item,
		func(c *template.Catalog) []*template.Item { return c.Items }, func(t *template.Item) string { return t.ID })
	anyMobileTemplates = templates("mobile template", (*template.Catalog).Mobile,
		func(c *template.Catalog) []*template.Mobile { return c.Mobiles }, func(t *template.Mobile) string { return t.ID })
	lootTables = templates("loot table", (*template.Catalog).Loot,
		func(c *template.Catalog) []*template.Loot { return c.Loots }, func(t *template.Loot) string { return t.ID })

	// itemTemplates and mobileTemplates are those that can be made.
	itemTemplates = anyItemTemplates.unless(func(h *Host, id string) string {
		if h.Kinds.Catalog().Item(id).Graphic == 0 {
			return "has no item_id, so it can only be a base"
		}
		return ""
	})
	mobileTemplates = anyMobileTemplates.unless(func(h *Host, id string) string {
		if h.Kinds.Catalog().Mobile(id).Abstract() {
			return "has no body or race, so it can only be a base"
		}
		return ""
	})
	allTemplates = &namespace{
		kind: "template", ofTemplates: true,
		has: func(h *Host, id string) bool { return anyItemTemplates.has(h, id) || anyMobileTemplates.has(h, id) },
		all: func(h *Host) []string { return append(anyItemTemplates.all(h), anyMobileTemplates.all(h)...) },
	}

	commandNames = &namespace{
		kind: "command",
		has:  func(h *Host, name string) bool { return h.Commands.Has(name) },
		all:  func(h *Host) []string { return h.Commands.Names() },
	}
	layoutIDs = &namespace{
		kind: "gump layout", enforced: true,
		has: func(h *Host, id string) bool { // a file with an error has no layout, but is reported as it is
			return h.dialogs.layouts[id] != nil || h.LayoutFiles != nil && content.Files(h.LayoutFiles, "templates/gumps/"+id+".xml") != nil
		},
		all: func(h *Host) []string { return slices.Collect(maps.Keys(h.dialogs.layouts)) },
	}
	componentNames = &namespace{
		kind: "component", enforced: true,
		has: func(h *Host, name string) bool { return h.components()[name] != nil },
		all: func(h *Host) []string { return slices.Collect(maps.Keys(h.components())) },
	}
	soundKinds  = fixedNames("kind of sound", template.SoundNames, exactly)
	lightShapes = fixedNames("shape of light", slices.Sorted(maps.Keys(glows)), strings.EqualFold)
)
