package terraintest

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/internal/uop"
)

// Format is the form of a client's files. The zero value is .mul maps and the newer tile data.
type Format struct {
	UOP         bool // the map as map*LegacyMUL.uop
	Compressed  bool // its pieces packed with zlib
	OldTileData bool // the layout from before client 7.0.9
}

// Files is the content of a client's folder, by file name.
type Files map[string][]byte

var le = binary.LittleEndian

// Encode gives the files that hold m as a facet, and its tile data. The map's width and height
// must be multiples of terrain.BlockSize.
func Encode(m *terrain.Map, facet geo.Facet, format Format) Files {
	land, index, statics := encodeBlocks(m)
	files := Files{
		"tiledata.mul":                      encodeTileData(m.Tiles(), format.OldTileData),
		fmt.Sprintf("staidx%d.mul", facet):  index,
		fmt.Sprintf("statics%d.mul", facet): statics,
	}
	if format.UOP {
		files[fmt.Sprintf("map%dLegacyMUL.uop", facet)] = encodeUOP(land, facet, format.Compressed)
	} else {
		files[fmt.Sprintf("map%d.mul", facet)] = land
	}
	return files
}

// Write puts the files in a new temporary folder and returns its path.
func (f Files) Write(tb testing.TB) string {
	tb.Helper()
	dir := tb.TempDir()
	for name, data := range f {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	return dir
}

const blockBytes = 196

func encodeBlocks(m *terrain.Map) (land, index, statics []byte) {
	width, height := m.Size()
	columns, rows := width/terrain.BlockSize, height/terrain.BlockSize
	land = make([]byte, 0, (columns*rows+1)*blockBytes)
	for number := range columns * rows {
		block := m.Block(number/rows, number%rows)
		land = le.AppendUint32(land, 0)
		for _, cell := range block.Land {
			land = append(le.AppendUint16(land, cell.ID), byte(cell.Z))
		}
		offset, start := ^uint32(0), len(statics)
		for _, s := range block.Statics {
			offset = uint32(start)
			statics = le.AppendUint16(append(le.AppendUint16(statics, s.Graphic), s.X, s.Y, byte(s.Z)), s.Hue)
		}
		index = le.AppendUint64(le.AppendUint32(index, offset), uint64(len(statics)-start))
	}
	return land, index, statics
}

// encodeUOP is as awkward as a client's own archives: a spare block at the end, pieces out of
// order and with headers, several tables, and unused entries.
func encodeUOP(land []byte, facet geo.Facet, compressed bool) []byte {
	const headerBytes, pieceHeaderBytes, entryBytes, pieceBytes = 28, 12, 34, 4096 * blockBytes
	pieces := slices.Collect(slices.Chunk(append(land, make([]byte, blockBytes)...), pieceBytes))
	archive := make([]byte, headerBytes, len(land)+pieceBytes)
	copy(archive, "MYP\x00")
	link := 12 // where the offset of the next table goes
	for number, piece := range slices.Backward(pieces) {
		stored, method := piece, uint16(0)
		if compressed {
			stored, method = deflate(piece), 1
		}
		le.PutUint64(archive[link:], uint64(len(archive)))
		link = len(archive) + 4
		archive = le.AppendUint64(le.AppendUint32(archive, 2), 0)
		archive = le.AppendUint64(archive, uint64(len(archive)+2*entryBytes))
		for _, size := range []int{pieceHeaderBytes, len(stored), len(piece)} {
			archive = le.AppendUint32(archive, uint32(size))
		}
		archive = le.AppendUint64(archive, uop.MapPiece(int(facet), number))
		archive = le.AppendUint16(le.AppendUint32(archive, 0), method)
		archive = append(archive, make([]byte, entryBytes+pieceHeaderBytes)...)
		archive = append(archive, stored...)
	}
	return archive
}

func deflate(data []byte) []byte {
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	_, _ = writer.Write(data) // a bytes.Buffer cannot fail
	_ = writer.Close()
	return packed.Bytes()
}

func encodeTileData(tiles *terrain.TileData, old bool) (data []byte) {
	flagBytes, items := 8, 0x10000
	if old {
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
		info := tiles.Land(uint16(id))
		record(id, info.Flags, []byte{0, 0}, info.Name)
	}
	for id := range items {
		info := tiles.Item(uint16(id))
		record(id, info.Flags, []byte{0: info.Weight, 1: info.Layer, 12: info.Height}, info.Name)
	}
	return data
}
