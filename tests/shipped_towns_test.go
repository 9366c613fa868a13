package tests

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/generate"
	"moonstone/tests/shardtest"
)

// fillRegions has some of the spawn regions fill, and waits until they have.
func fillRegions(w *shardtest.World, wanted func(*template.Spawn) bool) {
	regions := slices.DeleteFunc(w.Spawns.Regions(), func(r *template.Spawn) bool { return !wanted(r) })
	w.Spawns.Fill(regions)
	w.Until(time.Minute, "the regions to fill", func() bool {
		population := w.Spawns.Population()
		return !slices.ContainsFunc(regions, func(r *template.Spawn) bool { return population[w.Store.Symbols.Of(r.ID)] < r.Max })
	})
}

func TestEveryGeneratedTownHasItsShopsAndAStable(t *testing.T) {
	if testing.Short() {
		t.Skip("it generates the land of every town")
	}
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	fillRegions(w, func(r *template.Spawn) bool { return r.Max == 1 })
	npcs := npcsOf(w)
	stands := func(facet geo.Facet, area geo.Rect, ids ...string) bool {
		return slices.ContainsFunc(npcs, func(npc shardtest.Thing) bool {
			at := w.Store.Position.Get(npc.Entity).Place()
			return at.Facet == facet && area.Contains(at.X, at.Y) && slices.Contains(ids, w.Kinds.Mobile(npc.Entity).ID)
		})
	}
	keepers := map[string][]string{
		"bank": {"banker"}, "inn": {"innkeeper"}, "healer": {"healer"}, "provisioner": {"provisioner"}, "smithy": {"blacksmith"},
		"stable": {"stablemaster"}, "tavern": {"tavern_keeper", "innkeeper"}, "guardhouse": {"warrior_guildmaster"},
	}
	for _, town := range generate.New(1).Towns() {
		gate := town.Place
		w.Expect(town.Name, "world.region(%d, %d, %d, %d)", gate.Facet, gate.X, gate.Y, gate.Z)
		for _, house := range town.Houses {
			if !stands(gate.Facet, house.Rect, keepers[house.Name]...) {
				t.Errorf("%s on %s: nobody keeps the %s", town.Name, gate.Facet, house.Name)
			}
		}
		for _, id := range []string{"bowyer", "mage", "alchemist", "tailor", "jeweler"} {
			if !stands(gate.Facet, geo.Around(gate.Point, 32), id) {
				t.Errorf("%s on %s has no %s", town.Name, gate.Facet, id)
			}
		}
	}
}

func TestAMoongateLeadsFromBritainToTrammelAndBack(t *testing.T) {
	e, gate := newExplorer(t), geo.Point{X: 1366, Y: 1992, Z: 5}
	e.ann.Teleport(geo.Point{X: 1338, Y: 1997, Z: 5})
	e.goBeside(gate)
	for _, facet := range []geo.Facet{geo.Trammel, geo.Felucca} {
		e.ann.Walk(geo.North, 1)
		e.Run(time.Second)
		e.Expect(fmt.Sprint(int(facet), " Britain"), "mobile.location(%v).map, mobile.region(%[1]v)", e.ann.Thing)
	}
}
