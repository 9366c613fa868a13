package packetio

import (
	"time"

	"moonstone/engine/tick"
	"moonstone/net/uo"
	"moonstone/systems/ambience"
)

// weatherLasts is when a client has ended bad weather by itself: six minutes after it began, and a
// little for the last drops to fall. Until then it ignores more of the same kind.
const weatherLasts = 6*time.Minute + 15*time.Second

// weather is what a client should be showing.
type weather struct {
	packet uo.Weather
	due    bool
	ends   tick.Count // 0 if the client has yet to begin it
}

func (w *weather) change(to uo.Weather) {
	if to.Kind != w.packet.Kind {
		w.ends = 0
	}
	w.packet, w.due = to, true
}

// lose follows each PlacePlayer, StepRejected and DeathScreen, at which a client forgets its weather.
func (w *weather) lose() { w.due, w.ends = true, 0 }

// writeWeather ends a tick's packets. So nothing in them undoes it, and it follows LoginComplete, before
// which a client drops it.
func (c *client) writeWeather() {
	w := &c.weather
	if w.ends != 0 && c.Clock.Now() >= w.ends && w.packet.Kind != ambience.Clear {
		w.lose()
	}
	if w.due {
		send(c, w.packet)
		if w.due = false; w.ends == 0 {
			w.ends = c.Clock.After(weatherLasts)
		}
	}
}
