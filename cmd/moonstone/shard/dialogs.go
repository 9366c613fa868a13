package shard

import (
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
	s.Menus = menu.New(s.Dialogs, s.Store, s.Inventory, s.Clients.Use, s.Scripts.MenuEntries)
	s.Gumps = gump.New(s.Dialogs)
	s.Targets = target.New(s.Dialogs, s.Store, s.Kinds, s.Space, s.Senses, s.Speech)
	s.Prompts = prompt.New(s.Dialogs)
	s.Clients.DialogSystems = packetio.DialogSystems{Dialogs: s.Dialogs, Menus: s.Menus, Gumps: s.Gumps, Targets: s.Targets, Prompts: s.Prompts}
}

func (s *Shard) tickDialogs() { s.Dialogs.Tick() }
