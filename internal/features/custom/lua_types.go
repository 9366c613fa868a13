package custom

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/internal/suggest"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

const (
	// fieldsMax bounds the fields of one component.
	fieldsMax = 32
	// fieldTextMax bounds a string field, in bytes.
	fieldTextMax = 1024
	// largestInteger is the largest whole number that Lua holds exactly.
	largestInteger = 1 << 53
)

// A component is what scripts see of one: their own, a native behaviour or a built-in one.
type component struct {
	name   string
	id     ecs.Component // nil while the world has no storage for it
	fields []*field
	// apply, if set, takes the place of the fields' own set. Values that are Nil stay as they are.
	apply func(e ecs.Entity, values []vm.Value) bool
	// refuses, if set, says what to use for an entity that apply cannot serve, or gives "".
	refuses func(e ecs.Entity) string
	// fixed is set if scripts may not add and remove it.
	fixed bool
	// yields is set on a built-in one whose name a script may take, and timed on that of an effect.
	yields, timed bool
	// npcsOnly is set if it means nothing on a player or an item.
	npcsOnly bool
	stacking stacking
	declared string // the file and line, for a script's own
}

type fieldType uint8

const (
	integerField fieldType = iota
	numberField
	booleanField
	stringField
	serialField
	pointsField // for native behaviours alone
)

var fieldTypeNames = []string{"integer", "number", "boolean", "string", "serial"}

type field struct {
	name      string
	key       vm.Value
	is        fieldType
	low, high int // of an integer or a serial
	fallback  vm.Value
	total     bool // see components.Total
	// get and set are for an entity that has the component, and a value that has been checked.
	get func(e ecs.Entity) vm.Value
	set func(e ecs.Entity, value vm.Value)
	// numbers is the column of a script's own field that holds an integer, a number or a serial.
	numbers *components.Column
	// instead, if set, makes the field read-only and says what changes it.
	instead string
}

func newField(name string, is fieldType) *field {
	f := &field{name: name, key: vm.String(name), is: is, low: -largestInteger, high: largestInteger, fallback: vm.Int(0)}
	switch is {
	case booleanField:
		f.fallback = script.No
	case stringField:
		f.fallback = vm.String("")
	case serialField:
		f.low, f.high = 0, math.MaxUint32
	}
	return f
}

func (f *field) accepts(value vm.Value) bool {
	switch f.is {
	case booleanField:
		return value.Kind() == vm.KindBool
	case stringField:
		s, ok := value.AsString()
		return ok && len(s) <= fieldTextMax
	case pointsField:
		_, ok := pointsOf(value)
		return ok
	}
	n, ok := value.AsNumber()
	return ok && f.acceptsNumber(n)
}

// acceptsNumber is accepts for a field that holds an integer, a number or a serial.
func (f *field) acceptsNumber(n float64) bool {
	if f.is == numberField {
		return !math.IsNaN(n)
	}
	whole := int(n)
	return float64(whole) == n && luakit.Between(whole, f.low, f.high)
}

func (f *field) expected() string {
	switch {
	case f.is == stringField:
		return fmt.Sprintf("a string of up to %d bytes", fieldTextMax)
	case f.is == pointsField:
		return fmt.Sprintf("a list of up to %d points { x, y, z }", pointsMax)
	case f.is == serialField:
		return "a serial, or 0 for none"
	case f.is != integerField:
		return "a " + fieldTypeNames[f.is]
	case f.high == largestInteger:
		return "an integer"
	}
	return fmt.Sprintf("an integer from %d to %d", f.low, f.high)
}

// check says what is wrong with giving field i a value.
func (t *component) check(i int, value vm.Value) error {
	switch f := t.fields[i]; {
	case f.instead != "":
		return fmt.Errorf("%s.%s is read-only: %s", t.name, f.name, f.instead)
	case !f.accepts(value):
		return fmt.Errorf("%s.%s takes %s, not %s", t.name, f.name, f.expected(), script.Briefly(value))
	}
	return nil
}

// find is the position of the field with a key.
func (t *component) find(key vm.Value) (int, error) {
	for i, f := range t.fields {
		if f.key == key {
			return i, nil
		}
	}
	names := make([]string, len(t.fields))
	for i, f := range t.fields {
		names[i] = f.name
	}
	return 0, fmt.Errorf("the component %s has no field %s%s", t.name, script.Briefly(key), suggest.Hint(key.String(), names))
}

// stage checks a value, and puts it at its field's place in values.
func (t *component) stage(values []vm.Value, key, value vm.Value) error {
	i, err := t.find(key)
	if err != nil {
		return err
	}
	if err = t.check(i, value); err == nil {
		values[i] = value
	}
	return err
}

func (t *component) has(e ecs.Entity) bool { return t.id != nil && t.id.Has(e) }

// write sets the fields whose values are not Nil.
func (t *component) write(e ecs.Entity, values []vm.Value) bool {
	if t.apply != nil {
		return t.apply(e, values)
	}
	for i, value := range values {
		if !value.IsNil() {
			t.fields[i].set(e, value)
		}
	}
	return true
}

// add is write for an entity that may lack the component, and then first fills the gaps in
// values with the defaults.
func (t *component) add(e ecs.Entity, values []vm.Value) {
	if !t.has(e) {
		t.id.Add(e)
		for i, f := range t.fields {
			if values[i].IsNil() {
				values[i] = f.fallback
			}
		}
	}
	t.write(e, values)
}

func (t *component) show(e ecs.Entity) string {
	parts := make([]string, len(t.fields))
	for i, f := range t.fields {
		parts[i] = f.name + "=" + script.Briefly(f.get(e))
	}
	return "{" + strings.Join(parts, " ") + "}"
}

// components is all that scripts can name.
func (h *host) components() map[string]*component {
	if h.ecs.components == nil {
		h.ecs.components = map[string]*component{}
		for _, t := range slices.Concat(h.builtInComponents(), h.behaviourComponents()) {
			h.ecs.components[t.name] = t
		}
		for _, offered := range h.ecs.offered {
			t := offered()
			h.ecs.components[t.name] = t
		}
	}
	return h.ecs.components
}

func (h *host) componentNamed(name string) (*component, error) {
	if t := h.components()[name]; t != nil {
		return t, nil
	}
	hint := suggest.Hint(name, slices.Collect(maps.Keys(h.components())))
	if hint == "" {
		hint = "; declare it first, with ecs.declare"
	}
	return nil, fmt.Errorf("there is no component %.40q%s", name, hint)
}

// valuesOf is a new table of e's values.
func (h *host) valuesOf(t *component, e ecs.Entity) vm.Value {
	table := h.VM.NewTable(0, len(t.fields))
	for _, f := range t.fields {
		table.Set(f.key, f.get(e))
	}
	return table.Value()
}

func (h *host) componentNames() *script.Namespace {
	return &script.Namespace{
		Kind: "component", Enforced: true, DeclaredBy: "ecs.declare",
		Has: func(_ *script.Host, name string) bool { return h.components()[name] != nil },
		All: func(*script.Host) []string { return slices.Collect(maps.Keys(h.components())) },
	}
}
