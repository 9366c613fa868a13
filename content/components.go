package content

import (
	"math"
	"slices"

	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/engine/geo"
)

// The most components of one template and fields of one component, the inherited ones included.
const maxComponents, maxComponentFields = 64, 64

// componentsOver is the field for a table of components, which merge with the inherited ones field
// by field. A component set to false is dropped.
func componentsOver(list *[]template.Component) func(*document.Value) {
	return func(table *document.Value) {
		*list = slices.Clone(*list)
		for _, v := range table.Members() {
			i := slices.IndexFunc(*list, func(c template.Component) bool { return c.Name == v.Key })
			switch dropped := v.Kind == document.Boolean && v.Text == "false"; {
			case dropped && i >= 0:
				*list = slices.Delete(*list, i, i+1)
			case dropped:
			case i >= 0:
				(*list)[i] = component(v, (*list)[i].Fields)
			case len(*list) == maxComponents:
				v.Errorf("more than %d components", maxComponents)
				return
			default:
				*list = append(*list, component(v, nil))
			}
		}
	}
}

func component(table *document.Value, inherited []template.ComponentField) template.Component {
	fields := slices.Clone(inherited)
	for _, v := range table.Members() {
		field := template.ComponentField{Name: v.Key, File: v.File, Line: v.Line, Value: componentValue(v)}
		if i := slices.IndexFunc(fields, func(f template.ComponentField) bool { return f.Name == v.Key }); i >= 0 {
			fields[i] = field
		} else if fields = append(fields, field); len(fields) > maxComponentFields {
			v.Errorf("more than %d fields", maxComponentFields)
			break
		}
	}
	return template.Component{Name: table.Key, File: table.File, Line: table.Line, Fields: fields}
}

func componentValue(v *document.Value) any {
	switch {
	case v.Kind == document.Number:
		return document.Finite(v)
	case v.Kind == document.String:
		return label(v)
	case v.Kind == document.Boolean:
		return document.Bool(v)
	case v.Kind != document.Array:
		v.Errorf("%s must be a number, text, true or false, or an array of numbers or of points", v.Key)
		return nil
	case len(v.Items) == 0 || v.Items[0].Kind == document.Number:
		return document.ListOf(document.Finite)(v)
	}
	return document.ListOf(waypoint)(v)
}

// waypoint decodes "(x, y, z)" or { x = 1, y = 2, z = 3 }.
func waypoint(v *document.Value) (p geo.Point) {
	if v.Kind != document.Table {
		return document.Point(v)
	}
	across := document.Int(0, math.MaxUint16)
	v.Decode(document.Fields{
		"x": document.Into(&p.X, across),
		"y": document.Into(&p.Y, across),
		"z": document.Into(&p.Z, document.Int(geo.MinZ, geo.MaxZ)),
	})
	v.Require("x")
	v.Require("y")
	return p
}
