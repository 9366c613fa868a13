package export

import (
	"bytes"
	"testing"

	"moonstone/engine/terrain/generate"
	"moonstone/internal/export/mul"
	"moonstone/internal/export/paint"
	"moonstone/internal/export/scenery"
)

func TestEveryPieceOfAHouseOrABoatHasAModelOfItsOwn(t *testing.T) {
	c, s, pieces := shipped(t), paint.NewScene(), 0
	for graphic, info := range c.items {
		if _, isPiece := generate.PieceOf(graphic); isPiece {
			pieces++
			if !scenery.Knows(info.Name) && bytes.Equal(mul.Static(c.draw(s, graphic)), mul.Static(scenery.Draw(s, 2, info))) {
				t.Errorf("%#x, %q, has no model in package scenery", graphic, info.Name)
			}
		}
	}
	if pieces == 0 {
		t.Error("there are no pieces")
	}
}
