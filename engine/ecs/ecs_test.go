package ecs_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"moonstone/engine/ecs"
	"moonstone/engine/random"
)

func TestADestroyedEntityNeverReachesItsSuccessor(t *testing.T) {
	w := ecs.NewWorld()
	hits := ecs.Register[int](w, "hits")
	old := w.Create(hits)
	w.Destroy(old)
	successor := w.Create(hits)
	hits.Set(successor, 7)

	hits.Set(old, 1)
	hits.Remove(old)
	w.Destroy(old)

	if w.Alive(old) || hits.Has(old) || w.Alive(ecs.Entity{}) || hits.Has(ecs.Entity{}) {
		t.Error("a dead or zero entity looks alive")
	}
	if got := hits.Get(successor); got == nil || *got != 7 {
		t.Errorf("the successor has %v, want 7", got)
	}
}

func TestStructuralChangesWaitForTheOutermostQuery(t *testing.T) {
	w := ecs.NewWorld()
	hits, mana := ecs.Register[int](w, "hits"), ecs.Register[int](w, "mana")
	doomed, changed := w.Create(hits), w.Create(hits)
	query := w.Query(hits)

	var born ecs.Entity
	for range query.Tables {
		for range query.Tables {
			w.Destroy(doomed)
			mana.Set(changed, 5)
			born = w.Create(hits)
			hits.Set(born, 9)
		}
		if !w.Alive(doomed) || mana.Has(changed) || query.Count() != 2 {
			t.Error("the tables changed under a running query")
		}
	}
	if w.Alive(doomed) || *mana.Get(changed) != 5 || *hits.Get(born) != 9 {
		t.Error("the deferred changes were not applied")
	}
}

func TestANameCanBeRegisteredOnlyOnce(t *testing.T) {
	w := ecs.NewWorld()
	ecs.Register[int](w, "hits")
	defer func() {
		if got := recover(); got != `ecs: component "hits" is registered twice` {
			t.Errorf("panic = %v", got)
		}
	}()
	ecs.Register[string](w, "hits")
}

// Random operations, some of them inside a query, must leave the world equal to plain maps.
func TestTheWorldAgreesWithPlainMaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := ecs.NewWorld()
		maps := []*ecs.Map[int]{ecs.Register[int](w, "a"), ecs.Register[int](w, "b")}
		anchor := ecs.Register[struct{}](w, "anchor")
		w.Create(anchor)
		model := map[ecs.Entity]map[string]int{}
		entities := []ecs.Entity{{}}
		operate := func() {
			e, m := rapid.SampledFrom(entities).Draw(t, "entity"), rapid.SampledFrom(maps).Draw(t, "map")
			switch operation := rapid.IntRange(0, 5).Draw(t, "operation"); {
			case operation == 0:
				e = w.Create(m)
				entities, model[e] = append(entities, e), map[string]int{m.Name(): 0}
			case operation == 1:
				w.Destroy(e)
				delete(model, e)
			case operation == 2:
				m.Remove(e)
				delete(model[e], m.Name())
			case operation == 3 && len(maps) == 2:
				maps = append(maps, ecs.Register[int](w, "late"))
			default:
				value := rapid.Int().Draw(t, "value")
				if m.Set(e, value); model[e] != nil {
					model[e][m.Name()] = value
				}
			}
		}
		for range 20 {
			operate()
			for range w.Query(anchor).Tables {
				for range rapid.IntRange(0, 4).Draw(t, "inside") {
					operate()
				}
			}
		}

		got := map[ecs.Entity]map[string]int{}
		for _, e := range w.Query().Without(anchor).Entities() {
			got[e] = map[string]int{}
		}
		for _, m := range maps {
			for table := range w.Query(m).Tables {
				for row, e := range table.Entities() {
					got[e][m.Name()] = m.Column(table)[row]
					if m.Get(e) != &m.Column(table)[row] {
						t.Fatal("Get and Column disagree")
					}
				}
			}
		}
		if diff := cmp.Diff(model, got); diff != "" || w.Len() != len(model)+1 {
			t.Fatalf("%d entities; model against world:\n%s", w.Len(), diff)
		}
	})
}

type vector struct{ X, Y float64 }

const population = 100_000

func crowd() (w *ecs.World, position, velocity *ecs.Map[vector], entities []ecs.Entity) {
	w = ecs.NewWorld()
	position, velocity = ecs.Register[vector](w, "position"), ecs.Register[vector](w, "velocity")
	for range population {
		e := w.Create(position, velocity)
		velocity.Set(e, vector{1, 2})
		entities = append(entities, e)
	}
	return w, position, velocity, entities
}

func advance(positions, velocities []vector) {
	for i := range positions {
		positions[i].X += velocities[i].X
		positions[i].Y += velocities[i].Y
	}
}

func reportPerEntity(b *testing.B) {
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/population, "ns/entity")
}

// Both loops run over the same memory, so that the query is all that differs.
func BenchmarkQuery(b *testing.B) {
	w, position, velocity, _ := crowd()
	query := w.Query(position, velocity)
	var positions, velocities []vector
	for table := range query.Tables {
		positions, velocities = position.Column(table), velocity.Column(table)
	}
	b.Run("plain_loop", func(b *testing.B) {
		for b.Loop() {
			advance(positions, velocities)
		}
		reportPerEntity(b)
	})
	b.Run("query", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			for table := range query.Tables {
				advance(position.Column(table), velocity.Column(table))
			}
		}
		reportPerEntity(b)
	})
}

func BenchmarkGetInRandomOrder(b *testing.B) {
	_, position, _, entities := crowd()
	stream := random.New(1, 1)
	for i := range entities {
		j := stream.IntN(i + 1)
		entities[i], entities[j] = entities[j], entities[i]
	}
	for b.Loop() {
		for _, e := range entities {
			position.Get(e).X++
		}
	}
	reportPerEntity(b)
}

func BenchmarkAddThenRemove(b *testing.B) {
	w, _, _, entities := crowd()
	extra := ecs.Register[vector](w, "extra")
	for b.Loop() {
		for _, e := range entities {
			extra.Set(e, vector{})
			extra.Remove(e)
		}
	}
	reportPerEntity(b)
}
