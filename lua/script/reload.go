package script

import (
	"io/fs"
	"slices"

	"moonstone/content/problem"
	"moonstone/systems/command"
)

// load is the state of one run of the scripts' files.
type load struct {
	pending bool // it may yet be refused
	loaded  bool // every top level has run

	steps, lastSteps         []func() problem.List
	commits, unloads, leaves []func()

	folders  []string // whose files run by themselves
	commands []string // the names that its scripts have taken

	pause func() // lets the last load run for a tick
	share turn   // of this tick
}

// betweenFiles ends a reload's part of the tick, once it has had a turn's worth.
func (h *Host) betweenFiles() {
	if h.load.pause != nil && h.load.share.over() {
		h.load.pause()
		h.load.share = h.beginTurn()
	}
}

// Pending reports whether this load is a reload that may yet be refused.
func (h *Host) Pending() bool { return h.load.pending }

// OnCommit makes a change once the load is the running one, which is at once except during a reload.
// If the reload fails, it is never made. It follows the last load's OnUnload.
func (h *Host) OnCommit(change func()) {
	if h.load.pending {
		h.load.commits = append(h.load.commits, change)
	} else {
		change()
	}
}

// OnUnload calls undo when the load is replaced or refused, the latest first, with the Host as
// the load left them. What undo posts is dropped.
func (h *Host) OnUnload(undo func()) { h.load.unloads = append(h.load.unloads, undo) }

// OnLeave calls end whenever the load is about to give way to another, for good or for a tick of a long reload.
// It is for what holds the load's functions and may call them at any time, such as open dialogs. What end posts may still run.
func (h *Host) OnLeave(end func()) { h.load.leaves = append(h.load.leaves, end) }

func (h *Host) leave() {
	for _, end := range h.load.leaves {
		end()
	}
}

// RegisterCommand adds a command for as long as the load runs.
func (h *Host) RegisterCommand(c command.Command) error {
	err := h.commands.Register(c)
	if err == nil {
		h.load.commands = append(h.load.commands, c.Name)
	}
	return err
}

// windUpTurns is the most turns that the old scripts get to finish what was posted to them.
const windUpTurns = 16

// WindUp readies the scripts for a Reload: it ends what cannot outlast them, and runs what is waiting its turn,
// until all that is left can wait for the new scripts.
func (h *Host) WindUp() {
	h.leave()
	h.runPosted()
	for turns := 1; turns < windUpTurns && h.posted.boundToLoad() > 0; turns++ {
		h.runPosted()
	}
	h.leave()
}

// boundToLoad counts the jobs that a reload would
func (p *posted) boundToLoad() (jobs uint64) {
	for _, job := range p.All() {
		if !job.outlivesLoad() {
			jobs++
		}
	}
	return jobs
}

// inherit puts what is left of the last load's jobs ahead of this one's.
func (p *posted) inherit(old *posted) {
	own := p.Queue
	*p = posted{dropped: old.dropped + old.boundToLoad() + p.dropped}
	for source, job := range old.All() {
		if job.outlivesLoad() {
			p.Push(source, job)
		}
	}
	for source, job := range own.All() {
		p.Push(source, job)
	}
}

// ReloadInParts loads the scripts of a folder into a new Lua state, for the templates that Kinds has now. If none
// of the problems is an error, that state replaces the old one; otherwise the old one runs on.
//
// It calls pause, if there is one, between two files whenever it has done a turn's work. For that while the Host
// is the old one again, so the world may tick. Pause must end with WindUp.
func (h *Host) ReloadInParts(shard, scripts fs.FS, folder string, pause func()) problem.List {
	old := *h
	commands := h.commands.Fork(old.load.commands)
	*h = Host{Options: old.Options, Dice: old.Dice, journal: old.journal, load: load{pending: true}}
	exchange := func() {
		old.Dice, old.journal = h.Dice, h.journal
		*h, old = old, *h
		commands.Switch()
	}
	if pause != nil {
		h.load.pause = func() {
			h.leave()
			exchange()
			pause()
			exchange()
		}
	}
	h.Options.Shard, h.Options.Files, h.Options.Folder = shard, scripts, folder
	h.schedule.handles, h.events.handles = old.schedule.handles.forNextLoad(), old.events.handles.forNextLoad()
	h.open()
	h.Bind(Systems{old.Store, old.Kinds, old.Clock, old.commands}, old.declare)
	h.load.share = h.beginTurn()
	problems, _ := h.Load()
	h.load.pause = nil
	if problems.Err() != nil {
		h.leave()
		h.unload()
		commands.Switch()
		*h = old
		return problems
	}

	commands.Join()
	fresh := *h
	*h = old
	h.posted = posted{} // what undo posts is dropped
	h.unload()
	*h = fresh
	h.scripts.reloads = old.scripts.reloads + 1
	clear(h.journal.failures)
	if lost := old.posted.boundToLoad(); lost > 0 {
		h.Options.Log.Warn().Uint64("calls", lost).Msg("the old scripts were too far behind to hear all their events before the reload")
	}
	h.posted.inherit(&old.posted)
	commits := h.load.commits
	h.load.pending, h.load.commits = false, nil
	for _, change := range commits {
		change()
	}
	return problems
}

func (h *Host) unload() {
	for _, undo := range slices.Backward(h.load.unloads) {
		undo()
	}
	h.VM.Close()
}
