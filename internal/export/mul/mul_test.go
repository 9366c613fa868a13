package mul

import (
	"image"
	"image/color"
	"maps"
	"testing"

	"pgregory.net/rapid"
)

// pixels is what a picture shows. The decoders below read as a client does.
type pixels map[image.Point]uint16

func shown(img *image.RGBA, origin image.Point) pixels {
	all := pixels{}
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if p := Pixel(img.RGBAAt(x, y)); p != 0 {
				all[image.Pt(x, y).Sub(origin)] = p
			}
		}
	}
	return all
}

func anyPicture(t *rapid.T) *image.RGBA {
	x, y, side := rapid.IntRange(-200, 50).Draw(t, "x"), rapid.IntRange(-200, 50).Draw(t, "y"), rapid.IntRange(1, 9)
	img := image.NewRGBA(image.Rect(x, y, x+side.Draw(t, "width"), y+side.Draw(t, "height")))
	colours := rapid.SampledFrom([]color.RGBA{{}, {A: 255}, {R: 255, A: 255}, {G: 80, B: 160, A: 255}})
	for i := range len(img.Pix) / 4 {
		img.SetRGBA(x+i%img.Rect.Dx(), y+i/img.Rect.Dx(), colours.Draw(t, "colour"))
	}
	return img
}

func TestAStaticReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		img, got := anyPicture(t), pixels{}
		data := Static(img)
		word := func(i int) int { return int(le.Uint16(data[2*i:])) }
		for y := range word(3) {
			for x, at := 0, 4+word(3)+word(4+y); word(at)+word(at+1) > 0; at += 2 + word(at+1) {
				x += word(at)
				for i := range word(at + 1) {
					got[image.Pt(x, y)] = uint16(word(at + 2 + i))
					x++
				}
			}
		}
		if word(2) != img.Rect.Dx() || !maps.Equal(got, shown(img, img.Rect.Min)) {
			t.Fatalf("got %v", got)
		}
	})
}

func TestAGumpReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		img, got := anyPicture(t), pixels{}
		data := Gump(img)
		for y := range img.Rect.Dy() {
			for x, run := 0, data[4*le.Uint32(data[4*y:]):]; x < img.Rect.Dx(); run = run[4:] {
				for range le.Uint16(run[2:]) {
					if le.Uint16(run) != 0 {
						got[image.Pt(x, y)] = le.Uint16(run)
					}
					x++
				}
			}
		}
		if !maps.Equal(got, shown(img, img.Rect.Min)) {
			t.Fatalf("got %v", got)
		}
	})
}

func TestAnAnimationReadsBackWithItsFeetInPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first := anyPicture(t)
		frames := []*image.RGBA{first, anyPicture(t), first}
		data := Animation(frames)
		palette, rest := data[:512], data[512:]
		for i := range int(le.Uint32(rest)) {
			frame, got := rest[le.Uint32(rest[4+4*i:]):], pixels{}
			word := func(i int) int { return int(int16(le.Uint16(frame[2*i:]))) }
			if r := image.Rect(-word(0), -word(1)-word(3), word(2)-word(0), -word(1)); r != frames[i].Rect {
				t.Fatalf("frame %d covers %v", i, r)
			}
			for run := frame[8:]; le.Uint32(run) != 0x7FFF7FFF; run = run[4+le.Uint32(run)&0xFFF:] {
				head := int32(le.Uint32(run))
				for x, place := range run[4:][:head&0xFFF] {
					got[image.Pt(int(head>>22)+x, int(head<<10>>22))] = le.Uint16(palette[2*int(place):])
				}
			}
			if !maps.Equal(got, shown(frames[i], image.Point{})) {
				t.Fatalf("frame %d is %v", i, got)
			}
		}
	})
}

func TestAnArchiveStoresEqualEntriesOnceAndMarksGaps(t *testing.T) {
	var a Archive
	a.Set(2, a.Store([]byte("same")).Sized(image.Pt(3, 1)))
	a.Set(0, a.Store([]byte("same")))
	const want = "\x00\x00\x00\x00\x04\x00\x00\x00\x00\x00\x00\x00" + "\xFF\xFF\xFF\xFF\x00\x00\x00\x00\x00\x00\x00\x00" +
		"\x00\x00\x00\x00\x04\x00\x00\x00\x01\x00\x03\x00"
	if string(a.Data) != "same" || string(a.Index) != want {
		t.Errorf("got %q and %q", a.Data, a.Index)
	}
}
