package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"moonstone/content/modernuo"
	"moonstone/content/problem"
	"moonstone/engine/geo"
)

var (
	// eras are the folders of Data/Spawns that hold the same places at different times.
	eras = []string{"uoml", "post-uoml"}
	// worldData is what an import takes from the top of ModernUO's Data, which has much else.
	worldData = []string{"spawns", "decoration", "locations", "regions.json", "teleporters.json", "signs.cfg"}
	archives  = []string{".gz", ".tgz", ".tar", ".zip", ".7z"}
)

// sourceFinder gathers the files that are named, and those at any depth of the folders that are.
type sourceFinder struct {
	era     string
	seen    map[string]bool
	sources []modernuo.Source
	// skippedFolders has a warning for each folder that is taken only when it is named.
	skippedFolders problem.List
	// ofOtherEra is the files that an import of the other era would write.
	ofOtherEra []string
}

func findSources(paths []string, era string) (*sourceFinder, error) {
	f := &sourceFinder{era: era, seen: map[string]bool{}}
	for _, named := range paths {
		info, err := os.Stat(named)
		switch {
		case err != nil:
		case info.IsDir():
			err = f.walk(dataWithin(named))
		case slices.Contains(archives, strings.ToLower(filepath.Ext(named))):
			err = errors.New("it is an archive: unpack it, and give the folder")
		default:
			f.add(named)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot import %s: %w", named, err)
		}
	}
	if len(f.sources) == 0 {
		return nil, fmt.Errorf("there is no .json file or .cfg file in %s; ModernUO's are in Distribution/Data", strings.Join(paths, " or "))
	}
	return f, nil
}

// dataWithin is the Data of a folder that is ModernUO's checkout or its Distribution, or else the folder.
func dataWithin(folder string) string {
	for _, below := range []string{"Distribution/Data", "Data"} {
		if data := filepath.Join(folder, below); isData(data) {
			return data
		}
	}
	return folder
}

// isData knows ModernUO's Data by the folder of its spawners.
func isData(folder string) bool {
	entries, _ := os.ReadDir(folder) // the walk reports what cannot be read
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.IsDir() && strings.EqualFold(entry.Name(), "spawns") })
}

func (f *sourceFinder) walk(folder string) error {
	whole := isData(folder)
	return fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		lower, file := strings.ToLower(name), filepath.Join(folder, name)
		steps := strings.Split(lower, "/")
		switch extension := path.Ext(lower); {
		case err != nil || name == ".":
			return err
		case entry.Name()[0] == '.' || entry.Name() == "__MACOSX" || whole && !slices.Contains(worldData, steps[0]):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.IsDir() && modernuo.IsOptional(entry.Name()):
			f.skippedFolders = append(f.skippedFolders, problem.Problem{
				File: filepath.ToSlash(file), Line: 1, Warning: true, Cause: "left out, as ModernUO places it only on request; to import it, give its own path",
			})
			return fs.SkipDir
		case entry.IsDir() || extension != ".json" && extension != ".cfg":
		case slices.ContainsFunc(steps, func(step string) bool { return step != f.era && slices.Contains(eras, step) }):
			if facet, known := geo.ParseFacet(path.Base(path.Dir(lower))); known {
				f.ofOtherEra = append(f.ofOtherEra, modernuo.SpawnFile(facet, name))
			}
		default:
			f.add(file)
		}
		return nil
	})
}

func (f *sourceFinder) add(file string) {
	whole, _ := filepath.Abs(file) // without a working directory, the file cannot be read either
	if !f.seen[whole] {
		f.seen[whole] = true
		f.sources = append(f.sources, modernuo.Source{
			FS: os.DirFS(filepath.Dir(file)), Path: filepath.Base(file), Name: filepath.ToSlash(filepath.Clean(file)),
			Folder: filepath.Base(filepath.Dir(whole)),
		})
	}
}
