package api

import (
	"math"
	"slices"

	"moonstone/lua/vm"
	"moonstone/systems/ambience"
	"moonstone/systems/effect"
	"moonstone/systems/report"
)

// AmbienceSystems is the systems behind effects, light, weather and music.
type AmbienceSystems struct {
	Effects  *effect.System
	Ambience *ambience.System
}

func (h *Host) effectModule() module {
	graphic, options := integer("graphic").from(0, math.MaxUint16), fieldsOf("options").or(vm.Nil)
	return module{
		name: "effect",
		help: "Shows animated graphics, such as those of EffectGraphicType, to the players in view. The options are speed and duration " +
			"(0 to 255, each 10 by default), hue, render (EffectRenderModeType), fixed_direction and explodes, and for the Enhanced Client " +
			"particle, explode_particle, explode_sound and layer (EffectLayerType). An unknown option or a bad value gives false, " +
			"and so does anything that is not in the world.",
		functions: []function{
			{"at", params(onMap, x, y, z, graphic, options), "boolean", "Plays an effect at a place.",
				func(c *call) vm.Value {
					look, ok := h.lookArgs(c, 4)
					return vm.Bool(ok && h.Effects.At(c.place(0), look))
				}},
			{"on", params(serial, graphic, options), "boolean", "Plays an effect that stays with a mobile or an item on the ground.",
				func(c *call) vm.Value {
					look, ok := h.lookArgs(c, 1)
					return vm.Bool(ok && h.Effects.On(h.entity(c, 0), look))
				}},
			{"moving", params(integer("from"), integer("to"), graphic, options), "boolean", "Sends an effect from one mobile or item to another on its map.",
				func(c *call) vm.Value {
					look, ok := h.lookArgs(c, 2)
					return vm.Bool(ok && h.Effects.Moving(h.entity(c, 0), h.entity(c, 1), look))
				}},
			{"lightning", params(serial, hueParam.or(vm.Int(0))), "boolean", "Strikes a mobile or an item with a bolt that does no harm.",
				func(c *call) vm.Value {
					c.Charge(sayCost)
					return vm.Bool(isWord(c.int(1)) && h.Effects.Lightning(h.entity(c, 0), uint16(c.int(1))))
				}},
		},
	}
}

// lookArgs reads the two arguments from i on: graphic and options.
func (h *Host) lookArgs(c *call, i int) (look report.Look, ok bool) {
	c.Charge(sayCost)
	look = effect.Of(uint16(c.int(i)))
	if options, given := c.args[i+1].AsTable(); given {
		for key, value := range options.All() {
			switch name, _ := key.AsString(); {
			case !slices.Contains(lookOptions, name):
				h.unknownKey(originOf(c), "an effect", key, lookOptions)
				return look, false
			case !setLook(&look, name, value):
				h.mistake(c, "an effect's %s cannot be %s", name, briefly(value))
				return look, false
			}
		}
	}
	return look, isWord(c.int(i))
}

var lookOptions = []string{
	"speed", "duration", "render", "layer", "hue", "particle", "explode_particle", "explode_sound", "fixed_direction", "explodes",
}

func setLook(look *report.Look, option string, value vm.Value) (ok bool) {
	n, whole := value.AsInt()
	isByte, word := whole && between(n, 0, math.MaxUint8), whole && isWord(n)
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
