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

func TestTheVersionGrowsWithStructuralChangesAlone(t *testing.T) {
	w := NewWorld()
	number := Register[int](w, "number")
	first, second := w.Create(number), w.Create(number)
	for i, change := range []func(){
		func() { w.Create(number) },
		func() { w.CreateBatch(3, number) },
		func() { number.Remove(first) },
		func() { number.Add(first) },
		func() { w.Destroy(first) },
	} {
		before := w.Version()
		if number.Set(second, i); w.Version() != before {
			t.Error("setting a value changed the version")
		}
		if change(); w.Version() == before {
			t.Errorf("change %d left the version as it was", i)
		}
		if table, row := w.Locate(second); table.Entities()[row] != second {
			t.Errorf("after change %d, row %d is another entity's", i, row)
		}
	}
	if table, _ := w.Locate(first); table != nil {
		t.Error("a dead entity has a table")
	}
}
