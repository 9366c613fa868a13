package content

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"moonstone/content/template"
)

func shardOf(files map[string]string) fstest.MapFS {
	shard := fstest.MapFS{}
	for name, text := range files {
		shard[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return shard
}

func TestALineComesFromTheLanguageThenEnglishThenTheBuiltInFile(t *testing.T) {
	catalog, problems := Load(shardOf(map[string]string{
		"data/messages.toml":  "language = 'ita'",
		"data/lines/ITA.toml": "shop.sold_out = 'Torna fra {0} {{!}}'\ntime.hours = '{0} ore'",
		"data/lines/eng.toml": "[shop]\nsold_out = 'No.'\nsold = '{0}, then.'\nmurderer = ''",
		"data/lines/ger.toml": "shop.goods_gone = 'Weg.'",
	}))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	got := []string{
		Line(catalog, "shop.sold_out", 2*time.Hour), Line(catalog, "shop.sold", 7), Line(catalog, "shop.murderer"), Line(catalog, "shop.goods_gone"),
		Line(&template.Catalog{}, "shop.sold_out", time.Hour), Line(&template.Catalog{}, "shop.sold_out", 90*time.Minute),
	}
	want := []string{
		"Torna fra 2 ore {!}", "7, then.", "", "Thou no longer hast all that to sell.",
		"I am sold out. Come back in an hour.", "I am sold out. Come back in 90 minutes.",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestMistakesInLinesAreReportedWhereTheyStand(t *testing.T) {
	_, problems := Load(shardOf(map[string]string{
		"data/lines/fre.toml": "[shop]\nsold = '{1}'\nsoldout = 'x'\nbought = 3\nmurderer = '" + strings.Repeat("x", 129) + "'\n[trainig]",
		"data/lines/eng.txt":  "",
	}))
	want := `data/lines/eng.txt:1: warning: not read: data/lines holds a file for each language, such as eng.toml
data/lines/fre.toml:2: sold has the hole {1}, and only those of the built-in line are filled: "Here is thy {0} gold."
data/lines/fre.toml:3: unknown key "soldout"; did you mean "sold_out"?
data/lines/fre.toml:4: bought must be text in quotes, not 3
data/lines/fre.toml:5: murderer must be 0 to 128 characters long, not 129
data/lines/fre.toml:6: unknown key "trainig"; did you mean "training"?`
	if diff := cmp.Diff(want, problems.String()); diff != "" {
		t.Error(diff)
	}
}

func TestTheSystemsSayExactlyTheBuiltInLines(t *testing.T) {
	said, declared := map[string]bool{}, map[string]bool{}
	files, _ := filepath.Glob("../systems/*/*.go")
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(`\.say\(.*?"([a-z_.]+)"`).FindAllSubmatch(source, -1) {
			said[string(match[1])] = true
		}
	}
	for name := range builtInLines() {
		if !strings.HasPrefix(name, "time.") {
			declared[name] = true
		}
	}
	if diff := cmp.Diff(declared, said); diff != "" {
		t.Error(diff)
	}
}

func FuzzLines(f *testing.F) {
	f.Add("[shop]\nsold_out = '{0}{{'\n[time]\nhours = '{0}'")
	f.Fuzz(func(t *testing.T, text string) {
		l := &loader{}
		l.FS = shardOf(map[string]string{"data/lines/eng.toml": text})
		for name, line := range l.lines("eng") {
			if l.Problems.Err() == nil && holesIn(line) > holesIn(builtInLines()[name]) {
				t.Errorf("%s came through with a hole that nothing fills: %q", name, line)
			}
		}
	})
}
