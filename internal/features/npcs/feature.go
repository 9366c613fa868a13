// Package npcs has NPCs sense, think and find their way.
package npcs

import (
	"time"

	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/behave"
	"moonstone/systems/door"
	"moonstone/systems/movement"
	"moonstone/systems/pathing"
	"moonstone/systems/sense"
	"moonstone/systems/think"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "npcs", Install: install, Lua: declare}

func install(w *feature.World) {
	set := w.Settings.Ultima.NPCs
	moving := feature.Get[*movement.System](w)
	senses := feature.Provide(w, sense.New(w.Store, w.Space, w.Settings.Ultima.LineOfSight.MaxDistance))
	arrivals := sense.NewArrivals(w.Store, w.Space, w.Workers, w.Hooks, set.SenseRange)
	paths := feature.Provide(w, pathing.New(w.Store, w.Kinds, w.Space, w.Clock, w.Workers, moving, feature.Get[*door.System](w), set.PathWorkPerTick))
	paths.MeetsDoor.Listen(leaveToScript(w))
	natives := feature.Provide(w, behave.New(w.Store, w.Space, w.Workers, senses, moving, paths, w.Hooks))
	natives.OnIdleSound.Listen(playIdleSound(w))
	thinks := feature.Provide(w, think.New(w.Store, w.Space, w.Clock, w.Workers, w.Hooks, natives,
		time.Duration(set.ThinkIntervalMS)*time.Millisecond, set.ThinksPerTick))
	thinks.LookAhead(feature.Provide(w, newLookahead(w, senses, paths)))

	scripts := feature.Get[*script.Host](w)
	arrivals.Behind.Listen(func(struct{}) bool { return scripts.SensingBehind() })
	w.EachTick(feature.Thinks, thinks.Tick)
	w.EachTick(feature.Paths, paths.Tick)
	w.EachTick(feature.Sensing, arrivals.Tick)
}
