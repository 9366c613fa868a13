package cliloc

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const twoEntries = "\x02\x00\x00\x00\x01\x00" + "\x20\xA1\x07\x00\x00\x02\x00Hi" + "\x21\xA1\x07\x00\x00\x05\x00Café"

func folderWith(t *testing.T, data string) string {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "CLILOC.ENU"), []byte(data), 0o644); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAClientsFileIsReadInAnyLetterCase(t *testing.T) {
	table, err := Read(folderWith(t, twoEntries))
	if err != nil || len(table) != 2 || table[500000] != "Hi" || table[500001] != "Café" {
		t.Errorf("got %v, %v", table, err)
	}
	if table, err := Read(t.TempDir()); len(table) != 0 || err != nil {
		t.Errorf("a folder with no file gave %v, %v", table, err)
	}
}

func TestABadFileIsNamedWithItsFault(t *testing.T) {
	for data, want := range map[string]string{
		"": "cut off", twoEntries[:9]: "cut off", twoEntries[:len(twoEntries)-1]: "cut off", "\x01\x02\x03\x8E\x05\x06\x07": "damaged",
	} {
		if _, err := Read(folderWith(t, data)); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "CLILOC.ENU") {
			t.Errorf("%q gave %v, want %q", data, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(twoEntries))
	f.Add(compress([]byte(twoEntries)))
	f.Fuzz(func(t *testing.T, data []byte) {
		table, _ := parse(data)
		size := 0
		for _, text := range table {
			size += entryHeader + len(text)
		}
		if size > len(data) {
			t.Errorf("%d bytes of entries came from %d", size, len(data))
		}
	})
}

// A cliloc is told by its digits. Write any other number of that size with underscores.
func TestEveryClilocInTheSourceHasWording(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads the whole source")
	}
	stringOrComment := regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|//.*|-- .*`)
	number := regexp.MustCompile(`\b(50\d{4}|1[01]\d{5}|30[01]\d{4})\b`)
	own, root, found := Own(), os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if kind := filepath.Ext(name); err != nil || kind != ".go" && kind != ".lua" || strings.Contains(name, "test") {
			return err
		}
		source, err := fs.ReadFile(root, name)
		for _, digits := range number.FindAllString(stringOrComment.ReplaceAllString(string(source), ""), -1) {
			found++
			if n, _ := strconv.Atoi(digits); own[uint32(n)] == "" && n%100_000 != 0 {
				t.Errorf("%s uses cliloc %d: add a line for it to net/cliloc/wording.txt", name, n)
			}
		}
		return err
	})
	if err != nil || found == 0 {
		t.Fatalf("found %d clilocs: %v", found, err)
	}
}
