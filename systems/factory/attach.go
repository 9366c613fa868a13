package factory

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// Attacher gives a new entity the components that its template lists.
type Attacher func(e ecs.Entity, listed []template.Component)

func (f *Factory) attach(e ecs.Entity, listed []template.Component) {
	if len(listed) > 0 && f.Attach != nil {
		f.Attach(e, listed)
	}
}
