package custom

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// Field is a field that scripts may read. Get is for an entity that has the component.
type Field struct {
	Name string
	Get  func(ecs.Entity) vm.Value
}

// Offer lets scripts query and read a feature's component. It gives way to a script that declares one of
// that name, as the script may be the older.
func Offer(scripts *script.Host, name string, id func() ecs.Component, fields ...Field) {
	m := &script.Shared[host](scripts).ecs
	m.offered = append(m.offered, func() *component {
		t := &component{name: name, id: id(), fixed: true, yields: true}
		for _, f := range fields {
			t.fields = append(t.fields, computed(f.Name, stringField, f.Get))
		}
		return t
	})
}

// Hide keeps the entities that have a component out of the scripts' queries.
func Hide(scripts *script.Host, id func() ecs.Component) {
	m := &script.Shared[host](scripts).ecs
	m.hidden = append(m.hidden, id)
}

// DeclareTimed is ecs.declare for the component of an effect, which scripts cannot add or remove themselves.
func DeclareTimed(scripts *script.Host, c script.Call, name, fields vm.Value) Component {
	t := script.Shared[host](scripts).declareComponent(c, name, fields, vm.Nil)
	t.timed = true
	return Component{t}
}

// Adder checks a table of values, which may be nil, and gives what adds the component with them.
func (t Component) Adder(scripts *script.Host, c script.Call, e ecs.Entity, given vm.Value) func() {
	h, values := script.Shared[host](scripts), staged(c, t.component, given)
	if c.Charge(archetypeMoveCost + cost(values...)); !e.IsZero() {
		h.checkAdding(c, e, t.component, values)
	}
	return func() { t.add(e, values) }
}

// TableOf is a new table of the values that a components.Custom has given, with defaults for those that it lacked.
func (t Component) TableOf(state *vm.VM, stored components.Props) vm.Value {
	table := state.NewTable(0, len(t.fields))
	for _, f := range t.fields {
		value := f.fallback
		switch kept := stored[f.name].(type) {
		case string:
			value = vm.String(kept)
		case float64:
			if value = vm.Number(kept); f.is == booleanField {
				value = vm.Bool(kept != 0)
			}
		}
		table.Set(f.key, value)
	}
	return table.Value()
}
