package shard

import (
	"moonstone/internal/systems/naming"
	"moonstone/systems/action"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
	"moonstone/systems/menu"
	"moonstone/systems/packetio"
	"moonstone/systems/prompt"
	"moonstone/systems/target"
)

func (s *Shard) wireDialogs() {
	s.LayoutFiles = s.config.Files
	s.Dialogs = dialog.NewDesk(s.Store, s.Kinds, s.Outbox, s.Inventory, s.Reach)
	s.Gumps = gump.New(s.Dialogs)
	s.Targets = target.New(s.Dialogs, s.Store, s.Kinds, s.Space, s.Senses, s.Speech)
	s.Prompts = prompt.New(s.Dialogs)
	s.Menus = menu.New(menu.Config{
		Desk: s.Dialogs, Store: s.Store, Kinds: s.Kinds, Clock: s.Clock, Outbox: s.Outbox, Inventory: s.Inventory,
		Gumps: s.Gumps, Targets: s.Targets, User: s.Use, Scripts: s.Scripts, Providers: []menu.Provider{s.Scripts.MenuEntries},
	})
	s.Loads = action.NewLoads(s.config.Start)
	s.Clients.DialogSystems = packetio.DialogSystems{
		Dialogs: s.Dialogs, Menus: s.Menus, Gumps: s.Gumps, Targets: s.Targets, Prompts: s.Prompts,
		Naming: naming.New(naming.Config{
			Store: s.Store, Kinds: s.Kinds, Condition: s.Condition, Prompts: s.Prompts, Speech: s.Speech, Outbox: s.Outbox,
			ShardName: s.config.Settings.Server.Name,
		}),
	}
}

func (s *Shard) tickDialogs() {
	s.Dialogs.Tick()
	s.Menus.Tick()
}
