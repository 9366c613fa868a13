package npcs

import (
	"math"
	"strings"
	"unicode"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

var soundKinds = script.Names("kind of sound", template.SoundNames)

func (h *host) npcSpeech() []script.Function {
	args, affix := script.Text("args").Or(vm.String("")), script.Text("affix").Or(vm.String(""))
	return []script.Function{
		script.Repeatable("say", script.Params(script.Serial, script.Text("text")), "boolean", "Says up to 128 characters to the players within `rules.speech.range`. False for blank text.",
			h.OfNPC(script.No, func(c script.Call, npc ecs.Entity) vm.Value {
				c.Charge(luakit.SayCost)
				return vm.Bool(h.Speech.Say(npc, c.Text(1)))
			})),
		script.Repeatable("say_cliloc", script.Params(script.Serial, luakit.ClilocParam, args, affix), "boolean",
			"Says a text of the client's to the players within `rules.speech.range`. Tabs separate args; the ASCII affix follows the text.",
			h.OfNPC(script.No, func(c script.Call, npc ecs.Entity) vm.Value {
				cliloc, ok := clilocArgs(c, 1)
				if ok {
					h.Speech.SayCliloc(npc, cliloc)
				}
				return vm.Bool(ok)
			})),
		script.Repeatable("say_cliloc_to", script.Params(script.Serial, script.Player, luakit.ClilocParam, args, affix), "boolean", "As say_cliloc, for one player's eyes. False if the player has no client.",
			h.OfNPC(script.No, func(c script.Call, npc ecs.Entity) vm.Value {
				cliloc, ok := clilocArgs(c, 2)
				cliloc.Voice = h.Speech.VoiceOf(npc, report.Regular)
				return vm.Bool(ok && h.Outbox.To(h.Entity(c, 1), cliloc))
			})),
		script.Repeatable("play_sound", script.Params(script.Serial, script.Any("sound").Naming(soundKinds).From(0, math.MaxUint16)), "boolean",
			"Plays a sound id (0 to 65535), or one of its template's kinds of sound such as \"idle\", for the players within 15 tiles.",
			h.OfNPC(script.No, func(c script.Call, npc ecs.Entity) vm.Value {
				id, ok := c.Value(1).AsInt()
				if kind, named := c.Value(1).AsString(); named && h.Kinds.Mobile(npc) != nil {
					id, ok = h.Kinds.Mobile(npc).Sound(kind)
				}
				return vm.Bool(ok && h.PlaySound(c, h.PlaceOf(npc), id))
			})),
	}
}

// clilocArgs reads the three arguments from i on: number, args and affix.
func clilocArgs(c script.Call, i int) (report.Cliloc, bool) {
	c.Charge(luakit.SayCost)
	affix := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || r == 0 {
			return '?'
		}
		return r
	}, speech.Cut(c.Text(i+2)))
	return report.Cliloc{Number: uint32(c.Int(i)), Args: luakit.CutArgs(c.Text(i + 1)), Affix: affix}, luakit.IsCliloc(c.Int(i))
}
