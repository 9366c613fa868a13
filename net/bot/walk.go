package bot

import (
	"errors"

	"moonstone/engine/geo"
	"moonstone/net/uo"
)

// MaxStepsAhead is how many steps a client sends before it waits for an answer.
const MaxStepsAhead = 5

// ErrStalled is a step that the client would not take until the server has answered.
var ErrStalled = errors.New("the bot must wait for the server before it steps again")

type walker struct {
	next    uint8
	pending []uo.Step
	// abandoned marks the sequences in flight at a restart: an honest server may yet accept them.
	abandoned [256]bool
	lost      bool // a Resync is unanswered
}

// StepsPending is how many steps the server has yet to answer.
func (v *View) StepsPending() int { return len(v.walker.pending) }

// Heading is the way that the player will face once its pending steps are accepted.
func (v *View) Heading() geo.Direction {
	if n := len(v.walker.pending); n > 0 {
		return v.walker.pending[n-1].Direction
	}
	return v.Self.Facing
}

// Step sends one request, which only turns the player if it faces another way.
func (b *Bot) Step(d geo.Direction, running bool) error {
	return b.act(func(v *View) (uo.ClientPacket, error) {
		w := &v.walker
		if !v.Entered || w.lost || len(w.pending) == MaxStepsAhead {
			return nil, ErrStalled
		}
		step := uo.Step{Direction: d, Running: running, Sequence: w.next}
		w.pending, w.next = append(w.pending, step), uo.NextSequence(w.next)
		return step, nil
	})
}

// Move goes one tile, turning first if it must.
func (b *Bot) Move(d geo.Direction, running bool) error {
	if Get(b, (*View).Heading) != d {
		if err := b.Step(d, running); err != nil {
			return err
		}
	}
	return b.Step(d, running)
}

func (v *View) applyMovement(packet uo.ServerPacket) bool {
	switch p := packet.(type) {
	case uo.StepAccepted:
		v.accept(p)
	case uo.StepRejected:
		v.StepsRejected++
		v.restart(p.At, p.Facing)
		v.walker.abandoned[p.Sequence] = false
	case uo.PlacePlayer:
		if p.Serial != v.Self.Serial {
			v.fault("PlacePlayer is for %#x, who is not the player", p.Serial)
			break
		}
		v.Self.Body, v.Self.Hue, v.Self.Flags = p.Body, p.Hue, p.Flags
		v.restart(p.At, p.Facing)
	case uo.BoatMove:
		v.sail(p)
	case uo.ViewRange:
		v.ViewRange = p.Tiles
	default:
		return false
	}
	v.keepOnly(v.inRange, true)
	return true
}

func (v *View) restart(at geo.Point, facing geo.Direction) {
	w := &v.walker
	for _, step := range w.pending {
		w.abandoned[step.Sequence] = true
	}
	w.pending, w.next, w.lost = nil, 0, false
	v.Self.At, v.Self.Facing = at, facing
}

func (v *View) accept(p uo.StepAccepted) {
	w := &v.walker
	if len(w.pending) == 0 || w.pending[0].Sequence != p.Sequence {
		if !w.abandoned[p.Sequence] {
			v.fault("step %d is accepted, but is not the next one waiting", p.Sequence)
		}
		w.abandoned[p.Sequence] = false
		if !w.lost {
			w.lost, v.replies = true, append(v.replies, uo.Resync{})
		}
		return
	}
	step := w.pending[0]
	w.pending = w.pending[1:]
	v.StepsAccepted++
	self := &v.Self
	if step.Direction == self.Facing {
		from := geo.Place{Point: self.At, Facet: v.Facet}
		self.At = self.At.Moved(step.Direction)
		if v.options.Height != nil {
			self.At.Z = v.options.Height(from, step.Direction)
		}
	}
	self.Facing, self.Running, self.Notoriety = step.Direction, step.Running, p.Notoriety
}
