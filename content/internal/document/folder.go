package document

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"moonstone/content/problem"
)

// The limits of a shard folder.
const (
	MaxFileBytes   = 8 << 20
	MaxFiles       = 50_000 // files and folders under one name
	MaxFolderDepth = 16
)

// Folder reads a shard folder, and gathers the problems of all that is read from it.
type Folder struct {
	FS       fs.FS
	Problems problem.List

	unparsed map[string]bool // see Unparsed
}

// At is where to report a problem with a whole file.
func (f *Folder) At(file string) *Value { return At(file, &f.Problems) }

// Files lists, in order, the files at or under a slash-separated name of any letter case. Hidden
// files and what editors leave behind are passed over. Links are followed.
func (f *Folder) Files(name string) []string {
	if watcher, ok := f.FS.(interface{ Sought(name string) }); ok { // so that it can tell a misnamed file its name
		watcher.Sought(name)
	}
	w := walker{Folder: f, wanted: strings.Split(name, "/")}
	w.walk(".", 0)
	return w.files
}

type walker struct {
	*Folder
	wanted, files []string
	seen          int
}

func (w *walker) walk(dir string, depth int) {
	if depth > MaxFolderDepth {
		w.At(dir).Errorf("folders lie more than %d deep; does a link lead in a circle?", MaxFolderDepth)
		w.seen = MaxFiles + 1
		return
	}
	entries, err := fs.ReadDir(w.FS, dir)
	w.unreadable(dir, err)
	for _, entry := range entries {
		if isDropping(entry.Name()) || depth < len(w.wanted) && !strings.EqualFold(entry.Name(), w.wanted[depth]) {
			continue
		}
		name := path.Join(dir, entry.Name())
		if w.seen++; w.seen > MaxFiles {
			if w.seen == MaxFiles+1 {
				w.At(name).Errorf("more than %d files and folders; merge some", MaxFiles)
			}
			return
		}
		switch info, err := fs.Stat(w.FS, name); {
		case w.unreadable(name, err):
		case info.IsDir():
			w.walk(name, depth+1)
		case info.Mode().IsRegular() && depth+1 >= len(w.wanted):
			w.files = append(w.files, name)
		}
	}
}

func isDropping(name string) bool {
	return strings.ContainsAny(name[:1], ".#~") || strings.HasSuffix(name, "~") || name == "__MACOSX"
}

func (f *Folder) unreadable(name string, err error) bool {
	if pathError := new(fs.PathError); errors.As(err, &pathError) {
		err = pathError.Err
	}
	if err != nil {
		f.At(name).Errorf("cannot be read: %v", err)
	}
	return err != nil
}

// Text is a file's content as UTF-8, with no byte-order mark and plain line breaks. A file that
// cannot be read is reported, and is empty.
func (f *Folder) Text(name string) []byte {
	file, err := f.FS.Open(name)
	if f.unreadable(name, err) {
		return nil
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), MaxFileBytes+1))
	if f.unreadable(name, err) {
		return nil
	}
	if len(text) > MaxFileBytes {
		f.At(name).Errorf("larger than %d MiB; split it into several files", MaxFileBytes>>20)
		return nil
	}
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
}

// TOML is the top table of a TOML file.
func (f *Folder) TOML(name string) *Value {
	top := f.At(name)
	top.ParseTOML(f.Text(name))
	return top
}
