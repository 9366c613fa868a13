package bench

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"moonstone/internal/suggest"
	"moonstone/shard"
)

// scenario is a workload.
type scenario struct {
	name string
	// npcs is the usual population.
	npcs int
	// template is the id of the NPCs' template.
	template string
	// content, if set, is read in place of the scenarios' own.
	content func() (shard.Config, error)
	// The usual number of walking players is players, or one to npcsPerPlayer.
	players, npcsPerPlayer int
	// setUp puts the NPCs and the players into an empty world.
	setUp func(*crowd) error
	// beforeTick is timed as a part of each tick.
	beforeTick func(*crowd)

	findsPaths bool // its NPCs look and search, for which terrain is baked beforehand
	pathBudget bool // searches keep to the shard's budget
	saves      bool // the world is saved, in a temporary folder
	samples    bool // the heap is sampled, however short the run

	// run, if set, takes the place of the whole run on the simulated clock.
	run func(context.Context, Options) (Result, error)
}

var scenarios = []scenario{
	{name: "mix", npcs: 1_000_000, content: shipped, players: 100, setUp: (*crowd).scatterAlone, beforeTick: (*crowd).movePlayers, findsPaths: true},
	{name: "native", npcs: 1_000_000, template: "native", setUp: (*crowd).scatter, beforeTick: (*crowd).movePlayers},
	{name: "wander", npcs: 200_000, template: "wander", setUp: (*crowd).scatter, beforeTick: (*crowd).movePlayers},
	{name: "hunt", npcs: 50_000, template: "hunt", npcsPerPlayer: 50, setUp: (*crowd).scatter, beforeTick: (*crowd).movePlayers, findsPaths: true},
	{name: "siege", npcs: 5000, template: "siege", setUp: (*crowd).surroundPrey, beforeTick: (*crowd).movePlayers, findsPaths: true, pathBudget: true},
	{name: "siege-walled", npcs: 5000, template: "siege", setUp: (*crowd).besiegePen, beforeTick: (*crowd).movePlayers, findsPaths: true, pathBudget: true},
	{name: "churn", npcs: 2000, template: "churn", setUp: (*crowd).openRegions, beforeTick: (*crowd).movePlayers, findsPaths: true, saves: true, samples: true},
	{name: "battle", npcs: 20_000, template: "fighter", setUp: (*crowd).drawUp, beforeTick: (*crowd).reinforce, findsPaths: true},
	{name: "shard", npcs: 60_000, run: host},
}

// Scenarios names the built-in workloads.
func Scenarios() (names []string) {
	for _, s := range scenarios {
		names = append(names, s.name)
	}
	return names
}

func (o Options) scenario() (scenario, error) {
	if o.Own != nil {
		return o.Own.scenario(), nil
	}
	if i := slices.Index(Scenarios(), o.Scenario); i >= 0 {
		return scenarios[i], nil
	}
	return scenario{}, fmt.Errorf("there is no scenario %q, only %s%s", o.Scenario, strings.Join(Scenarios(), ", "), suggest.Hint(o.Scenario, Scenarios()))
}
