package combat

import "moonstone/engine/ecs"

const (
	// fightersPerTick is how many NPCs may fight before they take turns to be looked at between their swings.
	fightersPerTick = 2048
	// turnsMax is the most ticks from one such look to the next.
	turnsMax = 8
	// rowsPerTurn keeps together those who lie together in memory.
	rowsPerTurn = 64
)

// dueFighters lists those whom a tick looks at: every player, whoever has just recovered from a swing, and
// the NPCs whose turn it is. So in a great battle blows keep their time, but an NPC may take some ticks to
// notice that its foe has come into reach, or is gone.
func (s *System) dueFighters(now int64) []ecs.Entity {
	turns := min(1+s.fighters.Count()/fightersPerTick, turnsMax)
	turn, lastTick := int(s.Clock.Now())%turns, now-s.Clock.Interval().Milliseconds()
	var due []ecs.Entity
	for table := range s.fighters.Tables {
		entities, arePlayers := table.Entities(), len(s.Store.Player.Column(table)) > 0
		for row, fight := range s.Store.Fight.Column(table) {
			if arePlayers || fight.SwingAt > lastTick && fight.SwingAt <= now || row/rowsPerTurn%turns == turn {
				due = append(due, entities[row])
			}
		}
	}
	return due
}
