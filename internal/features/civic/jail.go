package civic

import (
	"fmt"
	"strconv"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/extras"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/store/record"
	"moonstone/engine/tick"
	"moonstone/internal/features/magic"
	"moonstone/internal/features/papers"
	"moonstone/systems/bank"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/roster"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

const (
	secondsADay = 24 * 60 * 60
	// releaseNote is the book that a prisoner is given at the end, if the shard has it.
	releaseNote = "jail_release"
)

// sentence is on a prisoner. EndsAt is in Unix seconds.
type sentence struct {
	Cell, Days int
	EndsAt     int64
	By, Reason string
	ArrestedAt components.Position
}

func declareSentences(store *components.Store) *ecs.Map[sentence] {
	return components.Declare(store, components.Declaration[sentence]{Name: "jail_sentence", Version: 1, Fields: func(f *record.Fields, v *sentence) {
		record.Int(f, "cell", &v.Cell)
		record.Int(f, "days", &v.Days)
		record.Int(f, "ends_at", &v.EndsAt)
		record.Text(f, "by", &v.By)
		record.Text(f, "reason", &v.Reason)
		record.Group(f, "arrested_at", &v.ArrestedAt, components.PositionFields)
	}})
}

type result uint8

const (
	jailed result = iota
	disabled
	noSuchCell
	cellOccupied
	badDays
	notInWorld
	refused
	mapNotLoaded
	pending
)

var resultNames = []string{"Ok", "Disabled", "NoSuchCell", "CellOccupied", "BadDays", "NotInWorld", "Refused", "MapNotLoaded", "Pending"}

type jail struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Space     *space.Space
	Movement  *movement.System
	Speech    *speech.System
	Roster    *roster.Roster
	Bank      *bank.System
	Inventory *inventory.Inventory
	Magic     *magic.System
	Papers    *papers.System

	log       zerolog.Logger
	plan      extras.Jail
	sentences *ecs.Map[sentence]
	prisoners *ecs.Query
}

// secondsLeft is 0 for anyone who is not serving.
func (j *jail) secondsLeft(e ecs.Entity) int {
	if s := j.sentences.Get(e); s != nil {
		return int(max(0, s.EndsAt-j.Clock.Time().Unix()))
	}
	return 0
}

// inmates is by cell. One whose time ran out while offline takes up none.
func (j *jail) inmates() map[int]ecs.Entity {
	byCell := map[int]ecs.Entity{}
	for _, e := range j.prisoners.Entities() {
		if j.secondsLeft(e) > 0 {
			byCell[j.sentences.Get(e).Cell] = e
		}
	}
	return byCell
}

// send jails a character, or replaces its sentence.
func (j *jail) send(e ecs.Entity, number, days int, by, reason string) result {
	cell, exists := j.plan.Cell(number)
	switch inmate := j.inmates()[number]; {
	case len(j.plan.Cells) == 0:
		return disabled
	case !exists:
		return noSuchCell
	case days < 1 || days > j.plan.DaysMax:
		return badDays
	case !j.Store.Mobile.Has(e):
		return notInWorld
	case !j.Store.Player.Has(e) || j.Store.Mobile.Get(e).IsStaff():
		return refused
	case !inmate.IsZero() && inmate != e:
		return cellOccupied
	case !j.Space.Contains(cell.Place):
		return mapNotLoaded
	}
	from := j.Store.Player.Get(e).LeftAt
	if earlier := j.sentences.Get(e); earlier != nil {
		from = earlier.ArrestedAt
	} else if at := j.Store.Position.Get(e); at != nil {
		from = *at
	}
	j.sentences.Set(e, sentence{number, days, j.Clock.Time().Unix() + int64(days)*secondsADay, by, reason, from})
	j.log.Info().Str("character", j.Kinds.Name(e)).Int("cell", number).Int("days", days).Str("by", by).Str("reason", reason).Msg("jailed")
	if j.move(e, j.floorOf(cell)); !j.Store.Playing(e) {
		return pending
	}
	j.Magic.Cancel(e)
	j.remind(e)
	return jailed
}

func (j *jail) floorOf(cell extras.Cell) geo.Place {
	at := cell.Place
	if j.plan.OnLand && j.Space.Contains(at) {
		at.Z = j.Space.Facet(at.Facet).Grid.GroundZ(at.X, at.Y)
	}
	return at
}

// move works on a character who is offline too.
func (j *jail) move(e ecs.Entity, to geo.Place) {
	if j.Store.Playing(e) {
		j.Movement.Teleport(e, to)
	} else {
		j.Store.Player.Edit(e).LeftAt = components.PositionAt(to, geo.South)
	}
}

func (j *jail) remind(e ecs.Entity) {
	if left := j.secondsLeft(e); left > 0 {
		text := fmt.Sprintf("You are in jail for another %s.", inWords(left))
		if reason := j.sentences.Get(e).Reason; reason != "" {
			text += " The reason: " + reason
		}
		j.Speech.Tell(e, text)
	}
}

// release takes a prisoner back to the place of arrest.
func (j *jail) release(e ecs.Entity) bool {
	s := j.sentences.Get(e)
	if s == nil {
		return false
	}
	to := j.Roster.StartPlace()
	if j.Space.Contains(s.ArrestedAt.Place()) {
		to = s.ArrestedAt.Place()
	} else if len(j.plan.Cells) > 0 && j.Space.Contains(j.plan.Release) {
		to = j.plan.Release
	}
	j.sentences.Remove(e)
	j.move(e, to)
	j.Speech.Tell(e, "You are released from jail.")
	j.log.Info().Str("character", j.Kinds.Name(e)).Msg("released from jail")
	return true
}

// guard ends the sentences that are served, and brings back those who stray.
func (j *jail) guard() {
	if j.prisoners.Count() == 0 {
		return
	}
	for _, e := range j.prisoners.Entities() {
		if !j.Store.Playing(e) || !j.sentences.Has(e) {
			continue
		}
		served := *j.sentences.Get(e)
		switch cell, exists := j.plan.Cell(served.Cell); {
		case j.secondsLeft(e) == 0:
			j.release(e)
			j.Papers.GiveIfWritten(e, releaseNote, map[string]string{"days": strconv.Itoa(served.Days), "fine": strconv.Itoa(j.fine(e))})
		case exists && j.plan.Range > 0 && j.holds(e) && !j.Store.Position.Get(e).Place().Within(cell.Place, j.plan.Range):
			if j.Movement.Teleport(e, j.floorOf(cell)) {
				j.Speech.Tell(e, "The jailer puts you back in your cell.")
			}
		}
	}
}

// fine takes the fine from the backpack and the bank, or what of it they have, and gives what it took.
func (j *jail) fine(e ecs.Entity) int {
	banked, _ := j.Bank.Balance(e)
	for _, gold := range []int{j.plan.Fine, min(j.plan.Fine, banked+j.Inventory.Gold(e)), min(j.plan.Fine, banked)} {
		if gold > 0 && j.Bank.Charge(e, gold) == bank.Ok {
			j.Speech.Tell(e, fmt.Sprintf("You have paid a fine of %d gold.", gold))
			return gold
		}
	}
	return 0
}

func (j *jail) holds(e ecs.Entity) bool {
	return j.sentences.Has(e) && !j.Store.Mobile.Get(e).IsStaff()
}

func (j *jail) detains(e ecs.Entity) string {
	if j.holds(e) {
		return "You cannot travel while you are in jail."
	}
	return ""
}

func (j *jail) refuses(e ecs.Entity, what string) bool {
	held := j.holds(e)
	if held {
		j.Speech.Tell(e, "You cannot "+what+" while you are in jail.")
	}
	return held
}

// inWords gives a time in the largest unit of which it has two, rounded up.
func inWords(seconds int) string {
	for _, unit := range []struct {
		name   string
		length time.Duration
	}{{"days", 24 * time.Hour}, {"hours", time.Hour}, {"minutes", time.Minute}} {
		if length := int(unit.length.Seconds()); seconds >= 2*length {
			return fmt.Sprintf("%d %s", (seconds+length-1)/length, unit.name)
		}
	}
	if seconds == 1 {
		return "1 second"
	}
	return fmt.Sprintf("%d seconds", seconds)
}
