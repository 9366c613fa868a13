// Package dialog is what menus, gumps, cursors and prompts have in common. A [Desk] remembers what
// each player has been offered, queues the players' replies, and lets a reply through only once and
// only while the player is still at the dialog's [Source].
package dialog

import (
	"cmp"
	"maps"
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/reach"
	"moonstone/systems/report"
)

// Reason is why a dialog ended without an answer.
type Reason uint8

// The reasons.
const (
	ByPlayer     Reason = iota // the player dismissed it
	Replaced                   // a newer one took its place
	ByServer                   // the shard closed it, or the player answered away from its source
	Disconnected               // the player left the world
	Forged                     // the reply named something that was not offered; no script hears of this
)

// String is the reason as scripts are told it.
func (r Reason) String() string {
	return [...]string{"player", "replaced", "server", "disconnect", "forged"}[r]
}

// Offer is an open dialog of some kind. It is either handed back by [Answer] or ended, once.
type Offer interface {
	// Show is the report that puts it on the screen, under the id that the reply must repeat.
	Show(id uint32) report.Report
	// Hide is the report that takes it off the screen, or nil if none is needed.
	Hide(why Reason) report.Report
	// Replaces reports whether an older dialog must make way for it.
	Replaces(older Offer) bool
	// End says that no answer will come. A script may be running.
	End(why Reason)
}

// Ending is half of an Offer, to embed: it ends by calling the function, if any, and hides nothing.
type Ending func(why Reason)

// Hide implements Offer.
func (Ending) Hide(Reason) report.Report { return nil }

// End implements Offer.
func (e Ending) End(why Reason) {
	if e != nil {
		e(why)
	}
}

type open struct {
	id     uint32
	offer  Offer
	tether tether
}

// Desk holds the open dialogs and the replies that wait to be checked.
type Desk struct {
	store     *components.Store
	kinds     *kind.Registry
	outbox    *report.Outbox
	inventory *inventory.Inventory
	reach     *reach.Rules

	open    map[ecs.Entity][]open // oldest first
	lastID  uint32
	queue   queue
	refused [Causes]uint64
}

// NewDesk makes a desk.
func NewDesk(store *components.Store, kinds *kind.Registry, outbox *report.Outbox, inventory *inventory.Inventory, reach *reach.Rules) *Desk {
	return &Desk{store: store, kinds: kinds, outbox: outbox, inventory: inventory, reach: reach, open: map[ecs.Entity][]open{}, queue: newQueue()}
}

// Open shows a dialog. For no player in the world it reports false, and calls nothing.
func (d *Desk) Open(player ecs.Entity, source Source, offer Offer) bool {
	if !d.store.Playing(player) {
		return false
	}
	older := d.withdraw(player, Replaced, offer.Replaces)
	d.lastID = max(1, d.lastID+1)
	d.open[player] = append(d.open[player], open{d.lastID, offer, d.tie(player, source)})
	d.outbox.To(player, offer.Show(d.lastID))
	endEach(older, Replaced)
	return true
}

// withdraw forgets and hides the dialogs that match. They are ended afterwards, when the desk is in
// order again, because ending one may open another.
func (d *Desk) withdraw(player ecs.Entity, why Reason, match func(Offer) bool) (gone []Offer) {
	d.remove(player, func(o open) bool {
		if !match(o.offer) {
			return false
		}
		if hide := o.offer.Hide(why); hide != nil {
			d.outbox.To(player, hide)
		}
		gone = append(gone, o.offer)
		return true
	})
	return gone
}

func (d *Desk) remove(player ecs.Entity, match func(open) bool) {
	if left := slices.DeleteFunc(d.open[player], match); len(left) > 0 {
		d.open[player] = left
	} else {
		delete(d.open, player)
	}
}

func endEach(offers []Offer, why Reason) {
	for _, offer := range offers {
		offer.End(why)
	}
}

// Close ends the player's dialogs that match, and reports whether there was one.
func (d *Desk) Close(player ecs.Entity, why Reason, match func(Offer) bool) bool {
	gone := d.withdraw(player, why, match)
	endEach(gone, why)
	return len(gone) > 0
}

// Is reports whether an offer is a T.
func Is[T Offer](offer Offer) bool {
	_, is := offer.(T)
	return is
}

// Leave ends the dialogs of a player who is leaving the world, and drops the replies that wait.
func (d *Desk) Leave(player ecs.Entity) {
	d.queue.forget(player)
	d.Close(player, Disconnected, Is[Offer])
}

// CloseAll ends every dialog of every player.
func (d *Desk) CloseAll() {
	bySerial := func(a, b ecs.Entity) int { return cmp.Compare(d.store.SerialOf(a), d.store.SerialOf(b)) }
	for _, player := range slices.SortedFunc(maps.Keys(d.open), bySerial) {
		d.Close(player, ByServer, Is[Offer])
	}
}

// Oldest is the oldest T that a player has open, with its id or else 0, and how many are open.
func Oldest[T Offer](d *Desk, player ecs.Entity) (id uint32, offer Offer, count int) {
	for _, o := range slices.Backward(d.open[player]) {
		if Is[T](o.offer) {
			id, offer, count = o.id, o.offer, count+1
		}
	}
	return id, offer, count
}

// Answer uses up the player's dialog of that id, and hands it back if the reply holds only what was
// offered and the player is still at the source. Otherwise the refusal is counted and the dialog ended,
// and a player who has lost the source is told so.
func Answer[T Offer](d *Desk, player ecs.Entity, id uint32, offered func(T) bool) (offer T, ok bool) {
	return AnswerOrCancel(d, player, id, false, offered)
}

// AnswerOrCancel is Answer for a reply that may only dismiss the dialog, which needs no word wherever it comes from.
func AnswerOrCancel[T Offer](d *Desk, player ecs.Entity, id uint32, cancels bool, offered func(T) bool) (offer T, ok bool) {
	i := slices.IndexFunc(d.open[player], func(o open) bool { return o.id == id && Is[T](o.offer) })
	if i < 0 {
		return offer, d.Refuse(Stale)
	}
	found := d.open[player][i]
	d.remove(player, func(o open) bool { return o.id == id })
	if offer = found.offer.(T); offered != nil && !offered(offer) {
		d.Refuse(NotOffered)
		offer.End(Forged)
		return offer, false
	}
	cause, broken := d.breach(player, found.tether)
	if broken {
		d.Refuse(cause)
		if !cancels {
			d.Explain(player, cause)
		}
		offer.End(ByServer)
	}
	return offer, !broken
}
