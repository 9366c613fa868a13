package shard

// wireBudgets has those who cause work for the scripts keep to their pace, and scripts pay for the
// work that they cause.
func (s *Shard) wireBudgets() {
	s.Clients.Pacer = s.Scripts
	s.arrivals.Behind = s.Scripts.SensingBehind
	s.Space.Rebaking, s.Space.Leaving = s.Scripts.ChargeRebake, s.Scripts.ChargeLeaving
}
