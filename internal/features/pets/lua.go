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
	h.DeclareEnums(
		script.NewEnum("StableResultType", "Ok NotAPet NotYours TooFar Dying Full NoGold NoPlayer BadIndex Failed"),
		script.NewEnum("PetObeyResultType", "Obeyed Disobeyed Wild NotYours"),
		script.NewEnum("PetFeedResultType", "Fed AlreadyHappy WrongFood NotYours Bonded"),
		script.NewEnum("PetResultType", "Ok NotAnNpc NotTamable AlreadyOwned TooManyFollowers NoPlayer"),
	)
}
