package sight

import (
	"testing"

	"moonstone/engine/overlay"
	"moonstone/engine/terrain"
	tt "moonstone/engine/terrain/terraintest"
)

func TestAStructureDiscardsOnlyItsOwnChunkAndAMovingOneNone(t *testing.T) {
	s, wall := on(tt.New(64, 16).Map()), terrain.NewShape([]terrain.Part{{Graphic: tt.Wall}})
	bakes := func() [4]*chunk {
		return [4]*chunk{s.chunkAt(0, 0), s.chunkAt(16, 0), s.chunkAt(32, 0), s.chunkAt(48, 0)}
	}
	before := bakes()
	for x := range 64 {
		s.overlay.PutStructure(overlay.Structure{ID: 1, Shape: wall, At: at(x, 8, 0), Moving: true})
		if s.Between(at(x, 4, 0), at(x, 12, 0)) || !s.Between(at(max(x-1, 0), 4, 0), at(max(x-1, 0), 12, 0)) && x > 0 {
			t.Fatalf("sight does not follow the wall to %d", x)
		}
	}
	if s.overlay.RemoveStructure(1); bakes() != before {
		t.Error("a moving structure has cost a bake")
	}
	s.overlay.PutStructure(overlay.Structure{ID: 1, Shape: wall, At: at(16, 8, 0)})
	for i, bake := range bakes() {
		if kept := bake == before[i]; kept == (i == 1) {
			t.Errorf("chunk %d kept: %v", i, kept)
		}
	}
}
