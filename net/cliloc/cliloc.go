// Package cliloc gives the text of the numbered messages that UO clients keep in their own files:
// in Moonstone's wording, or from the Cliloc file of a UO folder.
package cliloc

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const (
	fileName = "Cliloc.enu"
	// fileBytesMax is several times the size of any client's file.
	fileBytesMax = 32 << 20
	// A file starts with a version of 4 bytes and 2 more. An entry is a number, a flag and a length, then UTF-8.
	fileHeader, entryHeader = 6, 7
)

var errDamaged = errors.New("the file is cut off or damaged: copy it again from a client")

//go:embed wording.txt
var wording string

// Table is texts by number. In a text, ~1_NAME~ stands for the first argument.
type Table map[uint32]string

// Own is Moonstone's wording of each message that the shipped shard sends.
func Own() Table {
	table := Table{}
	for line := range strings.Lines(wording) {
		number, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		if n, err := strconv.ParseUint(number, 10, 32); err == nil {
			table[uint32(n)] = text
		}
	}
	return table
}

// Read reads the English Cliloc file of a UO folder. A folder without one gives an empty table.
func Read(uoDir string) (Table, error) {
	entries, err := os.ReadDir(uoDir)
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), fileName) {
			return readFile(filepath.Join(uoDir, entry.Name()))
		}
	}
	return nil, err
}

func readFile(path string) (Table, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > fileBytesMax {
		return nil, fmt.Errorf("%s is over the limit of %d MiB: copy it again from a client", path, fileBytesMax>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	table, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return table, nil
}

func parse(data []byte) (Table, error) {
	if len(data) >= compressedHeader && data[3] == compressedMark {
		data = decompress(data[compressedHeader:])
	}
	if len(data) < fileHeader {
		return nil, errDamaged
	}
	table := Table{}
	for data = data[fileHeader:]; len(data) > 0; {
		if len(data) < entryHeader {
			return nil, errDamaged
		}
		end := entryHeader + int(binary.LittleEndian.Uint16(data[5:]))
		if len(data) < end {
			return nil, errDamaged
		}
		table[binary.LittleEndian.Uint32(data)] = string(data[entryHeader:end])
		data = data[end:]
	}
	return table, nil
}

// Encode gives the table as a client's Cliloc file, not compressed.
func (t Table) Encode() []byte {
	data := []byte{0: 2, 4: 1, fileHeader - 1: 0}
	for _, number := range slices.Sorted(maps.Keys(t)) {
		text := t[number][:min(len(t[number]), math.MaxInt16)]
		data = append(binary.LittleEndian.AppendUint32(data, number), 0)
		data = append(binary.LittleEndian.AppendUint16(data, uint16(len(text))), text...)
	}
	return data
}
