package chart

import (
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
)

func TestPicturesAreKeptAndPaintedWithinLimits(t *testing.T) {
	p, land := New(), terraintest.New(8, 8).Atlas().Map(geo.Felucca)
	for column := range picturesKept + 1 {
		p.keep(Key{Land: land, Column: column}, []byte("kept"))
	}
	for range paintingsMax {
		p.queue <- struct{}{}
	}
	if oldest, next := p.get(Key{Land: land}), p.get(Key{Land: land, Column: 1}); oldest != nil || string(next) != "kept" {
		t.Errorf("with a full cache and a full queue, the oldest picture is %q and the next %q", oldest, next)
	}
	<-p.queue
	if p.get(Key{Land: land}) == nil || len(p.kept) != picturesKept {
		t.Errorf("with room in the queue nothing was painted, or %d are kept", len(p.kept))
	}
}
