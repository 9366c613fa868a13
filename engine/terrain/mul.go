package terrain

import (
	"encoding/binary"
	"fmt"
	"slices"
)

const (
	blockHeaderBytes = 4
	cellBytes        = 3
	blockBytes       = blockHeaderBytes + BlockSize*BlockSize*cellBytes
	pieceBlocks      = 4096
	pieceBytes       = pieceBlocks * blockBytes
	indexEntryBytes  = 12
	staticBytes      = 7

	// blockStaticsMax is eight times what a client draws. An index entry that claims more is junk.
	blockStaticsMax = 8192
	// strayEntriesMax is how many index entries may point past the end of a whole statics file.
	strayEntriesMax = 16
)

// landFile is a facet's blocks of land, column by column, in the pieces that a .uop holds.
// Only the last piece may be short.
type landFile [][]byte

func parseLandMUL(data []byte) landFile { return slices.Collect(slices.Chunk(data, pieceBytes)) }

func (f landFile) blocks() int {
	total := 0
	for _, piece := range f {
		total += len(piece) / blockBytes
	}
	return total
}

func (f landFile) decode(number int, into *Block) {
	cells := f[number/pieceBlocks][number%pieceBlocks*blockBytes:][blockHeaderBytes:blockBytes]
	for i := range into.Land {
		cell := cells[i*cellBytes:][:cellBytes]
		into.Land[i] = Land{ID: binary.LittleEndian.Uint16(cell), Z: int8(cell[2])}
	}
}

// staticsFile is a facet's statics with their index, which has an entry for each block.
type staticsFile struct{ index, records []byte }

// span is where the index puts a block's records. It is empty for an unused or senseless entry.
func (f staticsFile) span(number int) (start, end int64) {
	entry := f.index[number*indexEntryBytes:]
	offset := int64(int32(binary.LittleEndian.Uint32(entry)))
	count := int64(binary.LittleEndian.Uint32(entry[4:])) / staticBytes
	if offset < 0 || count == 0 || count > blockStaticsMax {
		return 0, 0
	}
	return offset, offset + count*staticBytes
}

// checkRecords tells a cut-off file from the stray entries that map editors leave and clients
// ignore: a cut runs through some block's records, or strands many blocks.
func (f staticsFile) checkRecords(blocks int) error {
	size := int64(len(f.records))
	strays, cutThrough, needed := 0, false, size
	for number := range blocks {
		if start, end := f.span(number); end > size {
			strays++
			cutThrough = cutThrough || start <= size
			needed = max(needed, end)
		}
	}
	if cutThrough || strays > strayEntriesMax {
		return fmt.Errorf("is cut off: it has %d bytes, and its index needs %d", size, needed)
	}
	return nil
}

func (f staticsFile) decode(number int, into *Block) {
	start, end := f.span(number)
	if start == end || end > int64(len(f.records)) {
		return
	}
	into.Statics = make([]Static, 0, (end-start)/staticBytes)
	for record := range slices.Chunk(f.records[start:end], staticBytes) {
		if x, y := record[2], record[3]; x < BlockSize && y < BlockSize {
			into.Statics = append(into.Statics, Static{
				Graphic: binary.LittleEndian.Uint16(record), X: x, Y: y,
				Z: int8(record[4]), Hue: binary.LittleEndian.Uint16(record[5:]),
			})
		}
	}
	slices.SortStableFunc(into.Statics, byTile)
}

// newFileMap decodes blocks from files that are known to be long enough for the size.
func newFileMap(size Size, tiles *TileData, land landFile, statics staticsFile) *Map {
	return NewMap(size.Width, size.Height, tiles, func(bx, by int) *Block {
		number, block := bx*(size.Height/BlockSize)+by, &Block{}
		land.decode(number, block)
		statics.decode(number, block)
		return block
	})
}
