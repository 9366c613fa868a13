package export

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"

	"moonstone/content"
	"moonstone/content/template"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/generate"
	"moonstone/internal/bodies"
	"moonstone/internal/export/figure"
	"moonstone/internal/export/mul"
	"moonstone/internal/export/paint"
	"moonstone/internal/export/scenery"
	"moonstone/internal/fixture"
)

func catalogOf(t *testing.T, loaded *template.Catalog, err error) *catalog {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	return newCatalog(generate.New(1).Atlas().Tiles(), loaded)
}

func shipped(t *testing.T) *catalog {
	t.Helper()
	loaded, problems := content.Load(content.Default())
	return catalogOf(t, loaded, problems.Err())
}

func TestEveryShippedGraphicHasArtOfItsOwn(t *testing.T) {
	c := shipped(t)
	for graphic, info := range c.items {
		_, worn := c.worn[graphic]
		blank := strings.HasPrefix(info.Name, "decoration") // the templates that decorations give a graphic
		_, isPiece := generate.PieceOf(graphic)
		if !worn && !isPiece && !blank && c.mounts[int(graphic)] == 0 && info.Flags&terrain.Door == 0 && !scenery.Knows(strings.ToLower(info.Name)) {
			t.Errorf("%#x, %q, would be drawn as a parcel: add a word of its name to a model in package scenery", graphic, info.Name)
		}
	}
}

func TestEachHangingLooksDifferentOpenAndFromAWall(t *testing.T) {
	c, s := shipped(t), paint.NewScene()
	art := func(graphic uint16) []byte { return mul.Static(c.draw(s, graphic)) }
	for _, set := range fixture.DoorSets {
		for h := range fixture.Hanging(len(fixture.HangingNames)) {
			shut := art(set.Shut(h))
			if bytes.Equal(shut, art(set.Shut(h)+1)) || bytes.Equal(shut, art(0x07)) || bytes.Equal(shut, art(0x1C)) {
				t.Errorf("%s, hung %s, cannot be told from its open leaf or from a wall", set.Type, fixture.HangingNames[h])
			}
		}
	}
}

func TestAnAuthorsTemplatesAndDecorationsAreDescribed(t *testing.T) {
	loaded, problems := content.Load(fstest.MapFS{
		"templates/items/mine.toml": {Data: []byte(`
			[[item]]
			id = "rampart"
			item_id = 0x80
			solid = true
			height = 12
			[[item]]
			id = "tall_hat"
			name = "Wizard's Hat"
			item_id = 0x1718
			layer = "helm"
			weight = 2
			[[item]]
			id = "anvil_to_carry"
			item_id = 0xFAF
			weight = 200
			stackable = true`)},
		"templates/decorations/felucca/mine.toml": {Data: []byte(`
			[[decoration]]
			type = "WaterTrough"
			item_id = 0xB41
			locations = [[1336, 1990, 5]]`)},
	})
	c := catalogOf(t, loaded, problems.Err())
	for graphic, want := range map[uint16]terrain.ItemInfo{
		0x80:   {Name: "rampart", Flags: terrain.Impassable | terrain.NoShoot, Height: 12},
		0x1718: {Name: "Wizard's Hat", Flags: terrain.Wearable, Layer: uint8(template.LayerHelm), Weight: 2},
		0xFAF:  {Name: "anvil to carry", Flags: terrain.Stackable, Weight: 90},
		0xB41:  {Name: "Water Trough"},
	} {
		if got := c.items[graphic]; got != want {
			t.Errorf("%#x is %+v, want %+v", graphic, got, want)
		}
	}
}

func TestEveryWornThingShowsOnThePaperdoll(t *testing.T) {
	c := shipped(t)
	gumps := figure.Paperdolls(c.garments)
	for i, g := range c.garments {
		if img := gumps[figure.FirstWornGump+figure.FirstGarment+i]; bytes.Count(img.Pix, []byte{0}) == len(img.Pix) {
			t.Errorf("%+v shows nothing", g)
		}
	}
}

func TestEveryMountShowsUnderItsRider(t *testing.T) {
	loaded, problems := content.Load(content.Default())
	animations, mounts := catalogOf(t, loaded, problems.Err()).tileData().Animations, 0
	for _, m := range loaded.Mobiles {
		if m.Taming != nil && m.Taming.MountItemID.Set {
			mounts++
			if _, drawn := bodies.Of(int(animations[uint16(m.Taming.MountItemID.Value)])); !drawn {
				t.Errorf("the rider of %s sits on nothing", m.ID)
			}
		}
	}
	if mounts == 0 {
		t.Error("the shard has no mounts")
	}
}

func TestTheHuesOfTheClientsTextsCanBeRead(t *testing.T) {
	lightness := func(hue int) int { p := hueColour(hue).Pixel(); return int(max(p.R, p.G, p.B)) }
	for _, onParchment := range []int{1, 0x219, 0x21F, 0x288, 0x34F, 0x386, 0x453} {
		if lightness(onParchment) > 150 {
			t.Errorf("hue %#x is too light for a window", onParchment)
		}
	}
	for _, overWorld := range []int{0x22, 0x35, 0x3F, 0x59, 0x90, 0x3B2, 1103} {
		if lightness(overWorld) < 190 {
			t.Errorf("hue %#x is too dark for a name", overWorld)
		}
	}
}
