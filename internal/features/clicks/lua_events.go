package clicks

import (
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/systems/hook"
	"moonstone/systems/use"
)

func (h *host) exposeEvents() {
	fields := script.Params(script.Integer("user"))
	view := script.View[use.Click]{
		Subject: func(c use.Click) ecs.Entity { return c.On },
		Fields:  func(c use.Click) hook.Fields { return hook.Fields{"user": h.Store.SerialOf(c.Player)} },
	}
	script.Expose(h.Host, &h.Use.OnUse, script.Event{
		Name: "item_used", Templates: script.ItemTemplates, Fields: fields, Help: "A player has double-clicked an item within reach, whatever came of it.",
	}, view)
	script.Expose(h.Host, &h.Use.OnUseMobile, script.Event{
		Name: "mobile_used", Templates: script.MobileTemplates, Fields: fields, Help: "A player has double-clicked a mobile in view.",
	}, view)
}
