package terrain_test

import (
	"bytes"
	"maps"
	"slices"
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
)

var (
	tiny = terrain.Size{Width: 8, Height: 8}
	mast = terrain.Part{Graphic: 0x3E00}
	hut  = []terrain.Part{
		mast,
		{Graphic: terraintest.Wall, X: 1, Y: -2, Z: 7, Visible: true},
		{Graphic: terraintest.ClosedDoor, X: 5, Y: 5},
		{Graphic: terraintest.Floor, X: -3, Y: 1, Z: -4, Visible: true},
		{Graphic: terraintest.Floor, X: 1, Y: -2, Visible: true},
	}
)

func shapeFiles(format terraintest.Format) terraintest.Files {
	return terraintest.Encode(terraintest.New(8, 8).Shape(0x64, hut...).Shape(2, mast).Map(), geo.Felucca, format)
}

func TestAShapeIsSolidInItsFirstAndItsVisibleParts(t *testing.T) {
	shape := terrain.NewShape(hut)
	if want := (geo.Rect{X1: -3, Y1: -2, X2: 1, Y2: 1}); shape.Bounds() != want {
		t.Errorf("the bounds are %v", shape.Bounds())
	}
	want := map[[2]int][]terrain.Part{{0, 0}: {mast}, {1, -2}: {hut[1], hut[4]}, {-3, 1}: {hut[3]}}
	for i := range 15 * 15 {
		if x, y := i%15-7, i/15-7; !slices.Equal(shape.At(x, y), want[[2]int{x, y}]) {
			t.Errorf("at %d, %d is %v", x, y, shape.At(x, y))
		}
	}
}

func TestEveryFormatGivesTheSameShapes(t *testing.T) {
	mixed := shapeFiles(terraintest.Format{OldTileData: true})
	mixed["tiledata.mul"] = shapeFiles(terraintest.Format{})["tiledata.mul"]
	for name, files := range map[string]terraintest.Files{
		"new": shapeFiles(terraintest.Format{}), "old": shapeFiles(terraintest.Format{OldTileData: true}),
		"archived": shapeFiles(terraintest.Format{UOP: true, Compressed: true}), "old shapes with new tile data": mixed,
	} {
		shapes := maps.Collect(open(t, files.Write(t), tiny).Tiles().Shapes())
		if len(shapes) != 2 || !slices.Equal(shapes[0x64].Parts(), hut) || !slices.Equal(shapes[2].Parts(), hut[:1]) {
			t.Errorf("%s: the shapes are %v", name, shapes)
		}
	}
}

func TestAFolderWithoutShapesOpensAndOneWithHalfOfThemIsRefused(t *testing.T) {
	files := shapeFiles(terraintest.Format{})
	files["multi.mul"] = files["multi.mul"][:20]
	refused(t, files.Write(t), tiny, "multi.mul is cut off", "shape 0x64", "copy it again")
	delete(files, "multi.mul")
	if shape := open(t, files.Write(t), tiny).Tiles().Shape(0x64); shape != nil {
		t.Errorf("the shape is %v", shape)
	}
	archive := shapeFiles(terraintest.Format{UOP: true})["MultiCollection.uop"]
	files["MultiCollection.uop"] = archive[:len(archive)-1]
	refused(t, files.Write(t), tiny, "MultiCollection.uop is cut off or damaged in shape 0x2")
}

func TestShapesThatWouldFillTheMemoryAreRefused(t *testing.T) {
	wide := terraintest.New(8, 8).Shape(0, terrain.Part{X: -127, Y: -127}, terrain.Part{X: 127, Y: 127, Visible: true})
	files := terraintest.Encode(wide.Map(), geo.Felucca, terraintest.Format{})
	files["multi.idx"] = bytes.Repeat(files["multi.idx"], terrain.ShapeIDs)
	refused(t, files.Write(t), tiny, "multi.mul is damaged", "larger")
}

// findAllParts checks that each solid part of an accepted shape is found on its own tile.
func findAllParts(t *testing.T, shapes map[uint16]*terrain.Shape) {
	for id, shape := range shapes {
		for _, part := range shape.Solid() {
			if !slices.Contains(shape.At(int(part.X), int(part.Y)), part) {
				t.Fatalf("shape %#x has lost %v", id, part)
			}
		}
	}
}

func FuzzShapesMUL(f *testing.F) {
	for _, old := range []bool{false, true} {
		files := shapeFiles(terraintest.Format{OldTileData: old})
		f.Add(files["multi.idx"], files["multi.mul"], old)
	}
	f.Fuzz(func(t *testing.T, index, records []byte, old bool) {
		shapes, _ := terrain.ParseShapesMUL(index, records, old)
		findAllParts(t, shapes)
	})
}

func FuzzShapesUOP(f *testing.F) {
	f.Add(shapeFiles(terraintest.Format{UOP: true})["MultiCollection.uop"])
	f.Add(shapeFiles(terraintest.Format{UOP: true, Compressed: true})["MultiCollection.uop"])
	f.Fuzz(func(t *testing.T, archive []byte) {
		shapes, _ := terrain.ParseShapesUOP(archive)
		findAllParts(t, shapes)
	})
}
