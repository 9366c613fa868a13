package tests

import (
	"fmt"
	"maps"
	"testing"
	"time"

	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/internal/features/decor"
	"moonstone/shard"
	"moonstone/shard/feature"
	"moonstone/tests/shardtest"
)

const decorFile = "templates/decorations/felucca/a.toml"

// furnished is a market with a decoration file.
type furnished struct{ market }

func newFurnished(t *testing.T, decorations string, options shardtest.Options) furnished {
	t.Helper()
	files := map[string]string{decorFile: decorations}
	maps.Copy(files, options.Files)
	options.Files = files
	f := furnished{newMarket(t, options)}
	f.Options.Settings = func(s *settings.Settings) { s.World.StartingItems = nil }
	return f
}

// decoration writes an entry of a file, with locations counted from the start.
func decoration(lines string, offsets ...[2]int) string {
	text := "[[decoration]]\n" + lines + "\nlocations = ["
	for _, offset := range offsets {
		at := fromStart(offset[0], offset[1])
		text += fmt.Sprintf("[%d, %d, 0], ", at.X, at.Y)
	}
	return text + "]\n"
}

// rewrite changes files, and waits for the world to follow.
func (f furnished) rewrite(files map[string]string) {
	f.T.Helper()
	maps.Copy(f.Options.Files, files)
	if err := f.Save(files).Err(); err != nil {
		f.T.Fatal(err)
	}
	f.Until(time.Minute, "the decorations", func() bool { return !decorating(f.Shard) })
}

func (f furnished) redecorate(decorations string) {
	f.T.Helper()
	f.rewrite(map[string]string{decorFile: decorations})
}

func (f *furnished) restart() {
	f.T.Helper()
	f.Restart()
	f.ann = f.Rejoin("Ann")
}

func itemsOn(w *shardtest.World, tile geo.Point) (items []shardtest.Thing) {
	for _, entry := range w.Space.Facet(geo.Felucca).Items.Near(nil, tile, 0) {
		items = append(items, w.Thing(entry.Entity))
	}
	return items
}

// only is the one item on a tile.
func (f furnished) only(dx, dy int) shardtest.Thing {
	f.T.Helper()
	items := itemsOn(f.World, fromStart(dx, dy))
	if len(items) != 1 {
		f.T.Fatalf("there are %d items at %+d, %+d\n%s", len(items), dx, dy, f.Log())
	}
	return items[0]
}

func (f furnished) expectDecorations(want int) {
	f.T.Helper()
	if got := f.Store.World.Query(f.Store.Decoration).Count(); got != want {
		f.T.Fatalf("there are %d decorations, want %d\n%s", got, want, f.Log())
	}
}

func (f furnished) expectAt(t shardtest.Thing, want geo.Point) {
	f.T.Helper()
	if got := f.Where(t); got != want {
		f.T.Fatalf("%s is at %v, want %v", f.Kinds.Name(t.Entity), got, want)
	}
}

// decorating reports whether a reload's decorations are still being placed, a share in each tick.
func decorating(s *shard.Shard) bool { return feature.Get[*decor.System](s.World()).Busy() }
