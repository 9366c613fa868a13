package terrain

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// fileBytesMax is over ten times the largest file of a real client.
const fileBytesMax = 1 << 30

// folder is a client's installation, whose file names may be in any letter case.
type folder struct {
	dir   string
	names map[string][]string // the spellings that exist, by lower-case name
}

func listFolder(dir string) (folder, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return folder{}, fmt.Errorf("cannot list the UO folder: %w; name the folder that holds tiledata.mul", err)
	}
	f := folder{dir: dir, names: map[string][]string{}}
	for _, entry := range entries {
		lower := strings.ToLower(entry.Name())
		f.names[lower] = append(f.names[lower], entry.Name())
	}
	return f, nil
}

func (f folder) spellings(name string) []string { return f.names[strings.ToLower(name)] }

func (f folder) hasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return f.spellings(name) != nil })
}

func (f folder) isEmpty(name string) bool {
	if !f.hasAny(name) {
		return false
	}
	info, err := os.Stat(filepath.Join(f.dir, f.spellings(name)[0]))
	return err == nil && info.Size() == 0
}

func (f folder) read(name string) ([]byte, error) {
	spellings := f.spellings(name)
	if spellings == nil {
		return nil, f.missing(name)
	}
	path := filepath.Join(f.dir, spellings[0])
	info, err := os.Stat(path)
	if err != nil {
		return nil, unreadable(err)
	}
	for _, other := range spellings[1:] {
		// Operators link one spelling to another for programs that mind the case.
		if otherInfo, err := os.Stat(filepath.Join(f.dir, other)); err != nil || !os.SameFile(info, otherInfo) {
			return nil, fmt.Errorf("%s has both %s and %s; remove the one that the client does not use",
				f.dir, spellings[0], other)
		}
	}
	if !info.Mode().IsRegular() || info.Size() > fileBytesMax {
		return nil, f.damaged(name, fmt.Errorf("is not an ordinary file of at most %d bytes", fileBytesMax))
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, unreadable(err)
	}
	return data, nil
}

func unreadable(err error) error {
	return fmt.Errorf("%w; make the file readable by the user who runs the shard", err)
}

func (f folder) missing(name string) error {
	return fmt.Errorf("%s has no %s; name the folder of a complete UO client, or copy the file from one", f.dir, name)
}

// damaged blames a file that exists. The fault reads as the rest of a sentence about it.
func (f folder) damaged(name string, fault error) error {
	return fmt.Errorf("%s %w; copy it again from a complete UO client", filepath.Join(f.dir, f.spellings(name)[0]), fault)
}
