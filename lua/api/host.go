// Package api is what scripts see of the shard, a file per module, and the [Host] that runs them.
package api

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/engine/random"
	"moonstone/engine/spatial"
	"moonstone/engine/tick"
	"moonstone/lua/vm"
	"moonstone/systems/condition"
	"moonstone/systems/door"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/pathing"
	"moonstone/systems/props"
	"moonstone/systems/report"
	"moonstone/systems/sense"
	"moonstone/systems/space"
	"moonstone/systems/spawn"
	"moonstone/systems/speech"
)

// Systems is the parts of the shard that the modules call.
type Systems struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Space     *space.Space
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Outbox    *report.Outbox
	Speech    *speech.System
	Movement  *movement.System
	Pathing   *pathing.System
	Senses    *sense.Senses
	Condition *condition.System
	Props     *props.System
	Doors     *door.System
	Spawns    *spawn.System

	ItemSystems
	DialogSystems
	CommandSystems
	AmbienceSystems
	TravelSystems
	HUDSystems
	PetSystems
	TradeSystems
	CombatSystems
}

// Options says where the scripts are and what they may use.
type Options struct {
	// Files is the scripts' folder, and Folder is what errors call it.
	Files  fs.FS
	Folder string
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

// Host runs a shard's scripts in one Lua state. The systems hold it as their hook.Scripts, and it
// holds them in turn: make it first, and give it the systems with Bind. A reload replaces all its
// other fields in place: see [load] before adding one.
type Host struct {
	Systems
	options Options
	vm      *vm.VM
	call    call
	dice    random.Stream

	load     load
	scripts  scripts
	posted   posted
	schedule schedule
	events   events
	journal  journal
	console  console
	kept     []*kept
	mistakes mistakes
	crashed  bool
	victim   victim

	dialogs dialogState
	ecs     ecsState
	spawns  definedSpawns
	hud     hudState

	near []spatial.Entry // scratch
}

// NewHost makes a Lua state with the standard library alone. Close it when done.
func NewHost(options Options) *Host {
	h := &Host{options: options, dice: random.New(options.Seed, 0)}
	h.journal.init(options.Log)
	h.open()
	return h
}

func (h *Host) open() {
	options := h.options
	h.vm = vm.New(vm.Options{
		Limits: options.Limits, Seed: options.Seed, Files: options.Files, PathPrefix: options.Folder,
		Print: h.print, Held: h.visitHeld, Panicked: h.crash,
	})
}

func (h *Host) print(line string) {
	switch {
	case h.console.print != nil:
		h.console.print(line)
	case h.options.Print != nil:
		h.options.Print(line)
	default:
		h.logLine(zerolog.InfoLevel, "", 0, line)
	}
}

// Bind gives the scripts their modules and enums.
func (h *Host) Bind(systems Systems) {
	h.Systems = systems
	h.installLacked()
	for _, m := range h.modules() {
		h.install(m)
	}
	for _, e := range enums {
		h.install(module{name: e.name, constants: e.members})
	}
	h.install(module{functions: h.globals()})
	h.scripts.index(systems.Store, systems.Kinds.Catalog())
}

// modules is all of them. A module may be declared in parts, of which the first has its help.
func (h *Host) modules() (whole []module) {
	core := []module{h.diceModule(), h.eventsModule(), h.logModule(), h.mobileModule(), h.npcModule(), h.timerModule(), h.worldModule(),
		h.commandsModule(), h.effectModule(), h.ecsModule(), h.spawnsModule()}
	for _, part := range slices.Concat(core, h.itemModules(), h.dialogModules(), h.travelModules(),
		h.combatModules(), h.tradeModules(), h.petModules(), h.hudModules()) {
		if i := slices.IndexFunc(whole, func(m module) bool { return m.name == part.name }); i >= 0 {
			whole[i].functions = append(whole[i].functions, part.functions...)
		} else {
			whole = append(whole, part)
		}
	}
	return whole
}

// Close ends the Lua state and every hook that waits.
func (h *Host) Close() { h.vm.Close() }

const initFile = "init.lua"

// Load runs init.lua and then the files in mobiles and items, by name. A broken one of those is a
// problem, and the rest still load. ok is false if init.lua is broken, when the shard must not start.
func (h *Host) Load() (problems problem.List, ok bool) {
	ok = true
	if name := findFold(h.options.Files, ".", initFile); name == "" {
		problems = append(problems, problem.Problem{File: h.pathOf(initFile), Line: 1, Cause: "there is no such file", Warning: true})
	} else if err := h.RunFile(name); err != nil {
		problems, ok = append(problems, h.problemOf(name, err)), false
	}
	problems = slices.Concat(problems, h.runFolder("mobiles"), h.runFolder("items"), h.loadGumps(), h.loadTravel(), h.loadComponents(), h.loadHUD())
	h.scripts.refresh(h.vm)
	h.noteLoaded()
	h.onCommit(h.takeUpOwed)
	return append(problems, h.checkEngineItems()...), ok
}

// runFolder runs the scripts that lie directly in a folder, and lists those that failed.
func (h *Host) runFolder(folder string) (problems problem.List) {
	folder = findFold(h.options.Files, ".", folder)
	entries, _ := fs.ReadDir(h.options.Files, folder) // a folder that is not there has no scripts
	for _, entry := range entries {
		if name := path.Join(folder, entry.Name()); isScript(entry) && !IsScenario(name) {
			h.betweenFiles()
			if err := h.RunFile(name); err != nil {
				h.scripts.noteFailed(h.pathOf(name))
				problems = append(problems, h.problemOf(name, err))
			}
		}
	}
	return problems
}

// RunFile runs one file of the scripts' folder under the per-chunk budget. The error is a *vm.Error.
func (h *Host) RunFile(name string) error {
	_, err := h.vm.RunFile(name)
	return err
}

// Eval runs source text under the per-chunk budget, and gives its results as tostring would.
func (h *Host) Eval(name, source string) ([]string, error) {
	values, err := h.vm.RunString(name, source)
	h.scripts.refresh(h.vm)
	var results []string
	for _, value := range values {
		results = append(results, value.String())
	}
	return results, err
}

// findFold is the real name of an entry of a folder, whatever its letter case, or "".
func findFold(files fs.FS, folder, name string) string {
	entries, _ := fs.ReadDir(files, folder)
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return entry.Name()
		}
	}
	return ""
}

func isScript(entry fs.DirEntry) bool {
	return !entry.IsDir() && strings.EqualFold(path.Ext(entry.Name()), ".lua") && !strings.HasPrefix(entry.Name(), ".")
}

// IsScenario reports whether a file holds tests, which the shard itself never loads.
func IsScenario(name string) bool { return strings.HasSuffix(strings.ToLower(name), "_test.lua") }

func (h *Host) pathOf(name string) string { return path.Join(h.options.Folder, name) }

func (h *Host) problemOf(name string, err error) problem.Problem {
	if failure, ok := errors.AsType[*vm.Error](err); ok && failure.File != "" {
		return problem.Problem{File: failure.File, Line: max(1, failure.Line), Cause: failure.Message}
	}
	return problem.Problem{File: h.pathOf(name), Line: 1, Cause: err.Error()}
}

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
		visit(k.value)
	}
	for _, subscriber := range h.events.subscribers {
		visit(subscriber.fn)
	}
}
