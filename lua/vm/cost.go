package vm

import "time"

// Reading the clock twice costs a tenth of a light hook, so a busy script's calls are sampled.
const (
	// timedPerLap is how many of a script's calls in one lap are all timed.
	timedPerLap = 32
	// sampleEvery is how many later calls one timed call stands for. It is prime, so as not to keep
	// step with a script's own cycles.
	sampleEvery = 31
)

// Cost is what the functions defined in one file have cost when the host called or resumed them,
// with all that they called in turn. The times are real, and nothing in the VM depends on them.
type Cost struct {
	Script              string
	Calls, Instructions uint64
	// Time is in all, and Lap is since the last call of Costs. Both are estimates for a script
	// that is called more than 32 times in a lap.
	Time, Lap time.Duration
}

// meter is one script's running cost.
type meter struct {
	calls, instructions uint64
	callsBeforeLap      uint64
	time, timeBeforeLap time.Duration
}

// stopwatch times the running call.
type stopwatch struct {
	epoch   time.Time
	started time.Duration
	weight  time.Duration // how many calls this one stands for; 0 if it is not timed
}

// count counts a call, and says how many calls its time stands for: 0 if it is not to be timed.
func (m *meter) count() (weight time.Duration) {
	switch m.calls++; {
	case m.calls-m.callsBeforeLap <= timedPerLap:
		return 1
	case m.calls%sampleEvery == 0:
		return sampleEvery
	}
	return 0
}

func (w *stopwatch) start(weight time.Duration) { w.weight, w.started = weight, time.Since(w.epoch) }

func (w *stopwatch) stop() time.Duration {
	took := w.weight * (time.Since(w.epoch) - w.started)
	w.weight = 0
	return took
}

// Costs appends the cost of each script that has run, in the order they were loaded, and begins a
// new lap.
func (vm *VM) Costs(buf []Cost) []Cost {
	buf = vm.Totals(buf)
	for id := range vm.meters {
		m := &vm.meters[id]
		m.callsBeforeLap, m.timeBeforeLap = m.calls, m.time
	}
	return buf
}

// Totals is Costs without a new lap.
func (vm *VM) Totals(buf []Cost) []Cost {
	for id := range vm.meters {
		if m := &vm.meters[id]; m.calls > 0 {
			buf = append(buf, Cost{vm.scriptNames[id], m.calls, m.instructions, m.time, m.time - m.timeBeforeLap})
		}
	}
	return buf
}
