package overlay_test

import (
	"slices"
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/overlay/overlaytest"
	"moonstone/engine/random"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
)

func TestStructuresAreFoundByAreaAndTileAsAScanFindsThem(t *testing.T) {
	dice := random.New(1, 0)
	m := overlaytest.Jumble(&dice)
	o, overlaps := overlay.New(m), 0
	onMap := geo.Rect{X2: overlaytest.JumbleSide - 1, Y2: overlaytest.JumbleSide - 1}
	for range 2000 {
		overlaytest.Build(o, m, &dice, 1, true)
		p := overlaytest.Anywhere(&dice)
		area := geo.Around(p, dice.IntN(30))
		var got, want []uint32
		parts := 0
		for id := range uint32(overlaytest.Structures) {
			if s, ok := o.Structure(overlaytest.FirstStructure + id); ok && !s.Bounds().Overlap(area).Overlap(onMap).Empty() {
				want, parts = append(want, s.ID), parts+len(s.Parts(p.X, p.Y))
			}
		}
		for _, s := range o.StructuresIn(nil, area) {
			got = append(got, s.ID)
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("in %v: got %v, want %v", area, got, want)
		}
		if want := len(m.Statics(p.X, p.Y)) + parts; len(o.Statics(p.X, p.Y)) != want || len(o.Things(p.X, p.Y, nil)) != want {
			t.Fatalf("at %v: %v and %v, want %d of each", p, o.Statics(p.X, p.Y), o.Things(p.X, p.Y, nil), want)
		}
		overlaps += len(want)
	}
	if overlaps < 1000 {
		t.Errorf("%d overlaps prove little", overlaps)
	}
}

func TestAChunkTakesOnlySoManyStructures(t *testing.T) {
	o, shape := overlay.New(terraintest.New(64, 64).Map()), terrain.NewShape([]terrain.Part{{Graphic: terraintest.Wall}})
	put := func(id uint32, x int) bool {
		return o.PutStructure(overlay.Structure{ID: id, Shape: shape, At: geo.Point{X: x}})
	}
	for id := range uint32(overlay.StructuresPerChunkMax) {
		put(id, 1)
	}
	if !put(0, 2) || !put(99, 20) {
		t.Error("a move within the full chunk, or a structure in the next, is refused")
	}
	if put(99, 3) || len(o.Statics(3, 0))+len(o.Statics(20, 0)) > 0 {
		t.Error("one too many stands, or stays where it was")
	}
}
