package action

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"moonstone/engine/ecs"
	"moonstone/systems/menu"
)

// The limits of a registry.
const (
	TotalMax    = 128
	PerOwnerMax = 32
	// VisibleMax is how many actions one menu shows.
	VisibleMax = 24
)

// errToken is a token that does not name one of the caller's actions.
var errToken = errors.New("the token is stale, or another script's")

// Loads makes a registry for each load of the scripts. No token of one is good in another, even
// after a restart.
type Loads struct {
	start time.Time
	count int
}

// NewLoads begins the loads of a shard that started at that time.
func NewLoads(start time.Time) *Loads { return &Loads{start: start} }

// Next makes an empty registry. dropped is told of each action that is removed or replaced.
func (l *Loads) Next(dropped func(*Action)) *Registry {
	l.count++
	return &Registry{load: fmt.Sprintf("%x.%d", l.start.UnixMilli(), l.count), dropped: dropped, claims: map[ecs.Entity][]string{}}
}

// Action is a registered definition.
type Action struct {
	Definition
	// Owner is the script's file.
	Owner, Token string
}

// Registry is the actions and the claims of one load of the scripts.
type Registry struct {
	load    string
	issued  int
	actions []*Action // oldest first; a replacement keeps the place
	dropped func(*Action)
	claims  map[ecs.Entity][]string // the owners that have disabled a player's targeting
}

// Register adds all of the checked definitions or none. One replaces its owner's action of the same id.
func (r *Registry) Register(owner string, batch []Definition) ([]*Action, error) {
	placeOf := func(id string) int {
		return slices.IndexFunc(r.actions, func(a *Action) bool { return a.Owner == owner && a.ID == id })
	}
	added := 0
	for i, d := range batch {
		if slices.ContainsFunc(batch[:i], func(earlier Definition) bool { return earlier.ID == d.ID }) {
			return nil, fmt.Errorf("the id %q is in the batch twice", d.ID)
		}
		if placeOf(d.ID) < 0 {
			added++
		}
	}
	switch {
	case len(r.Of(owner))+added > PerOwnerMax:
		return nil, fmt.Errorf("one script may have at most %d actions", PerOwnerMax)
	case len(r.actions)+added > TotalMax:
		return nil, fmt.Errorf("all scripts together may have at most %d actions", TotalMax)
	}
	made := make([]*Action, len(batch))
	for i, d := range batch {
		r.issued++
		made[i] = &Action{d, owner, fmt.Sprintf("%s.%d", r.load, r.issued)}
		if old := placeOf(d.ID); old >= 0 {
			r.dropped(r.actions[old])
			r.actions[old] = made[i]
		} else {
			r.actions = append(r.actions, made[i])
		}
	}
	return made, nil
}

// Get is the owner's action that has a token.
func (r *Registry) Get(owner, token string) (*Action, error) {
	if i := slices.IndexFunc(r.actions, func(a *Action) bool { return a.Token == token && a.Owner == owner }); i >= 0 {
		return r.actions[i], nil
	}
	return nil, errToken
}

// Of lists an owner's actions, oldest first.
func (r *Registry) Of(owner string) []*Action {
	return slices.DeleteFunc(slices.Clone(r.actions), func(a *Action) bool { return a.Owner != owner })
}

// Remove takes actions out.
func (r *Registry) Remove(gone []*Action) {
	r.actions = slices.DeleteFunc(r.actions, func(a *Action) bool { return slices.Contains(gone, a) })
	for _, a := range gone {
		r.dropped(a)
	}
}

// Offers reports whether an action is still registered, and is for a selection whose player has no claim on them.
func (r *Registry) Offers(a *Action, s menu.Selection) bool {
	return a.Matches(s) && !r.Claimed(s.Player) && slices.Contains(r.actions, a)
}

// Matching lists the actions that match a selection, by order, then group, then age.
func (r *Registry) Matching(s menu.Selection) []*Action {
	found := slices.DeleteFunc(slices.Clone(r.actions), func(a *Action) bool { return !a.Matches(s) })
	slices.SortStableFunc(found, func(a, b *Action) int { return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.Group, b.Group)) })
	return found
}

// Claim makes or releases an owner's claim that a player's targeting be disabled.
func (r *Registry) Claim(owner string, player ecs.Entity, claimed bool) {
	owners := slices.DeleteFunc(r.claims[player], func(o string) bool { return o == owner })
	if claimed {
		owners = append(owners, owner)
	}
	r.claims[player] = owners
}

// Claimed reports whether any owner has a claim on a player.
func (r *Registry) Claimed(player ecs.Entity) bool { return len(r.claims[player]) > 0 }

// Forget drops every claim on a player.
func (r *Registry) Forget(player ecs.Entity) { delete(r.claims, player) }
