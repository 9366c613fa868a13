package bench

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/content/template"
	"moonstone/engine/geo"
)

func run(t *testing.T, options Options) Result {
	t.Helper()
	r, err := Run(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestEveryBesiegerPursuesAndOnlyThePenKeepsThemOff(t *testing.T) {
	for name, walled := range map[string]bool{"siege": false, "siege-walled": true} {
		options := Options{Scenario: name, NPCs: 150, Seed: 3, Workers: 1}
		s, _ := options.scenario()
		w, err := s.newWorld(options)
		if err != nil {
			t.Fatal(err)
		}
		defer w.close()
		c, err := newCrowd(w.Shard, s, options)
		if err = errors.Join(err, s.setUp(c)); err != nil {
			t.Fatal(err)
		}
		npcs := w.Store.World.Query(w.Store.Mind).Entities()
		pen, touched := geo.Around(w.Roster.StartPlace().Point, penRadius), false
		for range w.Clock.Ticks(15 * time.Second) {
			s.beforeTick(c)
			w.Tick()
			prey := w.Store.Position.Get(c.players[0]).Point()
			if walled && !pen.Contains(prey.X, prey.Y) {
				t.Fatalf("the prey left its pen, for %v", prey)
			}
			for _, npc := range npcs {
				touched = touched || w.Store.Position.Get(npc).Point().Distance(prey) <= 1
			}
		}
		pursuing := w.Store.World.Query(w.Store.Route).Count()
		if touched == walled || pursuing < len(npcs)-8 || c.counts.playerSteps < 10 {
			t.Errorf("%s: reached %v, by %d pursuers of %d, and the prey took %d steps", name, touched, pursuing, len(npcs), c.counts.playerSteps)
		}
	}
}

// The templates that get about alike share a run, since each run loads the whole shard.
func TestEveryShippedTemplateBenchmarks(t *testing.T) {
	config, err := shipped()
	if err != nil {
		t.Fatal(err)
	}
	var walkers, swimmers []string
	for _, mobile := range config.Catalog.Mobiles {
		if mobile.Movement == template.OnWater {
			swimmers = append(swimmers, mobile.ID)
		} else {
			walkers = append(walkers, mobile.ID)
		}
	}
	for _, ids := range [][]string{walkers, swimmers} {
		s := (&Own{Template: ids[0]}).scenario()
		s.setUp = func(c *crowd) error {
			c.kinds = nil
			for _, id := range ids {
				c.kinds = append(c.kinds, c.world.Kinds.Catalog().Mobile(id))
			}
			return c.scatterAlone()
		}
		r, err := s.simulate(t.Context(), Options{NPCs: 100 + len(ids), Players: new(2), Seed: 1, Workers: 1, Seconds: 1})
		if err != nil || r.Alive < len(ids) || r.Steps == 0 {
			t.Errorf("%s and its like: %v, with %d alive and %d steps", ids[0], err, r.Alive, r.Steps)
		}
	}
}

func TestACrowdOfTownsfolkBenchmarksWithLittleLua(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes 10,000 NPCs")
	}
	var profile strings.Builder
	r := run(t, Options{Own: &Own{Template: "peasant"}, Seed: 1, Seconds: 1, LuaProfile: &profile})
	if r.Thinks != 2*ownNPCs || r.Steps < ownNPCs/3 || strings.Contains(profile.String(), "townsperson.lua") || strings.Contains(profile.String(), "behaviour.lua") {
		t.Errorf("%d thinks, %d steps, and in Lua:\n%s", r.Thinks, r.Steps, &profile)
	}
}

func TestABattleKeepsItsSizeAndItsCastersCast(t *testing.T) {
	r := run(t, Options{Scenario: "battle", NPCs: 30, Seed: 1, Seconds: 60})
	if r.Casts < 100 || r.Deaths == 0 || r.Spawns+2 < r.Deaths {
		t.Errorf("%d casts, %d deaths and %d spawns", r.Casts, r.Deaths, r.Spawns)
	}
}

func TestChurnReplacesItsDeadAndSamplesTheHeap(t *testing.T) {
	r := run(t, Options{Scenario: "churn", NPCs: 30, Seed: 1, Seconds: 90})
	first, last := r.Heap[0], r.Heap[len(r.Heap)-1]
	// The dead count as awake until their next think is due.
	if justDead := r.Awake - (30 + int(r.Spawns) - int(r.Deaths)); r.Deaths < 5 || r.Spawns == 0 || justDead < 0 || justDead > 2 {
		t.Errorf("%d deaths and %d spawns left %d awake", r.Deaths, r.Spawns, r.Awake)
	}
	if first.Second != 0 || last.Second != 90 || len(r.Heap) > heapSamples+1 || last.Entities <= first.Entities {
		t.Errorf("%d samples, from %+v to %+v, where corpses should have gathered", len(r.Heap), first, last)
	}
	if r.GCCycles >= uint32(len(r.Heap)-1) {
		t.Errorf("%d collections: those of the samples were counted", r.GCCycles)
	}
}

var garbage []byte

func TestTheMeterCountsTheTicksAllocationsAndNotItsOwn(t *testing.T) {
	w, err := scenario{}.newWorld(Options{Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer w.close()
	const ticks, size = 200, 4096
	m := newMeter(w.Shard, ticks, time.Second)
	m.start()
	for range ticks {
		m.tick(func() { garbage = make([]byte, size) })
		m.unmeasured(func() { garbage = make([]byte, size) })
	}
	var r Result
	m.finish(&r)
	if r.AllocsPerTick < 1 || r.AllocsPerTick > 1.5 || r.AllocBytesPerTick < size || r.AllocBytesPerTick > 1.5*size {
		t.Errorf("%v allocations and %v bytes a tick, want 1 and %d", r.AllocsPerTick, r.AllocBytesPerTick, size)
	}
	if r.NSPerThink != 0 || r.NSPerNPCSecond != 0 {
		t.Errorf("with no NPCs, costs of %v and %v", r.NSPerThink, r.NSPerNPCSecond)
	}
}

func TestOneVeryLongTickCanLoseRealTime(t *testing.T) {
	w, err := scenario{}.newWorld(Options{Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer w.close()
	for longest, holds := range map[time.Duration]bool{time.Second: true, 6 * time.Second: false} {
		m := newMeter(w.Shard, 200, time.Second)
		m.ticks, m.total = append(make([]float32, 199), float32(milliseconds(longest))), longest
		var r Result
		if m.finish(&r); r.HoldsRealTime != holds || r.TickP99MS != 0 {
			t.Errorf("with a tick of %v in 5 seconds: %+v", longest, r)
		}
	}
}

func TestASmallRunsHeapLeavesOutTheMapsIndexes(t *testing.T) {
	const index = 800_000 // bytes, for Felucca
	if r := run(t, Options{Scenario: "native", NPCs: 100, Players: new(1), Seed: 1, Seconds: 1}); r.HeapBytesPerNPC <= 0 || 100*r.HeapBytesPerNPC > index/2 {
		t.Errorf("%v bytes for each of 100 NPCs", r.HeapBytesPerNPC)
	}
}

func TestAHistogramsPercentilesAreCloseAndNeverLow(t *testing.T) {
	var h histogram
	for i := range 1000 {
		h.add(time.Duration(i+1) * time.Microsecond)
	}
	for _, percent := range []int{1, 50, 99, 100} {
		if got, want := h.percentile(percent), time.Duration(10*percent)*time.Microsecond; got < want || got > want*1023/1000 {
			t.Errorf("percentile %d is %v, want %v", percent, got, want)
		}
	}
}

func TestTheSearchClosesInOnTheCapacity(t *testing.T) {
	for _, limit := range []int{0, 1, 7, 999, 1000, 123_456, NPCsMax() - 1, NPCsMax()} {
		tries := 0
		c, _ := findMax(firstGuess, func(npcs int) (bool, error) { tries++; return npcs <= limit, nil })
		full := limit == NPCsMax()
		if c.Holds > limit || float64(c.Holds) < 0.95*float64(limit) || c.MapFull != full || !full && c.Fails <= limit || tries > 20 {
			t.Errorf("a limit of %d gave %#v in %d tries", limit, c, tries)
		}
	}
}

func TestASearchGoesByMostRepeatsAndKeepsItsBoundsWhenStopped(t *testing.T) {
	stop := errors.New("stop")
	plan := Plan{Workloads: []Options{{Scenario: "native"}}, FindMax: true, Count: 3}
	f, err := plan.Follow(func(o Options, repeat int) (Result, error) {
		if o.NPCs == 3000 {
			return Result{}, stop
		}
		return Result{HoldsRealTime: (o.NPCs <= 2000) != (repeat == 2)}, nil
	})
	if want := []Capacity{{Scenario: "native", Holds: 2000, Fails: 4000}}; !errors.Is(err, stop) || len(f.Runs) != 9 || !slices.Equal(f.Capacities, want) {
		t.Errorf("%d runs and %v, with error %v", len(f.Runs), f.Capacities, err)
	}
}

func TestASweepIsRangesAndSinglePopulations(t *testing.T) {
	for text, want := range map[string][]int{
		"1000..20000":     {1000, 2000, 5000, 10000, 20000},
		"30..70":          {30, 50, 70},
		"400, 7,5..10, 7": {5, 7, 10, 400},
		"9..1":            nil, "0": nil, "1..": nil, "1,,2": nil, "1..2..3": nil, "1..99999999": nil,
	} {
		if got, err := ParseSweep(text); !slices.Equal(got, want) || (err == nil) != (want != nil) {
			t.Errorf("%q gave %v and %v, want %v", text, got, err, want)
		}
	}
}

func FuzzParseSweep(f *testing.F) {
	f.Add("1000..20000,5")
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := ParseSweep(text); err == nil && (got[0] < 1 || got[len(got)-1] > NPCsMax() || !slices.IsSorted(got)) {
			t.Errorf("%q gave %v", text, got)
		}
	})
}
