package menudef

import (
	_ "embed"
	"strconv"
	"strings"
)

// constantsTable is ui/menudef.h: a heading, then a name and a number to a line.
//
//go:embed constants.tsv
var constantsTable string

var constants = func() map[string]float64 {
	all := map[string]float64{}
	for _, row := range strings.Split(strings.TrimSpace(constantsTable), "\n")[1:] {
		name, value, _ := strings.Cut(row, "\t")
		all[name], _ = parseNumber(strings.TrimSpace(value))
	}
	return all
}()

var respell = strings.NewReplacer("CG_PLAYER_SELECTEDPLAYER_", "CG_SELECTEDPLAYER_", "CG_EXELLENT", "CG_EXCELLENT")

// Canonical is the name of an ownerdraw, a flag or a feeder as a Window has it. The format's
// documentation spells some names otherwise than its header does, and both work.
func Canonical(name string) string { return respell.Replace(strings.ToUpper(name)) }

func parseNumber(text string) (float64, bool) {
	if hex, isHex := strings.CutPrefix(strings.ToLower(text), "0x"); isHex {
		n, err := strconv.ParseUint(hex, 16, 32)
		return float64(n), err == nil
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && strings.ContainsAny(text, "0123456789") // not "inf" or "nan"
}
