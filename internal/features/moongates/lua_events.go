package moongates

import (
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/systems/hook"
	"moonstone/systems/travel"
)

func (h *host) exposeEvents() {
	script.ExposeQuestion(h.Host, &h.Travel.BeforeTrip, script.Event{
		Name: "before_travel", Templates: script.MobileTemplates, Fields: luakit.PlaceFields(script.Text("way"), luakit.MaybeSerial("gate")),
		Help: "A mobile is about to travel to a place, and the travel rule has agreed. Runs at once: give false to keep it where it is.",
	}, script.View[travel.Trip]{
		Subject: func(trip travel.Trip) ecs.Entity { return trip.Traveller },
		Fields: func(trip travel.Trip) hook.Fields {
			return luakit.WithPlace(trip.To, hook.Fields{"way": string(trip.Way), "gate": h.SerialOrNil(trip.Gate)})
		},
	})
}
