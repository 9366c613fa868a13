package api

import (
	"strings"

	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

// emoteHue is the yellow that clients give an emote.
const emoteHue = 0x35

func (h *Host) emoteModule() module {
	return module{name: "mobile", functions: []function{
		{"emote", params(player, text("text")), "boolean", "Has a player emote, as if typed. False for blank text.",
			h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value {
				c.Charge(commandCost)
				if !h.Store.Player.Has(e) || strings.TrimSpace(c.text(1)) == "" {
					return no
				}
				h.Speech.Utter(e, speech.Utterance{Text: c.text(1), Tone: report.Emote, Hue: emoteHue})
				return yes
			})},
	}}
}
