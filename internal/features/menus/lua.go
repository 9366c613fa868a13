package menus

import (
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/action"
	"moonstone/systems/hook"
	"moonstone/systems/menu"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Menus *menu.System
	Loads *action.Loads

	registry *actions // nil until it is first needed
}

func declare(w *feature.World, scripts *script.Host) {
	h := script.Share(scripts, feature.Fill(w, host{}))
	h.Declare(h.menuModule(), h.oldMenuModule())
	h.DeclareHooks(
		script.Hook{Name: hook.ContextMenu, Params: script.Params(script.Player),
			Help: "Gives the entries that the script adds to its context menu."},
		script.Hook{Name: hook.ContextMenuSelect, Params: script.Params(script.Player, script.Text("id")),
			Help: "A player chooses one of those entries."},
	)
	h.DeclareEvents(
		script.Event{Name: hook.MenuOpened, Help: "A player opens a menu."},
		script.Event{Name: hook.MenuClosed, Fields: script.Params(script.Text("reason")),
			Help: "A player's menu closes."},
		script.Event{Name: hook.MenuSelected, Fields: script.Params(script.Text("kind"), script.Table("target")),
			Help: "A player chooses from a menu. It has the rest of an action's context too."},
	)
	h.DeclareUses(script.Uses{Functions: []string{"on_select", "can_interact"}})
}

// Scripts is the menu.Scripts of whichever load is running.
type Scripts struct{ *script.Host }

func (s Scripts) load() *host { return script.Shared[host](s.Host) }

// MenuEntries is the menu.Provider of the entries that the target's script adds.
func (s Scripts) MenuEntries(player, target ecs.Entity, room int) []menu.Entry {
	return s.load().menuEntries(player, target, room)
}

// MenuActions implements menu.Scripts.
func (s Scripts) MenuActions(selection menu.Selection) []menu.Entry {
	return s.load().menuActions(selection)
}

// TargetingEnabled implements menu.Scripts.
func (s Scripts) TargetingEnabled(player ecs.Entity) bool { return !s.load().actions().Claimed(player) }

// ReleaseTargeting implements menu.Scripts.
func (s Scripts) ReleaseTargeting(player ecs.Entity) { s.load().actions().Forget(player) }
