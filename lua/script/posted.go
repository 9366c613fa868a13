package script

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/prefetch"
	"moonstone/internal/fair"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

const (
	// postedMax bounds the hooks and events that wait in a lane of the world's, and in all the players'
	// together. Past it new ones are dropped, with a line in the log.
	postedMax = 100_000
	// postedAssured is how many a player's lane takes, however full the others are.
	postedAssured = 4096
	// holdPacketsAt is how many hooks of a player's actions may wait before the next action must too.
	holdPacketsAt = 256
)

// The kinds of lane.
const (
	// direct is the hooks of a player's own actions, and the world's in general.
	direct = iota
	// indirect is what a player's hooks have set off in their turn. It may go on for ever, so it holds no packets.
	indirect
	// sensed is on_mobile_in_range and on_player_in_range, of which a crowd makes more than of all the rest.
	sensed
)

// posted is what the systems and the scripts have put off until the scripts' next turn.
type posted struct {
	fair.Queue[postedJob]
	// cause is who is behind the running call or action, and so behind whatever that posts.
	cause   fair.Source
	dropped uint64
}

// postedJob is a hook of an entity or, where there is a start function, the call which that gives.
type postedJob struct {
	entity ecs.Entity
	hook   hook.Name
	native bool  // start uses nothing that a reload ends
	cost   int32 // of start itself, in instructions
	args   []any

	start  func() (fn vm.Value, args []any) // fn may be Nil
	held   vm.Value                         // a value that start keeps alive
	source hook.Source                      // of the dialogs that the call opens
}

func (job *postedJob) outlivesLoad() bool { return job.start == nil || job.native }

// consequenceOf is the source of whatever a job posts.
func consequenceOf(source fair.Source) fair.Source {
	if source.Account == 0 {
		return fair.Source{}
	}
	return fair.Source{Account: source.Account, Kind: indirect}
}

// Admit implements clients.Pacer.
func (h *Host) Admit(account uint64) bool {
	h.posted.cause = fair.Source{Account: account, Kind: direct}
	return account == 0 || h.posted.Waiting(h.posted.cause) < holdPacketsAt
}

// SensingBehind reports whether so many calls of on_mobile_in_range wait that more should be put off.
func (h *Host) SensingBehind() bool { return h.posted.Waiting(fair.Source{Kind: sensed}) > postedMax/4 }

// Backlog is how many hooks and events wait for their turn, and how many have ever been dropped.
func (h *Host) Backlog() (waiting int, dropped uint64) { return h.posted.Len(), h.posted.dropped }

// Post implements hook.Scripts.
func (h *Host) Post(e ecs.Entity, name hook.Name, args ...any) {
	switch job := (postedJob{entity: e, hook: name, args: args}); name {
	case hook.Spawn, hook.Create:
		h.owe(job)
	case hook.MobileInRange, hook.PlayerInRange:
		h.postFrom(fair.Source{Kind: sensed}, job)
	default:
		h.post(job)
	}
}

// A Job is a call that waits for the scripts' next turn. A reload drops it.
type Job struct {
	// Start gives the function, or Nil for none, and its arguments: see ToLua.
	Start func() (fn vm.Value, args []any)
	// Held is a value that Start keeps alive.
	Held   vm.Value
	Source hook.Source
	// Assured is for a job that something else bounds, and that is never dropped for want of room.
	Assured bool
}

// Queue posts a job, and reports false if there is no room for it.
func (h *Host) Queue(job Job) bool {
	posted := postedJob{start: job.Start, held: job.Held, source: job.Source}
	if job.Assured {
		h.posted.Push(h.posted.cause, posted)
	}
	return job.Assured || h.post(posted)
}

// HasRoom reports whether Queue would take a job.
func (h *Host) HasRoom() bool { return h.posted.hasRoom(h.posted.cause) }

func (h *Host) post(job postedJob) bool { return h.postFrom(h.posted.cause, job) }

func (h *Host) postFrom(source fair.Source, job postedJob) bool {
	if !h.posted.hasRoom(source) {
		h.posted.dropped++
		h.Fail("", 0, "too many hooks are waiting for their turn, so new ones are being dropped", "")
		return false
	}
	h.posted.Push(source, job)
	return true
}

func (p *posted) hasRoom(source fair.Source) bool {
	switch {
	case p.Len() < postedMax:
		return true
	case source.Account == 0:
		return p.Waiting(source) < postedMax
	}
	return p.OfPlayers() < postedMax || p.Waiting(source) < postedAssured
}

// Later runs a change of so many instructions' cost on the next turn, and reports false if there is
// no room for it. Neither a reload nor a stop drops it, so it must use no Lua value.
func (h *Host) Later(cost int32, change func()) bool {
	if timerCall := &h.schedule.timerCall; timerCall.done != nil {
		timerCall.changes = append(timerCall.changes, change)
		return true
	}
	return h.post(postedJob{native: true, cost: cost, start: func() (vm.Value, []any) { change(); return vm.Nil, nil }})
}

func (h *Host) runPosted() {
	p := &h.posted
	if p.Len() == 0 {
		return
	}
	var (
		share = h.beginTurn()
		args  []vm.Value
		put   postedJob // aside, for an on_spawn that must come first
		isPut bool
		by    fair.Source
		taken int
	)
	p.Begin(share.left())
	h.VM.Batch(func() (vm.Value, []vm.Value, bool) {
		for {
			job, ok := put, isPut
			if isPut = false; !ok {
				if taken++; taken%warmJobs == 0 {
					h.warmUpcoming()
				}
				if job, by, ok = p.Next(share.left()); !ok {
					return vm.Nil, nil, false
				}
				if job.hook != hook.Spawn && components.ValueOf(h.Store.Mind, job.entity).Newborn {
					put, isPut, job = job, true, postedJob{entity: job.entity, hook: hook.Spawn}
				}
			}
			p.cause = consequenceOf(by)
			share.pay(entryCost + int(job.cost))
			var fn vm.Value
			if fn, args = h.prepare(job, args[:0]); !fn.IsNil() {
				return fn, args, true
			}
		}
	}, h.Settle)
	p.cause = fair.Source{}
}

// warmJobs is how many jobs have their entities fetched from memory at a time.
const warmJobs = 32

// warmUpcoming asks the processor for what any hook reads of its entity, for the jobs that are next.
func (h *Host) warmUpcoming() {
	for places := range warmJobs {
		job := h.posted.Upcoming(places)
		if job == nil {
			return
		}
		prefetch.At(h.Store.Mind.Get(job.entity))
		prefetch.At(h.Store.Mobile.Get(job.entity))
		prefetch.At(h.Store.Serial.Get(job.entity))
	}
}

// finishTurns is how many turns the scripts get at a stop.
const finishTurns = 64

// Finish runs what waits for its turn, before a stop. If the hooks will not end, it leaves them, and
// makes only the changes that they have asked for.
func (h *Host) Finish() {
	for range finishTurns {
		h.runPosted()
	}
	left := h.posted.Queue
	h.posted.Queue = fair.Queue[postedJob]{}
	for _, job := range left.All() {
		if job.native {
			job.start()
		}
	}
}
