package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"moonstone/content"
	"moonstone/content/template"
	"moonstone/internal/sharedtest"
)

// outputOf runs a command, and gives what it printed, with its error.
func outputOf(tb testing.TB, args ...string) (string, error) {
	tb.Helper()
	var out strings.Builder
	err := run(&environment{ctx: tb.Context(), stdout: &out, stderr: io.Discard}, args)
	if err != nil {
		out.WriteString(err.Error())
	}
	return out.String(), err
}

func populationOf(spawns []*template.Spawn) (total int) {
	for _, spawn := range spawns {
		total += spawn.Max
	}
	return total
}

func TestModernUOsWholeDataBecomesAShardThatPassesCheck(t *testing.T) {
	if testing.Short() {
		t.Skip("it imports all of Britannia")
	}
	data, dir := filepath.Join(sharedtest.Unpack(t, "samples/modernuo/Data.tar.gz"), "Data"), filepath.Join(t.TempDir(), "new")
	out, err := outputOf(t, "import", "modernuo", data, "--dir", dir)
	if err != nil || strings.Count(out, "\n") > 12 {
		t.Fatalf("the import gave %v, and printed:\n%s", err, out)
	}
	for _, want := range []string{
		"of 5536 spawners and 371 of 398 regions", "of 57730 creatures", "31855 of 32162 decorations", "509 of   509 signs",
		"1471 of  1510 teleporters", "558 of   558 named places", "--verbose",
	} {
		if !strings.Contains(out, want) {
			t.Errorf("the summary lacks %q:\n%s", want, out)
		}
	}
	if out, _ := outputOf(t, "check", dir); out != "No errors.\n" {
		t.Errorf("check says:\n%s", out)
	}

	catalog, _ := content.Load(os.DirFS(dir))
	if creatures := populationOf(catalog.For(template.ClientTerrain).Spawns); creatures < 57730*95/100 || !strings.Contains(out, fmt.Sprint(creatures, " of 57730")) {
		t.Errorf("the spawn regions hold %d of 57730 creatures", creatures)
	}
	if banker := catalog.Spawn("felucca_vendors_1425_1690"); banker == nil || banker.Pool.Choices[0].Mobile.ID != "banker" {
		t.Errorf("at the bank of Britain spawns %+v", banker)
	}
}

func TestAnImportTakesOneEraAndOnlyTheWorldsData(t *testing.T) {
	spawner := func(name string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(`[{"map": "Malas", "location": [9, 9, 0], "entries": [{"name": "` + name + `"}]}]`)}
	}
	checkout, dir := t.TempDir(), t.TempDir()
	err := os.CopyFS(filepath.Join(checkout, "Distribution/Data"), fstest.MapFS{
		"Spawns/shared/malas/Camp.json": spawner("Orc"), "Spawns/uoml/malas/Old.json": spawner("Dog"), "Spawns/post-uoml/malas/New.json": spawner("Horse"),
		"Decoration/Malas/inn.cfg":       {Data: []byte("Static 0xB2C\n1 1 0")},
		"Decoration/BountyBoards/a.cfg":  {Data: []byte("Static 0xB2C\n1 1 0")},
		"Decoration/Malas/._inn.cfg":     {Data: []byte("\x00\x05")},
		"names.json":                     {Data: []byte("not for us")},
		"Components/teleprts/oddity.cfg": {Data: []byte("nor this")},
	})
	if err != nil {
		t.Fatal(err)
	}
	expect := func(fails bool, want string, flags ...string) {
		t.Helper()
		out, err := outputOf(t, append([]string{"import", "modernuo", checkout, "--dir", dir}, flags...)...)
		if (err != nil) != fails || !strings.Contains(out, want) {
			t.Fatalf("%v printed %q, want %q", flags, out, want)
		}
	}
	holds := func(want string) {
		t.Helper()
		var names []string
		for _, name := range content.Files(os.DirFS(dir), "templates") {
			if strings.Contains(name, "modernuo") {
				names = append(names, filepath.Base(name))
			}
		}
		if got := strings.Join(names, " "); got != want {
			t.Fatalf("the shard holds %s, want %s", got, want)
		}
	}
	expect(true, "post-uoml", "--era", "t2a")
	expect(false, "it now has the built-in shard")
	holds("inn.toml camp.toml new.toml")
	expect(false, "BountyBoards:1: warning: left out")
	expect(true, "new.toml is of the other era", "--era", "uoml")
	holds("inn.toml camp.toml new.toml")
	expect(false, "Removed", "--era", "uoml", "--force")
	holds("inn.toml camp.toml old.toml")

	if err := os.WriteFile(filepath.Join(dir, "templates/spawns/malas/modernuo/camp.toml"), []byte(`spawn = { id = "x", mobile_ids = ["gone"] }`), 0o600); err != nil {
		t.Fatal(err)
	}
	expect(true, "fix the templates", "--era", "uoml")
	expect(false, "Replaced", "--era", "uoml", "--force")
	checkout = filepath.Join(checkout, "Distribution/Data/Decoration/BountyBoards")
	expect(false, "Wrote templates/decorations/felucca/modernuo/a.toml")
}

func TestAFailedImportMakesNoFolderAndCutsItsErrorsShort(t *testing.T) {
	source, dir := filepath.Join(t.TempDir(), "signs.cfg"), filepath.Join(t.TempDir(), "new")
	if err := os.WriteFile(source, []byte(strings.Repeat("no sign\n", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := outputOf(t, "import", "modernuo", source, "--dir", dir)
	if _, absent := os.Stat(dir); err == nil || absent == nil || !strings.Contains(out, "signs.cfg:12: a sign is") || !strings.Contains(out, "And 88 more") {
		t.Errorf("the folder gives %v, and the import printed:\n%s", absent, out)
	}
	if out, _ := outputOf(t, "import", "modernuo", source, "--dir", dir, "--verbose"); !strings.Contains(out, "signs.cfg:100:") {
		t.Errorf("--verbose printed:\n%s", out)
	}
}

func TestAnImportSaysWhatWouldGoBetter(t *testing.T) {
	work := t.TempDir()
	err := os.CopyFS(work, fstest.MapFS{
		"Data.tar.gz":                    {Data: []byte("\x1f\x8b")},
		"farm.json":                      {Data: []byte(`[{"map": "Malas", "location": [9, 9, 0], "count": 2, "entries": [{"name": "Dog"}, {"name": "Bull"}]}]`)},
		"old/templates/mobiles/dog.toml": {Data: []byte(`mobile = { id = "dog", body = 217 }`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	for source, want := range map[string]string{"Data.tar.gz": "unpack it", "farm.json": "The built-in shard has templates for 2 of"} {
		if out, _ := outputOf(t, "import", "modernuo", filepath.Join(work, source), "--dir", filepath.Join(work, "old")); !strings.Contains(out, want) {
			t.Errorf("importing %s printed:\n%s", source, out)
		}
	}
}
