package tests

import (
	"testing"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	tt "moonstone/engine/terrain/terraintest"
	"moonstone/tests/shardtest"
)

func putForBench(w *shardtest.World, id string, at geo.Point) ecs.Entity {
	e := w.Factory.Item(template.Pile{Item: w.Kinds.Catalog().Item(id), Amount: 1})
	w.Space.Put(e, components.PositionAt(geo.Place{Point: at}, geo.North))
	return e
}

// BenchmarkStructures measures the layer alone, without the rules of houses or boats.
func BenchmarkStructures(b *testing.B) {
	open := func(b *testing.B, land uint16) *shardtest.World {
		options := structureOptions(b, nil)
		options.Land = withStructureShapes(tt.New(1280, 1280).Land(tt.Area(0, 0, 1279, 1279), land, 0))
		options.Settings = func(s *settings.Settings) { s.World.MaxEntities = 4_000_000 }
		return shardtest.New(b, options)
	}

	// The hut lies across four chunks, and the route that follows bakes and labels them again.
	b.Run("place", func(b *testing.B) {
		w, searcher := open(b, tt.Grass), new(nav.Searcher)
		facet, round := w.Space.Facet(0), nav.Request{From: geo.Point{X: 64, Y: 56}, To: geo.Point{X: 64, Y: 64, Z: 2}, Mover: nav.Walks}
		for b.Loop() {
			hut := putForBench(w, "hut", geo.Point{X: 64, Y: 64})
			if searcher.Find(facet.Grid, round, nil).Outcome != nav.Found || facet.Sight.Between(round.From, round.To) {
				b.Fatal("the hut does not stand")
			}
			w.Factory.Delete(hut)
			w.Space.ClearChanges()
		}
	})

	b.Run("move_500", func(b *testing.B) {
		w, fleet := open(b, tt.Water), []ecs.Entity{}
		for i := range 500 {
			at := geo.Point{X: 20 + i%25*40, Y: 20 + i/25*40}
			fleet = append(fleet, putForBench(w, "raft", at))
			for n := range 5 {
				at := geo.Point{X: at.X, Y: at.Y + n - 2, Z: 2}
				fleet = append(fleet, w.NPC("hare", at).Entity, putForBench(w, "bench", at.Moved(geo.East)))
			}
		}
		for tick := 0; b.Loop(); tick++ {
			heading := []geo.Direction{geo.East, geo.West}[tick/100%2]
			for _, e := range fleet {
				w.Space.Carry(e, w.Store.Position.Get(e).Point().Moved(heading))
			}
			w.Space.ClearChanges()
		}
	})

	// 10,000 huts of 300 items, a tenth of them furniture: use -benchtime 1x for start. -short has 1,000.
	b.Run("town", func(b *testing.B) {
		w, huts := open(b, tt.Grass), 10_000
		if testing.Short() {
			huts /= 10
		}
		for i := range huts {
			at := geo.Point{X: 20 + i%100*12, Y: 20 + i/100*12}
			putForBench(w, "hut", at)
			for n := range 300 {
				id := "keepsake"
				if n%10 == 0 {
					id = "bench"
				}
				putForBench(w, id, geo.Point{X: at.X + n%5 - 2, Y: at.Y + n/5%5 - 2, Z: 2})
			}
		}
		w.Tick()
		b.Run("start", func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				w.Stop()
				b.StartTimer()
				w.Start(0)
			}
		})
		b.Run("idle", func(b *testing.B) {
			for b.Loop() {
				w.Tick()
			}
		})
	})
	b.Run("idle_empty", func(b *testing.B) {
		for w := open(b, tt.Grass); b.Loop(); {
			w.Tick()
		}
	})
}
