package tests

import (
	"bytes"
	"cmp"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

var browserPicture = flag.Bool("picture", false, "write docs/images/play.png")

func TestBrowserPicture(t *testing.T) {
	if !*browserPicture {
		t.Skip("give -picture to write the manual's screenshot")
	}
	s := newBrowserScene(t, shardtest.Options{Shipped: true})
	s.enter()
	s.teleport(inBritain(1, -3))
	s.page.Click(s.page.Find("#hint button", "Got it"))
	s.Lua("mobile.add_stat_bonus(%v, 'strength', 10, 300)", s.ann)
	friend := s.friend("Corwin", 2, -1)
	friend.Do(friend.Send(uo.PartyRequest{Command: uo.PartyAdd, Serial: s.ann.Serial}))
	s.page.Click(s.page.Find("button", "Accept"))
	s.page.Find("#party", "Corwin")
	friend.Do(friend.Send(uo.PartyRequest{Command: uo.PartySay, Text: "To the crypt!"}))
	s.page.Type("b\rWhat news?\r")
	s.page.Find("#journal", "What news?")
	s.Run(time.Second)
	s.rest()
	shot, err := png.Decode(bytes.NewReader(s.page.Screenshot()))
	if err != nil {
		t.Fatal(err)
	}
	small := image.NewPaletted(shot.Bounds(), browserPalette(shot))
	draw.Draw(small, small.Rect, shot, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, small); err != nil || file.Len() > 400_000 {
		t.Fatalf("the picture has %d bytes: %v", file.Len(), err)
	}
	if err := os.WriteFile("../docs/images/play.png", file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}

	if *browserScreens != "" {
		s.teleport(inBritain(-52, -40))
		s.shoot("wilds")
		grid, shore := s.Space.Facet(geo.Felucca).Grid, inBritain(0, 110)
		for !grid.IsWater(shore.X+3, shore.Y) {
			shore.X++
		}
		shore.Z = grid.GroundZ(shore.X, shore.Y)
		s.teleport(shore)
		s.shoot("shore")
	}
}

// browserPalette is 256 colours for a picture. Each in turn is the one that is worst served so far,
// weighted by how common it is.
func browserPalette(picture image.Image) (palette color.Palette) {
	counts := map[color.RGBA]int{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			counts[color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)]++
		}
	}
	need := map[color.RGBA]int{}
	for c, count := range counts {
		need[c] = count << 20
	}
	square := func(a, b uint8) int { return (int(a) - int(b)) * (int(a) - int(b)) }
	colours := slices.Collect(maps.Keys(counts))
	for range 256 {
		chosen := slices.MaxFunc(colours, func(a, b color.RGBA) int { return cmp.Compare(need[a], need[b]) })
		palette = append(palette, chosen)
		for _, c := range colours {
			need[c] = min(need[c], min(counts[c], 40)*(square(c.R, chosen.R)+square(c.G, chosen.G)+square(c.B, chosen.B)))
		}
	}
	return palette
}
