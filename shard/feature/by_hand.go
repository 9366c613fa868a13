package feature

import "reflect"

// missing is the panic of a Get or a Fill that finds no system.
type missing string

func (m missing) Error() string { return string(m) }

// ProvideFields is for programs that wire their systems by hand. It provides each exported pointer of a
// struct and of the structs that it embeds, and then what those systems hold in an embedded Config.
// It skips nil, and types that are provided already.
func ProvideFields(w *World, systems any) {
	if w.systems == nil {
		w.systems = registry{}
	}
	for _, system := range w.systems.addFields(reflect.Indirect(reflect.ValueOf(systems))) {
		if whole := system.Elem(); whole.Kind() == reflect.Struct {
			if config, has := whole.Type().FieldByName("Config"); has && config.Anonymous && config.Type.Kind() == reflect.Struct {
				w.systems.addFields(whole.FieldByIndex(config.Index))
			}
		}
	}
}

func (r registry) addFields(whole reflect.Value) (added []reflect.Value) {
	for field, value := range whole.Fields() {
		switch kind := value.Kind(); {
		case kind == reflect.Struct && field.Anonymous:
			added = append(added, r.addFields(value)...)
		case kind == reflect.Pointer && field.IsExported() && !value.IsNil() && !r[field.Type].IsValid():
			r[field.Type] = reflect.ValueOf(value.Interface())
			added = append(added, r[field.Type])
		}
	}
	return added
}

// IfProvided runs a part of a feature up to its first Get or Fill of a system that the world lacks, and
// reports whether it ran to its end. So such a part gets its systems first.
func IfProvided(part func()) (whole bool) {
	defer func() {
		if failure := recover(); failure != nil {
			if _, lacking := failure.(missing); !lacking {
				panic(failure)
			}
		}
	}()
	part()
	return true
}
