package overlay_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/overlay"
	"moonstone/engine/overlay/overlaytest"
	"moonstone/engine/terrain/terraintest"
)

var at = overlaytest.At

func watched() (*overlay.Overlay, *[]overlay.Change) {
	o, changes := overlay.New(terraintest.New(32, 32).Map()), new([]overlay.Change)
	o.Watch(func(c overlay.Change) { *changes = append(*changes, c) })
	return o, changes
}

func TestItemsThatDoNotMatterAreNotKept(t *testing.T) {
	o, changes := watched()
	o.Put(1, at(3, 3, 0), terraintest.Rug, true, true)
	o.Put(2, at(-1, 99, 0), terraintest.Wall, false, true)
	o.Remove(3)
	if o.Used(3, 3) || len(*changes) > 0 {
		t.Errorf("the overlay changed: %v", *changes)
	}
}

func TestPuttingAnItemAgainMovesIt(t *testing.T) {
	o, changes := watched()
	o.Put(1, at(3, 3, 0), terraintest.Table, true, true)
	o.Put(1, at(3, 3, 0), terraintest.Table, true, true)
	o.Put(1, at(20, 3, 0), terraintest.Table, true, true)
	want := []overlay.Change{{3, 3, true}, {3, 3, true}, {20, 3, true}}
	if diff := cmp.Diff(want, *changes); diff != "" {
		t.Error(diff)
	}
	if o.Used(3, 3) || len(o.Items(20, 3)) != 1 {
		t.Errorf("left %v, put %v", o.Items(3, 3), o.Items(20, 3))
	}
}

func TestADoorKeepsItsDoorwayUntilItIsRemoved(t *testing.T) {
	o, changes := watched()
	o.PutDoor(1, at(3, 3, 0), terraintest.ClosedDoor, overlay.Closed)
	*changes = nil
	o.PutDoor(1, at(2, 4, 0), terraintest.OpenDoor, overlay.Open)
	if !o.Doorway(3, 3) || o.Doorway(2, 4) {
		t.Error("the doorway moved with the door")
	}
	o.PutDoor(1, at(3, 3, 0), terraintest.ClosedDoor, overlay.Locked)
	for _, change := range *changes {
		if change.Lasting {
			t.Errorf("swinging made a lasting change: %v", change)
		}
	}
	if o.Remove(1); o.Used(3, 3) {
		t.Error("something is left of the door")
	}
}
