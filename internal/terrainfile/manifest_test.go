package terrainfile

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAManifestIsReadAsAnEditorSavesItOrRefusedByName(t *testing.T) {
	read := func(text string) (*Manifest, error) {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, ManifestName), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return ReadManifest(dir)
	}
	want := Manifest{Seed: math.MaxUint64}
	if got, err := read("\uFEFF\r\n" + string(want.Encode()) + "\r\n"); err != nil || *got != want {
		t.Errorf("got %v, %v", got, err)
	}
	for _, bad := range []string{"", "{}", "null", `{"generated_from_seed": -1}`} {
		if _, err := read(bad); err == nil || !strings.Contains(err.Error(), ManifestName) || !strings.Contains(err.Error(), "export client") {
			t.Errorf("%q gave %v", bad, err)
		}
	}
	if got, err := ReadManifest(t.TempDir()); got != nil || err != nil {
		t.Errorf("a client's own folder gave %v, %v", got, err)
	}
}
