package visuals

import (
	"math"
	"slices"

	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/effect"
	"moonstone/systems/report"
)

func (h *host) effectModule() script.Module {
	graphic, options := script.Integer("graphic").From(0, math.MaxUint16), script.Table("options").Or(vm.Nil)
	return script.Module{
		Name: "effect",
		Help: "Runs [timed effects](effects.md), and shows animated graphics, such as those of EffectGraphicType, to the players in view. The options are speed and duration " +
			"(0 to 255, each 10 by default), hue, render (EffectRenderModeType), fixed_direction and explodes, and for the Enhanced Client " +
			"particle, explode_particle, explode_sound and layer (EffectLayerType). An unknown option or a bad value gives false, " +
			"and so does anything that is not in the world.",
		Functions: []script.Function{
			script.Repeatable("at", script.Params(script.Map, script.X, script.Y, script.Z, graphic, options), "boolean", "Plays an effect at a place.",
				func(c script.Call) vm.Value {
					look, ok := h.lookArgs(c, 4)
					return vm.Bool(ok && h.Effects.At(c.Place(0), look))
				}),
			script.Repeatable("on", script.Params(script.Serial, graphic, options), "boolean", "Plays an effect that stays with a mobile or an item on the ground.",
				func(c script.Call) vm.Value {
					look, ok := h.lookArgs(c, 1)
					return vm.Bool(ok && h.Effects.On(h.Entity(c, 0), look))
				}),
			script.Repeatable("moving", script.Params(script.Integer("from"), script.Integer("to"), graphic, options), "boolean", "Sends an effect from one mobile or item to another on its map.",
				func(c script.Call) vm.Value {
					look, ok := h.lookArgs(c, 2)
					return vm.Bool(ok && h.Effects.Moving(h.Entity(c, 0), h.Entity(c, 1), look))
				}),
			script.Repeatable("moving_to", script.Params(script.Integer("from"), script.X, script.Y, script.Z, graphic, options), "boolean", "Sends an effect from a mobile or an item to a place on its map.",
				func(c script.Call) vm.Value {
					look, ok := h.lookArgs(c, 4)
					return vm.Bool(ok && h.Effects.MovingTo(h.Entity(c, 0), c.Point(1), look))
				}),
			script.Repeatable("lightning", script.Params(script.Serial, luakit.HueParam.Or(vm.Int(0))), "boolean", "Strikes a mobile or an item with a bolt that does no harm.",
				func(c script.Call) vm.Value {
					c.Charge(luakit.SayCost)
					return vm.Bool(luakit.IsWord(c.Int(1)) && h.Effects.Lightning(h.Entity(c, 0), uint16(c.Int(1))))
				}),
		},
	}
}

// lookArgs reads the two arguments from i on: graphic and options.
func (h *host) lookArgs(c script.Call, i int) (look report.Look, ok bool) {
	c.Charge(luakit.SayCost)
	look = effect.Of(uint16(c.Int(i)))
	if options, given := c.Value(i + 1).AsTable(); given {
		for key, value := range options.All() {
			switch name, _ := key.AsString(); {
			case !slices.Contains(lookOptions, name):
				h.UnknownKey(c.Origin(), "an effect", key, lookOptions)
				return look, false
			case !setLook(&look, name, value):
				h.Mistake(c, "an effect's %s cannot be %s", name, script.Briefly(value))
				return look, false
			}
		}
	}
	return look, luakit.IsWord(c.Int(i))
}

var lookOptions = []string{
	"speed", "duration", "render", "layer", "hue", "particle", "explode_particle", "explode_sound", "fixed_direction", "explodes",
}

func setLook(look *report.Look, option string, value vm.Value) (ok bool) {
	n, whole := value.AsInt()
	isByte, word := whole && luakit.Between(n, 0, math.MaxUint8), whole && luakit.IsWord(n)
	switch option {
	case "speed":
		look.Speed, ok = uint8(n), isByte
	case "duration":
		look.Duration, ok = uint8(n), isByte
	case "render":
		look.Render, ok = uint8(n), isByte
	case "layer":
		look.Layer, ok = uint8(n), isByte
	case "hue":
		look.Hue, ok = uint16(n), word
	case "particle":
		look.Particle, ok = uint16(n), word
	case "explode_particle":
		look.ExplodeParticle, ok = uint16(n), word
	case "explode_sound":
		look.ExplodeSound, ok = uint16(n), word
	case "fixed_direction":
		look.FixedDirection, ok = value.AsBool()
	case "explodes":
		look.Explodes, ok = value.AsBool()
	}
	return ok
}
