package shardtest

import (
	"testing/fstest"

	"moonstone/content/problem"
)

// Save changes files of the running shard's folder, and reloads.
func (w *World) Save(files map[string]string) problem.List {
	for name, text := range files {
		w.folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return w.Reload()
}
