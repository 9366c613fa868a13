package inventory

import (
	"iter"

	"moonstone/engine/ecs"
)

// Policy is the rules of one kind of container, such as a bank box or a corpse. Several may govern one
// container, and then each can refuse. Only Governs is required.
//
// Workers call Governs and Refuses, so those two must change nothing.
type Policy struct {
	// Governs reports whether an item is such a container. It is asked about many, and must be quick.
	Governs func(container ecs.Entity) bool
	// Refuses judges a player's access to the container, or to anything in it at any depth.
	Refuses func(Access) Refusal
	// Notice follows a player's Take or Put, at any depth. The item of a Put is gone if it joined a stack.
	Notice func(Access)
	// Limits stand in for those of the container's template, for scripts and the shard as for players.
	Limits func(container ecs.Entity) Limits
	// Sealed keeps the contents from serving whoever carries them: as money, ammunition, keys or goods.
	Sealed bool
	// Shared lets other players at such a container that a mobile wears, as far as Refuses does.
	Shared bool
	// Steady promises that a window on the container need be judged again only when its carrier's
	// belongings change, and not at every tick.
	Steady bool
}

// Access is something that a player does with a container. Item is what is taken or put.
type Access struct {
	Act                     Act
	Player, Container, Item ecs.Entity
}

// Act is a kind of access. Each needs those before it, except that Put needs no Take.
type Act uint8

// The acts.
const (
	See  Act = iota // know of the container at all. A refusal is silent, as for a thing that is not there
	Open            // look inside, and use what is there
	Take
	Put
)

// Refusal is why a player may not do something: a text of the client's, or else one of our own. The
// zero value refuses nothing.
type Refusal struct {
	Cliloc uint32
	Text   string
}

// Refused reports whether it is one.
func (r Refusal) Refused() bool { return r != Refusal{} }

// NotYours is the refusal of what is someone else's.
var NotYours = Refusal{Text: "That is not yours."}

// Limits are the most that a container holds, at all depths. 0 is no limit of its own.
type Limits struct{ Items, Stones int }

// Govern adds a policy.
func (v *Inventory) Govern(policy Policy) { v.policies = append(v.policies, &policy) }

// Policies visits the policies that govern a container, in the order in which they were added.
func (v *Inventory) Policies(container ecs.Entity) iter.Seq[*Policy] {
	return func(yield func(*Policy) bool) {
		for _, policy := range v.policies {
			if policy.Governs(container) && !yield(policy) {
				return
			}
		}
	}
}

// Judge is the first refusal of an access by the policies of its one container.
func (v *Inventory) Judge(access Access) Refusal {
	for _, policy := range v.policies {
		if policy.Refuses != nil && policy.Governs(access.Container) {
			if refusal := policy.Refuses(access); refusal.Refused() {
				return refusal
			}
		}
	}
	return Refusal{}
}

// Notify tells the policies of a container, and of each around it, of what a player has done there.
func (v *Inventory) Notify(access Access) {
	for access.Container = range v.Outward(access.Container) {
		for policy := range v.Policies(access.Container) {
			if policy.Notice != nil {
				policy.Notice(access)
			}
		}
	}
}

// LockedAway reports whether an item lies in a container that is locked or Sealed, at any depth.
func (v *Inventory) LockedAway(item ecs.Entity) bool { return v.LockedWithin(item, ecs.Entity{}) }

// LockedWithin is LockedAway for the containers between an item and a given one around it.
func (v *Inventory) LockedWithin(item, container ecs.Entity) bool {
	for outer := range v.Outward(v.Parent(item)) {
		if outer == container {
			break
		}
		for policy := range v.Policies(outer) {
			if policy.Sealed {
				return true
			}
		}
	}
	return false
}

// LimitsOf gives the tightest limits of a container's policies, or else those of its template.
func (v *Inventory) LimitsOf(container ecs.Entity) (limits Limits) {
	governed := false
	for policy := range v.Policies(container) {
		if policy.Limits != nil {
			own := policy.Limits(container)
			limits, governed = Limits{tighter(limits.Items, own.Items), tighter(limits.Stones, own.Stones)}, true
		}
	}
	if t := v.kinds.Item(container); t != nil && !governed {
		limits = Limits{t.MaxItems, t.MaxWeight}
	}
	limits.Items = tighter(limits.Items, ItemsMax)
	return limits
}

func tighter(a, b int) int {
	if a <= 0 || b <= 0 {
		return max(a, b)
	}
	return min(a, b)
}
