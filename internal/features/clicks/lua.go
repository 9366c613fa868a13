package clicks

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
	"moonstone/systems/use"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Use *use.System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.exposeEvents()
	h.DeclareHooks(
		script.Hook{Name: hook.Use, Of: script.Items, Params: script.Params(script.Integer("user")), Source: h.useRange,
			Help: "A player double-clicks it. Give true to replace what would happen."},
		script.Hook{Name: hook.MoveOver, Of: script.Items, Params: script.Params(script.Player), Source: h.useRange,
			Help: "A player steps on the item."},
		script.Hook{Name: hook.NPCMoveOver, Of: script.Items, Params: script.Params(script.Integer("npc")),
			Help: "An NPC steps on the item."},
	)
}

// useRange is the range from which a player could have set off a hook of an item.
func (h *host) useRange(e ecs.Entity, args []any) hook.Source {
	source := hook.Source{Entity: e, Range: hook.RangeMax}
	if t := h.Kinds.Item(e); t != nil {
		source.Range = t.UseRange
	}
	if len(args) > 0 { // staff use things from farther off, and so does anyone what lies in a large chest
		serial, _ := args[0].(components.Serial)
		if from, at := h.Store.Position.Get(h.Store.Find(serial)), h.Store.Position.Get(h.Inventory.Holder(e)); from != nil && at != nil {
			source.Range = max(source.Range, min(from.Point().Distance(at.Point()), hook.RangeMax))
		}
	}
	return source
}
