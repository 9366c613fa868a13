package mobiles

import (
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/systems/hook"
	"moonstone/systems/movement"
)

func (h *host) exposeEvents() {
	script.Expose(h.Host, &h.Movement.OnTeleport, script.Event{
		Name: "mobile_teleported", Templates: script.MobileTemplates, Fields: luakit.PlaceFields(script.Table("from")),
		Help: "A mobile has moved at a jump, by any means. from has a map, x, y and z too.",
	}, script.View[movement.Jump]{
		Subject: func(j movement.Jump) ecs.Entity { return j.Mobile },
		Fields: func(j movement.Jump) hook.Fields {
			return luakit.WithPlace(j.To, hook.Fields{"from": luakit.WithPlace(j.From, hook.Fields{})})
		},
	})
}
