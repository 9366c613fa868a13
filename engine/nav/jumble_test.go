package nav

import (
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/geo"
	"moonstone/engine/overlay/overlaytest"
	"moonstone/engine/random"
)

// These tests compare all that is baked with the plain rules, on random land under changing items and structures.

var movers = []Mover{Walks, npc, npc, npc | Swims, Swims, Walks | PassesDoors}

// stirred has structures that move only if asked, as their routes are not the shortest, and fields leave them out.
func stirred(seed uint64, rounds int, moving bool, check func(g *Grid, dice *random.Stream)) {
	dice := random.New(seed, 0)
	g := gridOn(overlaytest.Jumble(&dice))
	for range rounds {
		overlaytest.Build(g.overlay, g.terrain, &dice, dice.IntN(4), moving)
		overlaytest.Stir(g.overlay, &dice, dice.Between(1, 40))
		check(g, &dice)
	}
}

// somewhere is usually a place where m can stand.
func somewhere(g *Grid, dice *random.Stream, m Mover) geo.Point {
	p := overlaytest.Anywhere(dice)
	if heights := g.Heights(p.X, p.Y, m, nil); len(heights) > 0 && dice.IntN(10) > 0 {
		p.Z = random.Pick(dice, heights)
	}
	return p
}

// distances is a breadth-first search by the plain rules.
func distances(g *Grid, from geo.Point, m Mover) map[geo.Point]int {
	found := map[geo.Point]int{from: 0}
	for queue := []geo.Point{from}; len(queue) > 0; queue = queue[1:] {
		for d := range geo.Direction(geo.Directions) {
			to, ok := g.routeStepFromAnywhere(queue[0], d, m)
			if z, _ := g.stepByRules(queue[0], d, m|PassesDoors); ok && z != to.Z {
				continue // routes do not rely on a door to deflect a step
			}
			if _, known := found[to]; ok && !known {
				found[to] = found[queue[0]] + 1
				queue = append(queue, to)
			}
		}
	}
	return found
}

func TestBakedStepsFollowTheRules(t *testing.T) {
	stirred(1, 60, true, func(g *Grid, dice *random.Stream) {
		for range 3000 {
			m := Mover(dice.IntN(32))
			from, d := somewhere(g, dice, m), geo.Direction(dice.IntN(geo.Directions))
			from.X -= dice.IntN(20) / 19
			z, ok := g.Step(from, d, m)
			if wantZ, want := g.stepByRules(from, d, m&^OpensDoors); ok != want || ok && z != wantZ {
				t.Fatalf("mover %05b from %v to %d: got %d, %v, want %d, %v", m, from, d, z, ok, wantZ, want)
			}
			if to := from.Moved(d); ok && !slices.Contains(g.Heights(to.X, to.Y, m, nil), z) {
				t.Fatalf("mover %05b from %v to %d ends at %d, where it cannot stand", m, from, d, z)
			}
		}
	})
}

func TestRoutesAgreeWithAPlainSearch(t *testing.T) {
	if testing.Short() {
		t.Skip("one goroutine gives the race detector nothing to find")
	}
	var s Searcher
	outcomes := map[Outcome]int{}
	stirred(2, 50, false, func(g *Grid, dice *random.Stream) {
		m := random.Pick(dice, movers)
		from := somewhere(g, dice, m)
		truth := distances(g, from, m)
		for range 40 {
			to := somewhere(g, dice, m)
			if to == from {
				continue
			}
			got := s.Find(g, Request{From: from, To: to, Mover: m}, nil)
			outcomes[got.Outcome]++
			shortest, reachable := truth[to]
			if reachable != (got.Outcome == Found) || reachable && !g.MayReach(from, to, m) {
				t.Fatalf("mover %05b from %v to %v: %v, but reachable is %v", m, from, to, got.Outcome, reachable)
			}
			if reachable && (walk(t, g, from, got.Steps, m) != to || from.Distance(to) <= 24 && len(got.Steps) != shortest) {
				t.Fatalf("mover %05b from %v to %v: %v, want %d steps", m, from, to, got.Steps, shortest)
			}
		}
	})
	if outcomes[Found] < 200 || outcomes[Unreachable] < 200 {
		t.Errorf("outcomes %v prove little", outcomes)
	}
}

func TestResultsDoNotDependOnWhatIsBakedOrWhoAsks(t *testing.T) {
	var warm Searcher
	stirred(3, 12, true, func(g *Grid, dice *random.Stream) {
		var requests []Request
		var want []Result
		for range 30 {
			m := random.Pick(dice, append(movers, townsfolk, townsfolk))
			r := Request{
				From: somewhere(g, dice, m), To: somewhere(g, dice, m), Within: dice.IntN(3), Mover: m,
				MaxWork: dice.Between(1, 3000), Partial: dice.IntN(2) == 0, Avoid: []geo.Point{somewhere(g, dice, m)},
			}
			got := warm.Find(g, r, nil)
			if end := walk(t, g, r.From, got.Steps, m); Arrived(end, r.To, r.Within) != (got.Outcome == Found) || got.Work > r.MaxWork+8 {
				t.Fatalf("%+v: %+v ends at %v", r, got, end)
			}
			requests, want = append(requests, r), append(want, got)
		}
		cold := NewGrid(g.terrain, g.overlay)
		var workers sync.WaitGroup
		for range 3 {
			workers.Go(func() {
				for i, r := range slices.Backward(requests) {
					if diff := cmp.Diff(want[i], new(Searcher).Find(cold, r, nil), cmp.AllowUnexported(Fresh{})); diff != "" {
						t.Errorf("%+v: %s", r, diff)
					}
				}
			})
		}
		workers.Wait()
	})
}

func TestAFieldLeadsToItsTargetAsSoonAsASearchDoes(t *testing.T) {
	var f Field
	var s Searcher
	led := 0
	stirred(4, 30, false, func(g *Grid, dice *random.Stream) {
		m := random.Pick(dice, append(movers, townsfolk))
		target := somewhere(g, dice, m)
		f.Build(g, target, m, 20)
		for range 60 {
			p := somewhere(g, dice, m)
			if !slices.Contains(g.Heights(p.X, p.Y, m, nil), p.Z) || p.Distance(target) > 20 || p.Distance(target) < 2 {
				continue
			}
			route := s.Find(g, Request{From: p, To: target, Within: 1, Mover: m, Window: geo.Around(target, 20)}, nil)
			distance, ok := f.Distance(p)
			if ok != (route.Outcome == Found) || distance > len(route.Steps)+1 {
				t.Fatalf("%v to %v: the field says %d, %v and the search %+v", p, target, distance, ok, route)
			}
			for ; distance > 1; distance-- {
				p = walk(t, g, p, []geo.Direction{random.Pick(dice, f.Next(p, nil))}, m)
				led++
			}
			if ok && !Arrived(p, target, 1) {
				t.Fatalf("led to %v, not to %v", p, target)
			}
		}
	})
	if led < 2000 {
		t.Errorf("%d steps prove little", led)
	}
}
