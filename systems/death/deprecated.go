package death

import "moonstone/engine/ecs"

// forwardToCallbacks has the deprecated fields hear the events that replaced them.
func (s *System) forwardToCallbacks() {
	s.OnDying.Listen(func(k Killing) {
		for _, tell := range s.AboutToDie {
			tell(k.Victim, k.Killer)
		}
	})
	s.OnDeath.Listen(func(k Killing) {
		for _, tell := range s.Died {
			tell(k.Victim, k.Killer, k.Corpse)
		}
	})
	s.OnRise.Listen(func(r Rising) {
		for _, tell := range s.Raised {
			tell(r.Mobile, r.Corpse)
		}
	})
}

// Lifted does nothing.
//
// Deprecated: the corpses' inventory.Policy notices looting, with no wiring.
func (s *System) Lifted(ecs.Entity) {}
