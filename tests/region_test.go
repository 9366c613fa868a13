package tests

import (
	"slices"
	"testing"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/generate"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func TestCrossingABorderChangesMusicGuardsAndTellsScripts(t *testing.T) {
	const protected, unprotected, sailing = 500112, 500113, 32
	w := shardtest.New(t, shardtest.Options{Files: doctest.Files(t, "regions.md")})
	w.Lua(`crossed = {}
		events.on("player_region_changed", function(e) table.insert(crossed, tostring(e.previous) .. ">" .. tostring(e.current) .. "@" .. e.x) end)`)
	ann := w.Join("Ann")
	expect := func(when string, music template.Music, told ...uint32) {
		t.Helper()
		w.Tick()
		ann.Look(func(v *bot.View) {
			var got []uint32
			for _, line := range v.Journal {
				if text, ok := line.(uo.Cliloc); ok {
					got = append(got, text.Number)
				}
			}
			if v.Music != uint16(music) || !slices.Equal(got, told) {
				t.Errorf("%s: music %d and texts %v, want %d and %v", when, v.Music, got, music, told)
			}
		})
	}
	w.Expect("nil nil false", "mobile.region(%v), world.region(0, 101, 100, 0), world.is_guarded(0, 101, 100, 0)", ann.Thing)

	ann.Walk(geo.East, 4)
	expect("in the harbour", sailing, protected)
	w.Expect("The Harbour true", "mobile.region(%v), world.is_guarded('felucca', 102, 100, 0)", ann.Thing)
	if !ann.Heard("You enter The Harbour.") {
		t.Error("the manual's script said nothing")
	}
	ann.Teleport(geo.Point{X: 112, Y: 100, Z: -10})
	expect("in the cellar", sailing, protected, unprotected)
	ann.Teleport(geo.Point{X: 112, Y: 100, Z: -9})
	ann.Teleport(geo.Point{X: 121, Y: 100})
	expect("outside", template.NoMusic, protected, unprotected, protected, unprotected)
	w.Expect("nil>The Harbour@102 The Harbour>nil@121", "table.unpack(crossed)")
	w.Expect("nil nil nil", "world.region(9, 105, 100, 0), world.region(0, -1, 2^40, 0), mobile.region(12345)")
}

func TestEveryShippedTownIsARegionAndANewcomerStartsUnderGuard(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	for _, town := range generate.New(1).Towns() {
		if r := w.Regions.At(town.Place); town.Place.Facet != geo.Trammel && (r.Name != town.Name || r.Guarded == (town.Name == "Buccaneer's Den")) {
			t.Errorf("%s lies in %+v", town.Name, r)
		}
	}
	ann := w.Join("Ann")
	if music := bot.Get(ann.Bot, func(v *bot.View) uint16 { return v.Music }); template.MusicNames[music] != "Britain1" {
		t.Errorf("Ann logs in to track %d", music)
	}
}
