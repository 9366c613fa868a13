// Package figure draws people, creatures and what is worn, in every action that the client shows.
// A model faces along its Y, and its X is to its left.
package figure

import (
	"math"

	"moonstone/content/template"
	"moonstone/internal/export/paint"
)

type (
	scene  = paint.Scene
	vec    = paint.Vec
	colour = paint.Colour
)

var at = paint.V

// pose is one frame. Angles are in radians, from straight down through forward to up.
type pose struct {
	stride      float64 // from -1 to 1
	left, right float64 // how far the arms are raised
	wrist       float64 // how far a weapon dips from its rest
	lean        float64 // how far the head is carried forward, in pixels
	fall        float64 // from 0, standing, to 1, lying
	seated      bool
}

type motion uint8

const (
	stand motion = iota
	walk
	run
	guard
	strike
	shoot
	cast
	flinch
	die
	bow
	salute
	sit
	ride
	strikeRiding
)

// cycle rounds the swing, so that the way out and the way back have equal poses, which are drawn once.
func cycle(frames int, frame func(swing float64) pose) (poses []pose) {
	for i := range frames {
		poses = append(poses, frame(math.Round(100*math.Sin(2*math.Pi*float64(i)/float64(frames)))/100))
	}
	return poses
}

var (
	seated = pose{seated: true, left: 0.6, right: 0.6}
	poses  = [...][]pose{
		stand: {{}},
		walk:  cycle(8, func(swing float64) pose { return pose{stride: 0.7 * swing, left: -0.4 * swing, right: 0.4 * swing} }),
		run: cycle(6, func(swing float64) pose {
			return pose{stride: swing, left: 0.3 - 0.6*swing, right: 0.3 + 0.6*swing, lean: 3}
		}),
		guard:  {{stride: 0.4, left: 0.8, right: 0.7, wrist: 0.7}},
		strike: {{right: 1.6, lean: -1}, {right: 2.5, wrist: 0.9, lean: -2}, {right: 1.7, wrist: 1.5, lean: 4, stride: 0.5}, {right: 0.8, wrist: 1.8, lean: 6, stride: 0.5}},
		shoot:  {{left: 0.9, right: 0.7}, {left: 1.4, right: 1.3}, {left: 1.4, right: 1.1, lean: -1}, {left: 1.4, right: 0.6}},
		cast:   {{left: 1, right: 1}, {left: 2.4, right: 2.4, wrist: 1.6}, {left: 1.9, right: 1.9, wrist: 1.2}, {left: 1.3, right: 1.3, lean: 3}},
		flinch: {{lean: -4, left: 0.7, right: 0.7}, {lean: -2, left: 0.3, right: 0.3}},
		die:    {{fall: 0.15, left: 0.8, right: 0.8}, {fall: 0.4, left: 1, right: 1}, {fall: 0.75, left: 0.5, right: 0.5}, {fall: 1}},
		bow:    {{lean: 5}, {lean: 11, right: 0.5}, {lean: 11, right: 0.5}, {lean: 5}},
		salute: {{right: 1.2}, {right: 2.6, wrist: 2}, {right: 2.6, wrist: 2}, {right: 1.2}},
		sit:    {seated},
		// The mount takes its frame from the rider's.
		ride:         cycle(8, func(float64) pose { return seated }),
		strikeRiding: {{seated: true, right: 1.6}, {seated: true, right: 2.5, wrist: 0.9}, {seated: true, right: 0.9, wrist: 1.6, lean: 4}},
	}
)

// The client's three numberings of actions. Any that is not listed is stand.
var (
	personActions = map[int]motion{
		0: walk, 1: walk, 2: run, 3: run, 7: guard, 8: guard, 9: strike, 10: strike, 11: strike, 12: strike, 13: strike,
		14: strike, 15: walk, 16: cast, 17: cast, 18: shoot, 19: shoot, 20: flinch, 21: die, 22: die, 23: ride, 24: ride,
		25: sit, 26: strikeRiding, 27: strikeRiding, 28: strikeRiding, 29: strikeRiding, 31: strike, 32: bow, 33: salute,
	}
	monsterActions = map[int]motion{
		0: walk, 2: die, 3: die, 4: strike, 5: strike, 6: strike, 7: flinch, 10: flinch, 11: strike, 12: strike, 13: flinch, 19: walk, 21: die,
	}
	animalActions = map[int]motion{0: walk, 1: walk, 4: strike, 5: strike, 6: strike, 7: flinch, 8: die, 12: die}
)

// motionOf is what a creature shows for an action. The client walks, stands and kills it by the
// numbering of its place in the index, but the shard names actions by its type. Those two differ
// only where the client has a second way to die, which the shard never asks for.
func motionOf(body, action int) motion {
	const eat, monsterCast = 3, 12
	animal, amongAnimals := template.TypeOfBody(body) == template.BodyAnimal, body >= 200 && body < firstPerson
	switch {
	case animal && action == eat:
		return stand
	case !animal && action == monsterCast:
		return strike
	case amongAnimals:
		return animalActions[action]
	default:
		return monsterActions[action]
	}
}

// fallen moves the points of a figure that topples backward or, if it has no height, rolls on its side.
func (p pose) fallen(height float64) func(vec) vec {
	if p.fall == 0 {
		return nil
	}
	sin, cos := math.Sincos(p.fall * math.Pi / 2)
	if height == 0 {
		return func(v vec) vec { return at(v.X*cos+(v.Z-12)*sin, v.Y, v.Z*cos+(4-v.X)*sin) }
	}
	return func(v vec) vec { return at(v.X, v.Y*cos-(v.Z-height/2)*sin, v.Z*cos+(4+v.Y)*sin) }
}

// sides multiplies X: the left, then the right.
var sides = [2]float64{1, -1}

func pointing(angle float64) vec { return at(0, math.Sin(angle), -math.Cos(angle)) }
