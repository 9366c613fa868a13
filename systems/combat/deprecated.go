package combat

// forwardToCallbacks has the deprecated fields hear the events that replaced them.
func (s *System) forwardToCallbacks() {
	s.OnWound.Listen(func(w Wound) {
		for _, tell := range s.Hit {
			tell(w.Victim, w.Attacker, w.Damage)
		}
	})
}
