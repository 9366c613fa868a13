package talk

import (
	"strings"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

// emoteHue is the yellow that clients give an emote.
const emoteHue = 0x35

func (h *host) mobileModule() script.Module {
	return script.Module{Name: "mobile", Functions: []script.Function{
		script.Repeatable("say", script.Params(script.Serial, script.Text("text")), "boolean",
			"Shows up to 128 characters over a player or an NPC, to the players within `rules.speech.range`. No script hears it. False for blank text.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.SayCost)
				return vm.Bool(h.Speech.Say(e, c.Text(1)))
			})),
		script.Repeatable("emote", script.Params(script.Player, script.Text("text")), "boolean", "Has a player emote, as if typed. False for blank text.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.CommandCost)
				if !h.Store.Player.Has(e) || strings.TrimSpace(c.Text(1)) == "" {
					return script.No
				}
				h.Speech.Utter(e, speech.Utterance{Text: c.Text(1), Tone: report.Emote, Hue: emoteHue})
				return script.Yes
			})),
	}}
}
