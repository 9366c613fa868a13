package nav

import "moonstone/engine/geo"

// seen has a bit for each stand of a search's pages. A storey of a page is a word for each row of
// tiles, within a border that stays clear, so that any tile's neighbours can be read without a test.
type seen []uint32

const (
	// storeyRows is the words of one storey, with the border.
	storeyRows = chunkSide + 2
	// blankRow is a row that stays clear, as do those beside it. The pages come after them.
	blankRow, blankRows = 1, 3
)

// row is the word for a row of tiles on one storey.
func (p *page) row(y int, storey uint8) int32 {
	return p.first + int32(storey)*storeyRows + int32(y&(chunkSide-1)) + 1
}

// mark notes a stand, and reports whether it had been noted before.
func (s seen) mark(row int32, x int) bool {
	word, bit := s[row], uint32(2)<<(x&(chunkSide-1))
	s[row] = word | bit
	return word&bit != 0
}

// around is the directions in which a tile has a marked neighbour on the same page.
func (s seen) around(row, x int32) directions {
	rows, shift := (*[3]uint32)(s[row-1:]), x&(chunkSide-1)
	return neighbours[rows[0]>>shift&7|rows[1]>>shift&7<<3|rows[2]>>shift&7<<6]
}

// neighbours turns a square of 3 by 3 bits into the directions of those that are set.
var neighbours = func() (table [512]directions) {
	for square := range table {
		for d := range geo.Direction(geo.Directions) {
			dx, dy := d.Offset()
			table[square] |= directions(square >> (3*dy + dx + 4) & 1 << d)
		}
	}
	return table
}()
