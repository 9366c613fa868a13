package terrain

import (
	"fmt"

	"moonstone/engine/geo"
)

const (
	// sideMax is the most tiles each way that the protocol's 16-bit coordinates can name.
	sideMax = 1 << 16
	// oldWidth is the width of Felucca and Trammel in early clients.
	oldWidth = 6144
)

// Size is a map's extent in tiles.
type Size struct{ Width, Height int }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

func (s Size) blocks() int { return s.Width / BlockSize * (s.Height / BlockSize) }

// matches allows for the spare block that ends a client's .uop maps.
func (s Size) matches(blocks int) bool { return blocks == s.blocks() || blocks == s.blocks()+1 }

func validSide(tiles int) bool { return tiles > 0 && tiles <= sideMax && tiles%BlockSize == 0 }

// Open reads the terrain of the UO client in dir. Map files do not record their size, so a size
// other than zero gives that of facet 0. Everything is read and checked now: the maps never touch
// the disk. An error names the file at fault and the remedy.
func Open(dir string, size Size) (*Atlas, error) {
	if size != (Size{}) && (!validSide(size.Width) || !validSide(size.Height)) {
		return nil, fmt.Errorf("a map cannot be %v; give a width and a height that are multiples of %d, up to %d",
			size, BlockSize, sideMax)
	}
	client, err := listFolder(dir)
	if err != nil {
		return nil, err
	}
	const tileDataName = "tiledata.mul"
	data, err := client.read(tileDataName)
	if err != nil {
		return nil, err
	}
	tiles, err := parseTileData(data)
	if err != nil {
		return nil, client.damaged(tileDataName, err)
	}
	shapes, err := client.readShapes(len(data) < tileLayouts[len(tileLayouts)-1].fileBytes())
	if err != nil {
		return nil, err
	}
	tiles = tiles.WithShapes(shapes)
	atlas := &Atlas{}
	for facet := range geo.Facet(geo.Facets) {
		files := newFacetFiles(client, facet)
		switch {
		case facet == geo.Felucca:
			atlas.maps[facet], err = files.open(tiles, size)
		case facet == geo.Trammel && (!files.exist() || client.isEmpty(files.landName())):
			atlas.maps[facet] = atlas.maps[geo.Felucca]
		case files.exist():
			atlas.maps[facet], err = files.open(tiles, Size{})
		}
		if err != nil {
			return nil, err
		}
	}
	return atlas, nil
}

// facetFiles names the files that may hold a facet.
type facetFiles struct {
	folder
	facet                    geo.Facet
	mul, uop, index, statics string
}

func newFacetFiles(client folder, facet geo.Facet) facetFiles {
	return facetFiles{
		folder: client, facet: facet,
		mul: fmt.Sprintf("map%d.mul", facet), uop: fmt.Sprintf("map%dLegacyMUL.uop", facet),
		index: fmt.Sprintf("staidx%d.mul", facet), statics: fmt.Sprintf("statics%d.mul", facet),
	}
}

func (f facetFiles) exist() bool { return f.hasAny(f.mul, f.uop, f.index, f.statics) }

func (f facetFiles) open(tiles *TileData, given Size) (*Map, error) {
	land, size, err := f.readLand(given)
	if err != nil {
		return nil, err
	}
	statics, err := f.readStatics(size)
	if err != nil {
		return nil, err
	}
	return newFileMap(size, tiles, land, statics), nil
}

// landName picks the file that ClassicUO would, as the client and the shard must agree on steps.
func (f facetFiles) landName() string {
	if f.hasAny(f.uop) && (f.hasAny("MainMisc.uop") || !f.hasAny(f.mul)) {
		return f.uop
	}
	return f.mul
}

func (f facetFiles) readLand(given Size) (landFile, Size, error) {
	var usual Size
	usual.Width, usual.Height = f.facet.Size()
	size := given
	if given == (Size{}) {
		size = usual
	}
	name := f.landName()
	if !f.hasAny(name) {
		return nil, size, f.missing(f.mul + " or " + f.uop)
	}
	data, err := f.read(name)
	if err != nil {
		return nil, size, err
	}
	land := parseLandMUL(data)
	if name == f.uop {
		if land, err = parseLandUOP(data, f.facet, size.blocks()); err != nil {
			return nil, size, f.damaged(name, err)
		}
	}
	blocks := land.blocks()
	if old := (Size{oldWidth, usual.Height}); given == (Size{}) && f.facet <= geo.Trammel && old.matches(blocks) {
		size = old
	}
	switch {
	case blocks < size.blocks():
		err = f.damaged(name, fmt.Errorf("is cut off: it has %d blocks, and a %v map has %d", blocks, size, size.blocks()))
		if f.facet == geo.Felucca {
			err = fmt.Errorf("%w, or give the size of a custom map", err)
		}
	case size.Height != usual.Height && !size.matches(blocks):
		// Spare columns do no harm, but a wrong height would scramble the map without a sign.
		err = fmt.Errorf("%s in %s is larger than %v; give the map's true size", name, f.dir, size)
	}
	return land, size, err
}

func (f facetFiles) readStatics(size Size) (statics staticsFile, err error) {
	if statics.index, err = f.read(f.index); err != nil {
		return statics, err
	}
	if entries := len(statics.index) / indexEntryBytes; entries < size.blocks() {
		return statics, f.damaged(f.index,
			fmt.Errorf("is cut off: it has %d entries, and a %v map has %d", entries, size, size.blocks()))
	}
	if statics.records, err = f.read(f.statics); err != nil {
		return statics, err
	}
	if err = statics.checkRecords(size.blocks()); err != nil {
		return statics, f.damaged(f.statics, err)
	}
	return statics, nil
}
