package custom

import (
	"moonstone/components"
	"moonstone/engine/ecs"
)

// cursor is where in the world's tables a system stands. A pass mostly goes down one table after another,
// so the next entity is as a rule in the next row of the same columns, and nothing need be looked up.
type cursor struct {
	table   *ecs.Table
	index   int    // the entity's row in the table
	version uint64 // of the world, for which the slices here and in the system's rows are good
	serials []components.Serial
	matches []ecs.Entity // those of the table, or none if the query does not select it
}

// step moves to e if that is in the next row, and one of the query's.
func (c *cursor) step(w *ecs.World, e ecs.Entity) bool {
	if next := c.index + 1; c.version == w.Version() && next < len(c.matches) && c.matches[next] == e {
		c.index = next
		return true
	}
	return false
}

// seek moves to e wherever it is, and points the system's rows at the columns there. It is false if e is dead.
func (h *host) seek(s *system, e ecs.Entity) bool {
	c, w := &s.cursor, h.Store.World
	table, index := w.Locate(e)
	if table == nil {
		return false
	}
	if table != c.table || c.version != w.Version() {
		*c = cursor{table: table, version: w.Version(), serials: h.Store.Serial.Column(table)}
		if s.Matches(e) {
			c.matches = table.Entities()
		}
		for _, r := range s.rows {
			r.pointAt(table)
		}
	}
	c.index = index
	return true
}
