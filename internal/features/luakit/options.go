package luakit

import (
	"math"
	"slices"

	"moonstone/engine/geo"
	"moonstone/internal/suggest"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// MapOption reads a table's map, or raises an error.
func MapOption(c script.Call, table *vm.Table) geo.Facet {
	facet := FacetOf(table.Field("map"))
	if facet == geo.Facets {
		c.Raise("map must be a MapType or its name, not %s", script.Briefly(table.Field("map")))
	}
	return facet
}

// RectOf reads { x1, y1, x2, y2 } or { x, y, range }.
func RectOf(c script.Call, area *vm.Table) geo.Rect {
	const far = math.MaxInt16
	read := func(key string, low int) int { return WholeOption(c, area, key, low, far) }
	if area.Field("x1").IsNil() {
		x, y, tiles := read("x", 0), read("y", 0), read("range", 0)
		return geo.Rect{X1: x - tiles, Y1: y - tiles, X2: x + tiles, Y2: y + tiles}
	}
	x1, y1 := read("x1", -far), read("y1", -far)
	return geo.Rect{X1: x1, Y1: y1, X2: read("x2", x1), Y2: read("y2", y1)}
}

// WholeOption is a key of a table that must be an integer from low to high.
func WholeOption(c script.Call, table *vm.Table, key string, low, high int) int {
	n, ok := table.Field(key).AsInt()
	if !ok || !Between(n, low, high) {
		c.Raise("%s must be an integer from %d to %d, not %s", key, low, high, script.Briefly(table.Field(key)))
	}
	return n
}

// ListOption is the elements of an optional list.
func ListOption(c script.Call, spec *vm.Table, key string, most int) (elements []vm.Value) {
	if spec.Field(key).IsNil() {
		return nil
	}
	list, ok := spec.Field(key).AsTable()
	if !ok || list.Len() > most {
		c.Raise("%s must be a list of up to %d", key, most)
	}
	for i := range list.Len() {
		elements = append(elements, list.Index(i+1))
	}
	return elements
}

// RefuseUnknownOptions checks the keys of the options that are argument n, counted from 1.
func RefuseUnknownOptions(c script.Call, n int, options *vm.Table, known []string) {
	for key := range options.All() {
		if name := key.String(); !slices.Contains(known, name) {
			c.RaiseArg(n, "options: there is no option %.40q%s", name, suggest.Hint(name, known))
		}
	}
}
