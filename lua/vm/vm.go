// Package vm runs untrusted Lua 5.2 under budgets. It is the only importer of go-lua, whose compiler it
// uses; the interpreter and the libraries are its own.
//
//   - Make a VM with [New], give it modules with [VM.NewTable], [VM.NewFunction], [Table.Freeze]
//     and [VM.Globals], and load scripts with [VM.RunFile].
//   - Find a hook with [VM.Lookup]. Run it with [VM.Call] (it may not wait), [VM.Start] (it may) or
//     [VM.Batch] (many in a row). A hook that waits becomes a [Task].
//   - A host function reads its arguments from, and answers through, a [Call].
//
// A VM and its values belong to one goroutine at a time, and calls into it nest only through [VM.Interject].
package vm

import (
	"cmp"
	"io/fs"
	"math"
	"time"

	"moonstone/engine/random"
)

// Limits are the budgets of a VM. A zero field takes the default given beside it.
type Limits struct {
	// InstructionsPerResume bounds a hook's work between two waits: 150,000.
	InstructionsPerResume int
	// InstructionsPerChunk bounds the work of a file's top level: 10,000,000.
	InstructionsPerChunk int
	// StringLength is the longest string, in bytes: 16,777,216.
	StringLength int
	// MemoryPerResume bounds the bytes that a hook allocates between two waits: 32 MiB.
	MemoryPerResume int
	// MemoryPerChunk bounds the bytes that a file's top level allocates: 256 MiB.
	MemoryPerChunk int
	// MemoryRetained bounds the bytes that all scripts keep between calls: 256 MiB. Beyond it, the
	// script that keeps the most may not allocate.
	MemoryRetained int
	// CallDepth bounds nested Lua calls in one coroutine: 20,000.
	CallDepth int
	// Coroutines bounds the scripts' own coroutines that are started and unfinished: 10,000.
	Coroutines int
	// Tasks bounds the hooks that are waiting: 100,000.
	Tasks int
}

func (l Limits) withDefaults() Limits {
	return Limits{
		InstructionsPerResume: cmp.Or(l.InstructionsPerResume, 150_000),
		InstructionsPerChunk:  cmp.Or(l.InstructionsPerChunk, 10_000_000),
		StringLength:          min(cmp.Or(l.StringLength, 1<<24), math.MaxInt32),
		MemoryPerResume:       cmp.Or(l.MemoryPerResume, 32<<20),
		MemoryPerChunk:        cmp.Or(l.MemoryPerChunk, 256<<20),
		MemoryRetained:        cmp.Or(l.MemoryRetained, 256<<20),
		CallDepth:             cmp.Or(l.CallDepth, 20_000),
		Coroutines:            cmp.Or(l.Coroutines, 10_000),
		Tasks:                 cmp.Or(l.Tasks, 100_000),
	}
}

// Options configure a VM. The zero value is a working sandbox with no files and no output.
type Options struct {
	Limits Limits
	// Print receives each line of print, tab-joined and without a newline.
	Print func(line string)
	// Seed starts math.random.
	Seed uint64
	// Files is what require and RunFile read. Use os.Root.FS so that no symlink leads out.
	Files fs.FS
	// PathPrefix, such as "scripts", is joined to a file's name in errors.
	PathPrefix string
	// Held must visit, in a repeatable order, every value that only the host still holds, such as
	// timer callbacks. Otherwise their memory is not counted and their coroutines seem abandoned.
	Held func(visit func(Value))
	// Panicked, if set, hears of a Go panic in a function of NewFunction, whose work may be half done,
	// once the script has unwound. It may panic in turn, after which the VM is fit only for Close.
	Panicked func(failure *Error, goStack string)
}

// VM is one Lua state: globals, loaded modules and budgets.
type VM struct {
	options Options
	limits  Limits
	random  random.Stream
	lastID  uint64 // numbers tables, functions and threads, in place of addresses

	globals     *Table
	loaded      *Table // package.loaded
	stringMeta  *Table
	next        packed   // the function that pairs returns
	ipairsStep  packed   // the function that ipairs returns
	requiring   []string // the modules whose top level is running, outermost first
	scriptNames []string // files, indexed by scriptID
	scriptIDs   map[string]scriptID

	running      *thread // idle while no script runs
	idle         *thread
	interrupted  []*thread // those that were running at each Interject under way
	spare        []*thread
	spareWorkers []*worker
	started      []*thread // the hooks that wait, and the coroutines that are started and unfinished
	coroutines   int
	sweepDelay   int // coroutines to be started before abandoned ones are looked for again
	tasks        int
	closed       bool

	left       int // the instructions that the running call has left, plus one
	checkpoint int // execute calls interrupt when left falls to this
	budget     budget
	spent      uint64
	census     census

	meters    []meter // indexed by scriptID
	stopwatch stopwatch
	profiler  *profiler // nil unless a profile is being taken
}

// New makes a VM with the standard library of the sandbox. Close it when done.
func New(options Options) *VM {
	vm := &VM{
		options:     options,
		limits:      options.Limits.withDefaults(),
		random:      random.New(options.Seed, 0),
		scriptNames: []string{"the host"},
		scriptIDs:   map[string]scriptID{},
		meters:      make([]meter, 1),
		stopwatch:   stopwatch{epoch: time.Now()},
	}
	vm.idle = &thread{vm: vm}
	vm.running = vm.idle
	vm.globals, vm.loaded = vm.NewTable(0, 64), vm.NewTable(0, 0)
	vm.openLibraries()
	return vm
}

// Close cancels every task and ends every goroutine of the VM. Later calls fail. It must not be
// called from inside a host function or a Batch.
func (vm *VM) Close() {
	vm.closed = true
	for len(vm.started) > 0 {
		vm.started[len(vm.started)-1].stop()
	}
	for _, w := range vm.spareWorkers {
		w.halt()
	}
	vm.spare, vm.spareWorkers = nil, nil
}

// Globals is the table of global variables.
func (vm *VM) Globals() *Table { return vm.globals }

func (vm *VM) newID() uint64 {
	vm.lastID++
	return vm.lastID
}

// library is a set of functions in a fixed order, so that pairs visits them alike in every run.
type library []struct {
	name string
	run  Function
}

func (vm *VM) register(into *Table, functions library) {
	for _, f := range functions {
		into.setField(f.name, vm.newBuiltIn(f.name, f.run))
	}
}

func (vm *VM) openModule(name string, functions library) *Table {
	module := vm.NewTable(0, len(functions))
	vm.register(module, functions)
	vm.globals.SetField(name, module.Value())
	vm.loaded.SetField(name, module.Value())
	return module
}

func (vm *VM) openLibraries() {
	vm.openBase()
	vm.openPackage()
	vm.openCoroutine()
	vm.openString()
	vm.openTable()
	vm.openMath()
}
