package law

import "moonstone/engine/ecs"

// forwardToCallbacks has the deprecated fields hear the events that replaced them.
func (s *System) forwardToCallbacks() {
	never := func(_, _ ecs.Entity) bool { return false }
	s.Master, s.Allied, s.MayLoot = func(ecs.Entity) (none ecs.Entity) { return none }, never, never
	s.HasAllies = func(ecs.Entity) bool { return false }
	s.MasterOf.Listen(func(e ecs.Entity) (master ecs.Entity) {
		if s.Master != nil {
			master = s.Master(e)
		}
		return master
	})
	s.SameSide.Listen(func(pair [2]ecs.Entity) bool { return s.Allied != nil && s.Allied(pair[0], pair[1]) })
	s.HasSide.Listen(func(e ecs.Entity) bool { return s.HasAllies != nil && s.HasAllies(e) })
	s.LootAllowed.Listen(func(l Looting) bool { return s.MayLoot != nil && s.MayLoot(l.Looter, l.Owner) })
}
