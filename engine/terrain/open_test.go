package terrain_test

import (
	"encoding/binary"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/sharedtest"
)

// small is not square, and needs two pieces of a .uop.
var small = terrain.Size{Width: 640, Height: 480}

func jumble(size terrain.Size) *terrain.Map {
	dice := random.New(1, uint64(size.Width))
	builder := terraintest.New(size.Width, size.Height).
		Describe(0x7FFF, terrain.ItemInfo{Flags: terrain.Wearable, Weight: 3, Layer: 21, Height: 7, Name: "a name of 20 letters"})
	for range 2000 {
		tile := terraintest.Tile(dice.IntN(size.Width), dice.IntN(size.Height))
		builder.Land(tile, uint16(dice.IntN(0x4000)), dice.Between(-128, 127))
		for range dice.IntN(4) {
			builder.Put(tile, uint16(dice.IntN(0x8000)), dice.Between(-128, 127))
		}
	}
	return builder.Map()
}

func smallFiles(format terraintest.Format) terraintest.Files {
	return terraintest.Encode(jumble(small), geo.Felucca, format)
}

func open(t *testing.T, dir string, size terrain.Size) *terrain.Atlas {
	t.Helper()
	atlas, err := terrain.Open(dir, size)
	if err != nil {
		t.Fatal(err)
	}
	return atlas
}

func sameBlocks(t *testing.T, want, got *terrain.Map) {
	t.Helper()
	width, height := want.Size()
	if w, h := got.Size(); w != width || h != height {
		t.Fatalf("the map is %dx%d, want %dx%d", w, h, width, height)
	}
	for by := range height / terrain.BlockSize {
		for bx := range width / terrain.BlockSize {
			if a, b := want.Block(bx, by), got.Block(bx, by); a.Land != b.Land || !slices.Equal(a.Statics, b.Statics) {
				t.Fatalf("block %d, %d: %s", bx, by, cmp.Diff(a, b))
			}
		}
	}
}

func refused(t *testing.T, dir string, size terrain.Size, words ...string) {
	t.Helper()
	_, err := terrain.Open(dir, size)
	if err == nil {
		t.Fatalf("opened, want an error with %q", words)
	}
	for _, word := range words {
		if !strings.Contains(strings.ReplaceAll(err.Error(), dir, ""), word) {
			t.Errorf("%q lacks %q", err, word)
		}
	}
}

func TestEveryFormatGivesTheSameTerrain(t *testing.T) {
	want := jumble(small)
	for _, format := range []terraintest.Format{{}, {UOP: true, OldTileData: true}, {UOP: true, Compressed: true}} {
		got := open(t, smallFiles(format).Write(t), small).Map(geo.Felucca)
		sameBlocks(t, want, got)
		for i := range 0x10000 {
			if id := uint16(i); *got.Tiles().Item(id) != *want.Tiles().Item(id) || *got.Tiles().Land(id) != *want.Tiles().Land(id) {
				t.Fatalf("%+v: id %#x is %v and %v", format, id, got.Tiles().Land(id), got.Tiles().Item(id))
			}
		}
	}
}

func TestTheOraclesFilesAreReadToTheLastStatic(t *testing.T) {
	const side = sharedtest.OracleSize
	m := open(t, sharedtest.OracleDir(t), terrain.Size{Width: side, Height: side}).Map(geo.Felucca)
	statics := 0
	for i := range side * side {
		statics += len(m.Statics(i%side, i/side))
	}
	if want := len(sharedtest.Read(t, "oracle/world/statics0.mul.gz")) / 7; statics != want {
		t.Errorf("%d statics, want %d", statics, want)
	}
}

func TestTheOldestTileDataAndAccentedNamesAreRead(t *testing.T) {
	m := terraintest.New(8, 8).Describe(0x3FFF, terrain.ItemInfo{Name: "\xE9p\xE9e\x00junk"}).Map()
	files := terraintest.Encode(m, geo.Felucca, terraintest.Format{OldTileData: true})
	files["tiledata.mul"] = files["tiledata.mul"][:1036288]
	if name := open(t, files.Write(t), terrain.Size{Width: 8, Height: 8}).Tiles().Item(0x3FFF).Name; name != "épée" {
		t.Errorf("the name is %q", name)
	}
}

func TestLetterCaseDoesNotMatterUnlessItIsAmbiguous(t *testing.T) {
	files := terraintest.Files{}
	for name, data := range smallFiles(terraintest.Format{UOP: true}) {
		files[strings.ToUpper(name)] = data
	}
	dir := files.Write(t)
	sameBlocks(t, jumble(small), open(t, dir, small).Map(geo.Felucca))

	if err := os.Symlink("STAIDX0.MUL", filepath.Join(dir, "staidx0.mul")); err != nil {
		t.Skipf("this file system cannot have two spellings: %v", err)
	}
	open(t, dir, small)
	files["Statics0.mul"] = nil
	refused(t, files.Write(t), small, "STATICS0.MUL", "Statics0.mul", "remove")
}

func TestWithBothFormsTheClientsChoiceIsUsed(t *testing.T) {
	flat := terraintest.New(small.Width, small.Height).Map()
	files := terraintest.Encode(flat, geo.Felucca, terraintest.Format{})
	hill := terraintest.New(small.Width, small.Height).Land(terraintest.Tile(1, 1), terraintest.Rock, 9).Map()
	maps.Copy(files, terraintest.Encode(hill, geo.Felucca, terraintest.Format{UOP: true}))
	sameBlocks(t, flat, open(t, files.Write(t), small).Map(geo.Felucca))
	files["MainMisc.uop"] = nil
	sameBlocks(t, hill, open(t, files.Write(t), small).Map(geo.Felucca))
}

func TestAbsentFacetsAreLeftOutAndTrammelFallsBack(t *testing.T) {
	tokuno := jumble(terrain.Size{Width: 1448, Height: 1448})
	files := smallFiles(terraintest.Format{})
	maps.Copy(files, terraintest.Encode(tokuno, geo.Tokuno, terraintest.Format{UOP: true}))
	atlas := open(t, files.Write(t), small)
	sameBlocks(t, tokuno, atlas.Map(geo.Tokuno))
	sameBlocks(t, jumble(small), atlas.Map(geo.Trammel))
	if atlas.Map(geo.Ilshenar) != nil {
		t.Error("Ilshenar has a map")
	}
	delete(files, "map4LegacyMUL.uop")
	refused(t, files.Write(t), small, "map4.mul or map4LegacyMUL.uop")
}

func TestAllSixFacetsHaveTheirRealSizes(t *testing.T) {
	dir := terraintest.Files{"tiledata.mul": smallFiles(terraintest.Format{})["tiledata.mul"]}.Write(t)
	sizes := [geo.Facets][2]int{{6144, 4096}, {7168, 4096}, {2304, 1600}, {2560, 2048}, {1448, 1448}, {1280, 4096}}
	for facet, size := range sizes {
		for name, bytesPerBlock := range map[string]int{"map%d.mul": 196, "staidx%d.mul": 12, "statics%d.mul": 0} {
			path := filepath.Join(dir, fmt.Sprintf(name, facet))
			if os.WriteFile(path, nil, 0o600) != nil || os.Truncate(path, int64(size[0]*size[1]/64*bytesPerBlock)) != nil {
				t.Fatalf("cannot make %s", path)
			}
		}
	}
	atlas := open(t, dir, terrain.Size{})
	for facet, want := range sizes {
		m := atlas.Map(geo.Facet(facet))
		if width, height := m.Size(); [2]int{width, height} != want || m.Land(width-1, height-1) != (terrain.Land{}) {
			t.Errorf("facet %d is %dx%d, want %v", facet, width, height, want)
		}
	}
}

func TestAMissingOrCutOffFileIsNamedWithTheRemedy(t *testing.T) {
	for _, format := range []terraintest.Format{{}, {UOP: true}} {
		whole := smallFiles(format)
		for name, data := range whole {
			files := maps.Clone(whole)
			for _, length := range []int{0, len(data) / 2, len(data) - 1} {
				files[name] = data[:length]
				refused(t, files.Write(t), small, name, "cut off", "copy it again")
			}
			delete(files, name)
			refused(t, files.Write(t), small, "has no", name, "complete UO client")
		}
	}
}

func TestAWrongFolderOrSizeIsRefused(t *testing.T) {
	dir := smallFiles(terraintest.Format{}).Write(t)
	refused(t, filepath.Join(dir, "nowhere"), small, "cannot list the UO folder")
	refused(t, dir, terrain.Size{}, "map0.mul", "7168x4096", "give the size")
	refused(t, dir, terrain.Size{Width: 256, Height: 256}, "map0.mul", "larger than 256x256")
	for _, size := range []terrain.Size{{Width: 640}, {Width: -8, Height: 8}, {Width: 641, Height: 480}, {Width: 1 << 20, Height: 8}} {
		refused(t, dir, size, "multiples of 8")
	}
}

func TestJunkThatClientsIgnoreIsIgnored(t *testing.T) {
	m := terraintest.New(64, 64).Put(terraintest.Area(63, 62, 63, 63), terraintest.Wall, 0).Map()
	files := terraintest.Encode(m, geo.Felucca, terraintest.Format{})
	for block, entry := range [][2]uint32{{0xFFFFFFFF, 0xFFFFFFFF}, {0xFFFFFFFF, 70}, {0, 0xFFFFFFFF}, {5000, 0}, {5000, 7}, {0, 3}} {
		binary.LittleEndian.PutUint32(files["staidx0.mul"][block*12:], entry[0])
		binary.LittleEndian.PutUint32(files["staidx0.mul"][block*12+4:], entry[1])
	}
	files["statics0.mul"][2] = 200 // the first wall leaves its block
	want := terraintest.New(64, 64).Put(terraintest.Tile(63, 63), terraintest.Wall, 0).Map()
	sameBlocks(t, want, open(t, files.Write(t), terrain.Size{Width: 64, Height: 64}).Map(geo.Felucca))
}

func TestAnEmptyTrammelIsFeluccaAsInTheClient(t *testing.T) {
	files := smallFiles(terraintest.Format{})
	files["MAP1.MUL"], files["staidx1.mul"] = nil, []byte("ignored, as the client does")
	if atlas := open(t, files.Write(t), small); atlas.Map(geo.Trammel) != atlas.Map(geo.Felucca) {
		t.Error("Trammel does not use Felucca's map")
	}
	files["map2.mul"] = nil
	refused(t, files.Write(t), small, "map2.mul", "cut off")
}
