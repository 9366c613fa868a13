// Package export writes the generated world as the data folder of a UO client. All of its art is
// drawn here: scenery has the land and the items, figure the bodies and what they wear, and window
// the gumps. Package paint is their brush, and mul their file formats.
package export

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/generate"
	"moonstone/internal/export/mul"
	"moonstone/internal/terrainfile"
)

// files is the content of some of the folder's files, by name.
type files map[string][]byte

func (f files) with(data, index string, archive *mul.Archive) files {
	f[data], f[index] = archive.Data, archive.Index
	return f
}

// Client writes the terrain of a seed, and art for it and for a shard's content, to a folder that
// is absent or empty. If it fails or is cancelled, it leaves the folder as it was.
func Client(ctx context.Context, dir string, seed uint64, content *template.Catalog) error {
	return fillFolder(dir, func(dir string) error {
		atlas := generate.New(seed).Atlas()
		c := newCatalog(atlas.Tiles(), content)
		var jobs []func() error
		for facet := range geo.Facet(geo.Facets) {
			if facet != geo.Trammel { // for which the client and the shard both use Felucca's files
				jobs = append(jobs, func() error { return writeMap(ctx, dir, facet, atlas.Map(facet)) })
			}
		}
		manifest := func() files { return files{terrainfile.ManifestName: terrainfile.Manifest{Seed: seed}.Encode()} }
		for _, encode := range []func() files{c.animationFiles, c.artFiles, c.gumpFiles, c.tileFiles, c.textFiles, fontFiles, otherFiles, manifest} {
			jobs = append(jobs, func() error { return encode().write(dir) })
		}
		var running sync.WaitGroup
		faults := make([]error, len(jobs))
		for i, job := range jobs {
			if ctx.Err() == nil {
				running.Go(func() { faults[i] = job() })
			}
		}
		running.Wait()
		return cmp.Or(ctx.Err(), cmp.Or(faults...))
	})
}

func (f files) write(dir string) error {
	for name, data := range f {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func writeMap(ctx context.Context, dir string, facet geo.Facet, m *terrain.Map) (err error) {
	land, index, statics := terrainfile.Names(facet)
	var writers []io.Writer
	for _, name := range [...]string{land, index, statics} {
		file, failed := os.Create(filepath.Join(dir, name))
		if failed != nil {
			return failed
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		writers = append(writers, cancellable{ctx, file})
	}
	picture := &chart{tiles: m.Tiles(), colours: map[uint16]uint16{}}
	if err := terrainfile.WriteMap(m, io.MultiWriter(writers[0], picture), writers[1], writers[2]); err != nil {
		return err
	}
	return picture.files(facet).write(dir)
}

type cancellable struct {
	ctx context.Context
	io.Writer
}

func (w cancellable) Write(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.Writer.Write(data)
}
