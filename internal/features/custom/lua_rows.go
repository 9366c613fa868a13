package custom

import (
	"fmt"
	"math"
	"math/bits"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// row is the one table in which a system sees a component, for entity after entity. The numbers of a
// script's own component go straight between it and their columns.
type row struct {
	*component
	table *vm.Row
	// columns has the numbers of the cursor's table, by field. It is empty for a field that is kept otherwise.
	columns [][]float64
	// What the function has changed: a bit for each field with a column of numbers, and the others by position.
	numbers uint64
	others  []vm.Value
	dirty   bool // others has a change
}

func (h *host) newRow(t *component) *row {
	keys := make([]vm.Value, len(t.fields))
	for i, f := range t.fields {
		keys[i] = f.key
	}
	table := h.VM.NewRow(t.name, keys, func(c *vm.Call) {
		i, err := t.find(c.Arg(2))
		script.RaiseIf(c, err)
		script.RaiseIf(c, t.check(i, vm.Nil))
	})
	h.Keep(table.Fill(keys))
	return &row{component: t, table: table, columns: make([][]float64, len(keys)), others: make([]vm.Value, len(keys))}
}

func (r *row) pointAt(table *ecs.Table) {
	for i, f := range r.fields {
		if f.numbers != nil {
			r.columns[i] = f.numbers.Numbers(table)
		}
	}
}

// fill makes the arguments for e, which the cursor is at.
func (s *system) fill(e ecs.Entity) (work int) {
	at := s.cursor.index
	s.args[0] = vm.Int(int(s.cursor.serials[at]))
	for _, r := range s.rows {
		r.table.Mend()
		for i, column := range r.columns {
			if at < len(column) && !math.IsNaN(column[at]) {
				r.table.PutNumber(i, column[at])
				work += luakit.FieldCost
				continue
			}
			value := r.fields[i].get(e)
			r.table.Put(i, value)
			work += cost(value)
		}
	}
	return work
}

// store writes back the fields that the function changed: all of them, or after a mistake none.
func (h *host) store(s *system, e ecs.Entity) (work int) {
	w := h.Store.World
	var numbers, others bool
	for _, r := range s.rows {
		if rest := r.collectNumbers(); rest != 0 || r.dirty {
			if err := h.collectOthers(r, e, rest); err != nil {
				h.failVisit(s, err)
				return script.MistakeCost
			}
			others = others || r.dirty
		}
		numbers = numbers || r.numbers != 0
	}
	// Numbers go first, since the other writes may run scripts and move entities.
	if numbers && (s.cursor.version == w.Version() || h.seek(s, e)) {
		for _, r := range s.rows {
			r.storeNumbers(s.cursor.index)
		}
		w.Touch(e)
	}
	if others {
		return s.storeOthers(e)
	}
	return 0
}

func (h *host) failVisit(s *system, err error) {
	file, line := s.run.Source()
	h.Fail(file, line, fmt.Sprintf("%s:%d: %s (in a system, for serial %s)", file, line, err, s.args[0]), "")
}

// collectNumbers notes the changes that can go straight into a column, and gives the rest.
func (r *row) collectNumbers() (rest uint64) {
	changed := r.table.Changes()
	for left := changed; left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		if n, isNumber := r.table.NumberAt(i); !isNumber || r.fields[i].numbers == nil || !r.fields[i].acceptsNumber(n) {
			rest |= left & -left
		}
	}
	r.numbers = changed &^ rest
	return rest
}

// storeNumbers leaves alone an entity that has lost the component, whose table has no such columns.
func (r *row) storeNumbers(at int) {
	for left := r.numbers; left != 0; left &= left - 1 {
		if i := bits.TrailingZeros64(left); at < len(r.columns[i]) {
			r.columns[i][at], _ = r.table.NumberAt(i)
		}
	}
}

// collectOthers checks the changed fields, and puts their values in place of the last visit's.
func (h *host) collectOthers(r *row, e ecs.Entity, changed uint64) error {
	clear(r.others)
	for r.dirty = changed != 0; changed != 0; changed &= changed - 1 {
		i := bits.TrailingZeros64(changed)
		r.others[i] = r.table.At(i)
		if err := r.check(i, r.others[i]); err != nil {
			return err
		}
	}
	if r.dirty && r.has(e) {
		return h.writeError(r.component, e, r.others)
	}
	return nil
}

func (s *system) storeOthers(e ecs.Entity) (work int) {
	for _, r := range s.rows {
		if r.dirty && r.has(e) {
			if r.write(e, r.others); r.fixed {
				work += luakit.SayCost
			}
		}
	}
	return work
}
