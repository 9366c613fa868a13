package feature

import (
	"fmt"
	"reflect"
)

// registry is a world's systems, each a pointer of a type of its own.
type registry map[reflect.Type]reflect.Value

// Provide offers a system to the other features, and gives it back.
func Provide[T any](w *World, system *T) *T {
	kind := reflect.TypeFor[*T]()
	if _, taken := w.systems[kind]; taken {
		panic(fmt.Sprintf("feature: %v is provided twice", kind))
	}
	if w.systems == nil {
		w.systems = registry{}
	}
	w.systems[kind] = reflect.ValueOf(system)
	return system
}

// Get is the system of type T, which is a pointer or an interface that only one system has. It panics
// if there is none yet, so a feature that stands too early in the list stops the first test.
func Get[T any](w *World) T { return w.systems.find(reflect.TypeFor[T]()).Interface().(T) }

// Fill gives a struct with Get's answer in each exported field that is a nil pointer or interface, also
// in the structs that it embeds. So a system's Config is the one list of what the system uses.
func Fill[T any](w *World, given T) T {
	w.systems.fill(reflect.ValueOf(&given).Elem())
	return given
}

func (r registry) fill(whole reflect.Value) {
	for field, value := range whole.Fields() {
		switch kind := value.Kind(); {
		case kind == reflect.Struct && field.Anonymous:
			r.fill(value)
		case (kind == reflect.Pointer || kind == reflect.Interface) && value.CanSet() && value.IsNil():
			value.Set(r.find(field.Type))
		}
	}
}

func (r registry) find(wanted reflect.Type) reflect.Value {
	found := r[wanted]
	if wanted.Kind() == reflect.Interface {
		for kind, system := range r {
			if !kind.Implements(wanted) {
				continue
			}
			if found.IsValid() {
				panic(fmt.Sprintf("feature: both %v and %v are a %v: name the one that is meant", found.Type(), kind, wanted))
			}
			found = system
		}
	}
	if !found.IsValid() && r[reflect.TypeFor[*blank]()].IsValid() {
		return blankOf(wanted)
	}
	if !found.IsValid() {
		panic(missing(fmt.Sprintf("feature: no earlier feature provides a %v", wanted)))
	}
	return found
}
