package factory

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// forwardToCallbacks has the deprecated fields hear the events that replaced them.
func (f *Factory) forwardToCallbacks() {
	f.Ending, f.Attach = func(ecs.Entity) {}, func(ecs.Entity, []template.Component) {}
	f.OnDestroy.Listen(func(e ecs.Entity) {
		if f.Ending != nil {
			f.Ending(e)
		}
	})
	f.OnListed.Listen(func(l Listed) {
		if f.Attach != nil {
			f.Attach(l.Entity, l.Components)
		}
	})
}

// Attacher gives a new entity the components that its template lists.
//
// Deprecated: listen to Factory.OnListed.
type Attacher func(e ecs.Entity, listed []template.Component)
