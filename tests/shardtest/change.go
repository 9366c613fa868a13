package shardtest

import "testing/fstest"

// Change changes files of the running shard's folder, for the next reload to find.
func (w *World) Change(files map[string]string) {
	for name, text := range files {
		w.folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
}
