package api

import (
	"math"
	"strings"
	"unicode"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/lua/vm"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

// sayCost is what telling the players around costs, in instructions.
const sayCost = 50

func (h *Host) npcVoice() []function {
	args, affix := text("args").or(vm.String("")), text("affix").or(vm.String(""))
	return []function{
		{"say", params(serial, text("text")), "boolean", "Says up to 128 characters to the players within 15 tiles. False for blank text.",
			h.ofNPC(no, func(c *call, npc ecs.Entity) vm.Value {
				c.Charge(sayCost)
				return vm.Bool(h.Speech.Say(npc, c.text(1)))
			})},
		{"say_cliloc", params(serial, clilocParam, args, affix), "boolean",
			"Says a text of the client's to the players within 15 tiles. Tabs separate args; the ASCII affix follows the text.",
			h.ofNPC(no, func(c *call, npc ecs.Entity) vm.Value {
				cliloc, ok := clilocArgs(c, 1)
				if ok {
					h.Speech.SayCliloc(npc, cliloc)
				}
				return vm.Bool(ok)
			})},
		{"say_cliloc_to", params(serial, player, clilocParam, args, affix), "boolean", "As say_cliloc, for one player's eyes. False if the player has no client.",
			h.ofNPC(no, func(c *call, npc ecs.Entity) vm.Value {
				cliloc, ok := clilocArgs(c, 2)
				cliloc.Voice = h.Speech.VoiceOf(npc, report.Regular)
				return vm.Bool(ok && h.Outbox.To(h.entity(c, 1), cliloc))
			})},
		{"play_sound", params(serial, anything("sound").naming(soundKinds).from(0, math.MaxUint16)), "boolean",
			"Plays a sound id (0 to 65535), or one of its template's kinds of sound such as \"idle\", for the players within 15 tiles.",
			h.ofNPC(no, func(c *call, npc ecs.Entity) vm.Value {
				id, ok := c.args[1].AsInt()
				if kind, named := c.args[1].AsString(); named && h.Kinds.Mobile(npc) != nil {
					id, ok = h.Kinds.Mobile(npc).Sound(kind)
				}
				return vm.Bool(ok && h.playSound(c, h.placeOf(npc), id))
			})},
	}
}

// clilocArgsMax is the most bytes of arguments that a cliloc is given. The rest is cut.
const clilocArgsMax = 1024

func cutArgs(args string) string {
	return strings.ToValidUTF8(args[:min(len(args), clilocArgsMax)], "")
}

// clilocArgs reads the three arguments from i on: number, args and affix.
func clilocArgs(c *call, i int) (report.Cliloc, bool) {
	c.Charge(sayCost)
	affix := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || r == 0 {
			return '?'
		}
		return r
	}, speech.Cut(c.text(i+2)))
	return report.Cliloc{Number: uint32(c.int(i)), Args: cutArgs(c.text(i + 1)), Affix: affix}, isCliloc(c.int(i))
}

func (h *Host) playSound(c *call, place geo.Place, id int) bool {
	if !isWord(id) || !h.Space.Contains(place) {
		return false
	}
	c.Charge(sayCost)
	h.Speech.PlaySound(place, uint16(id))
	return true
}
