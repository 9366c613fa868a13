package api

import "moonstone/content/problem"

// DialogSystems is the systems behind menus, gumps, cursors and prompts.
type DialogSystems struct{}

type dialogState struct{}

func (h *Host) dialogModules() []module { return nil }

func (h *Host) loadDialogs() problem.List { return nil }
