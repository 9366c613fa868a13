package menus

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"moonstone/components"
	"moonstone/internal/features/luakit"
	"moonstone/internal/suggest"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/action"
	"moonstone/systems/hook"
	"moonstone/systems/menu"
)

const (
	// An action's data is tables to dataDepthMax, and counts dataValueBytes for each key and value, and its text.
	dataDepthMax, dataBytesMax, dataValueBytes = 4, 2048, 8
	callbackNameMax                            = 128
)

// actionOptions is the options of a definition, with their defaults.
var actionOptions = []script.Param{
	script.Text("id"), script.Text("label"), script.Text("description"), script.Text("group"), script.Text("icon").Or(vm.String(action.Icons[0])), script.Integer("cliloc"),
	script.Any("on_select"), script.Any("can_interact"),
	script.Table("types"), script.Table("records"), script.Table("entities"), script.Boolean("networked"), script.Number("distance").Or(vm.Int(3)),
	script.Integer("order").Or(vm.Int(0)), script.Boolean("enabled").Or(script.Yes), script.Boolean("allow_self").Or(script.No), script.Boolean("self_only").Or(script.No),
	script.Boolean("line_of_sight").Or(script.No), script.Boolean("danger").Or(script.No), script.Any("data"),
}

// typeSynonyms is the other names that types takes.
var typeSynonyms = map[string]string{"vehicle": "mount", "prop": "item", "device": "item", "object": "item", "ground": "world"}

func checkOption(key vm.Value) error {
	var names []string
	for _, option := range actionOptions {
		if option.Name() == key.String() {
			return nil
		}
		names = append(names, option.Name())
	}
	name := key.String()[:min(len(key.String()), 40)]
	return fmt.Errorf("there is no option %q%s", name, suggest.Hint(name, names))
}

// readDefinition checks a script's definition. It also gives a copy of it, with the overrides and the defaults.
func (h *host) readDefinition(value vm.Value, overrides hook.Fields) (action.Definition, *vm.Table, error) {
	given, ok := value.AsTable()
	if !ok {
		return action.Definition{}, nil, errors.New("a definition is a table")
	}
	for key := range given.All() {
		if err := checkOption(key); err != nil {
			return action.Definition{}, nil, err
		}
	}
	options := h.VM.NewTable(0, len(actionOptions))
	for _, option := range actionOptions {
		value, objection := option.Or(vm.Nil).Read(cmp.Or(h.ToLua(overrides[option.Name()]), given.Field(option.Name()), option.Default()))
		if objection != "" {
			return action.Definition{}, nil, fmt.Errorf("%s: %s", option.Name(), objection)
		}
		options.SetField(option.Name(), value)
	}
	definition, err := definitionOf(options)
	if err != nil {
		return definition, nil, err
	}
	options, _ = h.copyOf(options.Value()).AsTable()
	return definition, options, nil
}

// definitionOf reads options whose types are right.
func definitionOf(options *vm.Table) (action.Definition, error) {
	words := func(name string) string { s, _ := options.Field(name).AsString(); return s }
	d := action.Definition{
		ID: words("id"), Label: words("label"), Description: words("description"), Group: words("group"), Icon: words("icon"),
		Enabled: options.Field("enabled").Truthy(), Danger: options.Field("danger").Truthy(),
		AllowSelf: options.Field("allow_self").Truthy(), SelfOnly: options.Field("self_only").Truthy(),
		LineOfSight: options.Field("line_of_sight").Truthy(),
	}
	d.Distance, _ = options.Field("distance").AsNumber()
	d.Order, _ = options.Field("order").AsInt()
	if networked, set := options.Field("networked").AsBool(); set {
		d.Networked = &networked
	}
	cliloc, set := options.Field("cliloc").AsInt()
	if d.Cliloc = uint32(cliloc); set && !luakit.IsCliloc(cliloc) {
		return d, errors.New("cliloc must be a whole number above 0")
	}
	var typesErr, recordsErr, entitiesErr error
	d.Kinds, typesErr = filterOf(options, "types", fmt.Sprintf("one of %q", menu.KindNames), func(v vm.Value) (menu.Kind, bool) {
		kind := slices.Index(menu.KindNames, cmp.Or(typeSynonyms[v.String()], v.String()))
		return menu.Kind(kind), kind >= 0
	})
	d.Records, recordsErr = filterOf(options, "records", "a template's id", func(v vm.Value) (string, bool) {
		id, _ := v.AsString()
		return id, id != ""
	})
	d.Entities, entitiesErr = filterOf(options, "entities", "a serial", func(v vm.Value) (components.Serial, bool) {
		serial, _ := v.AsInt()
		return components.Serial(serial), luakit.Between(serial, 1, math.MaxInt32)
	})
	room := dataBytesMax
	return d, cmp.Or(typesErr, recordsErr, entitiesErr, d.Check(),
		checkCallback(options, "on_select", true), checkCallback(options, "can_interact", false), checkData(options.Field("data"), 0, &room))
}

func checkCallback(options *vm.Table, name string, required bool) error {
	value := options.Field(name)
	if s, _ := value.AsString(); value.Kind() == vm.KindFunction || luakit.Between(len(s), 1, callbackNameMax) || value.IsNil() && !required {
		return nil
	}
	return fmt.Errorf("%s must be a function, or the name of one", name)
}

func filterOf[T any](options *vm.Table, name, each string, read func(vm.Value) (T, bool)) ([]T, error) {
	if options.Field(name).IsNil() {
		return nil, nil
	}
	values, err := listOf(name, options.Field(name), 1, action.FilterMax)
	filter := make([]T, len(values))
	for i, value := range values {
		var ok bool
		if filter[i], ok = read(value); !ok {
			return nil, fmt.Errorf("each of %s must be %s, not %.40q", name, each, value)
		}
	}
	return filter, err
}

// isList reports whether a table has the keys from 1 to its length, and no other.
func isList(table *vm.Table) bool {
	count, length := 0, table.Len()
	for key := range table.All() {
		if place, _ := key.AsInt(); !luakit.Between(place, 1, length) {
			return false
		}
		count++
	}
	return count == length
}

// listOf is the values of a table that is a list with no holes, and neither too short nor too long.
func listOf(name string, value vm.Value, least, most int) (values []vm.Value, err error) {
	table, _ := value.AsTable()
	if !luakit.Between(table.Len(), least, most) || !isList(table) {
		return nil, fmt.Errorf("%s must be a list of %d to %d entries, with no holes", name, least, most)
	}
	for i := range table.Len() {
		values = append(values, table.Index(i+1))
	}
	return values, nil
}

// checkData checks that a value is like JSON, and takes its size from the room. A cycle is too deep.
func checkData(value vm.Value, depth int, room *int) error {
	s, _ := value.AsString()
	if *room -= dataValueBytes + len(s); *room < 0 {
		return fmt.Errorf("data must be at most %d bytes, at %d for each key and value and 1 for each byte of text", dataBytesMax, dataValueBytes)
	}
	table, isTable := value.AsTable()
	switch n, _ := value.AsNumber(); {
	case math.IsNaN(n), math.IsInf(n, 0), value.Kind() == vm.KindFunction, value.Kind() == vm.KindThread:
		return errors.New("data may hold only tables, strings, booleans and finite numbers")
	case !isTable:
		return nil
	case depth == dataDepthMax:
		return fmt.Errorf("data must be at most %d tables deep, and cannot hold itself", dataDepthMax)
	}
	named := 0
	for key, inner := range table.All() {
		if err := cmp.Or(checkData(key, dataDepthMax, room), checkData(inner, depth+1, room)); err != nil {
			return err
		}
		if key.Kind() == vm.KindString {
			named++
		} else if named > 0 || table.Len() == 0 {
			return errDataKeys
		}
	}
	if (named == 0 || table.Len() > 0) && !isList(table) {
		return errDataKeys
	}
	return nil
}

var errDataKeys = errors.New("each table of data must be a list with no holes, or have only strings as keys")

// copyOf copies checked options or data to their full depth.
func (h *host) copyOf(value vm.Value) vm.Value {
	table, ok := value.AsTable()
	if !ok {
		return value
	}
	twin := h.VM.NewTable(table.Len(), 0)
	for key, inner := range table.All() {
		twin.Set(key, h.copyOf(inner))
	}
	return twin.Value()
}
