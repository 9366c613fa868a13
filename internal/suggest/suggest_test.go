package suggest

import (
	"strings"
	"testing"
)

func TestNearestForgivesOneSlipInThreeLetters(t *testing.T) {
	names := []string{"strength", "max", "map", "min_minutes", "max_minutes"}
	for word, want := range map[string]string{
		"strenggth": "strength", "STRENGTH": "strength", "stregnt": "strength", "maxminutes": "max_minutes",
		"mas": "map", "amx": "max", "colour": "", "": "", strings.Repeat("x", 1e6): "",
	} {
		if got, found := Nearest(word, names); got != want || found != (want != "") {
			t.Errorf("Nearest(%.20q) = %q, %v; want %q", word, got, found, want)
		}
	}
}
