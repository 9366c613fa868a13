package script

import (
	"fmt"
	"slices"

	"moonstone/internal/suggest"
	"moonstone/lua/vm"
)

// RaiseIf makes an error the script's.
func RaiseIf(c *vm.Call, err error) {
	if err != nil {
		c.Charge(MistakeCost)
		c.Raise("%s", err)
	}
}

// OptionsOf is the table that a value must be, having checked that it has no keys but the given ones.
func OptionsOf(c Call, what string, value vm.Value, keys ...string) *vm.Table {
	table, ok := value.AsTable()
	if !ok {
		c.Raise("%s must be a table, not %s", what, Briefly(value))
	}
	for key := range table.All() {
		if name, _ := key.AsString(); !slices.Contains(keys, name) {
			RaiseIf(c.Call, fmt.Errorf("%s has no key %s%s", what, Briefly(key), suggest.Hint(name, keys)))
		}
	}
	return table
}
