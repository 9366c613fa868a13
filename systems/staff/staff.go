// Package staff is the shard's own commands: finding and moving people, making, removing and
// inspecting things, and tending spawn regions.
package staff

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/random"
	"moonstone/systems/command"
	"moonstone/systems/factory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/space"
	"moonstone/systems/spawn"
	"moonstone/systems/speech"
	"moonstone/systems/target"
)

// Tools is what the commands work with.
type Tools struct {
	Store    *components.Store
	Kinds    *kind.Registry
	Space    *space.Space
	Factory  *factory.Factory
	Movement *movement.System
	Speech   *speech.System
	Spawns   *spawn.System
	Targets  *target.System
	Log      zerolog.Logger
	// Dice rolls the hues and rarities of the items that are added.
	Dice random.Stream
	// EntitiesMax is the population past which nothing is added.
	EntitiesMax int
}

// Commands lists the commands, to be registered.
func (t *Tools) Commands() []command.Command {
	const gm = components.GameMaster
	return []command.Command{
		{Name: "where", Usage: "[player]", Help: "Tells where you are. Staff may name another player.", Run: t.where},
		{Name: "who", Role: gm, Help: "Lists the players in the world.", Run: t.who},
		{Name: "broadcast", Role: gm, Usage: "<text>", Help: "Tells every player.", Run: t.broadcast},
		{Name: "go", Role: gm, Usage: "<x> <y> [z] [map] | <map> | <player> | <name> [map]", Run: t.travel,
			Help: "Takes you to a place, a player, or a name that the command places lists. On the console, first name the player who goes."},
		{Name: "add", Role: gm, Usage: "[mobile|item] <template> [amount] [at <place>]", Run: t.add,
			Help: "Makes NPCs or items where you stand, or at a place such as go takes."},
		{Name: "remove", Role: gm, Usage: "[serial]", Run: t.aimed(t.Store.Find, t.remove),
			Help: "Deletes an NPC or an item, with all that it holds. Without a serial you get a cursor."},
		{Name: "inspect", Role: gm, Usage: "[serial]", Run: t.aimed(t.Store.Lookup, t.inspect),
			Help: "Shows the components of a mobile, an item or a record. Without a serial you get a cursor."},
		{Name: "spawns", Role: gm, Usage: "[list|fill|clear] [region|all|empty]", Run: t.spawns,
			Help: "Lists, fills or clears spawn regions: those near you, one by its id, all, or the empty ones."},
	}
}

// aimed makes a command that acts on what a serial names, or else on what the caller's cursor picks.
func (t *Tools) aimed(find func(components.Serial) ecs.Entity, act func(*command.Call, ecs.Entity) error) func(*command.Call) error {
	return func(call *command.Call) error {
		if len(call.Args) == 0 && !call.Player.IsZero() {
			call.Reply("Point at a mobile or an item.")
			t.Targets.Ask(call.Player, target.Cursor{ThroughWalls: true, OnPick: func(pick target.Pick) {
				if t.Store.Mobile.Get(call.Player).IsStaff() { // the role may have been taken away meanwhile
					call.Fail(act(call, pick.Entity))
				}
			}})
			return nil
		}
		if len(call.Args) != 1 {
			return command.ErrUsage
		}
		number, err := strconv.ParseUint(call.Args[0], 0, 32)
		serial := components.Serial(number)
		if err != nil || serial != 0 && !serial.IsValid() && !serial.IsRecord() {
			return fmt.Errorf("%.40q is not a serial, such as 12 or 0x4000000C: %w", call.Args[0], command.ErrUsage)
		}
		e := find(serial)
		if e.IsZero() {
			return fmt.Errorf("nothing has the serial %s", call.Args[0])
		}
		return act(call, e)
	}
}

func hex(serial components.Serial) string { return fmt.Sprintf("0x%08X", uint32(serial)) }

// label is a name with its serial.
func (t *Tools) label(e ecs.Entity) string {
	return fmt.Sprintf("%s (%s)", t.Kinds.Name(e), hex(t.Store.SerialOf(e)))
}

// The most lines of a list that are shown in the game and on the console. The rest are counted.
const gameLinesMax, consoleLinesMax = 100, 2000

func list[T any](call *command.Call, entries []T, line func(T) string) {
	shown := min(len(entries), gameLinesMax)
	if call.Player.IsZero() {
		shown = min(len(entries), consoleLinesMax)
	}
	for _, entry := range entries[:shown] {
		call.Reply("%s", line(entry))
	}
	if shown < len(entries) {
		call.Reply("And %d more.", len(entries)-shown)
	}
}

// choose is the id that a word names: itself, or else the first that differs only in letter case.
func choose(word string, ids []string) (chosen string, found bool) {
	for _, id := range ids {
		if id == word || !found && strings.EqualFold(id, word) {
			chosen, found = id, true
		}
	}
	return chosen, found
}

// keyword takes the first argument off if it is one of the words, in any letter case.
func keyword(args []string, words ...string) (word string, rest []string) {
	if len(args) > 0 {
		if word, found := choose(args[0], words); found {
			return word, args[1:]
		}
	}
	return "", args
}
