package tests

import (
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func TestANewcomerWalksAmongTheShippedNPCsAndIsAnswered(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	ann := w.Join("Ann")
	start := w.Where(ann.Thing)
	if start.Distance(geo.Point{X: 1336, Y: 1997}) > 3 || !ann.Heard("export client") {
		t.Fatalf("Ann starts at %v, or was not told that the terrain is generated", start)
	}

	firstSeen, moved := map[uint32]geo.Point{}, false
	w.Until(20*time.Second, "an NPC to arrive and move", func() bool {
		ann.Look(func(v *bot.View) {
			for serial, mobile := range v.Mobiles {
				if at, seen := firstSeen[serial]; !seen {
					firstSeen[serial] = mobile.At
				} else if at != mobile.At {
					moved = true
				}
			}
		})
		return moved
	})

	w.Run(2 * time.Second)
	ann.Do(ann.Say("Hello!"))
	w.Until(3*time.Second, "the crier's answer", func() bool { return ann.Heard("Hail, Ann, and welcome!") })

	if !ann.Walk(geo.West, 3) || w.Where(ann.Thing).X != start.X-3 {
		t.Fatalf("three steps west from %v ended at %v", start, w.Where(ann.Thing))
	}
	for ann.Walk(geo.NorthWest, 1) {
		if w.Where(ann.Thing).Distance(start) > 32 {
			t.Fatal("Ann crossed the town without meeting a wall")
		}
	}
	if at := bot.Get(ann.Bot, func(v *bot.View) uo.Mobile { return v.Self }).At; at != w.Where(ann.Thing) {
		t.Errorf("after the wall the client is at %v and the server at %v", at, w.Where(ann.Thing))
	}
}
