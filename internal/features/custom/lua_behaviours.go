package custom

import (
	"fmt"
	"math"
	"reflect"
	"strconv"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// pointsMax bounds a list of points.
const pointsMax = 256

var pointRecord = vm.ShapeOf("x", "y", "z")

// behaviourComponents describes the native behaviours by the tags on their fields.
func (h *host) behaviourComponents() (list []*component) {
	for _, id := range h.Store.Behaviours() {
		t := &component{name: id.Name(), id: id, npcsOnly: true}
		for member := range id.Type().Fields() {
			if member.Tag.Get("lua") != "" {
				t.fields = append(t.fields, h.taggedField(id, member))
			}
		}
		list = append(list, t)
	}
	return list
}

func (h *host) taggedField(id ecs.Component, member reflect.StructField) *field {
	is := integerField
	switch member.Type {
	case reflect.TypeFor[bool]():
		is = booleanField
	case reflect.TypeFor[components.Serial]():
		is = serialField
	case reflect.TypeFor[[]geo.Point]():
		is = pointsField
	}
	f := newField(member.Tag.Get("lua"), is)
	if bounds := member.Tag.Get("range"); bounds != "" || is == integerField {
		if _, err := fmt.Sscanf(bounds, "%d,%d", &f.low, &f.high); err != nil {
			panic(fmt.Sprintf("api: %s.%s needs a range tag", id.Name(), f.name))
		}
	}
	if n, err := strconv.Atoi(member.Tag.Get("default")); err == nil {
		f.fallback = vm.Int(n)
	} else if member.Tag.Get("default") == "true" {
		f.fallback = script.Yes
	}
	of := func(e ecs.Entity) reflect.Value { return reflect.ValueOf(id.Value(e)).Elem().Field(member.Index[0]) }
	f.get = func(e ecs.Entity) vm.Value {
		switch v := of(e); {
		case is == booleanField:
			return vm.Bool(v.Bool())
		case is == pointsField:
			return h.pointList(v.Interface().([]geo.Point))
		case v.CanUint():
			return vm.Int(int(v.Uint()))
		default:
			return vm.Int(int(v.Int()))
		}
	}
	f.set = func(e ecs.Entity, value vm.Value) {
		id.Touch(e)
		switch n, _ := value.AsInt(); is {
		case booleanField:
			of(e).SetBool(value.Truthy())
		case pointsField:
			points, _ := pointsOf(value)
			of(e).Set(reflect.ValueOf(points))
		default:
			of(e).Set(reflect.ValueOf(n).Convert(member.Type))
		}
	}
	return f
}

func (h *host) pointList(points []geo.Point) vm.Value {
	list := h.VM.NewTable(len(points), 0)
	for _, p := range points {
		list.Append(h.Record(pointRecord, vm.Int(p.X), vm.Int(p.Y), vm.Int(p.Z)))
	}
	return list.Value()
}

// pointsOf reads a list of { x = , y = , z = } or of { x, y, z }. z may be left out, for 0.
func pointsOf(value vm.Value) (points []geo.Point, ok bool) {
	list, ok := value.AsTable()
	if !ok || list.Len() > pointsMax {
		return nil, false
	}
	for _, element := range list.All() {
		point, isTable := element.AsTable()
		if !isTable || len(points) == list.Len() {
			return nil, false
		}
		var xyz [3]int
		for i, key := range pointRecord {
			given := point.Field(key.Name)
			if given.IsNil() {
				given = point.Index(i + 1)
			}
			if xyz[i], ok = given.AsInt(); !ok && (i < 2 || !given.IsNil()) {
				return nil, false
			}
		}
		if !luakit.Between(xyz[0], 0, math.MaxInt16) || !luakit.Between(xyz[1], 0, math.MaxInt16) || !luakit.Between(xyz[2], geo.MinZ, geo.MaxZ) {
			return nil, false
		}
		points = append(points, geo.Point{X: xyz[0], Y: xyz[1], Z: xyz[2]})
	}
	return points, true
}
