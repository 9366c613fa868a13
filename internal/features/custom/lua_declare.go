package custom

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/suggest"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// These count what the world stores, which includes what earlier scripts declared.
const (
	customComponentsMax = 256
	customColumnsMax    = 1024
)

var identifier = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]{0,39}$`)

func checkIdentifier(c script.Call, what string, name vm.Value) string {
	s, _ := name.AsString()
	if !identifier.MatchString(s) {
		c.Raise("%s cannot name a %s: use up to 40 letters, digits and underscores, with no digit first", script.Briefly(name), what)
	}
	return strings.Clone(s)
}

func (h *host) declareComponent(c script.Call, name, fields, stacking vm.Value) *component {
	c.Charge(script.MistakeCost)
	file, line := c.Where()
	t := &component{name: checkIdentifier(c, "component", name), declared: fmt.Sprintf("%s:%d", file, line)}
	if table, ok := fields.AsTable(); ok {
		for key, value := range table.All() {
			if len(t.fields) == fieldsMax {
				c.Raise("a component has at most %d fields: split %s in two", fieldsMax, t.name)
			}
			t.fields = append(t.fields, declaredField(c, t.name, checkIdentifier(c, "field", key), value))
		}
	}
	t.stacking = declaredStacking(c, t, stacking)
	switch earlier := h.components()[t.name]; {
	case earlier == nil, earlier.yields:
	case earlier.declared == "":
		c.Raise("%s is a built-in component: choose another name", t.name)
	case earlier.stacking == t.stacking && slices.EqualFunc(earlier.fields, t.fields, func(a, b *field) bool {
		return a.name == b.name && a.is == b.is && a.fallback == b.fallback && a.total == b.total
	}):
		return earlier // as when a file is both loaded and required
	default:
		c.Raise("the component %s is declared already, with other fields, at %s", t.name, earlier.declared)
	}
	h.checkStored(c, t)
	h.provide(c, t)
	return t
}

func declaredField(c script.Call, owner, name string, spec vm.Value) *field {
	typeName, fallback, total := spec, vm.Nil, false
	if spec.Kind() == vm.KindTable {
		options := script.OptionsOf(c, owner+"."+name, spec, "type", "default", "total")
		typeName, fallback, total = options.Field("type"), options.Field("default"), options.Field("total").Truthy()
	}
	word, _ := typeName.AsString()
	is := slices.Index(fieldTypeNames, word)
	if is < 0 {
		c.Raise("%s.%s: %s is not a type%s", owner, name, script.Briefly(typeName),
			cmp.Or(suggest.Hint(word, fieldTypeNames), `; write { type = "integer", default = 1 }, with one of `+strings.Join(fieldTypeNames, ", ")))
	}
	f := newField(name, fieldType(is))
	if f.total = total; total && f.is != integerField && f.is != numberField {
		c.Raise("%s.%s: only an integer or a number can be a total", owner, name)
	}
	if !fallback.IsNil() {
		if !f.accepts(fallback) {
			c.Raise("the default of %s.%s must be %s, not %s", owner, name, f.expected(), script.Briefly(fallback))
		}
		f.fallback = fallback
	}
	return f
}

func (f *field) columnKey() components.ColumnKey {
	return components.ColumnKey{Field: f.name, IsText: f.is == stringField}
}

// fitsStored reports whether the field can take over a stored number. Booleans are stored as 0 and 1.
func (f *field) fitsStored(n float64) bool {
	if f.is == booleanField {
		return n == 0 || n == 1
	}
	return f.is != stringField && f.acceptsNumber(n)
}

// checkStored raises an error if the world has a value that a field's type would lose.
func (h *host) checkStored(c script.Call, t *component) {
	stored := h.Store.Custom(t.name)
	for _, f := range t.fields {
		e, value := stored.Column(components.ColumnKey{Field: f.name}).Misfit(f.fitsStored)
		if value == nil && f.is != stringField {
			e, value = stored.Column(components.ColumnKey{Field: f.name, IsText: true}).Misfit(nil)
		}
		if value != nil {
			h.VM.Bill(stored.Holders() * len(t.fields))
			c.Raise("%s.%s cannot become %s: serial %d has the value %s. Keep its type, or give the new field another name",
				t.name, f.name, f.expected(), h.Store.SerialOf(e), script.Briefly(h.ToLua(value)))
		}
	}
}

// provide makes a component known to the scripts at once, and to the world when the load commits.
func (h *host) provide(c script.Call, t *component) {
	stored, usage, promised := h.Store.Custom(t.name), h.Store.CustomUsage(), &h.ecs.promised
	var keys []components.ColumnKey
	var fresh, columns int
	if stored == nil {
		fresh = 1
	}
	for _, f := range t.fields {
		if keys = append(keys, f.columnKey()); stored.Column(f.columnKey()) == nil {
			columns++
		}
	}
	const remedy = "that is the limit, and counts those of earlier scripts until a restart at which nothing has them"
	switch {
	case fresh > 0 && usage.Components+promised.components >= customComponentsMax:
		c.Raise("the world has %d components from scripts: %s", customComponentsMax, remedy)
	case columns > 0 && usage.Columns+promised.columns+columns > customColumnsMax:
		c.Raise("the scripts' components would have more than %d fields in all: %s", customColumnsMax, remedy)
	case columns*stored.Holders() > 0 && usage.Bytes+columns*stored.Holders()*components.CellBytes > customBytesMax:
		script.RaiseIf(c.Call, errCustomFull)
	}
	h.components()[t.name] = t
	t.bind(stored)
	promised.components, promised.columns = promised.components+fresh, promised.columns+columns
	h.OnCommit(func() {
		promised.components, promised.columns = promised.components-fresh, promised.columns-columns
		stored := h.Store.Provide(t.name, keys)
		t.bind(stored)
		t.stack(stored)
		stored.Show = t.show
		h.OnUnload(func() { stored.Show = nil })
	})
}

// bind points the fields at as much storage as there is.
func (t *component) bind(stored *components.Custom) {
	if stored != nil {
		t.id = stored.Record
	}
	for _, f := range t.fields {
		f.bind(stored.Column(f.columnKey()))
	}
}

func (f *field) bind(column *components.Column) {
	switch {
	case column == nil:
		f.get = func(ecs.Entity) vm.Value { return f.fallback }
	case f.is == stringField:
		f.set = func(e ecs.Entity, value vm.Value) { column.SetText(e, value.String()) }
		f.get = func(e ecs.Entity) vm.Value {
			if s, has := column.Text(e); has {
				return vm.String(s)
			}
			return f.fallback
		}
	default:
		if f.is != booleanField {
			f.numbers = column
		}
		f.set = func(e ecs.Entity, value vm.Value) {
			n, isNumber := value.AsNumber()
			if !isNumber && value.Truthy() {
				n = 1
			}
			column.SetNumber(e, n)
		}
		f.get = func(e ecs.Entity) vm.Value {
			n, has := column.Number(e)
			switch {
			case !has:
				return f.fallback
			case f.is == booleanField:
				return vm.Bool(n != 0)
			}
			return vm.Number(n)
		}
	}
}
