package tests

import (
	"testing"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/shard/feature"
	"moonstone/systems/combat"
	"moonstone/tests/shardtest"
)

func TestInAGreatBattleBlowsKeepTheirTimeAndFightsStillEnd(t *testing.T) {
	const pairs = 1100 // enough for the fighters to take turns
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{
		"templates/mobiles/brute.toml": `mobile = [{ id = "brute", name = "a brute", body = 17, hits = 1000, damage = 1 }]`,
	}})
	fights := feature.Get[*combat.System](w.World())
	foes := map[ecs.Entity]ecs.Entity{}
	for i := range pairs {
		at := geo.Point{X: i % 50 * 4, Y: i / 50 * 4}
		attacker, foe := w.NPC("brute", at).Entity, w.NPC("brute", at.Moved(geo.East)).Entity
		fights.Attack(attacker, foe)
		foes[attacker] = foe
	}
	w.Run(100 * time.Millisecond)
	due := w.Clock.Time().Add(100 * time.Millisecond).UnixMilli()
	for attacker := range foes {
		w.Store.Fight.Edit(attacker).SwingAt = due
	}
	var swung bool
	for ticks := 0; !swung && ticks < 8; ticks++ {
		w.Tick()
		count := 0
		for attacker := range foes {
			if w.Store.Fight.Get(attacker).SwingAt > due {
				count++
			}
		}
		if swung = count > 0; swung && count != pairs {
			t.Errorf("%d of %d swings that were due together came together", count, pairs)
		}
	}
	for _, foe := range foes {
		w.Store.Mobile.Edit(foe).Mark(components.Hidden, true)
		fights.Stop(foe)
	}
	w.Run(100 * time.Millisecond)
	for attacker := range foes {
		if !swung || !fights.Target(attacker).IsZero() {
			t.Fatalf("swung %v, and a fight with one who is hidden goes on", swung)
		}
	}
}
