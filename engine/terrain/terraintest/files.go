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
	"moonstone/internal/terrainfile"
)

// Format is the form of a client's files. The zero value is .mul maps and the newer tile data.
type Format struct {
	UOP         bool // the map as map*LegacyMUL.uop, and shapes as MultiCollection.uop
	Compressed  bool // its pieces packed with zlib
	OldTileData bool // the layout from before client 7.0.9
}

// Files is the content of a client's folder, by file name.
type Files map[string][]byte

var le = binary.LittleEndian

// Encode gives the files that hold m as a facet, and its tile data and shapes. The map's width
// and height must be multiples of terrain.BlockSize.
func Encode(m *terrain.Map, facet geo.Facet, format Format) Files {
	var land, index, statics bytes.Buffer
	_ = terrainfile.WriteMap(m, &land, &index, &statics) // a bytes.Buffer cannot fail
	landName, indexName, staticsName := terrainfile.Names(facet)
	files := Files{
		terrainfile.TileDataName: terrainfile.TileData{Tiles: m.Tiles(), Old: format.OldTileData}.Encode(),
		indexName:                index.Bytes(),
		staticsName:              statics.Bytes(),
	}
	if format.UOP {
		files[fmt.Sprintf("map%dLegacyMUL.uop", facet)] = encodeUOP(land.Bytes(), facet, format.Compressed)
	} else {
		files[landName] = land.Bytes()
	}
	addShapes(files, m.Tiles(), format)
	return files
}

func addShapes(files Files, tiles *terrain.TileData, format Format) {
	var names []uint64
	var pieces [][]byte
	for id, shape := range tiles.Shapes() {
		piece := le.AppendUint32(le.AppendUint32(nil, uint32(id)), uint32(len(shape.Parts())))
		for i, part := range shape.Parts() {
			flags, clilocs := uint16(i%2)<<8, i%3
			if !part.Visible {
				flags |= 1
			}
			piece = le.AppendUint32(le.AppendUint16(terrainfile.AppendPart(piece, part), flags), uint32(clilocs))
			piece = append(piece, make([]byte, 4*clilocs)...)
		}
		names, pieces = append(names, uop.Multi(int(id))), append(pieces, piece)
	}
	switch {
	case pieces == nil:
	case format.UOP:
		files["MultiCollection.uop"] = encodeArchive(names, pieces, format.Compressed)
	default:
		files[terrainfile.ShapeIndexName], files[terrainfile.ShapesName] = terrainfile.EncodeShapes(tiles, format.OldTileData)
	}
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

// encodeUOP ends the map with a spare block, as a client's own archives do.
func encodeUOP(land []byte, facet geo.Facet, compressed bool) []byte {
	pieces := slices.Collect(slices.Chunk(append(land, make([]byte, blockBytes)...), 4096*blockBytes))
	names := make([]uint64, len(pieces))
	for number := range pieces {
		names[number] = uop.MapPiece(int(facet), number)
	}
	return encodeArchive(names, pieces, compressed)
}

// encodeArchive is as awkward as a client's own archives: pieces out of order and with headers,
// several tables, and unused entries.
func encodeArchive(names []uint64, pieces [][]byte, compressed bool) []byte {
	const headerBytes, pieceHeaderBytes, entryBytes = 28, 12, 34
	archive := make([]byte, headerBytes)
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
		archive = le.AppendUint64(archive, names[number])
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
