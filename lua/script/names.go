package script

import (
	"fmt"
	"slices"
	"strings"

	"moonstone/internal/suggest"
)

// A Namespace is the names that a text may be, such as the ids of the item templates.
type Namespace struct {
	// Kind is what messages call one of the names.
	Kind string
	Has  func(h *Host, name string) bool
	All  func(h *Host) []string
	// unfit, if set, says why a name that exists is of no use here.
	Unfit func(h *Host, name string) string
	// OfTemplates is set if a mistake in a template file may hide some of the names.
	OfTemplates bool
	// Enforced is set if the function itself complains of a wrong name, so that only Check need.
	Enforced bool
	// DeclaredBy is the function, such as ecs.declare, whose first argument adds a name. Check knows such names even if
	// the call has yet to be made.
	DeclaredBy string
}

// Accepts reports whether a name is of use, or may be once the templates are repaired.
func (n *Namespace) Accepts(h *Host, name string) bool {
	return n.Has(h, name) && (n.Unfit == nil || n.Unfit(h, name) == "") || n.OfTemplates && h.Kinds.Catalog().Faulty
}

// Objection says what is wrong with a name that is not accepted.
func (n *Namespace) Objection(h *Host, name string) string {
	if n.Has(h, name) {
		return fmt.Sprintf("the %s %q %s", n.Kind, name, n.Unfit(h, name))
	}
	const longest, namesPerInstruction = 128, 4
	all := n.All(h)
	h.VM.Bill(len(all) / namesPerInstruction)
	name = name[:min(len(name), longest)]
	if i := slices.IndexFunc(all, func(id string) bool { return strings.HasSuffix(id, "_"+name) && strings.HasPrefix(id, "0x") }); i >= 0 {
		return fmt.Sprintf("there is no %s %q; did you mean %q?", n.Kind, name, all[i]) // Moongate's ids begin with their graphic
	}
	return fmt.Sprintf("there is no %s %q%s", n.Kind, name, suggest.Hint(name, all))
}

// Names is a namespace that no content changes.
func Names(kind string, names []string) *Namespace {
	return &Namespace{
		Kind: kind,
		Has:  func(_ *Host, name string) bool { return slices.Contains(names, name) },
		All:  func(*Host) []string { return names },
	}
}

// ChoiceOf is Names for a parameter whose function raises an error at any other name.
func ChoiceOf(kind string, names []string) *Namespace {
	n := Names(kind, names)
	n.Enforced = true
	return n
}

// MembersOf is for a parameter that takes an enum's names among other things, and so is not OneOf it.
func MembersOf(e *Enum) *Namespace {
	return &Namespace{
		Kind: e.name,
		Has:  func(_ *Host, name string) bool { _, known := e.Find(name); return known },
		All:  func(*Host) []string { return e.names() },
	}
}
