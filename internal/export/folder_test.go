package export

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func listing(t *testing.T, dir string) []string {
	t.Helper()
	var names []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names[1:]
}

func TestAFolderIsFilledWholeOrNotAtAll(t *testing.T) {
	full := errors.New("the disk is full")
	for _, c := range []struct {
		target string
		fault  error
		want   []string
	}{
		{"new", nil, []string{"new", "new/a", "new/b"}},
		{".", nil, []string{"a", "b"}},
		{"new", full, nil},
		{".", full, nil},
	} {
		dir := t.TempDir()
		err := fillFolder(filepath.Join(dir, c.target), func(staged string) error {
			return errors.Join(files{"a": nil, "b": nil}.write(staged), c.fault)
		})
		if got := listing(t, dir); !errors.Is(err, c.fault) || !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v and %v", c, got, err)
		}
	}
}

func TestAFileThatAppearsMeanwhileIsKept(t *testing.T) {
	for _, target := range []string{".", "new"} {
		dir := filepath.Join(t.TempDir(), target)
		err := fillFolder(dir, func(staged string) error {
			return errors.Join(files{"a": nil, "b": nil}.write(staged), os.MkdirAll(dir, 0o700), files{"b": []byte("theirs")}.write(dir))
		})
		kept, _ := os.ReadFile(filepath.Join(dir, "b"))
		if err == nil || !strings.Contains(err.Error(), dir) || string(kept) != "theirs" || len(listing(t, dir)) != 1 {
			t.Errorf("%s: got %v, with %q in %v", target, err, kept, listing(t, dir))
		}
	}
}
