package api

import (
	"io/fs"
	"slices"

	"moonstone/content/problem"
)

// A load is one run of the scripts' files, in a Lua state of its own. Modules keep to three rules, and
// need know nothing more about reloading:
//
//   - Every field of Host but Systems belongs to one load. The next starts with it zero.
//   - Until a load is known to be whole, it changes nothing outside Host: pass the change to onCommit.
//   - Whatever a load has put outside Host and must take back, it takes back in onUnload.
type load struct {
	pending  bool // it may yet be refused
	commits  []func()
	unloads  []func()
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

// onCommit makes a change once the load is the running one, which is at once except during a reload.
// If the reload fails, it is never made. It follows the last load's onUnload.
func (h *Host) onCommit(change func()) {
	if h.load.pending {
		h.load.commits = append(h.load.commits, change)
	} else {
		change()
	}
}

// onUnload calls undo when the load is replaced or refused, the latest first, with Host's fields as
// the load left them. What undo posts is dropped.
func (h *Host) onUnload(undo func()) { h.load.unloads = append(h.load.unloads, undo) }

// windUpTurns is the most turns that the old scripts get to finish what was posted to them.
const windUpTurns = 16

// WindUp readies the scripts for a Reload: it closes every dialog, and runs what is waiting its turn,
// until all that is left can wait for the new scripts.
func (h *Host) WindUp() {
	h.Dialogs.CloseAll()
	h.runPosted()
	for turns := 1; turns < windUpTurns && h.posted.boundToLoad() > 0; turns++ {
		h.runPosted()
	}
	h.Dialogs.CloseAll()
}

// boundToLoad counts the jobs that a reload would drop.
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

// Reload loads the scripts of a folder into a new Lua state, for the templates that Kinds has now.
// If none of the problems is an error, that state replaces the old one; otherwise the old one runs on.
func (h *Host) Reload(scripts fs.FS, folder string) problem.List {
	return h.ReloadInParts(scripts, folder, nil)
}

// ReloadInParts is Reload that calls pause between two files whenever it has done a turn's work. For
// that while the Host is the old one again, so the world may tick. Pause must end with WindUp.
func (h *Host) ReloadInParts(scripts fs.FS, folder string, pause func()) problem.List {
	old := *h
	commands := h.Commands.Fork(old.load.commands)
	*h = Host{options: old.options, dice: old.dice, journal: old.journal, load: load{pending: true}}
	exchange := func() {
		old.dice, old.journal = h.dice, h.journal
		*h, old = old, *h
		commands.Switch()
	}
	if pause != nil {
		h.load.pause = func() {
			h.Dialogs.CloseAll() // their callbacks belong to this load
			exchange()
			pause()
			exchange()
		}
	}
	h.options.Files, h.options.Folder = scripts, folder
	h.schedule.handles, h.events.handles = old.schedule.handles.forNextLoad(), old.events.handles.forNextLoad()
	h.open()
	h.Bind(old.Systems)
	h.load.share = h.beginTurn()
	problems, _ := h.Load()
	h.load.pause = nil
	if problems.Err() != nil {
		h.Dialogs.CloseAll()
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
	clear(h.journal.failures)
	if lost := old.posted.boundToLoad(); lost > 0 {
		h.options.Log.Warn().Uint64("calls", lost).Msg("the old scripts were too far behind to hear all their events before the reload")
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
	h.vm.Close()
}
