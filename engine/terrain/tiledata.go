package terrain

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"golang.org/x/text/encoding/charmap"
)

// Flags are the properties of a kind of land or item, numbered as in tiledata.mul.
type Flags uint64

// The flags that the engine and its clients use.
const (
	Wall       Flags = 0x10
	Impassable Flags = 0x40
	Wet        Flags = 0x80
	Surface    Flags = 0x200
	Bridge     Flags = 0x400 // stairs and ramps: one stands at half the height
	Stackable  Flags = 0x800
	Window     Flags = 0x1000
	NoShoot    Flags = 0x2000
	Foliage    Flags = 0x20000
	NoHouse    Flags = 0x80000
	Container  Flags = 0x200000
	Wearable   Flags = 0x400000
	Roof       Flags = 0x10000000
	Door       Flags = 0x20000000
)

// FlagNames names each bit of Flags, from the lowest. Two have no known meaning, and no name.
var FlagNames = [32]string{
	"background", "weapon", "transparent", "translucent", "wall", "damaging", "impassable", "wet",
	"", "surface", "bridge", "stackable", "window", "no_shoot", "article_a", "article_an",
	"internal", "foliage", "partial_hue", "no_house", "map", "container", "wearable", "light_source",
	"animation", "no_diagonal", "", "armor", "roof", "door", "stair_back", "stair_right",
}

// LandInfo describes a kind of land.
type LandInfo struct {
	Flags Flags
	Name  string
}

// ItemInfo describes a graphic, whether it stands in the map as a static or is an item.
type ItemInfo struct {
	Flags                 Flags
	Weight, Layer, Height uint8 // a weight of 255 is immovable
	Name                  string
}

// TileData describes every kind of land, item and shape. It never changes, and callers must not
// change what it returns. The zero value describes nothing.
type TileData struct {
	land   []LandInfo
	items  []ItemInfo
	shapes []*Shape
	noLand LandInfo
	noItem ItemInfo
}

// NewTileData describes the given ids. All others have the zero description.
func NewTileData(land map[uint16]LandInfo, items map[uint16]ItemInfo) *TileData {
	return &TileData{land: dense(land), items: dense(items)}
}

func dense[Info any](byID map[uint16]Info) []Info {
	length := 0
	for id := range byID {
		length = max(length, int(id)+1)
	}
	table := make([]Info, length)
	for id, info := range byID {
		table[id] = info
	}
	return table
}

// Land describes a land id. It is never nil.
func (t *TileData) Land(id uint16) *LandInfo {
	if int(id) < len(t.land) {
		return &t.land[id]
	}
	return &t.noLand
}

// Item describes a graphic. It is never nil.
func (t *TileData) Item(id uint16) *ItemInfo {
	if int(id) < len(t.items) {
		return &t.items[id]
	}
	return &t.noItem
}

// tiledata.mul is land records and then item records, in groups. Sizes leave out the leading flags.
const (
	groupHeaderBytes = 4
	groupRecords     = 32
	landRecords      = 0x4000
	landRecordBytes  = 22
	itemRecordBytes  = 33
	nameBytes        = 20
)

// tileLayout is one of the forms that tiledata.mul has had. Only its size tells which.
type tileLayout struct{ flagBytes, items int }

var tileLayouts = [...]tileLayout{{4, 0x4000}, {4, 0x8000}, {8, 0x10000}}

func (l tileLayout) landBytes() int { return tableBytes(landRecords, l.flagBytes+landRecordBytes) }
func (l tileLayout) fileBytes() int {
	return l.landBytes() + tableBytes(l.items, l.flagBytes+itemRecordBytes)
}

func tableBytes(records, recordBytes int) int {
	return records/groupRecords*groupHeaderBytes + records*recordBytes
}

// record splits record i of a table into its flags, its fields and its name.
func (l tileLayout) record(table []byte, i, recordBytes int) (flags Flags, fields []byte, name string) {
	size := l.flagBytes + recordBytes
	record := table[groupHeaderBytes+tableBytes(i, size):][:size]
	var wide [8]byte
	copy(wide[:], record[:l.flagBytes])
	text, _, _ := bytes.Cut(record[size-nameBytes:], []byte{0})
	text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // every byte has a decoding
	return Flags(binary.LittleEndian.Uint64(wide[:])), record[l.flagBytes:], string(text)
}

func (l tileLayout) parse(data []byte) *TileData {
	tiles := &TileData{land: make([]LandInfo, landRecords), items: make([]ItemInfo, l.items)}
	for id := range tiles.land {
		flags, _, name := l.record(data, id, landRecordBytes)
		tiles.land[id] = LandInfo{Flags: flags, Name: name}
	}
	for id := range tiles.items {
		flags, fields, name := l.record(data[l.landBytes():], id, itemRecordBytes)
		tiles.items[id] = ItemInfo{Flags: flags, Weight: fields[0], Layer: fields[1], Height: fields[12], Name: name}
	}
	return tiles
}

func parseTileData(data []byte) (*TileData, error) {
	newest := tileLayouts[len(tileLayouts)-1]
	for _, layout := range tileLayouts {
		// Editors append groups to the newest layout, for graphics that no 16-bit id can name.
		if len(data) == layout.fileBytes() || layout == newest && len(data) > layout.fileBytes() {
			return layout.parse(data), nil
		}
	}
	return nil, fmt.Errorf("is cut off: it has %d bytes, and a whole one has %d, %d or %d",
		len(data), tileLayouts[0].fileBytes(), tileLayouts[1].fileBytes(), newest.fileBytes())
}
