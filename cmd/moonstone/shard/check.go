package shard

import (
	"io/fs"

	"moonstone/content/problem"
	"moonstone/internal/unread"
)

// Check finds every problem of a shard folder. It runs the scripts' top levels, in an empty world.
func Check(files fs.FS) problem.List {
	watched := unread.Watch(files)
	_, problems := readAndRehearse(watched)
	return append(problems, watched.Problems(problems)...)
}
