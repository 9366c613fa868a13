package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"moonstone/content"
	"moonstone/content/modernuo"
)

type importCommand struct {
	ModernUO importModernUOCommand `cmd:"" name:"modernuo" help:"Turn ModernUO's spawner and region JSON into templates."`
}

type importModernUOCommand struct {
	Paths []string `arg:"" name:"path" help:"JSON files, or folders of them."`
	Dir   string   `required:"" env:"MOONSTONE_DIR" help:"The shard folder to add to."`
	Force bool     `help:"Replace the files of an earlier import that would change."`
}

// Run prints what is not carried over as file:line: cause, and then writes the rest.
func (c *importModernUOCommand) Run(env *environment) error {
	files, err := content.Open(c.Dir)
	if err != nil {
		return err
	}
	catalog, problems := content.Load(files)
	if err := problems.Err(); err != nil {
		return fmt.Errorf("mend the templates of %s first:\n%w", c.Dir, err)
	}
	sources, err := jsonFiles(c.Paths)
	if err != nil {
		return err
	}
	result := modernuo.Import(sources, catalog)
	printImport(env.stdout, result)
	switch {
	case len(result.Problems.Errors()) > 0:
		return errors.New("nothing was written: mend the errors above")
	case len(result.Files) == 0:
		return errors.New("nothing was written: there is nothing that can be carried over")
	}
	if err := c.write(env.stdout, result.Files); err != nil {
		return err
	}
	if _, problems = content.Load(files); problems.Err() != nil {
		return fmt.Errorf("the files are written, but the shard needs mending:\n%w", problems.Err())
	}
	_, err = fmt.Fprintf(env.stdout, "Carried over %d of %d spawners and %d of %d regions.\n",
		result.Spawners.Carried, result.Spawners.Found, result.Regions.Carried, result.Regions.Found)
	return err
}

// jsonFiles is the files that are named, and the .json files at any depth of the folders that are.
func jsonFiles(paths []string) (sources []modernuo.Source, err error) {
	seen := map[string]bool{}
	add := func(file string) {
		if name := filepath.ToSlash(filepath.Clean(file)); !seen[name] {
			seen[name] = true
			sources = append(sources, modernuo.Source{FS: os.DirFS(filepath.Dir(file)), Path: filepath.Base(file), Name: name})
		}
	}
	for _, named := range paths {
		info, err := os.Stat(named)
		if err == nil && !info.IsDir() {
			add(named)
		} else if err == nil {
			err = fs.WalkDir(os.DirFS(named), ".", func(name string, entry fs.DirEntry, err error) error {
				if err == nil && !entry.IsDir() && strings.EqualFold(path.Ext(name), ".json") && entry.Name()[0] != '.' {
					add(filepath.Join(named, name))
				}
				return err
			})
		}
		if err != nil {
			return nil, fmt.Errorf("cannot import %s: %w", named, err)
		}
	}
	if len(sources) == 0 {
		return nil, fmt.Errorf("there is no .json file in %s; ModernUO's are in Distribution/Data", strings.Join(paths, " or "))
	}
	return sources, nil
}

func printImport(out io.Writer, result modernuo.Result) {
	for _, p := range result.Problems {
		fmt.Fprintln(out, p)
	}
	if len(result.Unknown) == 0 {
		return
	}
	fmt.Fprintln(out, "No template matches these types. Add templates with such ids, then import again with --force:")
	names := slices.Sorted(maps.Keys(result.Unknown))
	slices.SortStableFunc(names, func(a, b string) int { return result.Unknown[b] - result.Unknown[a] })
	for _, name := range names {
		fmt.Fprintf(out, "%6d  %q\n", result.Unknown[name], name)
	}
}

// write writes nothing if it would change a file without --force.
func (c *importModernUOCommand) write(out io.Writer, files map[string][]byte) error {
	root, err := os.OpenRoot(c.Dir)
	if err != nil {
		return err
	}
	defer root.Close()
	names, verbs := slices.Sorted(maps.Keys(files)), map[string]string{}
	for _, name := range names {
		switch old, err := root.ReadFile(name); {
		case errors.Is(err, fs.ErrNotExist):
			verbs[name] = "Wrote"
		case err != nil:
			return fmt.Errorf("nothing was written: %w", err)
		case bytes.Equal(old, files[name]):
			verbs[name] = "Unchanged:"
		case c.Force:
			verbs[name] = "Replaced"
		default:
			return fmt.Errorf("nothing was written: %s exists and would change. Pass --force to replace it, or give the source another name",
				filepath.Join(c.Dir, name))
		}
	}
	for _, name := range names {
		draft := name + "~" // the loader passes over it, so a full disk leaves no half of a file
		if err := errors.Join(root.MkdirAll(path.Dir(name), 0o777), root.WriteFile(draft, files[name], 0o666)); err != nil {
			return err
		}
		if err := root.Rename(draft, name); err != nil {
			return err
		}
		fmt.Fprintln(out, verbs[name], name)
	}
	return nil
}
