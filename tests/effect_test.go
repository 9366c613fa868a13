package tests

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func TestEachEffectReachesTheClientAsAsked(t *testing.T) {
	w, ann, _, cat := annBobAndCat(t)
	here, there, place := shardtest.Start, w.Where(cat), geo.Point{X: 110, Y: 90, Z: -4}
	for call, want := range map[string]uo.Effect{
		"at(0, 110, 90, -4, EffectGraphicType.Smoke)": {Kind: uo.EffectAtPoint, Graphic: 0x3728, From: place, To: place, Speed: 10, Duration: 10},
		"lightning(cat, 5)":                           {Kind: uo.EffectLightning, Source: cat.Serial, From: there, To: there, Hue: 5},
		"moving(ann, cat, 7, { speed = 1, duration = 2, hue = 3, render = 4, explodes = true, fixed_direction = true })": {
			Kind: uo.EffectMoving, Source: ann.Serial, Target: cat.Serial, Graphic: 7, From: here, To: there,
			Speed: 1, Duration: 2, Hue: 3, Blend: 4, Explodes: true, FixedDirection: true,
		},
		"on(cat, 7, { particle = 1, explode_particle = 2, explode_sound = 3, layer = EffectLayerType.CenterFeet })": {
			Kind: uo.EffectOnSource, Source: cat.Serial, Graphic: 7, From: there, To: there, Speed: 10, Duration: 10,
			Particles: uo.Particles{Effect: 1, ExplodeEffect: 2, ExplodeSound: 3, Serial: cat.Serial, Layer: 7},
		},
	} {
		w.Expect("true", "effect.%s", call)
		if diff := cmp.Diff([]uo.Effect{want}, entriesDuring[uo.Effect](ann, w.Tick)); diff != "" {
			t.Errorf("%s:\n%s", call, diff)
		}
	}
}

func TestABadEffectGivesFalseAndShowsNothing(t *testing.T) {
	w, ann, _, _ := annBobAndCat(t)
	w.Lua("backpack = %v", w.Thing(w.Factory.Backpack(ann.Entity)))
	for _, call := range []string{
		"at(3, 100, 100, 0, 1)", "at(0, 100, 100, 200, 1)", "at(0, 100, 100, 0, 65536)", "on(999, 1)", "on(backpack, 1)",
		"on(cat, 1, { colour = 1 })", "on(cat, 1, { 1 })", "on(cat, 1, { speed = 256 })", "on(cat, 1, { hue = 1.5 })", "on(cat, 1, { explodes = 1 })",
		"moving(cat, 999, 1)", "moving(999, cat, 1)", "lightning(999)", "lightning(cat, -1)",
	} {
		w.Expect("false", "effect.%s", call)
	}
	if got := entriesDuring[uo.Effect](ann, w.Tick); len(got) > 0 {
		t.Errorf("Ann saw %+v", got)
	}
}

func TestAnEffectIsSeenOnceFromEitherEndAndGivesNobodyAway(t *testing.T) {
	w, ann, bob, cat := annBobAndCat(t)
	cy := w.Join("Cy")
	bob.Teleport(geo.Point{X: 125, Y: 100})
	cy.Teleport(geo.Point{X: 115, Y: 100})
	w.Lua("effect.moving(cat, bob, 1) effect.at(0, 96, 100, 0, 2) mobile.set_hidden(ann, true) effect.on(ann, 3) effect.lightning(ann)")
	w.Tick()
	type seen struct{ Graphic, Source, Target uint32 }
	for viewer, want := range map[*shardtest.Player][]seen{
		ann: {{1, cat.Serial, 0}, {2, 0, 0}, {3, ann.Serial, 0}, {0, ann.Serial, 0}},
		bob: {{1, 0, bob.Serial}},
		cy:  {{1, cat.Serial, bob.Serial}},
	} {
		var got []seen
		for _, e := range bot.Get(viewer.Bot, bot.Entries[uo.Effect]) {
			got = append(got, seen{uint32(e.Graphic), e.Source, e.Target})
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("player %v:\n%s", viewer.Thing, diff)
		}
	}
}
