package staff

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/suggest"
	"moonstone/systems/command"
)

// players lists those in the world whom the caller may know of, by serial.
func (t *Tools) players(call *command.Call) []ecs.Entity {
	players := slices.DeleteFunc(t.Store.World.Query(t.Store.Player, t.Store.Position).Entities(), func(e ecs.Entity) bool {
		return !call.Player.IsZero() && !t.Kinds.Shows(call.Player, e)
	})
	slices.SortFunc(players, func(a, b ecs.Entity) int { return cmp.Compare(t.Store.SerialOf(a), t.Store.SerialOf(b)) })
	return players
}

// player finds one of them by name or, since names need not differ, by serial.
func (t *Tools) player(call *command.Call, name string) (ecs.Entity, error) {
	var found []ecs.Entity
	var names []string
	serial, err := strconv.ParseUint(name, 0, 31)
	for _, e := range t.players(call) {
		if err == nil && t.Store.SerialOf(e) == components.Serial(serial) {
			return e, nil
		}
		if names = append(names, t.Kinds.Name(e)); strings.EqualFold(t.Kinds.Name(e), name) {
			found = append(found, e)
		}
	}
	switch len(found) {
	case 0:
		return ecs.Entity{}, fmt.Errorf("no player called %.40q is in the world%s", name, suggest.Hint(name, names))
	case 1:
		return found[0], nil
	}
	return ecs.Entity{}, fmt.Errorf("%d players have that name, such as %s and %s; give a serial", len(found), t.label(found[0]), t.label(found[1]))
}

func (t *Tools) where(call *command.Call) error {
	switch {
	case len(call.Args) == 0 && call.Player.IsZero():
		return fmt.Errorf("the console is nowhere, so name a player: %w", command.ErrUsage)
	case len(call.Args) == 0:
		call.Reply("You are at %s.", describe(t.placeOf(call.Player)))
		return nil
	case call.Role < components.GameMaster:
		return errors.New("only staff may ask where another player is")
	}
	e, err := t.player(call, strings.Join(call.Args, " "))
	if err == nil {
		call.Reply("%s is at %s.", t.label(e), describe(t.placeOf(e)))
	}
	return err
}

func (t *Tools) who(call *command.Call) error {
	if len(call.Args) > 0 {
		return command.ErrUsage
	}
	players := t.players(call)
	call.Reply("Players in the world: %d.", len(players))
	list(call, players, func(e ecs.Entity) string {
		return fmt.Sprintf("%s, %s, at %s", t.label(e), t.Store.Mobile.Get(e).Role, describe(t.placeOf(e)))
	})
	return nil
}

func (t *Tools) broadcast(call *command.Call) error {
	text := call.Text
	if len(call.Args) == 1 {
		text = call.Args[0] // without its quotes
	}
	if !t.Speech.Broadcast(text) {
		return command.ErrUsage
	}
	if call.Player.IsZero() {
		call.Reply("Players told: %d.", len(t.players(call)))
	}
	return nil
}

func (t *Tools) travel(call *command.Call) (err error) {
	traveller, args := call.Player, call.Args
	if traveller.IsZero() {
		if len(args) < 2 {
			return fmt.Errorf("name the player who goes, and then the place: %w", command.ErrUsage)
		}
		if traveller, err = t.player(call, args[0]); err != nil {
			return err
		}
		args = args[1:]
	}
	to, err := t.place(call, args, t.placeOf(traveller))
	if err != nil {
		return err
	}
	t.Movement.Teleport(traveller, to)
	call.Reply("%s is now at %s.", t.Kinds.Name(traveller), describe(to))
	return nil
}
