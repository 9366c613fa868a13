package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"moonstone/content"
	"moonstone/content/modernuo"
	"moonstone/content/problem"
	"moonstone/content/settings"
	"moonstone/content/template"
)

type importCommand struct {
	ModernUO importModernUOCommand `cmd:"" name:"modernuo" help:"Fill a client's maps with ModernUO's spawners, regions, decorations, signs, teleporters and named places."`
}

type importModernUOCommand struct {
	Paths   []string `arg:"" name:"path" help:"ModernUO's Distribution/Data, or files and folders of it."`
	Dir     string   `required:"" env:"MOONSTONE_DIR" help:"The shard folder to add to. If it is absent or has no content, it gets the built-in shard first."`
	Era     string   `enum:"post-uoml,uoml" default:"post-uoml" help:"Whose spawners to take, where ModernUO has two sets: ${enum}."`
	Force   bool     `help:"Replace the files of an earlier import that would change, and remove those of the other era."`
	Verbose bool     `short:"v" help:"List all that is not carried over, and every file."`
}

// Run writes nothing unless all of it can be written, and ends with a summary.
func (c *importModernUOCommand) Run(env *environment) error {
	found, err := findSources(c.Paths, c.Era)
	if err != nil {
		return err
	}
	files, isNew, err := c.shardToFill()
	if err != nil {
		return err
	}
	catalog, err := c.catalogOf(files)
	if err != nil {
		return err
	}
	result := modernuo.Import(found.sources, catalog)
	result.Problems = append(result.Problems, found.skippedFolders...)
	report := importReport{env.stdout, result, c.Verbose}
	switch report.problems(); {
	case len(result.Problems.Errors()) > 0:
		return errors.New("nothing was written: fix the errors above")
	case len(result.Files) == 0:
		return errors.New("nothing was written: there is nothing that can be carried over")
	}
	if isNew {
		if err := errors.Join(content.Init(c.Dir), writeDefinitions(c.Dir)); err != nil {
			return fmt.Errorf("cannot write the shard: %w", err)
		}
		fmt.Fprintf(env.stdout, "%s had no content, so it now has the built-in shard.\n", c.Dir)
	}
	changes, err := writeImport(c.Dir, result.Files, found.ofOtherEra, c.Force)
	if err != nil {
		return err
	}
	report.files(changes)
	if files, err = content.Open(c.Dir); err != nil {
		return err
	}
	if _, problems := content.Load(files); problems.Err() != nil {
		return fmt.Errorf("the files are written, but the shard needs fixing:\n%w", problems.Err())
	}
	report.summary()
	if most := creaturesWithBuiltIn(found.sources, result); most > result.Creatures.Carried {
		fmt.Fprintf(env.stdout, "The built-in shard has templates for %d of the creatures. For those, import into a new folder, and move world.db and your own files there.\n", most)
	}
	_, err = fmt.Fprintf(env.stdout, "It is for a UO client's maps: moonstone serve --dir %q --uo-dir UO\n", c.Dir)
	return err
}

// creaturesWithBuiltIn is how many creatures the built-in templates would carry over, if a shard's own,
// such as an older init's, leave out more than a tenth. Otherwise it is 0.
func creaturesWithBuiltIn(sources []modernuo.Source, own modernuo.Result) int {
	if 10*own.Creatures.Carried >= 9*own.Creatures.Found {
		return 0
	}
	builtIn, _ := content.Load(content.Default())
	return modernuo.Import(sources, builtIn).Creatures.Carried
}

// shardToFill is the folder's content, or the built-in shard if it has none yet.
func (c *importModernUOCommand) shardToFill() (files fs.FS, isNew bool, err error) {
	if _, err := os.Stat(c.Dir); errors.Is(err, fs.ErrNotExist) {
		return content.Default(), true, nil
	}
	if files, err = content.Open(c.Dir); err != nil {
		return nil, false, err
	}
	if !slices.ContainsFunc([]string{settings.File, "scripts", "templates"}, func(name string) bool { return len(content.Files(files, name)) > 0 }) {
		return content.Default(), true, nil
	}
	return files, false, nil
}

// catalogOf forgives the mistakes of an earlier import that is to be replaced, such as a template that has gone since.
func (c *importModernUOCommand) catalogOf(files fs.FS) (*template.Catalog, error) {
	catalog, problems := content.Load(files)
	isOwn := func(p problem.Problem) bool { return !strings.Contains(p.File, "/modernuo/") }
	if problems.Err() != nil && c.Force && !slices.ContainsFunc(problems.Errors(), isOwn) {
		catalog, problems = content.Load(withoutImports{files})
	}
	if err := problems.Err(); err != nil {
		return nil, fmt.Errorf("fix the templates of %s first:\n%w", c.Dir, err)
	}
	return catalog, nil
}

// withoutImports is a shard folder whose modernuo folders seem empty.
type withoutImports struct{ fs.FS }

func (f withoutImports) ReadDir(name string) ([]fs.DirEntry, error) {
	if strings.HasSuffix(name, "/modernuo") {
		return nil, nil
	}
	return fs.ReadDir(f.FS, name)
}
