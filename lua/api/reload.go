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

// windUpTurns is how many turns the old scripts get to finish what was posted to them.
const windUpTurns = 16

// WindUp readies the scripts for a Reload: it closes every dialog, and runs what is waiting its turn.
func (h *Host) WindUp() {
	h.Dialogs.CloseAll()
	for range windUpTurns {
		h.runPosted()
	}
	h.Dialogs.CloseAll()
}

// Reload loads the scripts of a folder into a new Lua state, for the templates that Kinds has now.
// If none of the problems is an error, that state replaces the old one; otherwise the old one runs on.
func (h *Host) Reload(scripts fs.FS, folder string) problem.List {
	old := *h
	restoreCommands := h.Commands.Withdraw(old.load.commands)
	*h = Host{options: old.options, dice: old.dice, journal: old.journal, load: load{pending: true}}
	h.options.Files, h.options.Folder = scripts, folder
	h.schedule.handles, h.events.handles = old.schedule.handles.forNextLoad(), old.events.handles.forNextLoad()
	h.open()
	h.Bind(old.Systems)
	problems, _ := h.Load()
	if problems.Err() != nil {
		h.Dialogs.CloseAll()
		h.unload()
		restoreCommands()
		*h = old
		return problems
	}

	fresh := *h
	*h = old
	h.unload()
	*h = fresh
	clear(h.journal.failures)
	unfinished := slices.DeleteFunc(old.posted.waiting(), func(job postedJob) bool { return !job.outlivesLoad() })
	h.posted.jobs = slices.Concat(unfinished, h.posted.jobs)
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
