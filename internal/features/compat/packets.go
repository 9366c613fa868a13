package compat

import (
	"moonstone/content/template"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

func packets(w *feature.World, t *clients.Table) {
	t.Tooltips.Listen(func(tip *clients.Tooltip) {
		if item := w.Store.Item.Get(tip.Of); item != nil && item.Rarity > 0 && int(item.Rarity) < len(template.RarityNames) && w.Kinds.Catalog().Moongate {
			tip.Add(template.RarityNames[item.Rarity])
		}
	})
}
