package fair

import (
	"slices"
	"testing"

	"moonstone/engine/random"
)

type job struct{ number, cost int }

const budget = 1_000_000

func turn(q *Queue[job], ran func(Source, job)) {
	q.Begin(budget)
	for left := budget; ; {
		j, source, ok := q.Next(left)
		if !ok {
			return
		}
		left -= j.cost
		ran(source, j)
	}
}

func TestJobsThatFitRunInTheOrderTheyCame(t *testing.T) {
	var q Queue[job]
	var got []int
	for i := range 6 {
		q.Push(Source{Account: uint64(i % 3)}, job{i, 1000})
	}
	turn(&q, func(source Source, j job) {
		got = append(got, j.number)
		q.Push(source, job{}) // for the next turn
	})
	if !slices.Equal(got, []int{0, 1, 2, 3, 4, 5}) || q.Len() != 6 || q.OfPlayers() != 4 {
		t.Errorf("ran %v, and %d wait of which %d are players'", got, q.Len(), q.OfPlayers())
	}
}

func TestFloodsOfCostlyJobsLeaveTheWorldItsShareAndOthersTheirTurn(t *testing.T) {
	var q Queue[job]
	for i := range 8000 {
		q.Push(Source{Account: uint64(1 + i%8)}, job{cost: 150_000})
	}
	for range 500_000 {
		q.Push(Source{}, job{cost: 100})
	}
	turn(&q, func(Source, job) {})
	work, quiet := map[uint64]int{}, Source{Account: 9}
	for range 40 {
		q.Push(quiet, job{cost: 100})
		turn(&q, func(source Source, j job) { work[source.Account] += j.cost })
		if q.Waiting(quiet) != 0 {
			t.Fatal("a quiet player's job had to wait")
		}
	}
	if work[0] < 40*budget*4/10 || max(work[1]-work[8], work[8]-work[1]) > 150_000 {
		t.Errorf("the work was shared as %v", work)
	}
}

func TestEveryJobRunsOnceAndInItsSourcesOrder(t *testing.T) {
	var q Queue[job]
	dice, pushed, ran := random.New(1, 0), map[Source]int{}, map[Source]int{}
	for round := 0; round < 200 || q.Len() > 0; round++ {
		for i := dice.IntN(60); i > 0 && round < 200; i-- {
			source := Source{uint64(dice.IntN(4)), uint8(dice.IntN(2))}
			q.Push(source, job{pushed[source], dice.IntN(80_000)})
			pushed[source]++
		}
		turn(&q, func(source Source, j job) {
			if ran[source]++; j.number != ran[source]-1 {
				t.Fatalf("%v ran job %d after %d others", source, j.number, ran[source]-1)
			}
		})
		listed := 0
		for range q.All() {
			listed++
		}
		for source, count := range pushed {
			if q.Waiting(source) != count-ran[source] || listed != q.Len() {
				t.Fatalf("%v has %d waiting, want %d; %d of %d are listed", source, q.Waiting(source), count-ran[source], listed, q.Len())
			}
		}
	}
}
