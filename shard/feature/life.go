package feature

import (
	"moonstone/content/problem"
	"moonstone/content/template"
)

// Life is what the features do outside the tick, in their order. The shard runs it.
type Life struct {
	Restore, Furnish, Begin, Close []func()

	Check  []func() problem.List
	Reload []func(next *template.Catalog) Change
}

// Life is whole once every feature is installed.
func (w *World) Life() Life { return w.life }

// OnRestore has steps follow the loading of a saved world, to rebuild what a system keeps beside its components.
func (w *World) OnRestore(steps ...func()) { w.life.Restore = append(w.life.Restore, steps...) }

// OnFurnish has a step come next, in any world, so that the scripts find its work in place when they load.
func (w *World) OnFurnish(step func()) { w.life.Furnish = append(w.life.Furnish, step) }

// OnBegin has a step follow the first loading of the scripts.
func (w *World) OnBegin(step func()) { w.life.Begin = append(w.life.Begin, step) }

// OnClose has a step come between the clients' going and the last save.
func (w *World) OnClose(step func()) { w.life.Close = append(w.life.Close, step) }

// OnCheck adds to what is found wrong with the content: at a start, before a reload, and by moonstone check.
func (w *World) OnCheck(check func() problem.List) { w.life.Check = append(w.life.Check, check) }

// OnReload has prepare say what the feature will do about new templates. It runs beside the tick, so
// it may take its time, and must not touch the world.
func (w *World) OnReload(prepare func(next *template.Catalog) Change) {
	w.life.Reload = append(w.life.Reload, prepare)
}

// Change is a feature's part in a reload. Its functions run in the tick, in this order, and any may be nil.
type Change struct {
	// Object picks the warnings that should stop the reload, unless staff force it.
	Object func(found problem.List) problem.List
	// Begin comes while the old content is still in place.
	Begin func()
	// Exchange puts the new content in the place of the old, or the old back. A long reload calls it
	// around each tick that it lets run, and a failed one at its end.
	Exchange func()
	// Commit ends a reload that went through.
	Commit func()
}
