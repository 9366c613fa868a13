package content

import (
	"io/fs"

	"moonstone/content/internal/document"
)

// List is Files, with the problems of what cannot be read.
func List(shard fs.FS, name string) ([]string, Problems) {
	folder := &document.Folder{FS: shard}
	files := folder.Files(name)
	return files, folder.Problems
}
