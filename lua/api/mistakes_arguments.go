package api

import (
	"fmt"
	"math"
	"slices"

	"moonstone/internal/suggest"
	"moonstone/lua/vm"
	"moonstone/systems/sense"
)

// A parameter can say which values are of any use. The call goes on with any other, but that is logged
// as a mistake, and Check finds it if it is written out.

type bounds struct{ low, high int }

// naming says that a text given for the parameter should be one of some names.
func (p param) naming(names *namespace) param {
	p.names = names
	return p
}

// from says that a number given for the parameter should be from low to high.
func (p param) from(low, high int) param {
	p.bounds = &bounds{low, high}
	return p
}

var (
	rangeParam  = integer("range").from(0, sense.RangeMax)
	hueParam    = integer("hue").from(0, math.MaxUint16)
	soundParam  = integer("sound").from(0, math.MaxUint16)
	clilocParam = integer("cliloc").from(1, math.MaxInt32)
)

func (p *param) accepts(h *Host, value vm.Value) bool {
	if n, isNumber := value.AsNumber(); isNumber {
		return p.bounds == nil || n >= float64(p.bounds.low) && n <= float64(p.bounds.high)
	}
	name, isText := value.AsString()
	return !isText || p.names == nil || p.names.accepts(h, name)
}

// objection says what is wrong with a value that is not accepted.
func (p *param) objection(h *Host, value vm.Value) string {
	if name, isText := value.AsString(); isText {
		return p.names.objection(h, name)
	}
	return fmt.Sprintf("%s must be from %d to %d, not %s", p.name, p.bounds.low, p.bounds.high, value)
}

func (h *Host) checkArgument(c *call, p *param, value vm.Value) {
	if (p.names == nil || !p.names.enforced) && !p.accepts(h, value) {
		h.mistakeAt(originOf(c), p.name, func() string { return p.objection(h, value) })
	}
}

// unknownKey reports a key of a table that is none of the known ones.
func (h *Host) unknownKey(at origin, what string, key vm.Value, known []string) {
	h.mistakeAt(at, what, func() string {
		name, _ := key.AsString()
		return fmt.Sprintf("%s has no key %s%s", what, briefly(key), suggest.Hint(name[:min(len(name), 128)], known))
	})
}

// checkKeys reports the first key of a table that nothing will read.
func (h *Host) checkKeys(at origin, what string, table *vm.Table, known ...string) {
	for key := range table.All() {
		if name, _ := key.AsString(); !slices.Contains(known, name) {
			h.unknownKey(at, what, key, known)
			return
		}
	}
}
