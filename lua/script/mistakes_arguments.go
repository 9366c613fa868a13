package script

import (
	"fmt"
	"slices"

	"moonstone/internal/suggest"
	"moonstone/lua/vm"
)

// A parameter can say which values are of any use. The call goes on with any other, but that is logged
// as a mistake, and Check finds it if it is written out.

type bounds struct{ low, high int }

// Naming says that a text given for the parameter should be one of some names.
func (p Param) Naming(names *Namespace) Param {
	p.names = names
	return p
}

// From says that a number given for the parameter should be from low to high.
func (p Param) From(low, high int) Param {
	p.bounds = &bounds{low, high}
	return p
}

func (p *Param) accepts(h *Host, value vm.Value) bool {
	if n, isNumber := value.AsNumber(); isNumber {
		return p.bounds == nil || n >= float64(p.bounds.low) && n <= float64(p.bounds.high)
	}
	name, isText := value.AsString()
	return !isText || p.names == nil || p.names.Accepts(h, name)
}

// objection says what is wrong with a value that is not accepted.
func (p *Param) objection(h *Host, value vm.Value) string {
	if name, isText := value.AsString(); isText {
		return p.names.Objection(h, name)
	}
	return fmt.Sprintf("%s must be from %d to %d, not %s", p.name, p.bounds.low, p.bounds.high, value)
}

func (h *Host) checkArgument(c Call, p *Param, value vm.Value) {
	if (p.names == nil || !p.names.Enforced) && !p.accepts(h, value) {
		h.MistakeAt(c.Origin(), p.name, func() string { return p.objection(h, value) })
	}
}

// UnknownKey reports a key of a table that is none of the known ones.
func (h *Host) UnknownKey(at Origin, what string, key vm.Value, known []string) {
	h.MistakeAt(at, what, func() string {
		name, _ := key.AsString()
		return fmt.Sprintf("%s has no key %s%s", what, Briefly(key), suggest.Hint(name[:min(len(name), 128)], known))
	})
}

// CheckKeys reports the first key of a table that nothing will read.
func (h *Host) CheckKeys(at Origin, what string, table *vm.Table, known ...string) {
	for key := range table.All() {
		if name, _ := key.AsString(); !slices.Contains(known, name) {
			h.UnknownKey(at, what, key, known)
			return
		}
	}
}
