package export

import (
	"bytes"
	"testing"

	"moonstone/content/template"
	"moonstone/internal/export/figure"
	"moonstone/internal/export/window"
)

func TestTrackingsArrowsAndAMenusButtonsCanBeToldApart(t *testing.T) {
	gumps, seen := window.Gumps(), map[string]int{}
	for _, id := range []int{0x1194, 0x1195, 0x1196, 0x1197, 0x1198, 0x1199, 0x119A, 0x119B, 0x1450, 0x13B2} {
		if gumps[id] == nil {
			t.Fatalf("gump %#x has no picture", id)
		}
		if twin, taken := seen[string(gumps[id].Pix)]; taken {
			t.Errorf("gumps %#x and %#x look the same", twin, id)
		}
		seen[string(gumps[id].Pix)] = id
	}
}

func TestCopperIsRedAndValoriteBlue(t *testing.T) {
	if c := hueColour(0x96D).Pixel(); c.R/2 < c.B {
		t.Errorf("copper is %v", c)
	}
	if c := hueColour(0x8AB).Pixel(); c.B/2 < c.R {
		t.Errorf("valorite is %v", c)
	}
}

func TestAHeldBookIsNoMereLump(t *testing.T) {
	held := func(name string) []byte {
		g := figure.GarmentOf(template.LayerOneHanded, name, template.Optional[template.WeaponType]{})
		return figure.Paperdolls([]figure.Garment{g})[figure.FirstWornGump+figure.FirstGarment].Pix
	}
	if bytes.Equal(held("spellbook"), held("thing")) {
		t.Error("a spellbook looks like any other thing")
	}
}
