package vm

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// formatNumber is C's "%.14g".
func formatNumber(f float64) string {
	switch {
	case f != 0 && math.Abs(f) < 1e14 && f == math.Trunc(f):
		return strconv.Itoa(int(f))
	case math.IsNaN(f):
		return "nan" // its sign differs between processors
	case math.IsInf(f, 1):
		return "inf"
	case math.IsInf(f, -1):
		return "-inf"
	}
	return strconv.FormatFloat(f, 'g', 14, 64)
}

// parseNumber reads a Lua numeral with an optional sign and surrounding space.
func parseNumber(s string) (float64, bool) {
	s = strings.Trim(s, spaces)
	if strings.ContainsAny(s, "_nN") { // Go also reads 1_000, inf and nan
		return 0, false
	}
	if strings.ContainsAny(s, "xX") && !strings.ContainsAny(s, "pP") {
		s += "p0"
	}
	f, err := strconv.ParseFloat(s, 64)
	return f, err == nil || errors.Is(err, strconv.ErrRange)
}

// toNumber applies Lua's coercion of a string to a number.
func (vm *VM) toNumber(v Value) (float64, bool) {
	if s, ok := v.AsString(); ok {
		vm.charge(conversionCost + len(s)/2)
		f, ok := parseNumber(s)
		if size := math.Abs(f); size > 1e300 || 0 < size && size < 1e-300 {
			vm.spend(extremeNumberCost)
		}
		return f, ok
	}
	return v.AsNumber()
}

func modulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

func power(a, b float64) float64 {
	if a == 10 && b == math.Trunc(b) && math.Abs(b) < 400 {
		return math.Pow10(int(b)) // as the compiler folds it
	}
	return math.Pow(a, b)
}
