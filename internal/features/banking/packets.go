package banking

import (
	"strconv"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/shard/feature"
	"moonstone/systems/bank"
	"moonstone/systems/clients"
)

func packets(w *feature.World, t *clients.Table) {
	banks := feature.Get[*bank.System](w)
	t.Captioning.Listen(func(e ecs.Entity) string {
		if !banks.Store.Item.Has(e) || !banks.Kinds.Is(e, template.CheckID) {
			return ""
		}
		return banks.Kinds.Name(e) + " for " + strconv.Itoa(banks.Worth(e)) + " gold"
	})
}
