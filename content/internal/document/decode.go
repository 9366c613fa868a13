package document

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"moonstone/engine/geo"
)

// Decoder turns a value into a T. On a mistake it reports an error there, and its result is void.
type Decoder[T any] = func(*Value) T

// Into is the field that decodes into target, which a mistake leaves as it was.
func Into[T any](target *T, decode Decoder[T]) func(*Value) {
	return func(v *Value) {
		if decoded := decode(v); !v.Failed {
			*target = decoded
		}
	}
}

// ListOf decodes each element of an array, leaving out those with a mistake.
func ListOf[T any](decode Decoder[T]) Decoder[[]T] {
	return func(v *Value) []T {
		list := []T{}
		for _, element := range v.Elements() {
			if decoded := decode(element); !element.Failed {
				list = append(list, decoded)
			}
		}
		return list
	}
}

// Ignore is the field for a key that may hold anything and has no effect.
func Ignore(*Value) {}

// Text decodes a string of one line, from shortest to longest characters.
func Text(shortest, longest int) Decoder[string] {
	return func(v *Value) string {
		switch length := utf8.RuneCountInString(v.Text); {
		case v.Kind != String:
			v.mismatch("text in quotes")
		case length < shortest || length > longest:
			v.Errorf("%s must be %d to %d characters long, not %d", v.Key, shortest, longest, length)
		case strings.ContainsFunc(v.Text, unicode.IsControl):
			v.Errorf(`%s must not hold a line break, tab or other control character; write a backslash as \\`, v.Key)
		case strings.ContainsRune(v.Text, utf8.RuneError):
			v.Errorf("%s is not valid UTF-8; save the file as UTF-8", v.Key)
		}
		return v.Text
	}
}

// Bool decodes true or false.
func Bool(v *Value) bool {
	if v.Kind != Boolean {
		v.mismatch("true or false")
	}
	return v.Text == "true"
}

// ParseInt reads a whole number in any of TOML's notations. A leading zero does not mean octal.
func ParseInt(text string) (int, bool) {
	text, base := strings.ToLower(strings.TrimSpace(text)), 10
	if strings.ContainsAny(text, "xob") {
		base = 0
	}
	n, err := strconv.ParseInt(strings.ReplaceAll(text, "_", ""), base, 0)
	return int(n), err == nil
}

// Int decodes a whole number from low to high. It may stand in quotes, as hex must in JSON.
func Int(low, high int) Decoder[int] {
	return func(v *Value) int {
		n, ok := ParseInt(v.Text)
		if !ok || n < low || n > high {
			v.mismatch("a whole number from " + strconv.Itoa(low) + " to " + strconv.Itoa(high))
		}
		return n
	}
}

// Float decodes a number from 0 to high.
func Float(high int) Decoder[float64] { return Between(0, float64(high)) }

// Between decodes a number from low to high.
func Between(low, high float64) Decoder[float64] {
	return func(v *Value) float64 {
		x, ok := parseFinite(v.Text)
		if !ok || x < low || x > high {
			v.mismatch("a number from " + strconv.FormatFloat(low, 'f', -1, 64) + " to " + strconv.FormatFloat(high, 'f', -1, 64))
		}
		return x
	}
}

// Finite decodes any number but an infinity or NaN.
func Finite(v *Value) float64 {
	x, ok := parseFinite(v.Text)
	if !ok {
		v.mismatch("a finite number")
	}
	return x
}

func parseFinite(text string) (float64, bool) {
	if n, whole := ParseInt(text); whole {
		return float64(n), true
	}
	x, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}

// Enum decodes one of the snake_case names to its index, ignoring case and underscores.
func Enum[T ~uint8](names []string) Decoder[T] {
	return func(v *Value) T {
		if v.Kind != String {
			v.mismatch("a name in quotes")
			return 0
		}
		return T(v.Choose(v.Key, v.Text, names))
	}
}

// Choose finds word among the names as Enum does, or reports an unknown thing of that kind.
func (v *Value) Choose(kind, word string, names []string) int {
	bare := func(name string) string { return strings.ReplaceAll(strings.TrimSpace(name), "_", "") }
	wanted := bare(word)
	i := slices.IndexFunc(names, func(name string) bool { return name != "" && strings.EqualFold(bare(name), wanted) })
	if i < 0 {
		v.Errorf("unknown %s %.64q%s", kind, word, hint(word, names))
	}
	return max(i, 0)
}

// FacetNames names each facet.
var FacetNames = func() (names []string) {
	for facet := range geo.Facet(geo.Facets) {
		names = append(names, facet.String())
	}
	return names
}()

var pointForm = regexp.MustCompile(`^\s*\(\s*(\d{1,5})\s*,\s*(\d{1,5})\s*,\s*(-?\d{1,3})\s*\)\s*$`)

// Point decodes "(x, y, z)".
func Point(v *Value) (p geo.Point) {
	match := pointForm.FindStringSubmatch(v.Text)
	if match != nil {
		for i, coordinate := range []*int{&p.X, &p.Y, &p.Z} {
			*coordinate, _ = ParseInt(match[i+1])
		}
	}
	if match == nil || p.Z < geo.MinZ || p.Z > geo.MaxZ {
		v.mismatch(`a point such as "(1337, 1999, 5)", with z from -128 to 127`)
	}
	return p
}
