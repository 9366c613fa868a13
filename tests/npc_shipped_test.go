package tests

import (
	"strings"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/tests/shardtest"
)

func TestTheShippedShardFillsAndItsGuardsWalkTheirRound(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills every town")
	}
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	ann := w.Join("Ann")
	w.Until(time.Second, "a crowd round the start", func() bool { return bot.Get(ann.Bot, func(v *bot.View) int { return len(v.Mobiles) }) >= 20 })

	// A guard that reaches no stop gives it up only after a minute, or at once if there is no way.
	// It may begin beside its first stop, so that leg may be as short.
	w.Lua(`reached = {}
		local think, under_way = guard.on_think, {}
		function guard.on_think(s)
			local stop, from = npc.get_prop(s, "guard.stop"), npc.get_prop(s, "guard.give_up_at")
			think(s)
			if stop and stop ~= npc.get_prop(s, "guard.stop") then
				assert(world.now() <= from and (world.now() > from - 59 or not under_way[s]), "a guard gave up stop " .. stop)
				reached[stop], under_way[s] = stop, true
			end
		end`)
	w.Run(3 * time.Minute)
	w.Expect("1 2 3 4 5 6 7 8", "table.unpack(reached, 1, 8)")
	population := w.Spawns.Population()
	for _, region := range w.Kinds.Catalog().Spawns {
		if count := population[w.Store.Symbols.Of(region.ID)]; count != region.Max {
			t.Errorf("%s has %d of %d", region.ID, count, region.Max)
		}
	}
	if strings.Contains(w.Log(), `"level":"warn"`) {
		t.Errorf("there are warnings:\n%s", w.Log())
	}
}

func TestTheShippedCreaturesFollowFleeAndTaunt(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true, Land: npcField().Atlas()})
	ann := w.Join("Ann")
	dog, deer, orc := w.NPC("dog", npcAt(95, 100)), w.NPC("hind", npcAt(100, 98)), w.NPC("orc", npcAt(100, 108))
	gap := func(npc shardtest.Thing) int { return w.Where(npc).Distance(w.Where(ann.Thing)) }
	w.Run(4 * time.Second)
	if gap(dog) != 2 || gap(deer) < 5 || gap(orc) != 2 {
		t.Errorf("the dog is %d tiles away, the deer %d and the orc %d", gap(dog), gap(deer), gap(orc))
	}
	w.Expect("true", "mobile.get_prop(%v, 'orc.next_taunt') ~= nil", ann.Thing)
	ann.Walk(geo.East, 10)
	w.Until(6*time.Second, "the dog to catch up", func() bool { return gap(dog) == 2 })
}
