package renown

import (
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

func packets(w *feature.World, t *clients.Table) { t.Titling.Listen(feature.Get[*System](w).titled) }
