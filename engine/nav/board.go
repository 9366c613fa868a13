package nav

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
)

// board is the arena's copy of the plans that a search has entered, side by side. Each is a sheet.
type board struct {
	pages    *pages
	x0, y0   int // the north-west tile, which may be off the map
	bounds   geo.Rect
	windowed bool   // the bounds are less than the map
	sheets   []cell // that are loaded
	plans    [2 * arenaSpots]exits
}

// sheetRow is one row of tiles of a plan.
type sheetRow = [chunkSide]exits

// place lays an empty board round a goal.
func (b *board) place(p *pages, goal geo.Point, bounds geo.Rect) {
	b.pages, b.bounds, b.windowed = p, bounds, bounds != p.grid.bounds()
	b.x0, b.y0 = (goal.X-arenaRim)&-chunkSide, (goal.Y-arenaRim)&-chunkSide
}

func (b *board) cell(p geo.Point, storey uint8) cell {
	return cell(spot((p.Y-b.y0)*arenaSide+p.X-b.x0).onPair(storey/2)) + cell(storey%2)*arenaSpots
}

func (b *board) tile(at cell) (x, y int) { return b.x0 + spot(at).x(), b.y0 + spot(at).y() }

func (b *board) chunk(x, y int) *chunk {
	page := b.pages.open(x, y)
	return b.pages.list[page].chunk
}

// stand is the chunk of a cell, and the number of its stand there.
func (b *board) stand(at cell) (*chunk, int) {
	c := b.chunk(b.tile(at))
	return c, c.onStorey(overlay.TileIndex(b.tile(at)), at.storey())
}

// exitsAt is intricate also for a cell that is not loaded.
func (b *board) exitsAt(at cell) exits { return ^b.plans[at%(2*arenaSpots)] }

func (b *board) rows(sheet cell) *[(chunkSide-1)*arenaSide + chunkSide]exits {
	return (*[(chunkSide-1)*arenaSide + chunkSide]exits)(b.plans[sheet:])
}

// load copies in the plan that has a cell, unless it is there.
func (b *board) load(at cell) {
	sheet := at.sheet()
	if slices.Contains(b.sheets, sheet) {
		return
	}
	b.sheets = append(b.sheets, sheet)
	from, to := b.chunk(b.tile(at)).planOf(at.storey(), b.pages.mover), b.rows(sheet)
	for y := range chunkSide {
		row := *(*sheetRow)(from[y*chunkSide:]) // by way of a variable, or the copy would be a call
		*(*sheetRow)(to[y*arenaSide:]) = row
	}
	if b.windowed {
		b.fence(sheet)
	}
}

// fence takes away a sheet's exits that leave the bounds.
func (b *board) fence(sheet cell) {
	rows := b.rows(sheet)
	side := func(offset, across, along int, out directions) {
		for i := 0; uint(offset) < chunkSide && i < chunkSide; i++ {
			rows[offset*across+i*along] |= either(out)
		}
	}
	x, y := b.tile(sheet)
	side(b.bounds.X1-x, 1, arenaSide, westward)
	side(b.bounds.X2-x, 1, arenaSide, eastward)
	side(b.bounds.Y1-y, arenaSide, 1, northward)
	side(b.bounds.Y2-y, arenaSide, 1, southward)
}

// unload empties the board.
func (b *board) unload() {
	for _, sheet := range b.sheets {
		rows := b.rows(sheet)
		for y := range chunkSide {
			*(*sheetRow)(rows[y*arenaSide:]) = sheetRow{}
		}
	}
	b.sheets = b.sheets[:0]
}
