package modernuo

import (
	"math"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/engine/geo"
)

const signsFile = "signs.cfg"

// signFacets is the maps that the first number of a sign's line stands for.
var signFacets = [][]geo.Facet{britannia, {geo.Felucca}, {geo.Trammel}, {geo.Ilshenar}, {geo.Malas}, {geo.Tokuno}}

// malasSignHues has the colours of Luna and Umbra.
var malasSignHues = map[geo.Rect]int{{X1: 965, Y1: 502, X2: 1012, Y2: 537}: 0x47E, {X1: 1960, Y1: 1278, X2: 2105, Y2: 1412}: 0x44E}

// importSigns reads lines of `maps graphic x y z text`, where the text may be # and a cliloc.
func (m *importer) importSigns(source Source) {
	for line := range m.lines(source) {
		numbers, text, ok := cutNumbers(line.Text, 5)
		if !ok || text == "" || numbers[1] < 1 || numbers[1] > math.MaxUint16 {
			line.Errorf("a sign is its maps, graphic, x, y, z and text, such as: 0 3032 373 904 -1 The Inn")
			continue
		}
		m.Signs.Found++
		if numbers[0] < 0 || numbers[0] >= len(signFacets) {
			line.Warnf("left out: a sign's maps are a number from 0 to %d", len(signFacets)-1)
			continue
		}
		facets, at := signFacets[numbers[0]], pointOf(numbers[2:])
		line.Key, line.Text = "a sign's text", text
		if sign := signSaying(line); !line.Failed && isOn(facets[0], at, line) {
			for town, hue := range malasSignHues {
				if facets[0] == geo.Malas && town.Contains(at.X, at.Y) {
					sign.Props["hue"] = hue
				}
			}
			sign.Graphic = numbers[1]
			m.addDecoration(decorationFile(facets, signsFile), sign).add(at)
			m.Signs.Carried++
		}
	}
}

func signSaying(text *document.Value) decoration {
	var isCliloc bool
	if text.Text, isCliloc = strings.CutPrefix(text.Text, "#"); isCliloc {
		return decoration{Type: "LocalizedSign", Props: map[string]any{"label_number": document.Int(1, math.MaxInt32)(text)}}
	}
	return decoration{Type: "Sign", Props: map[string]any{"name": document.Text(1, 128)(text)}}
}
