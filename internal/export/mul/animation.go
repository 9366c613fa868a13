package mul

import (
	"image"
	"slices"
)

// Directions is how many ways a figure is drawn: facing the viewer, and then by eighths of a turn
// to the screen's left. The client mirrors three of them for the rest.
const Directions = 5

// Actions is how many actions anim.idx has room for, which depends on a body's number alone, and
// the id of the first. Each action has an id for each direction.
func Actions(body int) (count, firstID int) {
	switch {
	case body < 200:
		return 22, body * 110
	case body < 400:
		return 13, 22000 + (body-200)*65
	default:
		return 35, 35000 + (body-400)*175
	}
}

// Animation encodes the frames of one action in one direction, for anim.mul. A figure stands at
// 0, 0 of each picture, and one that repeats is stored once.
// Colours after the first 256 take the last place in the palette.
func Animation(frames []*image.RGBA) []byte {
	const paletteSize, endOfFrame = 256, 0x7FFF7FFF
	var palette [paletteSize]uint16
	var body []byte
	places, used := make([]uint16, 1<<15), uint16(0) // of each colour, counted from 1
	offsets := le.AppendUint32(nil, uint32(len(frames)))
	for i, img := range frames {
		if first := slices.Index(frames, img); first < i {
			offsets = append(offsets, offsets[4+4*first:][:4]...)
			continue
		}
		offsets = le.AppendUint32(offsets, uint32(4+4*len(frames)+len(body)))
		r := img.Rect
		body = appendWords(body, uint16(-r.Min.X), uint16(-r.Max.Y), uint16(r.Dx()), uint16(r.Dy()))
		for y := r.Min.Y; y < r.Max.Y; y++ {
			opaqueRuns(img, y, func(x int, pixels []uint16) {
				body = le.AppendUint32(body, uint32(x&0x3FF)<<22|uint32(y&0x3FF)<<12|uint32(len(pixels)))
				for _, pixel := range pixels {
					if places[pixel] == 0 {
						used = min(used+1, paletteSize)
						places[pixel], palette[used-1] = used, pixel
					}
					body = append(body, byte(places[pixel]-1))
				}
			})
		}
		body = le.AppendUint32(body, endOfFrame)
	}
	return append(append(appendWords(nil, palette[:]...), offsets...), body...)
}
