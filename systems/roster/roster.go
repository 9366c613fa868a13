// Package roster keeps each account's characters, and brings them into and out of the world.
package roster

import (
	"errors"
	"slices"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/systems/factory"
	"moonstone/systems/hook"
	"moonstone/systems/space"
)

// Slots is how many characters an account may have.
const Slots = 7

// Characters is an account's list. A free slot holds the zero Entity.
type Characters [Slots]ecs.Entity

// Why a request is refused.
var (
	errNoCharacter = errors.New("there is no character in that slot")
	ErrInWorld     = errors.New("the character is in the world")
	ErrFull        = errors.New("the account has no free slot")
)

// Start is how new characters begin.
type Start struct {
	Place geo.Place
	Items []string // template ids
	// Towns is what a new player may choose instead of Place.
	Towns []Town
}

// Departure is a character whose client has gone.
type Departure struct {
	Character ecs.Entity
	// Leave takes it out of the world.
	Leave func()
}

// Roster manages characters.
type Roster struct {
	// Rules is the default ones until it is set.
	Rules *settings.Rules

	// OnEnter and OnLeave follow each character's coming into and going out of the world.
	OnEnter, OnLeave event.Signal[ecs.Entity]
	// BeforeAbandon keeps the character in the world by an answer of true. Whoever gave that answer
	// calls Leave in the end, unless the character is entered again first.
	BeforeAbandon event.Question[Departure, bool]

	store    *components.Store
	space    *space.Space
	factory  *factory.Factory
	scripts  hook.Scripts
	start    Start
	accounts map[uint64]Characters
}

// New makes a roster with no characters.
func New(store *components.Store, space *space.Space, factory *factory.Factory, scripts hook.Scripts, start Start) *Roster {
	return &Roster{Rules: settings.DefaultRules(), store: store, space: space, factory: factory, scripts: scripts, start: start, accounts: map[uint64]Characters{}}
}

// Restore lists the characters of a world that was loaded. One whose slot was taken while it was
// out of play gets the first that is free.
func (r *Roster) Restore() {
	var displaced []ecs.Entity
	seat := func(e ecs.Entity, account uint64, slot int) bool {
		characters := r.accounts[account]
		if slot < 0 || slot >= Slots || !characters[slot].IsZero() {
			return false
		}
		characters[slot] = e
		r.accounts[account], r.store.Player.Edit(e).Slot = characters, uint8(slot)
		return true
	}
	for _, e := range r.store.World.Query(r.store.Player).Entities() {
		if player := r.store.Player.Get(e); !seat(e, player.AccountID, int(player.Slot)) {
			displaced = append(displaced, e)
		}
	}
	for _, e := range displaced {
		account := r.store.Player.Get(e).AccountID
		characters := r.accounts[account]
		seat(e, account, slices.Index(characters[:], ecs.Entity{}))
	}
}

// SetStart changes how new characters begin.
func (r *Roster) SetStart(start Start) { r.start = start }

// StartPlace is where new characters enter the world.
func (r *Roster) StartPlace() geo.Place { return r.start.Place }

// Of lists an account's characters.
func (r *Roster) Of(account uint64) Characters { return r.accounts[account] }

// InSlot is one of an account's characters.
func (r *Roster) InSlot(account uint64, slot int) (ecs.Entity, error) {
	if slot < 0 || slot >= Slots || r.accounts[account][slot].IsZero() {
		return ecs.Entity{}, errNoCharacter
	}
	return r.accounts[account][slot], nil
}

// Create makes a character in the account's first free slot. A wish that the rules do not allow is
// brought within them, since a client cannot be asked again.
func (r *Roster) Create(account uint64, wish factory.Character) (ecs.Entity, error) {
	return r.createAt(r.start.Place, account, wish)
}

func (r *Roster) createAt(start geo.Place, account uint64, wish factory.Character) (ecs.Entity, error) {
	characters := r.accounts[account]
	for slot, taken := range characters {
		if !taken.IsZero() {
			continue
		}
		player := components.Player{AccountID: account, Slot: uint8(slot), LeftAt: components.PositionAt(start, geo.South)}
		e := r.factory.Character(withinRules(wish, &r.Rules.Characters), player, r.start.Items)
		characters[slot] = e
		r.accounts[account] = characters
		fields := whereabouts(player.AccountID, start)
		fields["race"], fields["gender"] = int(wish.Race), int(wish.Gender)
		r.scripts.Emit(e, hook.CharacterCreated, fields)
		return e, nil
	}
	return ecs.Entity{}, ErrFull
}

// Delete ends a character, with all that it owns.
func (r *Roster) Delete(account uint64, slot int) error {
	e, err := r.InSlot(account, slot)
	if err != nil {
		return err
	}
	if r.store.Position.Has(e) {
		return ErrInWorld
	}
	r.scripts.Emit(e, hook.CharacterDeletionRequested, hook.Fields{"account_id": int(account)})
	r.factory.Delete(e)
	characters := r.accounts[account]
	characters[slot] = ecs.Entity{}
	r.accounts[account] = characters
	return nil
}
