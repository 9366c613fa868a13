package terrain

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"moonstone/engine/geo"
	"moonstone/engine/terrain/internal/uop"
)

const (
	uopMagic            = "MYP\x00"
	uopHeaderBytes      = 28
	uopTableHeaderBytes = 12
	uopEntryBytes       = 34
)

// uopEntry is where an archive keeps one piece.
type uopEntry struct {
	offset, headerBytes, storedBytes uint64
	compressed                       bool
}

// parseLandUOP unpacks a map*LegacyMUL.uop, as far as its pieces run without a gap and at most
// until it has more than the wanted number of blocks.
func parseLandUOP(data []byte, facet geo.Facet, wantedBlocks int) (landFile, error) {
	entries, err := uopEntries(data)
	if err != nil {
		return nil, err
	}
	var land landFile
	for number := 0; number*pieceBlocks <= wantedBlocks; number++ {
		entry, found := entries[uop.MapPiece(int(facet), number)]
		if !found {
			break
		}
		piece, err := entry.read(data)
		if err != nil {
			return nil, fmt.Errorf("is cut off or damaged in piece %d: %w", number, err)
		}
		land = append(land, piece[:min(len(piece), pieceBytes)])
		if len(piece) < pieceBytes {
			break
		}
	}
	if land == nil {
		return nil, fmt.Errorf("does not hold map %d", facet)
	}
	return land, nil
}

// uopEntries follows the chain of tables and lists the entries by the hash of their names.
func uopEntries(data []byte) (map[uint64]uopEntry, error) {
	if len(data) < uopHeaderBytes || !bytes.HasPrefix(data, []byte(uopMagic)) {
		return nil, errors.New("is cut off or is no UOP archive")
	}
	le := binary.LittleEndian
	entries := map[uint64]uopEntry{}
	unread := len(data)
	for next := le.Uint64(data[12:]); next != 0; {
		header, ok := section(data, next, uopTableHeaderBytes)
		var table []byte
		if ok {
			table, ok = section(data, next+uopTableHeaderBytes, uint64(le.Uint32(header))*uopEntryBytes)
		}
		if !ok {
			return nil, fmt.Errorf("is cut off: its table at byte %d runs past the end", next)
		}
		if unread -= len(header) + len(table); unread < 0 {
			return nil, errors.New("is damaged: its tables form a loop")
		}
		for ; len(table) > 0; table = table[uopEntryBytes:] {
			if offset := le.Uint64(table); offset != 0 {
				entries[le.Uint64(table[20:])] = uopEntry{
					offset: offset, headerBytes: uint64(le.Uint32(table[8:])),
					storedBytes: uint64(le.Uint32(table[12:])), compressed: le.Uint16(table[32:]) != 0,
				}
			}
		}
		next = le.Uint64(header[4:])
	}
	return entries, nil
}

func (e uopEntry) read(data []byte) ([]byte, error) {
	stored, ok := section(data, e.offset, e.headerBytes+e.storedBytes)
	if !ok {
		return nil, io.ErrUnexpectedEOF
	}
	stored = stored[e.headerBytes:]
	if !e.compressed {
		return stored, nil
	}
	reader, err := zlib.NewReader(bytes.NewReader(stored))
	if err != nil {
		return nil, err
	}
	// Asking for one byte more than a piece holds makes the reader verify its checksum.
	return io.ReadAll(io.LimitReader(reader, pieceBytes+1))
}

// section is length bytes of data from offset, if it has them.
func section(data []byte, offset, length uint64) ([]byte, bool) {
	if size := uint64(len(data)); offset > size || length > size-offset {
		return nil, false
	}
	return data[offset:][:length], true
}
