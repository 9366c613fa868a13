// Package mul encodes pictures, animations, fonts and hues in the formats of a UO client's files.
package mul

import (
	"encoding/binary"
	"image"
	"image/color"
)

var le = binary.LittleEndian

const indexEntryBytes = 12

// Archive is a data file with its index. Many ids may share one entry, which is stored once.
type Archive struct {
	Index, Data []byte
	stored      map[string]Entry
}

// Entry is some bytes of an archive.
type Entry struct{ offset, length, extra uint32 }

// Store adds bytes to the data, unless it has them already.
func (a *Archive) Store(data []byte) Entry {
	entry, known := a.stored[string(data)]
	if !known {
		if a.stored == nil {
			a.stored = map[string]Entry{}
		}
		entry = Entry{offset: uint32(len(a.Data)), length: uint32(len(data))}
		a.stored[string(data)], a.Data = entry, append(a.Data, data...)
	}
	return entry
}

// Sized notes a picture's size in the index, as gumps and lights need.
func (e Entry) Sized(size image.Point) Entry {
	e.extra = uint32(size.X<<16 | size.Y)
	return e
}

// Set gives an entry an id. The ids below it that have none are marked as absent.
func (a *Archive) Set(id int, e Entry) {
	for len(a.Index) <= id*indexEntryBytes {
		a.Index = le.AppendUint64(le.AppendUint32(a.Index, ^uint32(0)), 0)
	}
	slot := a.Index[id*indexEntryBytes:]
	le.PutUint32(slot, e.offset)
	le.PutUint32(slot[4:], e.length)
	le.PutUint32(slot[8:], e.extra)
}

// Pixel is a colour in 15 bits. Zero is transparent, so black becomes the darkest blue.
func Pixel(c color.RGBA) uint16 {
	if c.A == 0 {
		return 0
	}
	return max(uint16(c.R>>3)<<10|uint16(c.G>>3)<<5|uint16(c.B>>3), 1)
}

// opaqueRuns calls visit with each stretch of a row that is not transparent.
func opaqueRuns(img *image.RGBA, y int, visit func(x int, pixels []uint16)) {
	run := make([]uint16, 0, img.Rect.Dx())
	for x := img.Rect.Min.X; x <= img.Rect.Max.X; x++ {
		if pixel := Pixel(img.RGBAAt(x, y)); pixel != 0 {
			run = append(run, pixel)
		} else if len(run) > 0 {
			visit(x-len(run), run)
			run = run[:0]
		}
	}
}

func appendWords(data []byte, words ...uint16) []byte {
	for _, word := range words {
		data = le.AppendUint16(data, word)
	}
	return data
}
