package tests

import (
	"testing"

	"moonstone/tests/shardtest"
)

func TestAnNPCStepsAwayOrElseSideways(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	rat := a.NPC("rat", fromStart(1, 0))
	a.Expect("true 2 0", "npc.step_away(%v, %v), npc.location(%[1]v).x - %[3]v, npc.location(%[1]v).y - %[4]v", rat, a.ann.Thing, shardtest.Start.X, shardtest.Start.Y)
	for _, at := range [][2]int{{3, 0}, {3, 1}, {3, -1}, {2, 1}} {
		a.NPC("rat", fromStart(at[0], at[1]))
	}
	if a.Expect("true", "npc.step_away(%v, %v)", rat, a.ann.Thing); a.Where(rat) != fromStart(2, -1) {
		t.Errorf("the rat is at %v", a.Where(rat))
	}
	a.Expect("false true false", "npc.step_away(%v, 0), mobile.set_frozen(%[1]v, true), npc.step_away(%[1]v, %v)", rat, a.ann.Thing)
}
