package terrain

import "moonstone/engine/geo"

// The parsers, for fuzzing without a folder.

var (
	ParseTileData  = parseTileData
	ParseShapesMUL = parseShapesMUL
	ParseShapesUOP = parseShapesUOP
)

// ParseMap reads one column of blocks, as many as the files have.
func ParseMap(land, index, records []byte, archived bool) (*Map, error) {
	blocks := parseLandMUL(land)
	if archived {
		var err error
		if blocks, err = parseLandUOP(land, geo.Felucca, pieceBlocks); err != nil {
			return nil, err
		}
	}
	statics, count := staticsFile{index, records}, min(blocks.blocks(), len(index)/indexEntryBytes)
	return newFileMap(Size{BlockSize, count * BlockSize}, &TileData{}, blocks, statics), statics.checkRecords(count)
}
