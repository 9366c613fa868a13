package luakit

import (
	"fmt"

	"moonstone/content/problem"
	"moonstone/systems/kind"
)

// NeedItem has each load warn of a template that replaces one of the engine's, and cannot do its job. The
// tiledata counts, so the answer is for the terrain in use.
func (h *Kit) NeedItem(id string, fit func(kind.Traits) bool, remedy string) {
	h.OnLoaded(func() problem.List {
		catalog := h.Kinds.Catalog()
		t := catalog.Item(id)
		switch {
		case t == nil || catalog.Faulty && t.Graphic == 0:
			return nil
		case t.Graphic == 0:
			remedy = "has no item_id, so no client can show it"
		case t.Visibility != 0:
			remedy = "is hidden from players; remove its visibility"
		case fit(h.Kinds.TraitsOf(t)):
			return nil
		}
		return problem.List{{File: t.File, Line: t.Line, Cause: fmt.Sprintf("%q %s", t.ID, remedy), Warning: true}}
	})
}

// NeedContainer is NeedItem for a container, with what fails otherwise and a gump that would do.
func (h *Kit) NeedContainer(id, otherwise, gump string) {
	h.NeedItem(id, func(t kind.Traits) bool { return t.Container }, "is no container, so "+otherwise+"; give it a container_gump, such as "+gump)
}
