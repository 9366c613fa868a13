package store

import (
	"errors"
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
