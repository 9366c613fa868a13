package terrain_test

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf8"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
)

func tinyFiles(format terraintest.Format) terraintest.Files {
	return terraintest.Encode(terraintest.New(8, 16).Room(terraintest.Area(1, 6, 3, 9), 0).Map(), geo.Felucca, format)
}

// readAll checks that an accepted map can be read, and that each static is found on its own tile.
func readAll(t *testing.T, m *terrain.Map) {
	width, height := m.Size()
	for by := range height / terrain.BlockSize {
		found := 0
		for i := range terrain.BlockSize * terrain.BlockSize {
			found += len(m.Statics(i%width, by*terrain.BlockSize+i/width))
		}
		if want := len(m.Block(0, by).Statics); found != want {
			t.Fatalf("block %d has %d statics, and its tiles %d", by, want, found)
		}
	}
}

func FuzzMUL(f *testing.F) {
	files := tinyFiles(terraintest.Format{})
	f.Add(files["map0.mul"], files["staidx0.mul"], files["statics0.mul"])
	f.Fuzz(func(t *testing.T, land, index, statics []byte) {
		if m, err := terrain.ParseMap(land, index, statics, false); err == nil {
			readAll(t, m)
		}
	})
}

func FuzzUOP(f *testing.F) {
	f.Add(tinyFiles(terraintest.Format{UOP: true})["map0LegacyMUL.uop"])
	f.Add(tinyFiles(terraintest.Format{UOP: true, Compressed: true})["map0LegacyMUL.uop"])
	index := make([]byte, 12*16)
	f.Fuzz(func(t *testing.T, archive []byte) {
		if m, err := terrain.ParseMap(archive, index, nil, true); err == nil {
			readAll(t, m)
		}
	})
}

// FuzzTileData pads its input, as a whole file is too long to mutate usefully.
func FuzzTileData(f *testing.F) {
	for _, size := range []uint32{0, 1036288, 1644544, 3188736} {
		f.Add([]byte("\x00\x00\x00\x00\xC0\x00\x00\x00\x00\x00\x00\x00\x00\x00w\x81ter"), size)
	}
	f.Fuzz(func(t *testing.T, start []byte, size uint32) {
		data := make([]byte, size%(4<<20))
		copy(data, start)
		if tiles, err := terrain.ParseTileData(data); err == nil && !utf8.ValidString(tiles.Land(0).Name) {
			t.Errorf("the name %q is not text", tiles.Land(0).Name)
		}
	})
}

func TestAnArchiveWhoseTablesLoopIsRefused(t *testing.T) {
	archive := tinyFiles(terraintest.Format{UOP: true})["map0LegacyMUL.uop"]
	table := binary.LittleEndian.Uint64(archive[12:])
	binary.LittleEndian.PutUint64(archive[table+4:], table)
	if _, err := terrain.ParseMap(archive, nil, nil, true); err == nil || !strings.Contains(err.Error(), "loop") {
		t.Errorf("the error is %v", err)
	}
}
