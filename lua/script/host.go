// Package script is the [Host] that runs a shard's Lua scripts, and the kit with which features declare what
// those can call. It knows no feature itself. See docs/adding-a-feature.md.
//
// A load is one run of the scripts' files, in a Lua state of its own. Each feature's Lua is called anew for each
// load, and keeps to three rules, so that it need know nothing more about reloading:
//
//   - It only declares: modules, enums, hooks, events, and steps for later. What it makes belongs to that load.
//   - Until a load is known to be whole, it changes nothing in the world: pass the change to [Host.OnCommit].
//   - Whatever a load has put into a system and must take back, it takes back in [Host.OnUnload].
package script

import (
	"io/fs"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/random"
	"moonstone/engine/tick"
	"moonstone/lua/vm"
	"moonstone/systems/command"
	"moonstone/systems/hook"
	"moonstone/systems/kind"
)

// Options says where the scripts are and what they may use.
type Options struct {
	// Files is the scripts' folder, and Folder is what errors call it.
	Files  fs.FS
	Folder string
	// Shard is the shard folder, for what features read along with the scripts. It may be nil.
	Shard  fs.FS
	Limits vm.Limits
	// InstructionsPerTurn is the scripts' share of a tick, which the posted hooks, the timers and the
	// thinks get each. What does not fit waits for the next tick.
	InstructionsPerTurn int
	// EntitiesMax is the population past which scripts can create nothing.
	EntitiesMax int
	Seed        uint64
	Log         zerolog.Logger
	// Terrain is the kind that the world stands on.
	Terrain template.Terrain
	// Print takes the lines of print. By default they are logged.
	Print func(line string)
	// Failed, if set, hears of each failure of a script, logged or not.
	Failed func(message string)
}

// Systems is the parts of the shard that the host itself uses.
type Systems struct {
	Store    *components.Store
	Kinds    *kind.Registry
	Clock    *tick.Clock
	Commands *command.System
}

// Host runs a shard's scripts in one Lua state. The systems hold it as their hook.Scripts, and it holds
// some of them in turn: make it first, and Bind it when they exist. A reload keeps the pointer and replaces
// what it points to, so read its fields at each use.
type Host struct {
	Store   *components.Store
	Kinds   *kind.Registry
	Clock   *tick.Clock
	Options Options
	VM      *vm.VM
	// Dice is the random stream of the API's functions.
	Dice random.Stream
	// Source is that of the running call. Whoever calls the VM itself may set it first, and Settle clears it.
	Source hook.Source
	// Unknown may find an entity for a serial that a script passes, and that names nothing.
	Unknown event.Question[components.Serial, ecs.Entity]
	// BeforeHook tells of each entity of which a hook other than on_think is about to run.
	BeforeHook event.Signal[ecs.Entity]

	commands  *command.System
	declare   func(*Host)
	declared  declarations
	spareArgs *arguments
	running   running

	load     load
	scripts  scripts
	posted   posted
	schedule schedule
	events   events
	journal  journal
	console  console
	kept     []*Kept
	mistakes mistakes
	crashed  bool
}

// NewHost makes a Lua state with the standard library alone. Close it when done.
func NewHost(options Options) *Host {
	h := &Host{Options: options, Dice: random.New(options.Seed, 0)}
	h.journal.init(options.Log)
	h.open()
	return h
}

func (h *Host) open() {
	options := h.Options
	h.VM = vm.New(vm.Options{
		Limits: options.Limits, Seed: options.Seed, Files: options.Files, PathPrefix: options.Folder,
		Print: h.print, Held: h.visitHeld, Panicked: h.crash,
	})
}

func (h *Host) print(line string) {
	switch {
	case h.console.print != nil:
		h.console.print(line)
	case h.Options.Print != nil:
		h.Options.Print(line)
	default:
		h.Log(zerolog.InfoLevel, "", 0, line)
	}
}

// Bind gives the scripts their modules: the host's own, and those that declare adds. It calls declare now,
// and again for each reload.
func (h *Host) Bind(systems Systems, declare func(*Host)) {
	h.Store, h.Kinds, h.Clock, h.commands, h.declare = systems.Store, systems.Kinds, systems.Clock, systems.Commands, declare
	h.declareAll()
	h.Install(h.declared.modules)
	for _, e := range h.declared.enums {
		h.install(Module{Name: e.name, Constants: e.members})
	}
	h.scripts.index(h.Store, h.Kinds.Catalog(), h.declared.hooks)
}

// Close ends the Lua state and every hook that waits.
func (h *Host) Close() { h.VM.Close() }

// visitHeld shows the VM the values that only the host holds.
func (h *Host) visitHeld(visit func(vm.Value)) {
	for job := range h.schedule.timers.All() {
		visit(job.fn)
	}
	for _, job := range h.schedule.due.All() {
		visit(job.fn)
	}
	for _, job := range h.posted.All() {
		visit(job.held)
	}
	for _, k := range h.kept {
		visit(k.Value)
	}
	for _, subscriber := range h.events.subscribers {
		visit(subscriber.fn)
	}
}
