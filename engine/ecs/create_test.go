package ecs_test

import (
	"slices"
	"testing"

	"moonstone/engine/ecs"
)

func TestABatchIsAsEntitiesCreatedOneByOne(t *testing.T) {
	type outcome struct {
		entities, announced []ecs.Entity
		changed             []uint32
		hits, ranks         []int
	}
	run := func(inQuery bool, create func(*ecs.World, ...ecs.Component) []ecs.Entity) (o outcome) {
		w := ecs.NewWorld()
		hits, badge := ecs.Register[int](w, "hits"), ecs.RegisterRecord(w, "badge", nil)
		rank := ecs.AddColumn(badge, "rank", 3)
		old := []ecs.Entity{w.Create(hits, badge), w.Create(hits, badge), w.Create(hits, badge)}
		for _, e := range old {
			hits.Set(e, 7)
		}
		w.Destroy(old[0])
		w.Destroy(old[2])
		w.Track(hits)
		w.Observe(hits, func(e ecs.Entity, _ bool) { o.announced = append(o.announced, e) })
		if inQuery {
			for range w.Query(hits).Tables {
				o.entities = create(w, hits, badge)
			}
		} else {
			o.entities = create(w, hits, badge)
		}
		for _, e := range append(o.entities, old[1]) {
			o.hits, o.ranks = append(o.hits, *hits.Get(e)), append(o.ranks, *rank.Get(e))
		}
		o.changed = w.TakeChanged()
		return o
	}
	const count = 300
	for _, inQuery := range []bool{false, true} {
		want := run(inQuery, func(w *ecs.World, components ...ecs.Component) (made []ecs.Entity) {
			for range count {
				made = append(made, w.Create(components...))
			}
			return made
		})
		got := run(inQuery, func(w *ecs.World, components ...ecs.Component) []ecs.Entity {
			return slices.Clone(w.CreateBatch(count, components...))
		})
		if !slices.Equal(got.entities, want.entities) || !slices.Equal(got.announced, want.announced) ||
			!slices.Equal(got.changed, want.changed) || !slices.Equal(got.hits, want.hits) || !slices.Equal(got.ranks, want.ranks) {
			t.Errorf("in a query: %v. A batch gave\n%v, want\n%v", inQuery, got, want)
		}
	}
}

// Each pass fills a new world, so it pays for all the growing.
func BenchmarkCreate(b *testing.B) {
	b.Run("singly", func(b *testing.B) {
		for b.Loop() {
			w := ecs.NewWorld()
			position, velocity := ecs.Register[vector](w, "position"), ecs.Register[vector](w, "velocity")
			for range population {
				w.Create(position, velocity)
			}
		}
		reportPerEntity(b)
	})
	b.Run("batch", func(b *testing.B) {
		for b.Loop() {
			w := ecs.NewWorld()
			w.CreateBatch(population, ecs.Register[vector](w, "position"), ecs.Register[vector](w, "velocity"))
		}
		reportPerEntity(b)
	})
}
