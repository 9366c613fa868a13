package condition

import "moonstone/engine/ecs"

// Mend takes up the regeneration of a mobile that has come back into the world late in a tick.
func (s *System) Mend(e ecs.Entity) { s.mend(e) }
