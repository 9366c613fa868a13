// Package menu builds context menus and the old menus of pictures and questions, and checks the
// choices. A context menu is shown as a UO client's own list, as a gump or as the browser's target
// menu, and a choice from any of them passes the same checks.
package menu

import (
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
	"moonstone/systems/hook"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/report"
	"moonstone/systems/target"
)

const (
	// EntriesMax is how many entries a UO client's list holds, and how many may come before the actions.
	EntriesMax = 20
	// watchEvery is how often the target of a menu that the shard can close is looked at again.
	watchEvery = 200 * time.Millisecond
	// driftMax is how many tiles a target may move and still be under the browser's pointer.
	driftMax = 1
)

// The client's texts for the server's own entries.
const openPaperdoll, openBackpack = 3006123, 3006145

// Entry is a line of a context menu. It has a Cliloc, a Label or both.
type Entry struct {
	Cliloc                          uint32
	Label, Description, Group, Icon string
	Danger                          bool
	// Range is from how many tiles it can be chosen.
	Range    int
	Disabled bool
	// Allowed, if set, is the last check of a choice. It may run a script.
	Allowed func() bool
	// Action, if set, describes the entry to the scripts that hear of its choice.
	Action func() hook.Fields
	// Choose is called for a choice that has passed every check. No script is running.
	Choose func()

	forGhosts bool
}

// Provider gives the entries that it has for a living player on a target. Those past room are dropped.
type Provider func(player, target ecs.Entity, room int) []Entry

// Scripts is the action registry of the scripts that are loaded, and their ear for events.
type Scripts interface {
	// MenuActions gives the registry's entries for a player who is alive or staff.
	MenuActions(Selection) []Entry
	// TargetingEnabled reports whether no script has claimed a player's targeting.
	TargetingEnabled(player ecs.Entity) bool
	// ReleaseTargeting drops every claim on a player.
	ReleaseTargeting(player ecs.Entity)
	Emit(e ecs.Entity, event hook.Event, fields hook.Fields)
}

// User does what a player's double click does.
type User interface {
	DoubleClick(player, e ecs.Entity)
	Paperdoll(player, e ecs.Entity)
}

// Config is what the system uses.
type Config struct {
	Desk      *dialog.Desk
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Outbox    *report.Outbox
	Inventory *inventory.Inventory
	Gumps     *gump.System
	Targets   *target.System
	User      User
	Scripts   Scripts
	// Providers' entries follow the server's, in order, and come before the registry's.
	Providers []Provider

	// Deprecated: listen to System.Rideable.
	IsMount func(npc ecs.Entity) bool
}

// Reason is why a menu closed, as scripts are told it.
type Reason string

// The reasons.
const (
	Selected          Reason = "selected"
	Cancelled         Reason = "cancelled" // dismissed, or replaced by another
	Pause             Reason = "pause"     // the browser lost the focus
	InputReleased     Reason = "input_released"
	TargetChanged     Reason = "target_changed"
	ActionUnavailable Reason = "action_unavailable"
	ProviderClosed    Reason = "provider_closed"
	ProviderDisabled  Reason = "provider_disabled"
	ResourceStopped   Reason = "resource_stopped" // the scripts were unloaded
	Death             Reason = "death"
	Disconnect        Reason = "disconnect"
)

var reasonOf = map[dialog.Reason]Reason{
	dialog.ByPlayer: Cancelled, dialog.Replaced: Cancelled, dialog.ByServer: ResourceStopped,
	dialog.Disconnected: Disconnect, dialog.Forged: ActionUnavailable,
}

// menu is a player's one context menu, in whichever form it is shown.
type menu struct {
	Selection
	entries []Entry // Disabled is as shown
	ghost   bool
	// pinned closes it when its target moves away from where it was clicked.
	pinned bool
	// hide takes it off the desk and the screen.
	hide func(why Reason)
}

// System keeps the last context menu and the last old menu of each player.
type System struct {
	Config
	// Rideable asks whether an NPC is a mount.
	Rideable event.Question[ecs.Entity, bool]

	open    map[ecs.Entity]*menu
	watched tick.Timers[*menu]
}

// New makes the system.
func New(config Config) *System {
	s := &System{Config: config, open: map[ecs.Entity]*menu{}}
	s.forwardToCallbacks()
	return s
}

// gather discards the player's last menu, and makes one of the server's, the providers' and the
// registry's entries. It is nil if the target is not in view.
func (s *System) gather(sel Selection) *menu {
	s.Close(sel.Player, Cancelled)
	sel, inView := s.Look(sel)
	if !inView {
		return nil
	}
	m := &menu{ghost: s.Store.IsDead(sel.Player), entries: s.ownEntries(sel.Player, sel.Target)}
	for _, provide := range s.Providers {
		if inView && !m.ghost && sel.Serial != 0 {
			room := EntriesMax - len(m.entries)
			more := provide(sel.Player, sel.Target, room)
			m.entries = append(m.entries, more[:min(len(more), room)]...)
			sel, inView = s.Look(sel) // a script may have changed anything
		}
	}
	if staff := inView && s.Store.Mobile.Get(sel.Player).IsStaff(); staff || inView && !m.ghost {
		for _, entry := range s.Scripts.MenuActions(sel) {
			entry.forGhosts = staff // who keep their tools in death
			m.entries = append(m.entries, entry)
		}
	}
	if m.Selection, inView = s.Look(sel); !inView {
		return nil
	}
	for i, entry := range m.entries {
		m.entries[i].Disabled = entry.Disabled || m.Kind != Sky && m.Distance() > entry.Range
	}
	return m
}

func (s *System) ownEntries(player, target ecs.Entity) (entries []Entry) {
	if mobile := s.Store.Mobile.Get(target); mobile != nil && s.Kinds.BodyType(mobile.Body) == template.BodyHuman {
		entries = append(entries, Entry{
			Cliloc: openPaperdoll, Icon: "person", Range: dialog.RangeMax, forGhosts: true, Choose: func() { s.User.Paperdoll(player, target) },
		})
	}
	if backpack := s.Inventory.Worn(player, template.LayerBackpack); target == player && !s.Store.IsDead(player) && !backpack.IsZero() {
		entries = append(entries, Entry{Cliloc: openBackpack, Range: dialog.RangeMax, Choose: func() { s.User.DoubleClick(player, backpack) }})
	}
	return entries
}

func (s *System) begin(m *menu) {
	s.open[m.Player] = m
	s.Scripts.Emit(m.Player, hook.MenuOpened, nil)
}

// end closes a menu, unless it is closed already.
func (s *System) end(m *menu, why Reason) {
	if s.open[m.Player] == m {
		delete(s.open, m.Player)
		m.hide(why)
		s.Scripts.Emit(m.Player, hook.MenuClosed, hook.Fields{"reason": string(why)})
	}
}

// ending closes a menu whose dialog has ended without an answer.
func (s *System) ending(m *menu) dialog.Ending {
	return func(why dialog.Reason) { s.end(m, reasonOf[why]) }
}

// Close closes a player's menu, and reports whether there was one.
func (s *System) Close(player ecs.Entity, why Reason) bool {
	m := s.open[player]
	if m != nil {
		s.end(m, why)
	}
	return m != nil
}

// Leave forgets a player who is leaving the world.
func (s *System) Leave(player ecs.Entity) {
	s.Close(player, Disconnect)
	s.Scripts.ReleaseTargeting(player)
}

// Current is the selection of a player's open menu, if its target is still in view.
func (s *System) Current(player ecs.Entity) (Selection, bool) {
	if m := s.open[player]; m != nil {
		return s.Look(m.Selection)
	}
	return Selection{}, false
}

func (s *System) watch(m *menu) { s.watched.Add(s.Clock.After(watchEvery), m) }

// Tick closes the watched menus that have gone stale.
func (s *System) Tick() {
	for {
		m, due := s.watched.Pop(s.Clock.Now())
		if !due {
			return
		}
		if s.open[m.Player] != m {
			continue
		}
		switch now, inView := s.Look(m.Selection); {
		case !inView, m.pinned && !now.Place.Within(m.Place, driftMax):
			s.end(m, TargetChanged)
		case s.Store.IsDead(m.Player) && !m.ghost:
			s.end(m, Death)
		default:
			s.watch(m)
		}
	}
}

// carryOut checks the choice of an entry that was offered, closes the menu, and acts.
func (s *System) carryOut(m *menu, entry Entry) {
	why := s.check(m, entry)
	if why == Selected && entry.Allowed != nil {
		if why = ActionUnavailable; entry.Allowed() && s.open[m.Player] == m {
			why = s.check(m, entry) // the script may have changed anything
		} else {
			s.Desk.Refuse(dialog.NotOffered)
		}
	}
	if s.end(m, why); why != Selected {
		return
	}
	now, _ := s.Look(m.Selection)
	context := now.Context()
	if entry.Action != nil {
		context["action"] = entry.Action()
	}
	s.Scripts.Emit(m.Player, hook.MenuSelected, context)
	entry.Choose()
}

// check gives Selected if the player may still choose an entry, and otherwise counts a refusal.
func (s *System) check(m *menu, entry Entry) Reason {
	now, inView := s.Look(m.Selection)
	switch {
	case !s.Store.Playing(m.Player):
		return Disconnect
	case s.Store.IsDead(m.Player) && !entry.forGhosts:
		s.Desk.Refuse(dialog.Dead)
		return Death
	case m.Serial != 0:
		if !s.Desk.Reaches(m.Player, dialog.Source{Entity: m.Target, Range: entry.Range}) {
			return TargetChanged
		}
	case !inView, m.Kind == World && now.Distance() > entry.Range:
		s.Desk.Refuse(dialog.OutOfRange)
		return TargetChanged
	}
	return Selected
}

// offered reports whether a place in a list of entries can be chosen.
func offered(entries []Entry, index int) bool {
	return index >= 0 && index < len(entries) && !entries[index].Disabled
}
