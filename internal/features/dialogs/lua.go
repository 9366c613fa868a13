package dialogs

import (
	"moonstone/content/layout"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
	"moonstone/systems/prompt"
	"moonstone/systems/target"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Dialogs *dialog.Desk
	Gumps   *gump.System
	Targets *target.System
	Prompts *prompt.System

	layouts map[string]*layout.Layout
	methods *vm.Table // the gump builder's
	// opening is the gumps that wait for the next turn to have their slots filled.
	opening map[gumpKey]*gumpDraft
}

func declare(w *feature.World, scripts *script.Host) {
	h := script.Share(scripts, feature.Fill(w, host{}))
	h.Declare(h.gumpModule(), h.gumpBuilderModule(), h.targetModule(), h.promptModule())
	h.DeclareUses(script.Uses{Hooks: []string{"on_button", "on_close"}, Functions: []string{"on_click"}})
	h.OnLoad(h.loadGumps)
	h.OnLeave(h.Dialogs.CloseAll)
}
