package vm

import (
	"io/fs"
	"testing"
	"testing/fstest"
)

func TestCodeParsedAheadIsTakenOnceAndRunsAndCostsTheSame(t *testing.T) {
	files := fstest.MapFS{"a.lua": {Data: []byte(`return require "b" + 1`)}, "b.lua": {Data: []byte(`return 41`)}}
	run := func(files fs.FS) uint64 {
		vm := New(Options{Files: files})
		defer vm.Close()
		for range 2 {
			if results, err := vm.RunFile("a.lua"); err != nil || results[0] != Int(42) {
				t.Fatalf("got %v, %v", results, err)
			}
		}
		return vm.Spent()
	}
	var parsed Parsed
	run(parsed.Filling(files))
	if len(parsed.chunks) != 2 {
		t.Fatalf("%d chunks were parsed ahead, want 2", len(parsed.chunks))
	}
	if ahead, plain := run(parsed.Using(files)), run(files); ahead != plain || len(parsed.chunks) > 0 {
		t.Errorf("the load cost %d, against %d with no parsing ahead, and left %d chunks", ahead, plain, len(parsed.chunks))
	}
}
