package death

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// copyHair has a corpse drawn with the hair and the beard of the mobile that it was.
func (s *System) copyHair(victim, corpse ecs.Entity) {
	var copied components.CorpseHair
	for _, layer := range []template.Layer{template.LayerHair, template.LayerFacialHair} {
		if grown := s.Inventory.Worn(victim, layer); !grown.IsZero() && s.Store.Corpse.Has(corpse) {
			item := s.Store.Item.Get(grown)
			hair := components.Hair{Graphic: item.Graphic, Hue: item.Hue, Layer: uint8(layer)}
			// A ghost keeps its own, and a client can hold a serial in one place only.
			unused := s.Store.CreateItem()
			hair.Serial = s.Store.SerialOf(unused)
			s.Store.Destroy(unused)
			copied = append(copied, hair)
		}
	}
	if copied != nil {
		s.Store.CorpseHair.Set(corpse, copied)
	}
}
