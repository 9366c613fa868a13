package modernuo

import (
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"moonstone/content"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/internal/doctest"
	"moonstone/internal/sharedtest"
)

const templates = `mobile = [
  { id = "base" }, { id = "orc", body = 17 }, { id = "great_hart", body = 234 }, { id = "wolf", name = "a timber wolf", body = 225 },
  { id = "sheep", body = 207 }, { id = "skeleton", body = 50 },
]`

// importInto imports into a small shard, and loads the outcome, which must have no problem.
func importInto(tb testing.TB, sources map[string]string) (Result, *template.Catalog) {
	tb.Helper()
	shard := fstest.MapFS{
		"templates/mobiles/a.toml":         {Data: []byte(templates)},
		"templates/items/a.toml":           {Data: []byte(`item = { id = "farmable_wheat", item_id = 0xC55 }`)},
		"templates/regions/malas/own.toml": {Data: []byte(`region = { id = "malas_inn", name = "Own", areas = { x1 = 5, y1 = 5, x2 = 6, y2 = 6 } }`)},
	}
	catalog, _ := content.Load(shard)
	var list []Source
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		list = append(list, Source{FS: fstest.MapFS{name: {Data: []byte(sources[name])}}, Path: name, Name: name, Folder: path.Base(path.Dir(name))})
	}
	result := Import(list, catalog)
	for name, text := range result.Files {
		shard[name] = &fstest.MapFile{Data: text}
	}
	catalog, problems := content.Load(shard)
	if len(problems) > 0 {
		tb.Fatalf("the imported shard has problems:\n%v", problems)
	}
	if again := Import(list, catalog); !cmp.Equal(again.Files, result.Files) {
		tb.Fatal("importing again gives other files")
	}
	return result, catalog
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func samples(tb testing.TB) map[string]string {
	sources := map[string]string{}
	for _, name := range []string{"regions.json", "felucca-Graveyards.json", "felucca-FelCropsLS.json", "malas-Vendors.json"} {
		sources[name] = string(sharedtest.Read(tb, "samples/modernuo/"+name))
	}
	return sources
}

func TestRealFilesKeepTheirPlacesAndListWhatIsUnknown(t *testing.T) {
	if testing.Short() {
		t.Skip("it imports hundreds of regions")
	}
	result, catalog := importInto(t, samples(t))
	same(t, "counts", []Count{result.Spawners, result.Regions}, []Count{{34, 19}, {398, 371}})
	same(t, "unknown", []int{result.Unknown["Zombie"], result.Unknown["Waiter"], result.Unknown["Skeleton"]}, []int{6, 1, 0})

	britain, field := catalog.Region("felucca_britain"), catalog.Region("felucca_a_wheatfield_in_britain_3")
	same(t, "Britain's first area", britain.Areas[0], template.Volume{Rect: geo.Rect{X1: 1416, Y1: 1498, X2: 1739, Y2: 1776}, Z1: -10, Z2: 127})
	same(t, "the field", []any{field.Guarded, field.Depth, template.MusicNames[field.Music]}, []any{true, 1, "Britain1"})
	same(t, "guards in Buccaneer's Den", catalog.Region("felucca_buccaneers_den").Guarded, false)
	same(t, "dungeons", []bool{catalog.Region("felucca_covetous").Dungeon, britain.Dungeon}, []bool{true, false})
	wheat := catalog.Spawn("felucca_felcropsls_1231_1887")
	same(t, "the wheat", []any{wheat.Items[0].ID, wheat.Max, wheat.MaxMinutes, wheat.Areas[0]}, []any{"farmable_wheat", 8, 0.5, field.Areas[0].Rect})
	graves := catalog.Spawn("felucca_graveyards_2758_867")
	same(t, "the graves", []any{graves.Max, graves.Z.Value, graves.Areas[0]}, []any{3, 14, geo.Rect{X1: 2738, Y1: 847, X2: 2777, Y2: 886}})
}

func TestFilesAsPeopleSaveThemImportAlike(t *testing.T) {
	const clean = "[\n{\"map\": \"Felucca\", \"name\": \"a // b, ] /*\",\n\"location\": [9, 9, 0], \"entries\": [{\"name\": \"Orc\"}, {\"name\": \"Imp\"}]}\n]"
	want, _ := importInto(t, map[string]string{"a.json": clean})
	same(t, "spawners", want.Spawners, Count{1, 1})
	for name, text := range map[string]string{
		"BOM and CRLF":    "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"comments":        strings.Replace(clean, "[\n", "[ // \"one\n", 1) + " /* two\n \" */",
		"trailing commas": strings.Replace(clean, "}]}", "},],}, /**/", 1),
		"letter case":     strings.NewReplacer("map", "Map", "entries", "ENTRIES", "Orc", "orc", "Felucca", "felucca").Replace(clean),
	} {
		got, _ := importInto(t, map[string]string{"a.json": text})
		same(t, name, got, want)
	}
}

func TestCountsAndProbabilitiesBecomePools(t *testing.T) {
	_, catalog := importInto(t, map[string]string{"a.json": `[
		{"map": "Malas", "location": [0, 1, 40], "homeRange": 3, "count": 5, "minDelay": "1.01:00:00",
		 "entries": [{"name": "Orc", "maxCount": 2}, {"name": "TimberWolf", "maxCount": 1}]},
		{"map": "Malas", "location": [2, 2, 0], "count": 6, "region": "own", "entries": [
		 {"name": "Orc", "maxCount": 6, "probability": 75}, {"name": "Sheep", "maxCount": 6, "probability": 15}, {"name": "FarmableWheat", "maxCount": 6}]}]`})
	var got [][]any
	for _, s := range catalog.Spawns {
		got = append(got, []any{s.ID, s.Max, s.Pool.Total(), len(s.Items), s.Z.Value, s.MaxMinutes, s.Areas[0]})
	}
	corner, own := geo.Rect{X2: 3, Y2: 4}, geo.Rect{X1: 5, Y1: 5, X2: 6, Y2: 6}
	same(t, "spawns", got, [][]any{
		{"malas_a_0_1", 2, 1, 0, 56, 1500.0, corner}, {"malas_a_0_1_2", 1, 1, 0, 56, 1500.0, corner},
		{"malas_a_2_2", 4, 6, 0, 0, 10.0, own}, {"malas_a_2_2_2", 2, 0, 1, 0, 10.0, own},
	})
}

func TestAnEntryKeepsItsIDWhenAnotherGetsATemplate(t *testing.T) {
	for _, first := range []string{"Snark", "Sheep"} {
		_, catalog := importInto(t, map[string]string{"a.json": `[
			{"map": "Malas", "location": [9, 9, 0], "count": 2, "entries": [{"name": "` + first + `"}, {"name": "Orc"}]},
			{"map": "Malas", "location": [9, 9, 0], "entries": [{"name": "Skeleton"}]}]`})
		for id, want := range map[string]string{"malas_a_9_9_2": "orc", "malas_a_9_9_4": "skeleton"} {
			same(t, id+" after a "+first, catalog.Spawn(id).Pool.Choices[0].Mobile.ID, want)
		}
	}
}

const (
	orcs   = `"map": "Malas", "location": [9, 9, 0], "entries": [{"name": "Orc"}]`
	square = `"Map": "Malas", "Area": [{"x1": 1, "y1": 1, "x2": 2, "y2": 2}]`
)

// A line that ends in "// text" must draw a problem holding that text, and no other line any.
var reported = map[string]string{"lossy.json": `[
	5, // warning: left out: neither
	{"map": "Internal", "entries": []}, // no map "Internal"
	{"map": "Malas", "location": [9, 9, 0], "entries": [ // nothing left to spawn
		{"name": "Base"}]}, // no template matches "Base"
	{"map": "Malas", "location": [9000, 9, 0], "entries": [{"name": "Orc", // off malas
		"properties": "Hue 5"}]}, // "properties" is not carried over
	{"$type": "ProximitySpawner", "guid": "1", ` + orcs + `, // rules of a "ProximitySpawner"
		"team": 2, // teams
		"walkingRange": 4},
	{"guid": "1", ` + orcs + `}, // same guid
	{"region": "Atlantis", ` + orcs + `}, // no region "Atlantis"
	{"Name": "Inn", "Parent": {"Name": "Egg"}, ` + square + `,
		"Music": "Polka"}, // "Polka"
	{"Name": "Egg", "Parent": {"Name": "Inn"}, ` + square + `}, // cycle
	{"Parent": {"Name": "Nobody"}, ` + square + `}, // no region "Nobody"
	{"MaxExpansion": "SE", ` + square + `}, // "SE"
	{"Map": "Malas", "Area": [ // no area
		{"x1": 1, "y1": 1, "x2": 1, "y2": 2}]} // empty
]`, "malformed.json": `[
	{"count": "many", ` + orcs + `}, // whole number
	{"minDelay": "5 min", ` + orcs + `}, // "00:05:00"
	{"map": "Malas", "location": [1, 2], "entries": [{"name": "Orc"}]}, // a point
	{"entries": []} // needs map
]`, "torn.json": `[{},
	} // not valid JSON`}

func TestWhatIsNotCarriedOverIsReportedAtItsLine(t *testing.T) {
	for name, text := range reported {
		result, _ := importInto(t, map[string]string{name: text})
		causes := map[int]string{}
		for _, p := range result.Problems {
			causes[p.Line] += p.String()
		}
		for i, line := range strings.Split(text, "\n") {
			if _, want, marked := strings.Cut(line, "// "); marked != (causes[i+1] != "") || !strings.Contains(causes[i+1], want) {
				t.Errorf("%s:%d draws %q, want %q", name, i+1, causes[i+1], want)
			}
		}
		same(t, name+" gives files", len(result.Files) > 0, name == "lossy.json")
	}
}

func TestTheManualsExampleIsWhatAnImportWrites(t *testing.T) {
	catalog, _ := content.Load(content.Default())
	var source fs.FS = fstest.MapFS{"Forest.json": {Data: []byte(doctest.Blocks(t, "importing.md", "json")[0])}}
	result := Import([]Source{{FS: source, Path: "Forest.json", Name: "Forest.json"}}, catalog)
	same(t, "the file", string(result.Files["templates/spawns/felucca/modernuo/forest.toml"]),
		"# Imported from ModernUO.\n\n"+doctest.Blocks(t, "importing.md", "toml")[0])
	same(t, "unknown", result.Unknown, map[string]int{"Snark": 1})
}

func TestOddNumbersNeverGiveAShardWithProblems(t *testing.T) {
	const source = `[
		{"Map": "Malas", "Name": "Inn", "Priority": 5, "Area": [{"x1": 1, "y1": 1, "z1": 0, "x2": 20, "y2": 20, "z2": 30}]},
		{"map": "Malas", "location": [9, 9, 0], "homeRange": 3, "count": 2, "entries": [
			{"name": "Orc", "maxCount": 2, "probability": 50}, {"name": "FarmableWheat", "maxCount": 2, "probability": 9}]},
		{"spawnBounds": {"start": [1, 1, 0], "end": [9, 9, 9]}, ` + orcs + `}]`
	odd := strings.Fields("-129 -128 -1 0 1 127 128 129 2047 2048 2560 2561 1000000")
	stream, numbers, written := random.New(1, 1), regexp.MustCompile(`\b\d+\b`), 0
	rounds := 200
	if testing.Short() {
		rounds = 20
	}
	for range rounds {
		result, _ := importInto(t, map[string]string{"a.json": numbers.ReplaceAllStringFunc(source, func(n string) string {
			if stream.Between(0, 3) == 0 {
				return random.Pick(&stream, odd)
			}
			return n
		})})
		written += min(1, len(result.Files))
	}
	if written < rounds/2 {
		t.Errorf("only %d imports wrote anything", written)
	}
}

// Whatever the input, what is written loads without a problem.
func FuzzImport(f *testing.F) {
	for _, text := range reported {
		f.Add(text)
	}
	f.Add(`{"spawnBounds": {"start": {"x": 1, "y": 1, "z": -128}, "end": "(5, 5, 20)"}, "maxDelay": "00:00:01.5", ` + orcs + `} /* */`)
	f.Fuzz(func(t *testing.T, text string) { importInto(t, map[string]string{"a.json": text}) })
}
