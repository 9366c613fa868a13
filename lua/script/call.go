package script

import (
	"moonstone/engine/geo"
	"moonstone/lua/vm"
)

// What the API's work costs, in instructions.
const (
	// CallCost is what any function costs. Costlier ones charge more.
	CallCost = 10
	// BytesPerInstruction is the rate at which text arguments are paid for, since any function may
	// scan, hash or copy them.
	BytesPerInstruction = 32
	// TimerCost is what starting a timer costs.
	TimerCost = 50
	// MistakeCost is what finding the nearest name to a wrong one costs.
	MistakeCost = 2000
)

const paramsMax = 10

type arguments [paramsMax]vm.Value

// Call is a call of a Function, with its arguments checked. They are numbered from 0, and stay valid until
// the function returns, also while it is suspended.
type Call struct {
	*vm.Call
	args *arguments
}

// Value is an argument.
func (c Call) Value(i int) vm.Value { return c.args[i] }

// Given reports whether an argument is other than nil.
func (c Call) Given(i int) bool { return !c.args[i].IsNil() }

// Int is an integer or enum argument.
func (c Call) Int(i int) int { return int(c.Number(i)) }

// Number is a number argument.
func (c Call) Number(i int) float64 {
	n, _ := c.args[i].AsNumber()
	return n
}

// Text is a string argument, or "" for any other.
func (c Call) Text(i int) string {
	s, _ := c.args[i].AsString()
	return s
}

// Bool reports whether an argument is neither nil nor false.
func (c Call) Bool(i int) bool { return c.args[i].Truthy() }

// Point is the three arguments from i on.
func (c Call) Point(i int) geo.Point { return geo.Point{X: c.Int(i), Y: c.Int(i + 1), Z: c.Int(i + 2)} }

// Facet is a map argument. A number that is no map's becomes a facet that no world has.
func (c Call) Facet(i int) geo.Facet { return FacetNumbered(c.Int(i)) }

// FacetNumbered is the map with a number, or else geo.Facets, which no world has.
func FacetNumbered(n int) geo.Facet {
	if n < 0 || n >= geo.Facets {
		return geo.Facets
	}
	return geo.Facet(n)
}

// Place is the four arguments from i on: map, x, y, z.
func (c Call) Place(i int) geo.Place { return geo.Place{Facet: c.Facet(i), Point: c.Point(i + 1)} }

// Tile is the three arguments from i on: map, x, y.
func (c Call) Tile(i int) geo.Place {
	return geo.Place{Facet: c.Facet(i), Point: geo.Point{X: c.Int(i + 1), Y: c.Int(i + 2)}}
}

// Origin is the line that made the call.
func (c Call) Origin() Origin {
	file, line := c.Where()
	return Origin{file, line}
}
