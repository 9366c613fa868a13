package modernuo

import (
	"fmt"
	"strings"
	"testing"

	"moonstone/content/template"
	"moonstone/engine/geo"
)

func describe(decorations []*template.Decoration) (lines []string) {
	for _, d := range decorations {
		lines = append(lines, fmt.Sprintf("%v %s %#x %v %q %d %v", d.Facets, d.Type, d.Graphic, d.Locations, d.Name, d.Hue.Value, d.Props))
	}
	return lines
}

const inn = `# a door
MetalDoor 0x0677 (Facing=EastCCW; Hue=0x44E)
10 11 -5

Static 2860 (Name=a (very) old stool)
1 2 3 // spawning
# 9 9 9
4	5  6

LoomSouthAddon 0x1061
20 20 0

KeywordTeleporter 0x1BC3 (PointDest=(7, 8, -9); MapDest=Malas; Substring=om om; Range=3; Delay=0:0:2; SourceEffect=true)
30 30 0
`

func TestDecorationsKeepTheirLooksPlacesAndProps(t *testing.T) {
	result, catalog := importInto(t, map[string]string{"Britannia/_Old Inn.cfg": inn, "Tokuno/shrine.cfg": "AnkhWest 0x3\n5 5 0"})
	same(t, "count", result.Decorations, Count{6, 6})
	same(t, "decorations", describe(catalog.Decorations), []string{
		`[felucca trammel] MetalDoor 0x677 [{10 11 -5}] "" 1102 map[decoration_type:MetalDoor facing:east_ccw]`,
		`[felucca trammel] Static 0xb2c [{1 2 3} {4 5 6}] "a (very) old stool" 0 map[]`,
		`[felucca trammel] LoomSouthAddon 0x1061 [{20 20 0}] "" 0 map[]`,
		`[felucca trammel] LoomSouthAddon 0x1062 [{21 20 0}] "" 0 map[]`,
		`[felucca trammel] KeywordTeleporter 0x1bc3 [{30 30 0}] "" 0 ` +
			`map[delay:2 range:3 source_effect:true substring:om om teleport.map:3 teleport.x:7 teleport.y:8 teleport.z:-9]`,
		`[tokuno] AnkhWest 0x3 [{5 5 0}] "" 0 map[]`,
		`[tokuno] AnkhWest 0x2 [{5 6 0}] "" 0 map[]`,
	})
	same(t, "file", catalog.Decorations[0].File, "templates/decorations/britannia/modernuo/old_inn.toml")
	same(t, "on generated terrain", len(catalog.For(template.GeneratedTerrain).Decorations), 0)
}

const signs = "0 3032 373 904 -1 #1016093\n4 0xBD2 970 510 0 The \"Luna\" Inn\n"

func TestSignsStandOnTheirMapsWithTheirTexts(t *testing.T) {
	_, catalog := importInto(t, map[string]string{"Data/signs.cfg": signs})
	same(t, "signs", describe(catalog.Decorations), []string{
		`[felucca trammel] LocalizedSign 0xbd8 [{373 904 -1}] "" 0 map[label_number:1.016093e+06]`,
		`[malas] Sign 0xbd2 [{970 510 0}] "The \"Luna\" Inn" 1150 map[]`,
	})
}

func TestCfgFilesAsPeopleSaveThemImportAlike(t *testing.T) {
	want, _ := importInto(t, map[string]string{"Felucca/inn.cfg": inn, "signs.cfg": signs})
	for name, save := range map[string]func(string) string{
		"BOM and CRLF":   func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"CR":             func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"blank lines":    func(text string) string { return strings.ReplaceAll(text, "\n", " \n\n\t") },
		"no blank lines": func(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\n\n", "\n")) },
		"letter case":    strings.NewReplacer("Facing=EastCCW", "facing = eastccw", "0x", "0X", "=true", "=True").Replace,
	} {
		got, _ := importInto(t, map[string]string{"FELUCCA/Inn.CFG": save(inn), "Signs.cfg": save(signs)})
		same(t, name, got, want)
	}
}

const teleporters = `[
	{"src": {"map": "Felucca", "loc": [5, 5, 0]}, "dst": {"map": "Felucca", "loc": [1, 1, 0]}},
	{"src": {"map": "Felucca", "loc": [5, 5, 12]}, "dst": {"map": "Malas", "loc": [2, 2, -3]}, "back": true},
	{"src": {"map": "Felucca", "loc": [5, 5, 25]}, "dst": {"map": "Felucca", "loc": [3, 3, 0]}}]`

func TestTheLastTeleporterOfAPlaceWinsAndBeatsADecoration(t *testing.T) {
	result, catalog := importInto(t, map[string]string{"teleporters.json": teleporters, "Britannia/cave.cfg": "Teleporter 0x1BC3 (PointDest=(9, 9, 0))\n5 5 0"})
	var got []string
	for _, d := range catalog.Decorations {
		got = append(got, fmt.Sprintf("%v %v %v %v", d.Facets, d.Locations, d.Props["teleport.x"], d.Props["teleport.map"]))
	}
	same(t, "count", result.Teleporters, Count{4, 3})
	same(t, "teleporters", got, []string{"[felucca] [{5 5 12}] 2 3", "[felucca] [{5 5 25}] 3 0", "[malas] [{2 2 -3}] 5 0", "[trammel] [{5 5 0}] 9 <nil>"})
}

const places = `{"name": "TerMur", "locations": [{"name": "Gate", "location": [1, 2, -3]}],
	"categories": [{"name": "Towns", "categories": [{"name": "In/Out", "locations": [{"name": "Inn", "location": [4, 5, 6]}]}]}]}`

func TestNamedPlacesKeepTheirCategories(t *testing.T) {
	_, catalog := importInto(t, map[string]string{"Locations/termur.json": places})
	var got [][]any
	for _, l := range catalog.Locations {
		got = append(got, []any{l.Category, l.Name, l.Place, l.Terrain})
	}
	same(t, "places", got, [][]any{
		{"", "Gate", geo.Place{Point: geo.Point{X: 1, Y: 2, Z: -3}, Facet: geo.TerMur}, template.ClientTerrain},
		{"Towns/In Out", "Inn", geo.Place{Point: geo.Point{X: 4, Y: 5, Z: 6}, Facet: geo.TerMur}, template.ClientTerrain},
	})
}

// Each of these must draw a problem that holds the text.
var faultyFixtures = []struct{ name, text, want string }{
	{"Malas/a.cfg", "1 2 3", "a.cfg:1: a place must follow"},
	{"Malas/a.cfg", "Static 0x1\n\n1 2", `a.cfg:3: "1 2" is neither`},
	{"Malas/a.cfg", "Static 0x10000", "a.cfg:1: the graphic must be"},
	{"Malas/a.cfg", "Static 5\n9000 1 0", "a.cfg:2: warning: left out: 9000, 1, 0 is off malas"},
	{"Malas/a.cfg", "Static 5 (Hue=red)\n1 1 0", "warning: a parameter is not carried over: Hue must be"},
	{"Malas/a.cfg", "Static 5 (Taste=sweet)\n1 1 0", `warning: the parameter "Taste"`},
	{"Malas/a.cfg", "Spawner 0x1F13\n1 1 0", "warning: left out: a Spawner"},
	{"Malas/a.cfg", "Cannon 0x0\n1 1 0", "warning: left out: this Cannon has no graphic"},
	{"Malas/a.cfg", "Teleporter 5\n1 1 0", "warning: left out: the teleporter has no PointDest"},
	{"Malas/a.cfg", "Teleporter 5 (PointDest=(5000, 1, 0))\n1 1 0", "warning: left out: 5000, 1, 0 is off malas"},
	{"Malas/a.cfg", "KeywordTeleporter 5 (PointDest=(5, 1, 0))\n1 1 0", "warning: left out: the teleporter has neither"},
	{"Malas/a.cfg", "FillableBarrel 5 (ContentType=BeeKeeper)\n1 1 0", `no loot table "fillable_bee_keeper"`},
	{"Atlantis/a.cfg", "Static 5\n1 1 0", `warning: left out: decorations lie in a folder`},
	{"signs.cfg", "\n0 3032 1 1 0", "signs.cfg:2: a sign is"},
	{"signs.cfg", "0 3032 1 1 0 #inn", "signs.cfg:1: a sign's text must be"},
	{"signs.cfg", "6 3032 1 1 0 Inn", "warning: left out: a sign's maps"},
	{"a.json", `{"src": {"map": "Malas", "loc": [1, 1, 0]}}`, "a.json:1: this teleporter needs dst"},
	{"a.json", `{"name": "Atlantis", "locations": []}`, `warning: left out: there is no map "Atlantis"`},
	{"a.json", `{"name": "Malas", "locations": [{"name": "Inn"}]}`, "a.json:1: this place needs location"},
}

func TestAFaultyFixtureIsReportedAtItsLine(t *testing.T) {
	for _, c := range faultyFixtures {
		if result, _ := importInto(t, map[string]string{c.name: c.text}); len(result.Problems) != 1 || !strings.Contains(result.Problems.String(), c.want) {
			t.Errorf("%q draws %q, want %q", c.text, result.Problems, c.want)
		}
	}
}

// fuzzSource checks that, whatever a source of that name holds, what is written loads without a problem.
func fuzzSource(f *testing.F, name string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	for _, c := range faultyFixtures {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) { importInto(t, map[string]string{name: text}) })
}

func FuzzDecorations(f *testing.F) {
	fuzzSource(f, "Malas/a.cfg", inn, "Lantern 0xA22 (Unlit; Light=Circle150; Amount=2)\n1 1 0\nStoneFountainAddon\n1 1 0")
}

func FuzzSigns(f *testing.F) { fuzzSource(f, "signs.cfg", signs) }

func FuzzTeleportersAndPlaces(f *testing.F) { fuzzSource(f, "a.json", teleporters, places) }
