// Package banking keeps players' bank boxes, and pays out of them.
package banking

import (
	"fmt"

	"moonstone/shard/feature"
	"moonstone/systems/bank"
	"moonstone/systems/speech"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "banking", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	banks, voice := bank.New(feature.Fill(w, bank.Config{})), feature.Get[*speech.System](w)
	feature.Provide(w, banks)
	banks.OnDraft.Listen(func(draft bank.Draft) {
		left, _ := banks.Balance(draft.Player)
		voice.Tell(draft.Player, fmt.Sprintf("%d gold was drawn from your bank account, which now holds %d.", draft.Gold, left))
	})
}
