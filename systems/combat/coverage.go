package combat

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// bodyParts is the layers that cover each part of a body, and the percentage of the blows that land there.
var bodyParts = [...]struct {
	share  int
	layers []template.Layer
}{
	{7, []template.Layer{template.LayerNeck}},
	{7, []template.Layer{template.LayerGloves}},
	{14, []template.Layer{template.LayerHelm}},
	{15, []template.Layer{template.LayerArms}},
	{22, []template.Layer{template.LayerPants, template.LayerInnerLegs, template.LayerOuterLegs, template.LayerShoes}},
	{35, []template.Layer{template.LayerShirt, template.LayerInnerTorso, template.LayerMiddleTorso, template.LayerOuterTorso}},
}

// coverage is Moongate's rating of what a mobile wears: the best piece on each part of the body, by that part's share.
// Its templates rate a piece as a whole suit of the kind, so a sum would be several times too high.
func (s *System) coverage(e ecs.Entity) int {
	weighted := 0
	for _, part := range bodyParts {
		best := 0
		for _, layer := range part.layers {
			if item := s.Inventory.Worn(e, layer); !item.IsZero() {
				best = max(best, s.ratingOf(item))
			}
		}
		weighted += best * part.share
	}
	return (weighted + 50) / 100
}
