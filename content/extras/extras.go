// Package extras reads the optional files of a shard folder that are no templates of things: the jail, the
// schedule, the message of the day and the books.
package extras

import (
	"io/fs"

	"moonstone/content/internal/document"
	"moonstone/content/problem"
)

// read decodes a file if the shard has it.
func read(shard fs.FS, name string, decode func(top *document.Value)) problem.List {
	if shard == nil {
		return nil
	}
	folder := document.Folder{FS: shard}
	for _, file := range folder.Files(name) {
		top := folder.TOML(file)
		top.Key = "file" // what a message calls it
		decode(top)
	}
	return folder.Problems.Sorted()
}

func each(decode func(*document.Value)) func(*document.Value) {
	return func(list *document.Value) {
		for _, element := range list.Elements() {
			decode(element)
		}
	}
}

func require(table *document.Value, keys ...string) {
	for _, key := range keys {
		table.Require(key)
	}
}

// Greeting reads the lines of data/motd.toml, which may have the BuiltIns.
func Greeting(shard fs.FS) (lines []string, problems problem.List) {
	const linesMax, lengthMax = 32, 512
	problems = read(shard, "data/motd.toml", func(top *document.Value) {
		top.Decode(document.Fields{"lines": each(func(line *document.Value) {
			lines = append(lines, document.Text(0, lengthMax)(line))
			if checkVariables(line, nil); len(lines) == linesMax+1 {
				line.Errorf("the message of the day has at most %d lines", linesMax)
			}
		})})
	})
	return lines, problems
}
