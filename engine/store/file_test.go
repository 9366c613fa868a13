package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func open(t *testing.T, dir string) *File {
	t.Helper()
	f, err := Open(dir, nil)
	must(t, err)
	t.Cleanup(func() { f.Close() })
	return f
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestASecondServerIsRefusedButAToolIsNot(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir)
	if _, err := Open(dir, nil); !errors.Is(err, ErrInUse) {
		t.Fatalf("a second Open gave %v", err)
	}
	tool, err := OpenShared(dir, nil)
	must(t, err)
	must(t, tool.Close())
	must(t, first.Close())
	open(t, dir)
}

func TestAFileThatIsNewerOrNotOursIsRefusedUntouched(t *testing.T) {
	spoil := func(statement string) func(string) {
		return func(dir string) {
			f := open(t, dir)
			run(t, f, statement)
			must(t, f.Close())
		}
	}
	for name, c := range map[string]struct {
		make func(dir string)
		want error
	}{
		"format":    {spoil("PRAGMA user_version = 2"), ErrNewer},
		"component": {spoil("INSERT INTO layouts VALUES (0, 'item', 2, '[]')"), ErrNewer},
		"database":  {spoil("PRAGMA application_id = 7"), ErrForeign},
		"text": {func(dir string) {
			must(t, os.WriteFile(filepath.Join(dir, Name), bytes.Repeat([]byte("notes\n"), 99), 0o666))
		}, ErrForeign},
	} {
		dir := t.TempDir()
		c.make(dir)
		before, _ := os.ReadFile(filepath.Join(dir, Name))
		_, err := Open(dir, Versions{"item": 1})
		if after, _ := os.ReadFile(filepath.Join(dir, Name)); !errors.Is(err, c.want) || !bytes.Equal(before, after) {
			t.Errorf("%s: error %v, untouched %v", name, err, bytes.Equal(before, after))
		}
	}
}

func run(t *testing.T, f *File, statement string) {
	t.Helper()
	_, err := f.DB().Exec(statement)
	must(t, err)
}
