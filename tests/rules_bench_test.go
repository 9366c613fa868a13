package tests

import (
	"testing"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/tests/shardtest"
)

func sparringGround(b *testing.B) (w *shardtest.World, player ecs.Entity) {
	w = shardtest.New(b, shardtest.Options{Files: map[string]string{
		"templates/mobiles/m.toml": `mobile = [{ id = "dummy", body = 17, hits = 60000, damage = 1 }]`,
		"templates/items/i.toml":   `item = [{ id = "feather", item_id = 0x1BD1, weight = 0.1, stackable = false }]`,
	}})
	ann := w.Join("Ann")
	w.Lua("for _ = 1, 100 do assert(item.create_in(%v, 'feather')) end", ann.Thing)
	w.Tick()
	w.Outbox.Close(ann.Entity) // or the reports would pile up
	return w, ann.Entity
}

// BenchmarkPlayerStep is the rules of one step by a player who carries 100 items, without its packets.
func BenchmarkPlayerStep(b *testing.B) {
	w, player := sparringGround(b)
	for i := 0; b.Loop(); i++ {
		d := geo.Direction(i / 8 % 2 * 4)
		w.Movement.Turn(player, d)
		if w.Store.Player.Get(player).StepDue = 0; !w.Movement.Walk(player, d, true) {
			b.Fatal("a step was refused")
		}
	}
}

// BenchmarkSwing is one swing, hit or miss, as the tick makes it.
func BenchmarkSwing(b *testing.B) {
	for _, name := range []string{"npc", "player"} {
		b.Run(name, func(b *testing.B) {
			w, attacker := sparringGround(b)
			victim := w.NPC("dummy", shardtest.Start.Moved(geo.East))
			if name == "npc" {
				attacker = w.NPC("dummy", shardtest.Start.Moved(geo.South)).Entity
			}
			w.Lua("npc.set_prop(%v, 'combat.passive', true)", victim)
			w.Combat.Attack(attacker, victim.Entity)
			for b.Loop() {
				w.Store.Fight.Edit(attacker).SwingAt, w.Store.Stats.Edit(victim.Entity).Hits.Now = 0, 60000
				w.Combat.Tick()
			}
		})
	}
}
