package luakit

import (
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// Outcome gives a script a result, and after it any refusal.
func Outcome[Refusal ~string](c script.Call, result vm.Value, why Refusal) vm.Value {
	if why == "" {
		return result
	}
	c.Return(result)
	return vm.String(string(why))
}

// Verdict gives a script true, or false and the refusal.
func Verdict[Refusal ~string](c script.Call, why Refusal) vm.Value {
	return Outcome(c, vm.Bool(why == ""), why)
}
