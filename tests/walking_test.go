package tests

import (
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/movement"
	"moonstone/tests/shardtest"
)

func stepsRejected(p *shardtest.Player) int {
	return bot.Get(p.Bot, func(v *bot.View) int { return v.StepsRejected })
}

func TestAlternatingBadAndGoodStepsGainsNoGround(t *testing.T) {
	t.Parallel()
	land := terraintest.New(1024, 256).Put(terraintest.Area(0, 99, 1023, 99), terraintest.Wall, 0)
	w := shardtest.New(t, shardtest.Options{Land: land.Atlas()})
	cheat := w.Join("Cheat")
	w.Run(time.Minute) // standing still must not save up much
	const duration = 10 * time.Second
	for range w.Clock.Ticks(duration) / 2 {
		cheat.Do(cheat.Move(geo.North, true))
		cheat.Do(cheat.Move(geo.East, true))
	}
	honest := int(duration / movement.RunTime)
	if gained := w.Where(cheat.Thing).X - shardtest.Start.X; gained < honest-1 || gained > honest+bot.MaxStepsAhead+1 {
		t.Errorf("the cheat went %d tiles where a runner goes %d", gained, honest)
	}
}

func TestSharpTurnsAndJitterAreNeverRefused(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{})
	ann, stream := w.Join("Ann"), random.New(1, 29)
	const turnTime, jitter, steps = 80 * time.Millisecond, 200, 600 // enough steps to wrap the sequence
	facing, sent := geo.South, w.Clock.Elapsed()
	for range steps {
		for arrival := sent + time.Duration(stream.IntN(jitter+1))*time.Millisecond; w.Clock.Elapsed() < arrival; {
			w.Tick()
		}
		running := stream.IntN(4) > 0
		switch {
		case stream.IntN(3) == 0:
			facing, sent = facing.Turned(stream.Between(1, 7)), sent+turnTime
		case running:
			sent += movement.RunTime
		default:
			sent += movement.WalkTime
		}
		for ann.Is(func(v *bot.View) bool { return v.StepsPending() == bot.MaxStepsAhead }) {
			w.Tick()
		}
		if err := ann.Step(facing, running); err != nil {
			t.Fatal(err)
		}
	}
	w.Run(time.Second)
	if accepted := bot.Get(ann.Bot, func(v *bot.View) int { return v.StepsAccepted }); accepted != steps {
		t.Errorf("%d of %d steps were accepted, and %d refused", accepted, steps, stepsRejected(ann))
	}
}

func TestStepsInFlightAreRefusedUntilTheSequenceRestarts(t *testing.T) {
	t.Parallel()
	land := terraintest.New(256, 256).Put(terraintest.Tile(100, 101), terraintest.Wall, 0)
	w := shardtest.New(t, shardtest.Options{Land: land.Atlas()})
	ann := w.Join("Ann")
	ann.Do(ann.Send(uo.Step{Direction: geo.South}, uo.Step{Direction: geo.East, Sequence: 1}, uo.Step{Direction: geo.East, Sequence: 2}))
	if stepsRejected(ann) != 3 || w.Where(ann.Thing) != shardtest.Start {
		t.Fatalf("%d steps were refused, and Ann is at %v", stepsRejected(ann), w.Where(ann.Thing))
	}
	if !ann.Walk(geo.East, 1) {
		t.Error("a step with sequence 0 was refused")
	}
}

func TestTheFrozenCannotWalk(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{})
	ann := w.Join("Ann")
	if w.Lua("mobile.set_frozen(%v, true)", ann.Thing); ann.Walk(geo.South, 1) || ann.Walk(geo.East, 1) {
		t.Error("a frozen player moved")
	}
	if w.Lua("mobile.set_frozen(%v, false)", ann.Thing); !ann.Walk(geo.South, 1) {
		t.Error("a freed player cannot move")
	}
}

func TestAChangeOfFacetReplacesTheSurroundings(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	ann, bob := w.Join("Ann"), w.Join("Bob")
	at := w.Where(ann.Thing)
	for _, facet := range []geo.Facet{geo.Trammel, geo.Felucca} {
		w.Expect("true", "mobile.teleport(%v, %d, %d, %d, %q)", ann.Thing, at.X, at.Y, at.Z, facet)
		w.Tick()
		together := facet == geo.Felucca
		if !ann.Is(func(v *bot.View) bool { return v.Facet == facet }) || ann.Sees(bob.Thing) != together || bob.Sees(ann.Thing) != together {
			t.Errorf("on %v: Ann sees Bob %v, Bob sees Ann %v", facet, ann.Sees(bob.Thing), bob.Sees(ann.Thing))
		}
	}
}
