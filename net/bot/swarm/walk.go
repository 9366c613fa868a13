package swarm

import (
	"slices"
	"time"

	"moonstone/engine/geo"
	"moonstone/net/uo"
)

const (
	// The time that a client takes over a step on foot, and over a turn.
	walkTime, runTime, turnTime = 400 * time.Millisecond, 200 * time.Millisecond, 100 * time.Millisecond
	// A bot runs to one goal in runsOneIn.
	runsOneIn = 4
	// detourSteps is how far a bot goes in a random direction after a refusal. It has no map.
	detourSteps = 4
)

// legs is where a bot is, and where it is going.
type legs struct {
	home, at, goal geo.Point
	facing         geo.Direction
	running        bool
	detour         int // steps left
	detourWay      geo.Direction
	sequence       uint8
	flying         []flight // oldest first, which is the order of the answers
}

// flight is a step that has not been answered.
type flight struct {
	way  geo.Direction
	sent time.Time
}

func (p *player) arrive(at geo.Point, facing geo.Direction) {
	p.home, p.at, p.goal, p.facing, p.sequence = at, at, at, facing, 0
}

// step queues a step or a turn, and returns the time that it takes.
func (p *player) step(now time.Time) time.Duration {
	heading := p.facing
	if len(p.flying) > 0 {
		heading = p.flying[len(p.flying)-1].way
	}
	way := p.way()
	queue(p.link, uo.Step{Direction: way, Running: p.running, Sequence: p.sequence})
	p.sequence, p.flying = uo.NextSequence(p.sequence), append(p.flying, flight{way, now})
	switch {
	case way != heading:
		return turnTime
	case p.running:
		return runTime
	}
	return walkTime
}

func (p *player) way() geo.Direction {
	if p.detour > 0 {
		p.detour--
		return p.detourWay
	}
	if p.at.Distance(p.goal) <= 1 {
		p.chooseGoal()
	}
	way, _ := p.at.Toward(p.goal) // any will do, if it is there already
	return way
}

func (p *player) chooseGoal() {
	p.goal = geo.Point{X: p.home.X + p.stream.Between(-p.roam, p.roam), Y: p.home.Y + p.stream.Between(-p.roam, p.roam)}
	p.running = p.stream.IntN(runsOneIn) == 0
}

func (p *player) accepted() {
	if way, ok := p.land(false); ok && way == p.facing {
		p.at = p.at.Moved(way)
	} else if ok {
		p.facing = way
	}
}

func (p *player) refused(refusal uo.StepRejected) {
	p.land(true)
	p.at, p.facing, p.sequence = refusal.At, refusal.Facing, 0
	p.detour, p.detourWay = detourSteps, geo.Direction(p.stream.IntN(geo.Directions))
	p.chooseGoal()
}

// land times the oldest step in flight, which has just been answered, and returns its direction.
func (p *player) land(refused bool) (geo.Direction, bool) {
	if len(p.flying) == 0 {
		return 0, false
	}
	step := p.flying[0]
	p.flying = slices.Delete(p.flying, 0, 1)
	p.tally.step(time.Since(step.sent), func(r *Report) {
		if refused {
			r.Refused++
		}
	})
	return step.way, true
}

// abandonSteps counts the steps that were never answered as slow ones, however soon the bot was dropped.
func (p *player) abandonSteps() {
	for _, step := range p.flying {
		p.tally.step(max(time.Since(step.sent), lastAnswers), func(r *Report) { r.Unanswered++ })
	}
}
