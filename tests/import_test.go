package tests

import (
	"os"
	"testing"
	"testing/fstest"
	"time"

	"moonstone/content"
	"moonstone/content/modernuo"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/sharedtest"
	"moonstone/tests/shardtest"
)

func TestImportedRegionsAndSpawnersWorkInTheWorld(t *testing.T) {
	var sources []modernuo.Source
	for _, name := range []string{"felucca-FelCropsLS.json", "regions.json"} {
		sources = append(sources, modernuo.Source{FS: os.DirFS(sharedtest.Path(t, "samples/modernuo")), Path: name, Name: name})
	}
	const sheepFile = "templates/mobiles/sheep.toml"
	files := map[string]string{sheepFile: `mobile = { id = "sheep", body = 207 }`}
	catalog, _ := content.Load(fstest.MapFS{sheepFile: {Data: []byte(files[sheepFile])}})
	for name, text := range modernuo.Import(sources, catalog).Files {
		files[name] = string(text)
	}
	w := shardtest.New(t, shardtest.Options{
		Files: files, Land: terraintest.New(768, 1280).Atlas(),
		Settings: func(s *settings.Settings) { s.World.StartLocation = geo.Point{X: 675, Y: 939} },
	})
	ann := w.Join("Ann")
	w.Expect("true Yew", "world.is_guarded(0, 675, 939, 0), world.region(0, 600, 800, 0)")
	w.Expect("A Field of Sheep in Yew", "mobile.region(%v):sub(1, 23)", ann.Thing)
	w.Until(30*time.Second, "ten sheep around Ann", func() bool { return w.Lua("return #world.mobiles_in_range(0, 675, 939, 16)") == "11" })
}
