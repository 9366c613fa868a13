package export

import (
	"encoding/binary"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"

	"moonstone/engine/terrain"
	"moonstone/internal/export/figure"
	"moonstone/internal/export/mul"
	"moonstone/internal/export/paint"
	"moonstone/internal/export/scenery"
	"moonstone/internal/export/window"
	"moonstone/internal/fixture"
)

const graphics = 1 << 16

// artFiles gives every land id and graphic a picture: its own, or a stand-in.
func (c *catalog) artFiles() files {
	var art, textures mul.Archive
	radar := make([]byte, 2*(mul.FirstStatic+graphics))
	picture := func(img *image.RGBA, encode func(*image.RGBA) []byte) func(id int) {
		entry, mean := art.Store(encode(img)), mul.Pixel(meanColour(img))
		return func(id int) {
			art.Set(id, entry)
			binary.LittleEndian.PutUint16(radar[2*id:], mean)
		}
	}
	s, cursors := paint.NewScene(), scenery.Cursors()
	blank, _ := scenery.Land(0, "")
	unknownLand, unknownItem := picture(blank, mul.Land), picture(scenery.Draw(s, 0, terrain.ItemInfo{}), mul.Static)
	for id := range mul.FirstStatic {
		if info, known := c.land[uint16(id)]; known {
			tile, texture := scenery.Land(uint16(id), info.Name)
			picture(tile, mul.Land)(id)
			textures.Set(id, textures.Store(mul.Bitmap(texture)))
		} else {
			unknownLand(id)
		}
	}
	for id := range graphics {
		graphic, set := uint16(id), unknownItem
		if img := cursors[graphic]; img != nil {
			set = picture(img, mul.Static)
		} else if _, known := c.items[graphic]; known {
			set = picture(c.draw(s, graphic), mul.Static)
		}
		set(mul.FirstStatic + id)
	}
	return files{"radarcol.mul": radar}.with("art.mul", "artidx.mul", &art).with("texmaps.mul", "texidx.mul", &textures)
}

func meanColour(img *image.RGBA) color.RGBA {
	var sum [4]int
	for i, part := range img.Pix {
		sum[i%4] += int(part)
	}
	count := max(sum[3]/0xFF, 1)
	return color.RGBA{uint8(sum[0] / count), uint8(sum[1] / count), uint8(sum[2] / count), 0xFF}
}

func (c *catalog) gumpFiles() files {
	pictures := window.Gumps()
	maps.Copy(pictures, window.SpellIcons(c.spells))
	maps.Copy(pictures, figure.Paperdolls(c.garments))
	containers := slices.Clone(c.containerGumps)
	for _, style := range fixture.ContainerStyles {
		containers = append(containers, int(style.Gump))
	}
	for _, id := range containers {
		if pictures[id] == nil {
			pictures[id] = window.Container()
		}
	}
	var gumps mul.Archive
	store := func(img *image.RGBA) mul.Entry { return gumps.Store(mul.Gump(img)).Sized(img.Rect.Size()) }
	standIn := store(window.StandIn())
	for id := range figure.FirstWornGump { // the client must be able to find a worn one absent
		gumps.Set(id, standIn)
	}
	for _, id := range slices.Sorted(maps.Keys(pictures)) {
		gumps.Set(id, store(pictures[id]))
	}
	return files{}.with("gumpart.mul", "gumpidx.mul", &gumps)
}

func (c *catalog) animationFiles() files {
	a := figure.Animate(c.garments)
	return files{"mobtypes.txt": a.MobTypes, "Body.def": a.BodyDef}.with("anim.mul", "anim.idx", &a.Archive)
}

// otherFiles are the small ones without which the client does not start.
func otherFiles() files {
	const lightShapes, side, brightest = 100, 300, 30
	var lights, sounds mul.Archive
	glow := make([]byte, side*side)
	for i := range glow {
		glow[i] = byte(brightest * max(0, 1-math.Hypot(float64(i%side-side/2), float64(i/side-side/2))/(side/2)))
	}
	for id := range lightShapes {
		lights.Set(id, lights.Store(glow).Sized(image.Pt(side, side)))
	}
	sounds.Set(0, sounds.Store(make([]byte, 256))) // silence
	return files{"hues.mul": huesFile()}.with("light.mul", "lightidx.mul", &lights).with("sound.mul", "soundidx.mul", &sounds)
}
