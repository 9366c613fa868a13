package compat

import (
	"moonstone/content/template"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

func packets(_ *feature.World, t *clients.Table) {
	t.Tooltips.Listen(func(tip *clients.Tooltip) {
		if item := tip.Client.Store.Item.Get(tip.Of); item != nil && item.Rarity > 0 && int(item.Rarity) < len(template.RarityNames) && tip.Client.Kinds.Catalog().Moongate {
			tip.Add(template.RarityNames[item.Rarity])
		}
	})
}
