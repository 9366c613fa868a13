package pets

import (
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/combat"
	"moonstone/systems/pet"
	"moonstone/systems/stable"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Pets    *pet.System
	Stables *stable.System
	Combat  *combat.System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.Declare(h.petModules()...)
	h.Declare(h.mountModule())
	h.DeclareEnums(
		script.EnumOf("StableResultType", stable.ResultNames[:]),
		script.EnumOf("PetObeyResultType", pet.ObedienceNames[:]),
		script.EnumOf("PetFeedResultType", pet.MealNames[:]),
		script.EnumOf("PetResultType", pet.ResultNames[:]),
	)
}
