package scenario

import (
	"slices"

	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// Modules is what a scenario has besides the scripts' API, for the reference and the editor.
func Modules() []script.Module { return (&session{}).modules() }

func (s *session) modules() []script.Module {
	return []script.Module{
		{Functions: []script.Function{action("test", params(script.Text("name"), script.Typed("fn", vm.KindFunction)),
			"Declares a test, at the top level of a `*_test.lua` file. See [Testing](testing.md).", s.declareTest)}},
		{
			Name: "sim", Help: "For [tests](testing.md) only: sets a scene and plays the players. Four ticks pass after each action.",
			Functions: slices.Concat(s.presenceActions(), s.sceneActions(), s.worldActions(), s.restartActions(),
				s.itemActions(), s.dialogActions(), s.cursorActions(), s.gumpActions(), s.shopActions()),
		},
		s.expectModule(),
	}
}

func function(name string, params []script.Param, returns, help string, run func(script.Call) vm.Value) script.Function {
	return script.Function{Name: name, Params: params, Returns: returns, Help: help, Run: run}
}

// action is a function that gives nothing.
func action(name string, params []script.Param, help string, run func(script.Call)) script.Function {
	return function(name, params, "", help, func(c script.Call) vm.Value {
		run(c)
		return vm.Nil
	})
}

func params(list ...script.Param) []script.Param { return list }

func list[T any](s *session, items []T, value func(T) vm.Value) vm.Value {
	table := s.vm.NewTable(len(items), 0)
	for _, item := range items {
		table.Append(value(item))
	}
	return table.Value()
}

// integers reads a list of whole numbers, which may be nil.
func integers(c script.Call, value vm.Value, name string) (numbers []int) {
	table, ok := value.AsTable()
	if !ok && !value.IsNil() {
		c.Raise("%s must be a list of whole numbers", name)
	}
	for i := 1; ok && i <= table.Len(); i++ {
		n, whole := table.Index(i).AsInt()
		if !whole {
			c.Raise("%s must be a list of whole numbers, but has %s", name, table.Index(i).Describe())
		}
		numbers = append(numbers, n)
	}
	return numbers
}
