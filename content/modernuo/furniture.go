package modernuo

import (
	"slices"
	"strings"
)

// part is one item of a decoration, and how far east and south of the decoration's place it stands.
type part struct{ graphic, x, y int }

// furniture is what covers several tiles, by lower-case type: its graphics in rows from north to
// south, and the column and row of the one that stands at its place.
var furniture = map[string]struct {
	column, row int
	rows        [][]int
}{
	"smallbedeastaddon":            {0, 0, [][]int{{0xA5D, 0xA62}}},
	"smallbedsouthaddon":           {0, 0, [][]int{{0xA63}, {0xA5C}}},
	"largebedeastaddon":            {0, 0, [][]int{{0xA7D, 0xA79}, {0xA7C, 0xA78}}},
	"largebedsouthaddon":           {0, 0, [][]int{{0xA83, 0xA82}, {0xA7F, 0xA7E}}},
	"loomeastaddon":                {0, 0, [][]int{{0x1060}, {0x105F}}},
	"loomsouthaddon":               {0, 0, [][]int{{0x1061, 0x1062}}},
	"stoneoveneastaddon":           {0, 0, [][]int{{0x92C}, {0x92B}}},
	"stoneovensouthaddon":          {1, 0, [][]int{{0x931, 0x930}}},
	"stonefireplaceeastaddon":      {0, 0, [][]int{{0x959}, {0x953}}},
	"stonefireplacesouthaddon":     {1, 0, [][]int{{0x967, 0x961}}},
	"sandstonefireplacesouthaddon": {1, 0, [][]int{{0x482, 0x47B}}},
	"watertrougheastaddon":         {0, 0, [][]int{{0xB41}, {0xB42}}},
	"watertroughsouthaddon":        {0, 0, [][]int{{0xB43, 0xB44}}},
	"flourmilleastaddon":           {1, 0, [][]int{{0x1920, 0x1922, 0x1924}}},
	"flourmillsouthaddon":          {0, 1, [][]int{{0x192C}, {0x192E}, {0x1930}}},
	"largeforgeeastaddon":          {0, 0, [][]int{{0x1986}, {0x198A}, {0x1996}, {0x1992}}},
	"shrineofwisdomaddon":          {0, 0, [][]int{{0x14C3, 0x14C6}, {0x14D4, 0x14D5}}},
	"abbatoiraddon":                {1, 1, [][]int{{0x120E, 0x120F, 0x1210}, {0x1215, 0x1216, 0x1211}, {0x1214, 0x1213, 0x1212}}},
	"pentagramaddon":               {1, 1, [][]int{{0xFE7, 0xFE8, 0xFEB}, {0xFE6, 0xFEA, 0xFEE}, {0xFE9, 0xFEC, 0xFED}}},
	"stonefountainaddon": {2, 2, [][]int{
		{0x1741, 0x173F, 0x1738, 0x1737}, {0x173D, 0x173E, 0x1739, 0x1736}, {0x173C, 0x173B, 0x173A, 0x1735}, {0x1731, 0x1732, 0x1733, 0x1734},
	}},
}

// ankhs is the second half of each ankh, by the graphic of the first.
var ankhs = map[int]part{0x3: {0x2, 0, 1}, 0x4: {0x5, 1, 0}, 0x1D98: {0x1D97, 0, 1}, 0x1E5D: {0x1E5C, 1, 0}}

// partsOf is the items of a type. The heading's graphic is that of the one at its place, unless the
// type has it elsewhere.
func partsOf(kind string, graphic int) (parts []part) {
	const noDraw = 1
	kind = strings.ToLower(kind)
	shape := furniture[kind]
	own := slices.Contains(slices.Concat(shape.rows...), graphic)
	for y, row := range shape.rows {
		for x, usual := range row {
			p := part{usual, x - shape.column, y - shape.row}
			if p.x == 0 && p.y == 0 && graphic > noDraw && !own {
				p.graphic = graphic
			}
			parts = append(parts, p)
		}
	}
	if len(parts) > 0 || graphic == 0 || graphic == noDraw && strings.HasSuffix(kind, "trap") {
		return parts
	}
	parts = []part{{graphic: graphic}}
	if half, known := ankhs[graphic]; known && strings.Contains(kind, "ankh") {
		parts = append(parts, half)
	}
	return parts
}
