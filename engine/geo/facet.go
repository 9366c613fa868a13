package geo

import (
	"strconv"
	"strings"
)

// Facet is one of the world's maps, numbered as on the wire.
type Facet uint8

// The six facets.
const (
	Felucca Facet = iota
	Trammel
	Ilshenar
	Malas
	Tokuno
	TerMur
)

// Facets is how many facets there are.
const Facets = 6

var facets = [Facets]struct {
	name          string
	width, height int
}{
	{"felucca", 7168, 4096},
	{"trammel", 7168, 4096},
	{"ilshenar", 2304, 1600},
	{"malas", 2560, 2048},
	{"tokuno", 1448, 1448},
	{"termur", 1280, 4096},
}

// String is the facet's lower-case name.
func (f Facet) String() string {
	if f >= Facets {
		return "facet " + strconv.Itoa(int(f))
	}
	return facets[f].name
}

// Size is the facet's extent in tiles in today's client. Older map files may be narrower.
func (f Facet) Size() (width, height int) { return facets[f].width, facets[f].height }

// ParseFacet finds a facet by name, ignoring case, underscores and surrounding space.
func ParseFacet(name string) (Facet, bool) {
	name = strings.ReplaceAll(strings.TrimSpace(name), "_", "")
	for f, facet := range facets {
		if strings.EqualFold(name, facet.name) {
			return Facet(f), true
		}
	}
	return 0, false
}
