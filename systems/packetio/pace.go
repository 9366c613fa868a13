package packetio

// Pacer keeps a client from causing work faster than it gets done.
type Pacer interface {
	// Admit puts what follows down to an account, or with 0 to nobody, and reports whether its next
	// packet may be handled. If not, that waits for a later tick.
	Admit(account uint64) bool
}

func (s *System) admit(account uint64) bool { return s.Pacer == nil || s.Pacer.Admit(account) }
