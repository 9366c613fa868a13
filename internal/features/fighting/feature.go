// Package fighting is blows, death, and the law that judges both.
package fighting

import (
	"moonstone/shard/feature"
	"moonstone/systems/behave"
	"moonstone/systems/combat"
	"moonstone/systems/death"
	"moonstone/systems/law"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "fighting", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	judging := feature.Provide(w, law.New(feature.Fill(w, law.Config{})))
	dying := feature.Provide(w, death.New(feature.Fill(w, death.Config{SenseRange: w.Settings.Ultima.NPCs.SenseRange})))
	fights := feature.Provide(w, combat.New(feature.Fill(w, combat.Config{})))
	natives := feature.Get[*behave.System](w)
	fights.OnWound.Listen(func(wound combat.Wound) { natives.Rouse(wound.Victim) })
	w.EachTick(feature.Blows, fights.Tick)
	w.EachTick(feature.Deaths, dying.Tick)
	w.EachTick(feature.Law, judging.Tick)
}
