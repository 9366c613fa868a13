package extras

import (
	"io/fs"
	"slices"

	"moonstone/content/internal/document"
	"moonstone/content/problem"
	"moonstone/engine/geo"
)

// Jail is data/jail.toml. A shard without the file has no Cells.
type Jail struct {
	Cells []Cell
	// Release is for a prisoner whose place of arrest is no longer on the map.
	Release geo.Place
	// Range, unless 0, is how many tiles a prisoner may stray from the cell.
	DaysMax, Fine, Range int
	// OnLand puts the cells at the height of the land.
	OnLand bool
}

// Cell holds one prisoner.
type Cell struct {
	Number int
	Place  geo.Place
}

// Cell finds one by its number.
func (j Jail) Cell(number int) (Cell, bool) {
	if i := slices.IndexFunc(j.Cells, func(c Cell) bool { return c.Number == number }); i >= 0 {
		return j.Cells[i], true
	}
	return Cell{}, false
}

// LoadJail reads the jail.
func LoadJail(shard fs.FS) (jail Jail, problems problem.List) {
	const cellsMax = 1000
	jail = Jail{DaysMax: 30, Fine: 500}
	problems = read(shard, "data/jail.toml", func(top *document.Value) {
		var facet geo.Facet
		if v := top.Get("map"); v != nil {
			document.Into(&facet, document.Enum[geo.Facet](document.FacetNames))(v)
		}
		place := func(v *document.Value) geo.Place {
			at := geo.Place{Point: document.Point(v), Facet: facet}
			if width, height := facet.Size(); at.X >= width || at.Y >= height {
				v.Errorf("%d, %d is off %s, which is %d by %d tiles", at.X, at.Y, facet, width, height)
			}
			return at
		}
		top.Decode(document.Fields{
			"map":       document.Ignore,
			"release":   document.Into(&jail.Release, place),
			"max_days":  document.Into(&jail.DaysMax, document.Int(1, 3650)),
			"fine":      document.Into(&jail.Fine, document.Int(0, 1_000_000)),
			"range":     document.Into(&jail.Range, document.Int(0, 100)),
			"average_z": document.Into(&jail.OnLand, document.Bool),
			"cell": each(func(table *document.Value) {
				var cell Cell
				table.Decode(document.Fields{"number": document.Into(&cell.Number, document.Int(1, cellsMax)), "location": document.Into(&cell.Place, place)})
				require(table, "number", "location")
				if _, taken := jail.Cell(cell.Number); taken {
					table.Get("number").Errorf("there is a cell %d already", cell.Number)
				} else if cell.Number != 0 {
					jail.Cells = append(jail.Cells, cell)
				}
			}),
		})
		require(top, "map", "release")
	})
	return jail, problems
}
