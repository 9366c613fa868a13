package staff

import (
	"reflect"

	"moonstone/components"
	"moonstone/engine/ecs"
)

// Show writes the value of a component that e has, as the inspect command does.
func Show(store *components.Store, c ecs.Component, e ecs.Entity) string {
	return (&Tools{Store: store}).show(reflect.ValueOf(c.Value(e)).Elem())
}
