// Package terrainfile writes terrain in the formats that package terrain reads.
package terrainfile

import (
	"encoding/binary"
	"fmt"
	"io"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

// TileDataName is the file that holds what TileData encodes.
const TileDataName = "tiledata.mul"

var le = binary.LittleEndian

// Names are the three files of a facet.
func Names(facet geo.Facet) (land, index, statics string) {
	return fmt.Sprintf("map%d.mul", facet), fmt.Sprintf("staidx%d.mul", facet), fmt.Sprintf("statics%d.mul", facet)
}

// WriteMap writes the files that Names gives, a column of blocks at a time. The map's width and
// height must be multiples of terrain.BlockSize.
func WriteMap(m *terrain.Map, land, index, statics io.Writer) error {
	width, height := m.Size()
	var cells, entries, records []byte
	written := 0
	for bx := range width / terrain.BlockSize {
		cells, entries, records = cells[:0], entries[:0], records[:0]
		for by := range height / terrain.BlockSize {
			block := m.Block(bx, by)
			cells = le.AppendUint32(cells, 0)
			for _, cell := range block.Land {
				cells = append(le.AppendUint16(cells, cell.ID), byte(cell.Z))
			}
			offset, start := ^uint32(0), len(records)
			for _, s := range block.Statics {
				offset = uint32(written + start)
				records = le.AppendUint16(append(le.AppendUint16(records, s.Graphic), s.X, s.Y, byte(s.Z)), s.Hue)
			}
			entries = le.AppendUint64(le.AppendUint32(entries, offset), uint64(len(records)-start))
		}
		written += len(records)
		for i, file := range [...]io.Writer{land, index, statics} {
			if _, err := file.Write([...][]byte{cells, entries, records}[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

// TileData is what tiledata.mul holds: the engine's part, and what only a client needs.
type TileData struct {
	Tiles *terrain.TileData
	// Textures gives, for a land id, the picture that covers it on a slope.
	Textures map[uint16]uint16
	// Animations gives, for a graphic, the figure that shows it being worn.
	Animations map[uint16]uint16
	// Old is the layout from before client 7.0.9.
	Old bool
}

// Encode gives the file.
func (t TileData) Encode() (data []byte) {
	flagBytes, items := 8, 0x10000
	if t.Old {
		flagBytes, items = 4, 0x8000
	}
	record := func(id int, flags terrain.Flags, fields []byte, name string) {
		if id%32 == 0 {
			data = le.AppendUint32(data, 0)
		}
		var padded [20]byte
		copy(padded[:], name)
		data = le.AppendUint64(data, uint64(flags))[:len(data)+flagBytes]
		data = append(append(data, fields...), padded[:]...)
	}
	for id := range 0x4000 {
		info := t.Tiles.Land(uint16(id))
		record(id, info.Flags, le.AppendUint16(nil, t.Textures[uint16(id)]), info.Name)
	}
	for id := range items {
		info := t.Tiles.Item(uint16(id))
		fields := []byte{0: info.Weight, 1: info.Layer, 12: info.Height}
		le.PutUint16(fields[6:], t.Animations[uint16(id)])
		record(id, info.Flags, fields, info.Name)
	}
	return data
}
