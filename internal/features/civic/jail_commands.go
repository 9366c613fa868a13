package civic

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"moonstone/components"
	"moonstone/content/extras"
	"moonstone/engine/ecs"
	"moonstone/systems/command"
	"moonstone/systems/speech"
)

func (j *jail) commands() []command.Command {
	return []command.Command{
		{Name: "jail", Role: components.GameMaster, Usage: "[<character> <days> [reason]]", Help: "Jails a character, online or not, or lists the prisoners.", Run: j.runJail},
		{Name: "unjail", Role: components.GameMaster, Usage: "<character>", Help: "Releases a prisoner, with no fine.", Run: j.runUnjail},
	}
}

// characterNamed takes a serial too, since names need not be unique.
func (j *jail) characterNamed(name string) (ecs.Entity, error) {
	serial, _ := strconv.ParseUint(name, 0, 32)
	var found ecs.Entity
	var serials []string
	for _, e := range j.Store.World.Query(j.Store.Player).Entities() {
		if own := j.Store.SerialOf(e); uint64(own) == serial || strings.EqualFold(j.Kinds.Name(e), name) {
			found, serials = e, append(serials, fmt.Sprintf("%#x", uint32(own)))
		}
	}
	switch {
	case len(serials) == 0:
		return found, fmt.Errorf("there is no character %.40q", name)
	case len(serials) > 1:
		return found, fmt.Errorf("%d characters have that name; give a serial: %.200s", len(serials), strings.Join(serials, ", "))
	}
	return found, nil
}

func (j *jail) runJail(call *command.Call) error {
	inmates := j.inmates()
	switch {
	case len(j.plan.Cells) == 0:
		return errors.New("this shard has no jail: data/jail.toml has no cells")
	case len(call.Args) == 0:
		j.list(call, inmates)
		return nil
	case len(call.Args) == 1:
		return command.ErrUsage
	}
	days, err := strconv.Atoi(call.Args[1])
	if err != nil {
		return command.ErrUsage
	}
	e, err := j.characterNamed(call.Args[0])
	if err != nil {
		return err
	}
	i := slices.IndexFunc(j.plan.Cells, func(c extras.Cell) bool { return inmates[c.Number].IsZero() || inmates[c.Number] == e })
	if i < 0 {
		return errors.New("every cell is taken")
	}
	by, cell := "the console", j.plan.Cells[i].Number
	if !call.Player.IsZero() {
		by = j.Kinds.Name(call.Player)
	}
	switch j.send(e, cell, days, by, speech.Cut(strings.Join(call.Args[2:], " "))) {
	case badDays:
		return fmt.Errorf("a sentence is from 1 to %d days", j.plan.DaysMax)
	case refused:
		return errors.New("staff cannot be jailed")
	case mapNotLoaded:
		return fmt.Errorf("cell %d is not on this world's maps", cell)
	default:
		call.Reply("%s is in cell %d for %s.", j.Kinds.Name(e), cell, inWords(j.secondsLeft(e)))
		return nil
	}
}

func (j *jail) list(call *command.Call, inmates map[int]ecs.Entity) {
	call.Reply("Cells taken: %d of %d.", len(inmates), len(j.plan.Cells))
	for _, cell := range j.plan.Cells {
		if e, taken := inmates[cell.Number]; taken {
			s := j.sentences.Get(e)
			call.Reply("Cell %d: %s, by %s, %s left. %s", cell.Number, j.Kinds.Name(e), s.By, inWords(j.secondsLeft(e)), s.Reason)
		}
	}
}

func (j *jail) runUnjail(call *command.Call) error {
	if len(call.Args) == 0 {
		return command.ErrUsage
	}
	e, err := j.characterNamed(strings.Join(call.Args, " "))
	if err != nil {
		return err
	}
	if !j.release(e) {
		return fmt.Errorf("%s is not in jail", j.Kinds.Name(e))
	}
	call.Reply("%s is released.", j.Kinds.Name(e))
	return nil
}
