package ecs

import (
	"slices"
	"testing"
)

func TestOnlyChangesToTrackedComponentsAreNoted(t *testing.T) {
	w := NewWorld()
	kept, passing := Register[int](w, "kept"), Register[int](w, "passing")
	read, edited, stripped, ended := w.Create(kept), w.Create(kept), w.Create(kept), w.Create(kept)
	w.Track(kept)
	kept.Get(read)
	kept.Drift(read)
	passing.Set(read, 1)
	kept.Edit(edited)
	kept.Set(edited, 2)
	kept.Remove(stripped)
	made := w.Create()
	w.Destroy(ended)
	if got := w.TakeChanged(); !slices.Equal(got, []uint32{edited.slot, stripped.slot, made.slot, ended.slot}) || len(w.TakeChanged()) > 0 {
		t.Errorf("the changed slots are %v", got)
	}
	if w.InSlot(made.Slot()) != made || !w.InSlot(ended.Slot()).IsZero() || !w.InSlot(0).IsZero() {
		t.Error("a slot has the wrong entity")
	}
}
