package export

import (
	"encoding/binary"
	"fmt"
	"math"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/internal/export/mul"
	"moonstone/internal/export/scenery"
)

// chartScale is the tiles to a side of a chart's dot.
const chartScale = 2

// chart is the picture that map items show. It takes the bytes of a land file as they are written, a
// column of blocks at a time, so that the terrain is generated only once.
type chart struct {
	tiles   *terrain.TileData
	colours map[uint16]uint16 // by land id
	columns [][]uint16
}

// Write implements io.Writer.
func (c *chart) Write(blocks []byte) (int, error) {
	const side, header, cell = terrain.BlockSize, 4, 3
	const blockBytes = header + side*side*cell
	for x := 0; x < side; x += chartScale {
		column := make([]uint16, len(blocks)/blockBytes*side/chartScale)
		for i := range column {
			y := i * chartScale
			column[i] = c.colourOf(binary.LittleEndian.Uint16(blocks[y/side*blockBytes+header+(y%side*side+x)*cell:]))
		}
		c.columns = append(c.columns, column)
	}
	return len(blocks), nil
}

func (c *chart) colourOf(id uint16) uint16 {
	colour, known := c.colours[id]
	if !known {
		colour = mul.Pixel(scenery.LandColour(c.tiles.Land(id).Name).Pixel())
		c.colours[id] = colour
	}
	return colour
}

// encode gives the size, and then each row as its length in bytes and its runs of a count and a colour.
func (c *chart) encode() []byte {
	le, height := binary.LittleEndian, len(c.columns[0])
	data := le.AppendUint16(le.AppendUint16(nil, uint16(len(c.columns)*chartScale)), uint16(height*chartScale))
	var runs []byte
	for y := range height {
		runs = runs[:0]
		for x := 0; x < len(c.columns); {
			colour, count := c.columns[x][y], 0
			for ; x < len(c.columns) && c.columns[x][y] == colour && count+chartScale <= math.MaxUint8; x++ {
				count += chartScale
			}
			runs = le.AppendUint16(append(runs, byte(count)), colour)
		}
		for range chartScale {
			data = append(le.AppendUint32(data, uint32(len(runs))), runs...)
		}
	}
	return data
}

// files has Trammel's with Felucca's, as the client finds a facet's by counting the files.
func (c *chart) files(facet geo.Facet) files {
	name := func(f geo.Facet) string { return fmt.Sprintf("facet%02d.mul", int(f)) }
	written := files{name(facet): c.encode()}
	if facet == geo.Felucca {
		written[name(geo.Trammel)] = written[name(facet)]
		written["Multimap.rle"] = make([]byte, 8) // an empty picture, without which the client reads no facet's
	}
	return written
}
