package api

import "moonstone/content/problem"

// HUDSystems is the systems behind the HUD.
type HUDSystems struct{}

func (h *Host) hudModules() []module { return nil }

type hudState struct{}

// loadHUD follows the scripts' top levels.
func (h *Host) loadHUD() problem.List { return nil }
