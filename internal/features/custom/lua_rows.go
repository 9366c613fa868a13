package custom

import (
	"fmt"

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
	// What the function has changed: fields with a column of numbers, and the others, by position.
	numbers []numberChange
	others  []vm.Value
	dirty   bool // others has a change
}

type numberChange struct {
	field *field
	to    float64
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
	return &row{component: t, table: table, others: make([]vm.Value, len(t.fields))}
}

func (h *host) fill(s *system, e ecs.Entity) (work int) {
	s.args[0] = h.SerialValue(e)
	for _, r := range s.rows {
		r.table.Mend()
		for i, f := range r.fields {
			if f.numbers != nil {
				if n, has := f.numbers.Number(e); has {
					r.table.PutNumber(i, n)
					work += luakit.FieldCost
					continue
				}
			}
			value := f.get(e)
			r.table.Put(i, value)
			work += cost(value)
		}
	}
	return work
}

// store writes back the fields that the function changed: all of them, or after a mistake none.
func (h *host) store(s *system, e ecs.Entity) (work int) {
	for _, r := range s.rows {
		if err := h.collect(r, e); err != nil {
			file, line := s.run.Source()
			h.Fail(file, line, fmt.Sprintf("%s:%d: %s (in a system, for serial %s)", file, line, err, s.args[0]), "")
			return script.MistakeCost
		}
	}
	for _, r := range s.rows {
		for _, change := range r.numbers {
			change.field.numbers.ChangeNumber(e, change.to)
		}
		if r.dirty && r.has(e) {
			if r.write(e, r.others); r.fixed {
				work += luakit.SayCost
			}
		}
	}
	return work
}

func (h *host) collect(r *row, e ecs.Entity) error {
	if r.numbers = r.numbers[:0]; r.dirty {
		clear(r.others)
		r.dirty = false
	}
	for i := 0; i < len(r.fields); i++ {
		var value vm.Value
		if i, value = r.table.NextChange(i); i == len(r.fields) {
			break
		}
		f := r.fields[i]
		if n, isNumber := value.AsNumber(); isNumber && f.numbers != nil && f.acceptsNumber(n) {
			r.numbers = append(r.numbers, numberChange{f, n})
			continue
		}
		if err := r.check(i, value); err != nil {
			return err
		}
		r.others[i], r.dirty = value, true
	}
	if r.dirty && r.has(e) {
		return h.writeError(r.component, e, r.others)
	}
	return nil
}
