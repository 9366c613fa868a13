package items

import (
	"moonstone/content/problem"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/bank"
	"moonstone/systems/carry"
	"moonstone/systems/door"
	"moonstone/systems/expiry"
	"moonstone/systems/factory"
	"moonstone/systems/hook"
	"moonstone/systems/reach"
	"moonstone/systems/report"
	"moonstone/systems/use"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Factory *factory.Factory
	Outbox  *report.Outbox
	Doors   *door.System
	Reach   *reach.Rules
	Carry   *carry.System
	Expiry  *expiry.System
	Use     *use.System
	Bank    *bank.System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.exposeEvents()
	h.Declare(h.itemModules()...)
	h.Declare(h.rarityModule())
	h.DeclareHooks(
		script.Hook{Name: hook.DragDrop, Of: script.NPCs, Params: script.Params(script.Integer("giver"), script.Integer("item")),
			Help: "A player drops an item on the NPC. Give true to accept it."},
	)
	h.DeclareHooks(
		script.Hook{Name: hook.Equip, Of: script.Items, Params: script.Params(script.Integer("wearer")),
			Help: "The item has been put on."},
		script.Hook{Name: hook.Unequip, Of: script.Items, Params: script.Params(script.Integer("wearer")),
			Help: "The item has been taken off."},
		script.Hook{Name: hook.Pickup, Of: script.Items, Params: script.Params(script.Integer("picker")),
			Help: "The item has been lifted."},
		script.Hook{Name: hook.Drop, Of: script.Items, Params: script.Params(script.Integer("dropper")),
			Help: "The item has been dropped."},
		script.Hook{Name: hook.CanPickUp, Of: script.Items, Params: script.Params(script.Integer("picker")),
			Help: "Give false to keep the item from being lifted."},
		script.Hook{Name: hook.CanDrop, Of: script.Items, Params: script.Params(script.Integer("dropper")),
			Help: "Give false to keep the item from being dropped."},
		script.Hook{Name: hook.CanEquip, Of: script.Items, Params: script.Params(script.Integer("wearer")),
			Help: "Give false to keep the item from being put on."},
		script.Hook{Name: hook.CanInsert, Of: script.Items, Params: script.Params(script.Integer("mobile"), script.Integer("item")),
			Help: "Give false to keep an item out of the container."},
		script.Hook{Name: hook.Timer, Params: script.Params(script.Text("name")),
			Help: "A timer of item.start_timer or mobile.start_timer has run out."},
		script.Hook{Name: hook.Create, Of: script.Items, Help: "Runs once, when the item is made."},
	)
	h.OnLoaded(func() problem.List {
		h.OnCommit(h.Expiry.Retry) // the timers whose scripts were broken
		return nil
	})
}
