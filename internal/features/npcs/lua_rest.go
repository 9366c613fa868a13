package npcs

import (
	"math"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/behave"
	"moonstone/systems/sense"
	"moonstone/systems/speech"
)

const (
	// restCost is what reading a rest's options costs, in instructions.
	restCost = 20
	// restSecondsMax is the longest rest that has an end.
	restSecondsMax = 3000
)

// rests lets scripts leave their NPCs to the engine.
type rests struct {
	luakit.Kit
	Natives *behave.System

	thinksASecond float64
}

func declareRest(w *feature.World) {
	h := feature.Fill(w, rests{})
	h.thinksASecond = 1000 / float64(w.Settings.Ultima.NPCs.ThinkIntervalMS)
	h.OnCommit(h.Natives.RouseAll) // the new scripts may decide otherwise
	h.BeforeHook.Listen(h.Natives.Rouse)
	h.Declare(script.Module{Name: "npc", Functions: []script.Function{
		script.Repeatable("rest", script.Params(script.Serial, script.Table("how").Or(vm.Nil)), "boolean",
			"Has the engine spend the NPC's thinks, this one too, with no on_think [until something happens](behaviours.md#resting). how has wander, wander_every, sound_one_in, player_within and seconds.",
			h.OfNPC(script.No, func(c script.Call, npc ecs.Entity) vm.Value {
				h.Natives.Rest(npc, h.readRest(c))
				return script.Yes
			})),
		script.Repeatable("rouse", script.Params(script.Serial), "boolean", "Ends any rest of the NPC, so that its next think is its on_think's.",
			h.OfNPC(script.No, func(_ script.Call, npc ecs.Entity) vm.Value {
				h.Natives.Rouse(npc)
				return script.Yes
			})),
	}})
}

func (h *rests) readRest(c script.Call) components.Rest {
	rest := components.Rest{Thinks: components.RestUnending}
	if !c.Given(1) {
		return rest
	}
	c.Charge(restCost)
	how := script.OptionsOf(c, "how", c.Value(1), "wander", "wander_every", "sound_one_in", "player_within", "seconds")
	whole := func(key string, most int) int {
		if how.Field(key).IsNil() {
			return 0
		}
		return luakit.WholeOption(c, how, key, 0, most)
	}
	rest.Wander, rest.PlayerWithin = uint8(whole("wander", 100)), uint8(whole("player_within", sense.RangeMax))
	rest.WanderEvery, rest.SoundOneIn = uint8(whole("wander_every", math.MaxUint8)), uint16(whole("sound_one_in", math.MaxUint16))
	if given := how.Field("seconds"); !given.IsNil() {
		seconds, isNumber := given.AsNumber()
		if valid := isNumber && seconds >= 0 && seconds <= restSecondsMax; !valid {
			c.Raise("seconds must be a number from 0 to %d, not %s", restSecondsMax, script.Briefly(given))
		}
		rest.Thinks = uint16(max(1, math.Ceil(seconds*h.thinksASecond)))
	}
	return rest
}

func playIdleSound(w *feature.World) func(npc ecs.Entity) {
	voices := feature.Get[*speech.System](w)
	return func(npc ecs.Entity) {
		if t := w.Kinds.Mobile(npc); t != nil && t.Sounds[template.SoundIdle].Set {
			voices.PlaySound(w.Store.Position.Get(npc).Place(), uint16(t.Sounds[template.SoundIdle].Value))
		}
	}
}
