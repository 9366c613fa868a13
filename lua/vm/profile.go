package vm

import (
	"cmp"
	"slices"
	"time"
)

// LineCost is what one line of a script cost while a profile was taken.
type LineCost struct {
	File string
	Line int
	// Instructions is an estimate, from samples, of what the line took from budgets.
	Instructions uint64
	// Calls counts the host's functions that it called, and HostTime is the time spent in them.
	Calls    uint64
	HostTime time.Duration
	// Time is HostTime, and a share of the scripts' other time in proportion to its other instructions.
	Time time.Duration
}

// profiler samples the running line by count of instructions, and times each call of the host.
type profiler struct {
	vm    *VM
	lines map[sourceLine]*lineMeter
	sites map[*instruction]*lineMeter // the same, for the instructions already seen
	// due is how many instructions are left until the next sample, between calls. During one, that
	// sample comes when VM.left falls to dueAt.
	due, dueAt int
	began      time.Time
	running    time.Duration // in all calls
	ended      uint64        // how many those are
}

type sourceLine struct {
	file string
	line int
}

type lineMeter struct {
	LineCost
	sampled uint64 // its instructions outside the host's functions
}

const (
	// sampleInterval is prime, so as not to keep step with a loop.
	sampleInterval = 97
	// profiledMax bounds the lines and the sites, of which a script that calls load can make any number.
	profiledMax = 1 << 16
)

// StartProfile begins to note what each line of the scripts costs, and forgets any profile under way.
// It changes nothing that a script or a budget can see.
func (vm *VM) StartProfile() {
	vm.profiler = &profiler{vm: vm, lines: map[sourceLine]*lineMeter{}, sites: map[*instruction]*lineMeter{}, due: sampleInterval}
	vm.profiler.beginCall()
}

// StopProfile ends the profile and gives its lines, the costliest in time first.
func (vm *VM) StopProfile() []LineCost {
	p := vm.profiler
	if vm.profiler, vm.checkpoint = nil, 0; p == nil {
		return nil
	}
	var sampled uint64
	inLua := p.running
	for _, m := range p.lines {
		sampled, inLua = sampled+m.sampled, inLua-m.HostTime
	}
	var costs []LineCost
	for _, m := range p.lines {
		m.Time = m.HostTime + time.Duration(float64(max(inLua, 0))*float64(m.sampled)/float64(max(sampled, 1)))
		m.Instructions += m.sampled
		costs = append(costs, m.LineCost)
	}
	slices.SortFunc(costs, func(a, b LineCost) int {
		return cmp.Or(cmp.Compare(b.Time, a.Time), cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return costs
}

func (p *profiler) setDue(at int) { p.dueAt, p.vm.checkpoint = at, max(at, 0) }

func (p *profiler) beginCall() {
	p.began = time.Now()
	p.setDue(p.vm.left - p.due)
}

func (p *profiler) endCall() {
	p.running += time.Since(p.began)
	p.ended++
	p.due = max(p.vm.left-p.dueAt, 1)
}

func (p *profiler) meterOf(code *prototype, i *instruction) *lineMeter {
	m := p.sites[i]
	if m == nil {
		at := sourceLine{code.source, code.lines[code.pcOf(i)]}
		if len(p.lines) >= profiledMax && p.lines[at] == nil {
			at = sourceLine{file: "other lines"}
		}
		if len(p.sites) >= profiledMax {
			clear(p.sites)
		}
		if m = p.lines[at]; m == nil {
			m = &lineMeter{LineCost: LineCost{File: at.file, Line: at.line}}
			p.lines[at] = m
		}
		p.sites[i] = m
	}
	return m
}

// sample comes before the frame's next instruction. If the count is past the mark, the instruction
// before has been charged for more than itself.
func (p *profiler) sample(f *frame) {
	i, past := f.at.next(), p.dueAt+1-p.vm.left
	if past > 1 {
		i = f.at
	}
	samples := 1 + past/sampleInterval
	p.meterOf(f.closure.prototype, i).sampled += uint64(samples * sampleInterval)
	p.setDue(p.dueAt - samples*sampleInterval)
}

// timeHost runs a function of the host. What that is charged is known exactly, and so is not sampled.
func (p *profiler) timeHost(c *Call) {
	vm, f := p.vm, c.th.frame()
	if c.th.depth == 0 {
		c.function.run(c)
		return
	}
	m, left, ended, began := p.meterOf(f.closure.prototype, f.at), vm.left, p.ended, time.Now()
	c.function.run(c)
	if m.Calls++; p.ended == ended && vm.profiler == p { // it has not been suspended
		m.HostTime += time.Since(began)
		m.Instructions += uint64(left - vm.left)
		p.setDue(p.dueAt - (left - vm.left))
	}
}
