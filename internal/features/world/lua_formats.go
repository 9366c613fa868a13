package world

import (
	"fmt"
	"strconv"
	"strings"

	"moonstone/lua/vm"
)

// digitsMax is the most digits that a format may ask for.
const digitsMax = 99

// formatNumber writes a value as a hole such as {0:X4} asks: x and X for hexadecimal and d for decimal, with so many
// digits at least, or f for so many decimals. ok is false if the format does not apply.
func formatNumber(value vm.Value, format string) (text string, ok bool) {
	x, isNumber := value.AsNumber()
	if !isNumber || format == "" {
		return "", false
	}
	digits, err := strconv.Atoi(format[1:])
	if len(format) > 1 && (err != nil || digits < 0 || digits > digitsMax) {
		return "", false
	}
	decimals := digits
	if len(format) == 1 {
		decimals = 2
	}
	n, whole := value.AsInt()
	switch letter := format[:1]; strings.ToLower(letter) {
	case "x":
		return fmt.Sprintf("%0*"+letter, digits, n), whole
	case "d":
		return fmt.Sprintf("%.*d", max(digits, 1), n), whole
	case "f":
		return strconv.FormatFloat(x, 'f', decimals, 64), true
	}
	return "", false
}
