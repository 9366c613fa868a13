package luakit

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// PlaceFields declares the fields that WithPlace adds, after some others.
func PlaceFields(first ...script.Param) []script.Param {
	return append(first, script.Integer("map"), script.X, script.Y, script.Z)
}

// WithPlace adds a place to the fields of an event.
func WithPlace(at geo.Place, fields hook.Fields) hook.Fields {
	fields["map"], fields["x"], fields["y"], fields["z"] = int(at.Facet), at.X, at.Y, at.Z
	return fields
}

// MaybeSerial declares a field that SerialOrNil gives.
func MaybeSerial(name string) script.Param { return script.Integer(name).Or(vm.Nil) }

// SerialOrNil is e's serial, or nil for an entity that is not there.
func (h *Kit) SerialOrNil(e ecs.Entity) vm.Value {
	if h.Store.SerialOf(e) == 0 {
		return vm.Nil
	}
	return h.SerialValue(e)
}
