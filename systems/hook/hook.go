// Package hook is the boundary between the systems and the scripts: the names of the hooks and
// events, and the small interface through which systems call them.
package hook

import (
	"slices"
	"sync"

	"moonstone/engine/ecs"
)

// Name is a function that an entity's script may have.
type Name uint8

// The hooks. Each gets the serial of its entity, and then the arguments noted here.
const (
	Think             Name = iota // none
	Spawn                         // none
	Speech                        // speaker, text, keywords, type
	MobileInRange                 // other
	MobileKilled                  // killed, killer, victim
	Death                         // corpse, killer
	DragDrop                      // giver, item
	ContextMenu                   // player
	ContextMenuSelect             // player, id
	Behaviour                     // behaviour, event, other

	Use         // user
	MoveOver    // player
	NPCMoveOver // npc
	Equip       // wearer
	Unequip     // wearer
	Pickup      // picker
	Drop        // dropper
	CanPickUp   // picker
	CanDrop     // dropper
	CanEquip    // wearer
	CanInsert   // mobile, item
	Timer       // name
	Create      // none
	Darkness    // dark

	// Names is how many of these there are. Those of Named follow.
	Names
)

// NamesMax is how many hooks a program can have.
const NamesMax = 1 << 8

var naming sync.Mutex

var names = [NamesMax]string{
	"on_think", "on_spawn", "on_speech", "on_mobile_in_range", "on_mobile_killed", "on_death", "on_drag_drop",
	"on_context_menu", "on_context_menu_select", "on_behaviour",
	"on_use", "on_move_over", "on_npc_move_over", "on_equip", "on_unequip", "on_pickup", "on_drop",
	"can_pick_up", "can_drop", "can_equip", "can_insert", "on_timer", "on_create", "on_darkness",
}

// Named is the hook whose function has that name in Lua, such as on_harvest. A feature keeps it in a
// variable of its package, and describes it with script.Host.DeclareHooks.
func Named(function string) Name {
	naming.Lock()
	defer naming.Unlock()
	i := slices.IndexFunc(names[:], func(name string) bool { return name == function || name == "" })
	if i < 0 {
		panic("hook: there is no room for " + function)
	}
	if names[i] == "" {
		names[i] = function
	}
	return Name(i)
}

// PlayerInRange is MobileInRange for players alone.
var PlayerInRange = Named("on_player_in_range")

// String is the function's name in Lua.
func (n Name) String() string { return names[n] }

// Event is something that any script may subscribe to.
type Event string

// The events.
const (
	CharacterCreated           Event = "character_created"
	CharacterDeletionRequested Event = "character_deletion_requested"
	CharacterEnteredWorld      Event = "character_entered_world"
	CharacterLeftWorld         Event = "character_left_world"
	PlayerSay                  Event = "player_say"
	PlayerRegionChanged        Event = "player_region_changed"
	MenuOpened                 Event = "menu_opened"
	MenuClosed                 Event = "menu_closed"
	MenuSelected               Event = "menu_selected"
)

// Events lists those above.
var Events = []Event{
	CharacterCreated, CharacterDeletionRequested, CharacterEnteredWorld, CharacterLeftWorld,
	PlayerSay, PlayerRegionChanged,
	MenuOpened, MenuClosed, MenuSelected,
}

// RangeMax is the view range of a client, and so the farthest that a Source reaches by default.
const RangeMax = 18

// Source is the mobile or item that a call of a script, and any dialog that it opens, comes from. A reply
// counts only while the source exists, the player is within Range tiles of it and has neither lost sight
// of it, died nor changed facet. The zero Source asks for none of this.
type Source struct {
	Entity ecs.Entity
	Range  int
}

// Fields is a table for a script, by field name.
type Fields map[string]any

// Answer is how a hook that was asked came back.
type Answer uint8

// The answers.
const (
	Silent Answer = iota // there is no such hook, it failed, or it gave something other than a boolean
	Yes                  // true
	No                   // false
	Waits                // it called wait, and will go on later
)

// Scripts runs hooks. An argument is nil, a bool, an int, a float64, a string, a components.Serial,
// an []int or a Fields. A script that fails is logged, and the caller never hears of it.
type Scripts interface {
	// Has reports whether e's script had the hook when the tick began. Workers may ask.
	Has(e ecs.Entity, name Name) bool
	// Any reports whether any script had the hook when the tick began.
	Any(name Name) bool
	// Post queues a hook for the scripts' next turn, so that script calls never nest.
	Post(e ecs.Entity, name Name, args ...any)
	// Ask runs a hook at once. It is for a player's action, never for what a script has caused. The
	// script may change anything, so the caller must check afterwards whatever it relies on.
	Ask(e ecs.Entity, name Name, args ...any) Answer
	// Emit queues an event about e, whose serial and name join the fields.
	Emit(e ecs.Entity, event Event, fields Fields)
	// Think runs on_think for the NPCs in order until the scripts' share of the tick is spent,
	// and returns how many it got through.
	Think(npcs []ecs.Entity) int
}
