package api

import (
	"fmt"
	"slices"

	"moonstone/internal/suggest"
	"moonstone/lua/vm"
)

// optionsOf is the table that a value must be, having checked that it has no keys but the given ones.
func optionsOf(c *call, what string, value vm.Value, keys ...string) *vm.Table {
	table, ok := value.AsTable()
	if !ok {
		c.Raise("%s must be a table, not %s", what, briefly(value))
	}
	for key := range table.All() {
		if name, _ := key.AsString(); !slices.Contains(keys, name) {
			raiseIf(c.Call, fmt.Errorf("%s has no key %s%s", what, briefly(key), suggest.Hint(name, keys)))
		}
	}
	return table
}

// wholeOption is a key of a table that must be an integer from low to high.
func wholeOption(c *call, table *vm.Table, key string, low, high int) int {
	n, ok := table.Field(key).AsInt()
	if !ok || !between(n, low, high) {
		c.Raise("%s must be an integer from %d to %d, not %s", key, low, high, briefly(table.Field(key)))
	}
	return n
}

// listOption is the elements of an optional list.
func listOption(c *call, spec *vm.Table, key string, most int) (elements []vm.Value) {
	if spec.Field(key).IsNil() {
		return nil
	}
	list, ok := spec.Field(key).AsTable()
	if !ok || list.Len() > most {
		c.Raise("%s must be a list of up to %d", key, most)
	}
	for i := range list.Len() {
		elements = append(elements, list.Index(i+1))
	}
	return elements
}

// refuseUnknownOptions checks the keys of the options that are argument n, counted from 1.
func refuseUnknownOptions(c *call, n int, options *vm.Table, known []string) {
	for key := range options.All() {
		if name := key.String(); !slices.Contains(known, name) {
			c.RaiseArg(n, "options: there is no option %.40q%s", name, suggest.Hint(name, known))
		}
	}
}
