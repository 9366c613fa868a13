package world

import (
	"moonstone/content/template"
	"moonstone/engine/spatial"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/sense"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Movement *movement.System
	Senses   *sense.Senses

	near []spatial.Entry // scratch
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.Declare(h.worldModule(), h.fitModule(), h.localizationModule())
	h.Declare(rulesModule(w.Rules.OrDefault()))
	h.NeedContainer(template.BackpackID, "no backpack opens", "0x3C")
	h.NeedItem(template.GoldID, func(t kind.Traits) bool { return t.Stackable }, "does not stack, so sums of gold cannot be paid; set stackable = true")
}
