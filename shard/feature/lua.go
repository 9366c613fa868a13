package feature

import (
	"reflect"

	"moonstone/lua/script"
)

// Declare is what script.Host.Bind wants: it runs the Lua of some features.
func (w *World) Declare(features []Feature) func(*script.Host) {
	return func(h *script.Host) {
		for _, f := range features {
			if f.Lua != nil {
				f.Lua(w, h)
			}
		}
	}
}

// Describe is a host that gives the reference and the editor definitions of some features, with no world.
func Describe(features []Feature) *script.Host {
	return script.Describing(func(h *script.Host) {
		w := &World{}
		Provide(w, h)
		Provide(w, &blank{})
		w.Declare(features)(h)
	})
}

// blank marks a world in which each system that is asked for is there, with its zero value.
type blank struct{}

func blankOf(system reflect.Type) reflect.Value {
	if system.Kind() == reflect.Pointer {
		return reflect.New(system.Elem())
	}
	return reflect.Zero(system)
}
