package condition

import "moonstone/engine/ecs"

// HitsOnRising is what a ghost comes back with, by default.
//
// Deprecated: use Regeneration.ResurrectionHits of settings.Rules.
const HitsOnRising = 10

// Mend is StartRegeneration.
//
// Deprecated: use StartRegeneration.
func (s *System) Mend(e ecs.Entity) { s.StartRegeneration(e) }
