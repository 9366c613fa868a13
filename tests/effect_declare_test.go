package tests

import "testing"

func TestAnEffectIsDeclaredAfterACallWithMoreArguments(t *testing.T) {
	w, ann := effectsWorld(t, `ecs.declare("dust")
events.on("mobile_died", print, { component = "dust" })
effect.declare("glow")`)
	w.Expect("true", `effect.apply(%v, "glow", 1)`, ann.Thing)
}
