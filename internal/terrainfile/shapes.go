package terrainfile

import "moonstone/engine/terrain"

// The files that hold what EncodeShapes gives.
const (
	ShapeIndexName = "multi.idx"
	ShapesName     = "multi.mul"
)

// EncodeShapes gives the files of the tile data's shapes. Old is the layout from before client 7.0.9.
func EncodeShapes(tiles *terrain.TileData, old bool) (index, records []byte) {
	const entryBytes = 12
	for id, shape := range tiles.Shapes() {
		for len(index) < int(id)*entryBytes {
			index = le.AppendUint64(le.AppendUint32(index, ^uint32(0)), 0)
		}
		start := len(records)
		for _, part := range shape.Parts() {
			flags := uint32(0)
			if part.Visible {
				flags = 1
			}
			if records = le.AppendUint32(AppendPart(records, part), flags); !old {
				records = le.AppendUint32(records, 0)
			}
		}
		index = le.AppendUint64(le.AppendUint32(index, uint32(start)), uint64(len(records)-start))
	}
	return index, records
}

// AppendPart appends the graphic and the offsets, with which a part's record begins in every format.
func AppendPart(data []byte, part terrain.Part) []byte {
	for _, field := range [...]uint16{part.Graphic, uint16(part.X), uint16(part.Y), uint16(part.Z)} {
		data = le.AppendUint16(data, field)
	}
	return data
}
