package components

import (
	"math"
	"slices"
	"strings"

	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

const (
	// customPrefix keeps the scripts' components apart from the built-in ones, present and future.
	customPrefix = "script."
	// textSuffix keeps the saved name of a column of text apart from that of a column of numbers.
	textSuffix = ".text"
	// CellBytes is what one field of one entity is counted as, apart from its text.
	CellBytes = 8
)

// CustomMaps is the part of a Store that holds the scripts' own components.
type CustomMaps struct {
	customs map[string]*Custom
	usage   *CustomUsage
}

// CustomUsage is how much of the world the scripts' components take.
type CustomUsage struct{ Components, Columns, Bytes int }

// Custom is the storage of a component that a script declares. It outlives the declaration: it has a
// column for every field there has been, and knows nothing of their types and defaults.
type Custom struct {
	Record *ecs.Record
	// Show writes an entity's values for staff. It is nil while no script declares the component.
	Show func(ecs.Entity) string

	store   *Store
	columns []*Column
	holders int
}

// ColumnKey names a column. A field whose type has changed may have one of each sort.
type ColumnKey struct {
	Field  string
	IsText bool
}

// Column is one field of a Custom. An entity has no value in it until one is set.
type Column struct {
	key     ColumnKey
	custom  *Custom
	numbers *ecs.Map[float64] // NaN for no value
	texts   *ecs.Map[any]     // a string, or nil
}

type shown string

func (s shown) String() string { return string(s) }

// Custom is the storage of a script's component, or nil.
func (s *Store) Custom(name string) *Custom { return s.customs[name] }

// CustomUsage is how much of the world the scripts' components take.
func (s *Store) CustomUsage() CustomUsage { return *s.usage }

// Provide makes whatever is missing of a script's component and its columns, and has it saved.
func (s *Store) Provide(name string, keys []ColumnKey) *Custom {
	c, known := s.customs[name]
	if !known {
		c = &Custom{store: s}
		c.Record = ecs.RegisterRecord(s.World, customPrefix+name, c.show)
		s.World.Observe(c.Record, c.account)
		c.Stack(SplitCopy, MergeIfEqual, nil)
		s.customs[name] = c
		s.usage.Components++
	}
	before := len(c.columns)
	for _, key := range keys {
		if c.Column(key) == nil {
			c.addColumn(key)
		}
	}
	if !known || len(c.columns) > before {
		s.saved = append(s.saved, &Saved{Component: c.Record, Version: 1, Fields: c.fields})
	}
	return c
}

// RecallCustom is Provide for a saved layout. That of a built-in component is ignored.
func (s *Store) RecallCustom(savedName string, layout []string) {
	name, isCustom := strings.CutPrefix(savedName, customPrefix)
	if !isCustom {
		return
	}
	keys := make([]ColumnKey, len(layout))
	for i, entry := range layout {
		field, _, _ := strings.Cut(entry, ":")
		keys[i].Field, keys[i].IsText = strings.CutSuffix(field, textSuffix)
	}
	s.Provide(name, keys)
}

// Is reports whether it is the given component. A nil Custom is none.
func (c *Custom) Is(other ecs.Component) bool { return c != nil && other == ecs.Component(c.Record) }

// Holders counts the entities that have the component. A nil Custom has none.
func (c *Custom) Holders() int {
	if c == nil {
		return 0
	}
	return c.holders
}

// Column is the column with that key, or nil. A nil Custom has none.
func (c *Custom) Column(key ColumnKey) *Column {
	if c != nil {
		if i := slices.IndexFunc(c.columns, func(column *Column) bool { return column.key == key }); i >= 0 {
			return c.columns[i]
		}
	}
	return nil
}

// Values is what e has in the columns, by field: a float64 or a string.
func (c *Custom) Values(e ecs.Entity) Props {
	values := Props{}
	for _, column := range c.columns {
		if field := column.key.Field; column.key.IsText {
			if text, has := column.Text(e); has {
				values[field] = text
			}
		} else if n, has := column.Number(e); has {
			values[field] = n
		}
	}
	return values
}

func (c *Custom) addColumn(key ColumnKey) {
	column := &Column{key: key, custom: c}
	if key.IsText {
		column.texts = ecs.AddColumn[any](c.Record, key.Field+textSuffix, nil)
	} else {
		column.numbers = ecs.AddColumn(c.Record, key.Field, math.NaN())
	}
	c.columns = append(c.columns, column)
	c.store.usage.Columns++
	c.store.usage.Bytes += c.holders * CellBytes
}

func (c *Custom) show(e ecs.Entity) any {
	text := shown("kept, though no script declares it")
	if c.Show != nil {
		text = shown(c.Show(e))
	}
	return &text
}

func (c *Custom) account(e ecs.Entity, added bool) {
	sign, bytes := -1, len(c.columns)*CellBytes
	if added {
		sign = 1
	}
	for _, column := range c.columns {
		if column.key.IsText {
			text, _ := column.Text(e)
			bytes += len(text)
		}
	}
	c.holders += sign
	c.store.usage.Bytes += sign * bytes
}

func (c *Custom) fields(f *record.Fields, e ecs.Entity) {
	for _, column := range c.columns {
		column.field(f, e)
	}
}

func (c *Column) field(f *record.Fields, e ecs.Entity) {
	if !c.key.IsText {
		n, _ := c.Number(e)
		if record.Float(f, c.numbers.Name(), &n); f.Loading() {
			c.SetNumber(e, n)
		}
		return
	}
	var value any
	if stored := c.texts.Get(e); stored != nil {
		value = *stored
	}
	record.Scalar(f, c.texts.Name(), &value)
	if text, isText := value.(string); isText && f.Loading() {
		c.SetText(e, text)
	}
}

// Number is e's value in a column of numbers, if it has one.
func (c *Column) Number(e ecs.Entity) (n float64, has bool) {
	if stored := c.numbers.Get(e); stored != nil {
		return *stored, !math.IsNaN(*stored)
	}
	return math.NaN(), false
}

// SetNumber sets e's value in a column of numbers.
func (c *Column) SetNumber(e ecs.Entity, n float64) { c.numbers.Set(e, n) }

// Numbers is a column of numbers in one table, row by row, with NaN for no value. It is empty if the
// table lacks the component. Who changes one must call [ecs.World.Touch], or it is not saved.
func (c *Column) Numbers(t *ecs.Table) []float64 { return c.numbers.Column(t) }

// Text is e's value in a column of text, if it has one.
func (c *Column) Text(e ecs.Entity) (text string, has bool) {
	if stored := c.texts.Get(e); stored != nil {
		text, has = (*stored).(string)
	}
	return text, has
}

// SetText sets e's value in a column of text.
func (c *Column) SetText(e ecs.Entity, text string) {
	old, _ := c.Text(e)
	c.custom.store.usage.Bytes += len(text) - len(old)
	c.texts.Set(e, strings.Clone(text))
}

// Misfit finds an entity whose value in the column is text, or a number that fits refuses. A nil
// Column has none.
func (c *Column) Misfit(fits func(float64) bool) (e ecs.Entity, value any) {
	if c == nil {
		return ecs.Entity{}, nil
	}
	for table := range c.custom.store.World.Query(c.custom.Record).Tables {
		for row, e := range table.Entities() {
			if c.key.IsText {
				value = c.texts.Column(table)[row]
			} else if n := c.numbers.Column(table)[row]; !math.IsNaN(n) && !fits(n) {
				value = n
			}
			if value != nil {
				return e, value
			}
		}
	}
	return ecs.Entity{}, nil
}
