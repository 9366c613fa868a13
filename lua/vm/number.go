package vm

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// formatNumber is C's "%.14g".
func formatNumber(f float64) string {
	var buffer [24]byte
	return string(appendNumber(buffer[:0], f))
}

func appendNumber(to []byte, f float64) []byte {
	switch {
	case f != 0 && math.Abs(f) < 1e14 && f == math.Trunc(f):
		return strconv.AppendInt(to, int64(f), 10)
	case math.IsNaN(f):
		return append(to, "nan"...) // its sign differs between processors
	case math.IsInf(f, 1):
		return append(to, "inf"...)
	case math.IsInf(f, -1):
		return append(to, "-inf"...)
	}
	return strconv.AppendFloat(to, f, 'g', 14, 64)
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
func (vm *VM) toNumber(v packed) (float64, bool) {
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

// smallModulo is modulo, if the quotient is of a size that needs no call of math.Floor.
func smallModulo(a, b float64) (rest float64, ok bool) {
	quotient := a / b
	floor := float64(int64(quotient))
	if floor > quotient {
		floor--
	}
	return a - float64(floor*b), a != 0 && quotient*quotient < 1<<120
}

func modulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

func power(a, b float64) float64 {
	if a == 10 && b == math.Trunc(b) && math.Abs(b) < 400 {
		return math.Pow10(int(b)) // as the compiler folds it
	}
	return math.Pow(a, b)
}
