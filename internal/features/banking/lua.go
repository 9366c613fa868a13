package banking

import (
	"moonstone/content/template"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/bank"
	"moonstone/systems/reach"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Reach *reach.Rules
	Bank  *bank.System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.Declare(h.bankModule())
	h.DeclareEnums(
		script.EnumOf("BankResultType", bank.ResultNames[:]),
	)
	h.NeedContainer(template.BankBoxID, "no bank opens", "0x4A")
}
