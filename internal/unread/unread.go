// Package unread finds the files of a shard folder that look like content, and that no loader opened.
package unread

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"moonstone/content"
	"moonstone/content/problem"
	"moonstone/internal/suggest"
)

// formats are the endings of content, and of what authors write in its place.
var formats = []string{".lua", ".toml", ".json", ".xml", ".menu", ".yaml"}

// Folder is a shard folder that notes what the loaders look for and open. It is for one goroutine.
type Folder struct {
	files  fs.FS
	opened map[string]bool
	sought []string
	// endings is those of the opened files, by folder, in lower case.
	endings map[string][]string
}

// Watch wraps a shard folder.
func Watch(files fs.FS) *Folder {
	return &Folder{files: files, opened: map[string]bool{}, endings: map[string][]string{}}
}

// Open implements fs.FS.
func (f *Folder) Open(name string) (fs.File, error) {
	f.opened[name] = true
	folder, base := path.Split(strings.ToLower(name))
	if ending := path.Ext(base); slices.Contains(formats, ending) && !slices.Contains(f.endings[folder], ending) {
		f.endings[folder] = append(f.endings[folder], ending)
	}
	return f.files.Open(name)
}

// Stat implements fs.StatFS, so that listing a file does not count as opening it.
func (f *Folder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.files, name) }

// Sought is told by the loaders of each file or folder that they look for.
func (f *Folder) Sought(name string) { f.sought = append(f.sought, name) }

// Problems warns of the files that were not opened, unless some known problem is about them already.
// Beside the loaders' own folders, it looks only at names that seem meant for one of theirs, and are
// not so short, or so usual (as are those of scripts' folders), that any folder might have them.
func (f *Folder) Problems(known problem.List) (problems problem.List) {
	reported := map[string]bool{}
	for _, p := range known {
		reported[p.File] = true
	}
	warn := func(file, advice string) {
		if !reported[file] {
			problems = append(problems, problem.Problem{File: file, Line: 1, Cause: "not read" + advice, Warning: true})
		}
	}
	tops, inner := f.places()
	entries, _ := fs.ReadDir(f.files, ".")
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		switch meant, near := suggest.Nearest(strings.TrimSuffix(name, ".txt"), tops); {
		case slices.Contains(tops, name):
			for _, file := range f.unopened(name) {
				warn(file, f.advise(file))
			}
		case name == "tests":
			for _, file := range f.unopened(name) {
				if lower := strings.ToLower(file); !strings.HasSuffix(lower, "_test.lua") && strings.Contains(lower, ".lua") {
					warn(file, ": the name of a file of tests ends in _test.lua")
				}
			}
		case near && len(name) > 3 && len(f.unopened(name)) > 0:
			warn(entry.Name(), fmt.Sprintf("; did you mean %q?", meant))
		case inner[name] != nil && !slices.Equal(inner[name], []string{"scripts/"}) && len(f.unopened(name)) > 0:
			warn(entry.Name(), "; move it into "+strings.Join(inner[name], " or "))
		}
	}
	return problems
}

// places is the names that the loaders look for at the top of the folder, and for each name that they
// know one level down, the folders it belongs in.
func (f *Folder) places() (tops []string, inner map[string][]string) {
	inner = map[string][]string{}
	_ = fs.WalkDir(content.Default(), ".", func(name string, entry fs.DirEntry, _ error) error {
		if top, _, deeper := strings.Cut(name, "/"); deeper && entry.IsDir() && top != "tests" {
			f.Sought(name)
			return fs.SkipDir
		}
		return nil
	})
	slices.Sort(f.sought)
	f.sought = slices.Compact(f.sought)
	for _, name := range f.sought {
		top, rest, deeper := strings.Cut(name, "/")
		if tops = append(tops, top); deeper {
			inner[rest] = append(inner[rest], top+"/")
		}
	}
	return slices.Compact(tops), inner
}

func (f *Folder) unopened(name string) []string {
	return slices.DeleteFunc(content.Files(f.files, name), func(file string) bool { return f.opened[file] || !looksLikeContent(file) || isSetAside(file) })
}

// isSetAside reports whether a file is among the decorations that are skipped on purpose.
func isSetAside(file string) bool {
	return strings.HasPrefix(strings.ToLower(file), "templates/decorations/") && strings.Contains(file, "/_")
}

// looksLikeContent goes by the ending, misspelt or with an editor's .txt after it. Notes, pictures and
// what is set aside as .bak or .off do not.
func looksLikeContent(file string) bool {
	_, near := suggest.Nearest(path.Ext(strings.TrimSuffix(strings.ToLower(file), ".txt")), formats)
	return near
}

// advise names the file that the loaders look for, if this one is close to it.
func (f *Folder) advise(file string) string {
	folder, base := path.Split(strings.ToLower(file))
	stem, _, _ := strings.Cut(base, ".")
	meant := map[string]string{}
	var stems []string
	for _, name := range f.sought {
		if path.Ext(name) != "" {
			other := strings.TrimSuffix(path.Base(name), path.Ext(name))
			meant[other], stems = name, append(stems, other)
		}
	}
	if nearest, found := suggest.Nearest(stem, stems); found {
		return fmt.Sprintf("; did you mean %q?", meant[nearest])
	}
	if endings := f.endings[folder]; endings != nil && !slices.Contains(endings, path.Ext(base)) {
		return ": the files that are read there end in " + strings.Join(endings, " or ")
	}
	return ": no loader looks for such a file there"
}
