package terrain

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"moonstone/engine/terrain/internal/uop"
)

const (
	multiIndexName   = "multi.idx"
	multiRecordsName = "multi.mul"
	multiArchiveName = "MultiCollection.uop"

	// A record of multi.mul grew with client 7.0.9, as those of tiledata.mul did.
	oldPartBytes, newPartBytes = 12, 16
	// A record in the archive is followed by as many clilocs as it says.
	archivedHeaderBytes, archivedPartBytes, clilocBytes = 8, 14, 4

	// shapesSizeMax bounds the parts and tiles of all shapes together, as entries may share records.
	shapesSizeMax = 8 << 20
)

// readShapes picks the files that ClassicUO would. A folder without any has no shapes.
func (f folder) readShapes(oldClient bool) (map[uint16]*Shape, error) {
	hasMUL := f.hasAny(multiIndexName) && f.hasAny(multiRecordsName)
	if f.hasAny(multiArchiveName) && (f.hasAny("MainMisc.uop") || !hasMUL) {
		data, err := f.read(multiArchiveName)
		if err != nil {
			return nil, err
		}
		shapes, err := parseShapesUOP(data)
		if err != nil {
			return nil, f.damaged(multiArchiveName, err)
		}
		return shapes, nil
	}
	if !hasMUL {
		return nil, nil
	}
	index, err := f.read(multiIndexName)
	if err != nil {
		return nil, err
	}
	records, err := f.read(multiRecordsName)
	if err != nil {
		return nil, err
	}
	shapes, err := parseShapesMUL(index, records, oldClient)
	if err != nil {
		return nil, f.damaged(multiRecordsName, err)
	}
	return shapes, nil
}

// shapeSet gathers the shapes of a file.
type shapeSet struct {
	shapes map[uint16]*Shape
	parts  []Part // of the shape being read
	size   int
}

// addPart takes the graphic and the offsets that begin a record of either file. It drops a part
// that is out of reach, which no client could show.
func (s *shapeSet) addPart(record []byte, visible bool) {
	s.size++
	var offset [3]int8
	for axis := range offset {
		wide := int16(binary.LittleEndian.Uint16(record[2+2*axis:]))
		if wide < -ShapeReach || wide > ShapeReach {
			return
		}
		offset[axis] = int8(wide)
	}
	s.parts = append(s.parts, Part{binary.LittleEndian.Uint16(record), offset[0], offset[1], offset[2], visible})
}

func (s *shapeSet) endShape(id int) error {
	if len(s.parts) > 0 {
		shape := NewShape(s.parts)
		s.shapes[uint16(id)], s.parts, s.size = shape, s.parts[:0], s.size+len(shape.starts)
	}
	if s.size > shapesSizeMax {
		return errors.New("is damaged: its shapes are larger than any client's")
	}
	return nil
}

func parseShapesMUL(index, records []byte, oldClient bool) (map[uint16]*Shape, error) {
	entries := make([][]byte, min(len(index)/indexEntryBytes, ShapeIDs))
	for id := range entries {
		entry := index[id*indexEntryBytes:]
		offset, length := int32(binary.LittleEndian.Uint32(entry)), int32(binary.LittleEndian.Uint32(entry[4:]))
		if offset < 0 || length <= 0 {
			continue
		}
		var whole bool
		if entries[id], whole = section(records, uint64(offset), uint64(length)); !whole {
			return nil, fmt.Errorf("is cut off: it has %d bytes, and shape %#x needs %d", len(records), id, int64(offset)+int64(length))
		}
	}
	size, set := partBytes(entries, oldClient), shapeSet{shapes: map[uint16]*Shape{}}
	for id, entry := range entries {
		for ; len(entry) >= size; entry = entry[size:] {
			set.addPart(entry, binary.LittleEndian.Uint32(entry[8:]) != 0)
		}
		if err := set.endShape(id); err != nil {
			return nil, err
		}
	}
	return set.shapes, nil
}

// partBytes is the record size of the client's age, unless only the other divides every entry.
func partBytes(entries [][]byte, oldClient bool) int {
	usual, other := newPartBytes, oldPartBytes
	if oldClient {
		usual, other = other, usual
	}
	divides := func(size int) bool {
		return !slices.ContainsFunc(entries, func(entry []byte) bool { return len(entry)%size != 0 })
	}
	if !divides(usual) && divides(other) {
		return other
	}
	return usual
}

func parseShapesUOP(data []byte) (map[uint16]*Shape, error) {
	entries, err := uopEntries(data)
	if err != nil {
		return nil, err
	}
	set := shapeSet{shapes: map[uint16]*Shape{}}
	for id := range ShapeIDs {
		entry, found := entries[uop.Multi(id)]
		if !found {
			continue
		}
		piece, err := entry.read(data)
		if err == nil {
			err = set.addArchived(piece)
		}
		if err != nil {
			return nil, fmt.Errorf("is cut off or damaged in shape %#x: %w", id, err)
		}
		if err := set.endShape(id); err != nil {
			return nil, err
		}
	}
	return set.shapes, nil
}

func (s *shapeSet) addArchived(piece []byte) error {
	if len(piece) < archivedHeaderBytes {
		return io.ErrUnexpectedEOF
	}
	le, next := binary.LittleEndian, uint64(archivedHeaderBytes)
	for range le.Uint32(piece[4:]) {
		record, whole := section(piece, next, archivedPartBytes)
		if !whole {
			return io.ErrUnexpectedEOF
		}
		s.addPart(record, le.Uint16(record[8:])&^0x100 == 0)
		next += archivedPartBytes + clilocBytes*uint64(le.Uint32(record[10:]))
	}
	return nil
}
