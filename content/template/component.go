package template

import "moonstone/engine/geo"

// Component is a [mobile.components.<name>] or [item.components.<name>] table: the starting values
// of a component that a script declares. The loader does not know the declarations, so names and
// fields keep their place for whoever checks them.
type Component struct {
	Name   string
	File   string
	Line   int
	Fields []ComponentField // the inherited ones first, then in the order written
}

// ComponentField is one key of a Component.
type ComponentField struct {
	Name string
	File string
	Line int
	// Value is a float64, string, bool, []float64 or []geo.Point. An empty array is a []float64.
	Value any
}

// Points is the value as a list of points, which an empty array also is.
func (f ComponentField) Points() ([]geo.Point, bool) {
	if numbers, ok := f.Value.([]float64); ok {
		return nil, len(numbers) == 0
	}
	points, ok := f.Value.([]geo.Point)
	return points, ok
}
