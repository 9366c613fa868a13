// Package carry moves items for players and for scripts: lifting, dropping, giving and wearing.
//
// An item is always in exactly one place, and a cursor is such a place. A player's move is checked,
// put to the scripts, and checked again, since a script may have changed anything. Whatever is
// still on the cursor after a drop goes back.
package carry

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/systems/expiry"
	"moonstone/systems/factory"
	"moonstone/systems/hook"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/reach"
	"moonstone/systems/report"
	"moonstone/systems/space"
	"moonstone/systems/speech"
	"moonstone/systems/window"
)

// Scripts runs the hooks of moves.
type Scripts interface {
	hook.Scripts
	// Reserve is Post in two steps, for an item that may end before its hook runs, as one that joins
	// a stack does. Nothing is posted unless post is called.
	Reserve(e ecs.Entity, name hook.Name, args ...any) (post func())
}

// Config is what the system works with.
type Config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Space     *space.Space
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Reach     *reach.Rules
	Windows   *window.System
	Expiry    *expiry.System
	Outbox    *report.Outbox
	Speech    *speech.System
	Scripts   Scripts
}

// System moves items.
type System struct {
	Config
	// OnLift tells of each item that a player has just put on the cursor.
	OnLift event.Signal[ecs.Entity]
	// TakesDrop offers each drop of an item on another within reach that is no container. An answer of true
	// stands in for what would happen, and whatever is left of the item goes back.
	TakesDrop event.Question[Drop, bool]
	// Receives offers each drop of an item on another mobile within reach. An answer is a container into which it is dropped instead.
	Receives event.Question[Drop, ecs.Entity]
	// RefusesLift asks why a player may not lift an item that is within reach and movable, and RefusesGround
	// why not put one down at a place. The player is told any answer.
	RefusesLift, RefusesGround event.Question[Handling, string]

	// Deprecated: listen to OnLift.
	Lifted func(item ecs.Entity)

	held *ecs.Query
	// While its hook runs, an item about to be lifted counts as held, and one offered to an NPC does not.
	lifting, offered ecs.Entity
	near             []spatial.Entry
}

// Drop is a player's drop of an item on another.
type Drop struct{ Player, Item, Onto ecs.Entity }

// Handling is a player's lifting an item, or putting it down At a place.
type Handling struct {
	Player, Item ecs.Entity
	At           geo.Place
}

// New makes the system.
func New(config Config) *System {
	s := &System{Config: config, held: config.Store.World.Query(config.Store.Held)}
	s.forwardToCallbacks()
	s.Factory.IsBusy.Listen(s.Busy)
	s.Factory.OnSplit.Listen(func(parts factory.Parts) { s.Expiry.CopyTimers(parts.Stack, parts.Rest) })
	return s
}

// Lift puts an item, or so many of a stack, on a player's cursor. The lifted part keeps the serial.
func (s *System) Lift(player, item ecs.Entity, amount int) {
	defer s.Windows.Resend(player, item)
	why, ok := s.mayLift(player, item)
	if ok {
		words := s.Outbox.Words(player)
		s.lifting = item
		refused := s.hookRefuses(item, hook.CanPickUp, player)
		s.lifting = ecs.Entity{}
		if why, ok = s.mayLift(player, item); refused {
			why, ok = report.Unexplained, false
			s.explain(player, words, "You cannot pick that up.")
		}
	}
	if !ok {
		// The refusal empties the client's hand, so the server's must be emptied too.
		s.putBack(player)
		s.Outbox.To(player, report.HandEmptied{Why: why})
		return
	}
	var origin components.Held
	if where := s.Store.Contained.Get(item); where != nil {
		origin.From = *where
	} else {
		origin.At = *s.Store.Position.Get(item)
	}
	if amount = max(amount, 1); amount < s.Inventory.Amount(item) && origin.From.Layer == 0 && s.Store.MaySplit(item) {
		origin.Rest = s.Store.SerialOf(s.Factory.SplitInPlace(item, amount))
	}
	taking := s.taking(player, item)
	s.Inventory.Hold(item, player, origin)
	s.Inventory.Notify(taking)
	s.OnLift.Emit(item)
	s.reserve(item, hook.Pickup, player)()
}

func (s *System) mayLift(player, item ecs.Entity) (why report.Refusal, ok bool) {
	switch {
	case !s.Inventory.InHand(player).IsZero():
		return report.AlreadyHolding, false
	case !s.Store.Item.Has(item), s.Reach.IsGhost(player):
		return report.Immovable, false
	}
	switch s.handles(player, item) {
	case reach.Denied:
		return report.NotYours, false
	case reach.TooFar:
		return report.TooFar, false
	case reach.OutOfSight:
		return report.OutOfSight, false
	}
	if !s.Kinds.Traits(item).Movable || s.isFixture(item) || s.Store.Door.Has(item) {
		return report.Immovable, false
	}
	if why := s.RefusesLift.Ask(Handling{Player: player, Item: item}); why != "" {
		s.Speech.Tell(player, why)
		return report.Unexplained, false
	}
	return report.Unexplained, s.mayTake(player, item)
}

func (s *System) taking(player, item ecs.Entity) inventory.Access {
	return inventory.Access{Act: inventory.Take, Player: player, Container: s.Inventory.Parent(item), Item: item}
}

// mayTake reports whether the containers around an item let a player take it, and if not tells the player why.
func (s *System) mayTake(player, item ecs.Entity) bool {
	access := s.taking(player, item)
	return !s.Store.Item.Has(access.Container) || s.Reach.Admits(access, s.Speech)
}

// handles says whether a player can lay hands on a mobile or an item.
func (s *System) handles(player, e ecs.Entity) reach.Verdict {
	if !s.Windows.Exposes(player, e) {
		return reach.Denied
	}
	return s.Reach.Check(player, e, reach.Arm)
}

func (s *System) hookRefuses(e ecs.Entity, name hook.Name, player ecs.Entity) bool {
	return s.Scripts.Ask(e, name, s.Store.SerialOf(player)) == hook.No
}

func (s *System) reserve(item ecs.Entity, name hook.Name, mobile ecs.Entity) (post func()) {
	return s.Scripts.Reserve(item, name, s.Store.SerialOf(mobile))
}

// reserveUnequip readies the on_unequip of an item that is worn, or was until it was lifted. That
// hook waits for the item to land elsewhere, so that one which goes back has never been off.
func (s *System) reserveUnequip(item ecs.Entity) (post func()) {
	where := s.Store.Contained.Get(item)
	if origin := s.Store.Held.Get(item); origin != nil {
		where = &origin.From
	}
	if where == nil || template.Layer(where.Layer) == template.LayerNone {
		return func() {}
	}
	return s.Scripts.Reserve(item, hook.Unequip, where.Parent)
}

// release ends a player's hold on an item by the given move. If that leaves it on the cursor, it goes back,
// and a player whom nothing has told why is told the words that the move gives.
func (s *System) release(player, item ecs.Entity, move func() (refusal string)) {
	s.Windows.Resend(player, item)
	if item.IsZero() || s.Inventory.InHand(player) != item {
		s.Return(player)
		return
	}
	words, amount := s.Outbox.Words(player), s.Inventory.Amount(item)
	if refusal := move(); s.Inventory.InHand(player) == item && s.Inventory.Amount(item) == amount {
		s.explain(player, words, refusal)
	}
	s.putBack(player)
}

// explain tells a player of a refusal, unless more words are on their way than there were before it.
func (s *System) explain(player ecs.Entity, wordsBefore int, refusal string) {
	if s.Outbox.Words(player) == wordsBefore {
		s.Speech.Tell(player, refusal)
	}
}

// holds reports whether a player is still in a state to put down an item.
func (s *System) holds(player, item ecs.Entity) bool {
	return s.Inventory.InHand(player) == item && !s.Reach.IsGhost(player)
}
