package structures

import (
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/overlay"
	"moonstone/lua/script"
	"moonstone/systems/hook"
	"moonstone/systems/space"
)

func (h *host) exposeEvents() {
	h.exposeChange("structure_placed", "A structure has come to stand on a map.", func(c space.StructureChange) (overlay.Structure, bool) {
		return c.To, c.From.Shape == nil
	})
	h.exposeChange("structure_moved", "A structure has moved, or taken another shape.", func(c space.StructureChange) (overlay.Structure, bool) {
		return c.To, c.From.Shape != nil && c.To.Shape != nil
	})
	h.exposeChange("structure_removed", "A structure has gone from where it stood. It may have been deleted.", func(c space.StructureChange) (overlay.Structure, bool) {
		return c.From, c.To.Shape == nil
	})
	h.exposeVisit(&h.Structures.OnEnter, "structure_entered", "A player has come into or onto a structure, or has logged in there.")
	h.exposeVisit(&h.Structures.OnLeave, "structure_left", "A player is no longer in a structure, which may have been deleted.")
}

// exposeChange declares an event for the changes that pick accepts, about the structure that it gives.
func (h *host) exposeChange(name hook.Event, help string, pick func(space.StructureChange) (overlay.Structure, bool)) {
	script.Expose(h.Host, &h.Space.OnStructure, script.Event{
		Name: name, Templates: script.ItemTemplates, Help: help,
		Fields: script.Params(script.Integer("multi"), script.Integer("map"), script.X, script.Y, script.Z),
	}, script.View[space.StructureChange]{
		Subject: func(c space.StructureChange) (none ecs.Entity) {
			if _, ok := pick(c); ok {
				return c.Entity
			}
			return none
		},
		Fields: func(c space.StructureChange) hook.Fields {
			s, _ := pick(c)
			return hook.Fields{"multi": int(s.Multi), "map": int(c.Facet), "x": s.At.X, "y": s.At.Y, "z": s.At.Z}
		},
	})
}

func (h *host) exposeVisit(signal *event.Signal[Visit], name hook.Event, help string) {
	script.Expose(h.Host, signal, script.Event{Name: name, Help: help, Fields: script.Params(script.Integer("structure"))}, script.View[Visit]{
		Subject: func(v Visit) ecs.Entity { return v.Mobile },
		Fields:  func(v Visit) hook.Fields { return hook.Fields{"structure": v.Serial} },
	})
}
