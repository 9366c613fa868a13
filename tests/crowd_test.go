package tests

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// crowdOf fills every fourth tile of a field with native wanderers that stroll at each think. The field
// has a wall, and is tall enough for several workers' lanes.
func crowdOf(t *testing.T, workers int) (*shardtest.World, []shardtest.Thing) {
	const width, height = 140, 200
	w := npcScene{
		land:     terraintest.New(width, height).Put(terraintest.Area(71, 0, 71, 150), terraintest.Wall, 0),
		settings: func(set *settings.Settings) { set.World.Workers, set.Ultima.NPCs.ThinkIntervalMS = workers, 75 },
	}.start(t)
	var crowd []shardtest.Thing
	for i := range width * height / 4 {
		npc := w.NPC("dog", npcAt(i%(width/2)*2, i/(width/2)*2))
		w.Store.Wander.Set(npc.Entity, components.Wander{Chance: 100})
		crowd = append(crowd, npc)
	}
	return w, crowd
}

func TestACrowdStrollsByTheRulesAndAlikeOnAnyWorkers(t *testing.T) {
	t.Parallel()
	run := func(workers int) uint64 {
		w, crowd := crowdOf(t, workers)
		facet, frozen := w.Space.Facet(geo.Felucca), crowd[100]
		w.Store.Mobile.Edit(frozen.Entity).Mark(components.Frozen, true)
		stuck, walked := *w.Store.Position.Get(frozen.Entity), uint64(0)
		for range 30 {
			before := make([]geo.Point, len(crowd))
			for i, npc := range crowd {
				before[i] = w.Where(npc)
			}
			w.Tick()
			for i, npc := range crowd {
				at := *w.Store.Position.Get(npc.Entity)
				if here := facet.NPCs.Near(nil, at.Point(), 0); len(here) != 1 || here[0].Entity != npc.Entity {
					t.Fatalf("%v is at %v, where the index has %v", npc, at, here)
				}
				if at.Point() == before[i] {
					continue
				}
				walked++
				if _, ok := facet.Grid.Step(before[i], at.Facing, w.Kinds.Mover(w.Store.Mobile.Get(npc.Entity))); !ok || before[i].Moved(at.Facing) != at.Point() {
					t.Fatalf("%v went from %v to %+v", npc, before[i], at)
				}
			}
		}
		if now := *w.Store.Position.Get(frozen.Entity); now != stuck || walked != w.Movement.Steps || walked < 20_000 {
			t.Errorf("the frozen one went from %v to %v; %d steps were seen and %d counted", stuck, now, walked, w.Movement.Steps)
		}
		return w.Hash()
	}
	if run(1) != run(3) {
		t.Error("the hash depends on the workers")
	}
}

func TestAPlayerSeesAStrollingCrowdAsItIs(t *testing.T) {
	t.Parallel()
	w, crowd := crowdOf(t, 2)
	ann := w.Join("Ann")
	w.Run(time.Second)
	seen := 0
	for _, npc := range crowd {
		at := *w.Store.Position.Get(npc.Entity)
		if shown := bot.Get(ann.Bot, func(v *bot.View) uo.Mobile { return v.Mobiles[npc.Serial] }); shown.Serial != 0 {
			if seen++; shown.At != at.Point() || shown.Facing != at.Facing {
				t.Fatalf("%v is shown as %+v, and is at %+v", npc, shown, at)
			}
		}
	}
	if want := len(w.Space.Facet(geo.Felucca).NPCs.Near(nil, shardtest.Start, 18)); seen != want {
		t.Errorf("Ann sees %d of the %d in her view", seen, want)
	}
}

func TestANativeStrollGoesWhereNPCWanderWould(t *testing.T) {
	t.Parallel()
	tracks := func(native bool) (all []components.Position) {
		w := npcScene{land: npcField().Put(terraintest.Area(0, 64, 255, 64), terraintest.Wall, 0)}.start(t)
		var npcs []shardtest.Thing
		for i := range 20 { // each alone in a home that a wall and the edge of a band cut
			npcs = append(npcs, w.NPC("dog", npcAt(12*i+i%6, 60+i%2*6)))
			w.Store.Home.Set(npcs[i].Entity, components.HomeIn(terraintest.Area(12*i, 58, 12*i+4, 68)))
			if native {
				w.Store.Wander.Set(npcs[i].Entity, components.Wander{Chance: 60})
			}
		}
		w.Thinks.Observe(func(thought []ecs.Entity) {
			for _, npc := range thought {
				if !native && w.Store.Random.Get(npc).IntN(100) < 60 {
					w.Lua("npc.wander(%v)", w.Thing(npc))
				}
			}
		})
		for range 100 {
			w.Run(500 * time.Millisecond)
			for _, npc := range npcs {
				all = append(all, *w.Store.Position.Get(npc.Entity))
			}
		}
		if w.Movement.Steps < 400 {
			t.Errorf("only %d steps were taken", w.Movement.Steps)
		}
		return all
	}
	if diff := cmp.Diff(tracks(false), tracks(true)); diff != "" {
		t.Error(diff)
	}
}

func TestASteadyCrowdOfNativesAllocatesNothing(t *testing.T) {
	w, _ := crowdOf(t, 2)
	w.Run(2 * time.Second)
	if n := testing.AllocsPerRun(40, w.Shard.Tick); n > 0 {
		t.Errorf("a tick allocates %v times", n)
	}
}

func TestArrivalsAreThePairsThatCameIntoRange(t *testing.T) {
	t.Parallel()
	const side, senseRange = 40, 8
	w := npcScene{actor: `function actor.on_mobile_in_range(s, other) seen[#seen + 1] = s .. ">" .. other end`}.start(t)
	dice, where := random.New(1, 0), map[shardtest.Thing]geo.Point{}
	anywhere := func() geo.Point { return npcAt(dice.IntN(side), dice.IntN(side)) }
	var npcs []shardtest.Thing
	for round := range 60 {
		was := maps.Clone(where)
		npcs = append(npcs, w.NPC(random.Pick(&dice, []string{"actor", "actor", "dog"}), anywhere()))
		for _, npc := range npcs {
			if dice.IntN(20) == 0 {
				w.Movement.Teleport(npc.Entity, geo.Place{Point: anywhere()})
			}
			for range dice.IntN(4) {
				w.Movement.Step(npc.Entity, geo.Direction(dice.IntN(geo.Directions)), false)
			}
			where[npc] = w.Where(npc)
		}
		var want []string
		for _, npc := range npcs {
			for _, other := range npcs {
				from, old := was[npc]
				to, otherOld := was[other]
				if npc != other && w.Store.Mobile.Get(npc.Entity).Body == 0x190 && where[npc].Distance(where[other]) <= senseRange &&
					(!old || !otherOld || from.Distance(to) > senseRange) {
					want = append(want, fmt.Sprintf("%d>%d", npc.Serial, other.Serial))
				}
			}
		}
		w.Tick()
		w.Tick()
		got := strings.Fields(w.Lua("local all = table.concat(seen, ' ') seen = {} return all"))
		if diff := cmp.Diff(strings.Join(slices.Sorted(slices.Values(want)), "\n"), strings.Join(slices.Sorted(slices.Values(got)), "\n")); diff != "" {
			t.Fatalf("round %d:\n%s", round, diff)
		}
	}
}
