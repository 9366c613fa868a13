package shard

func (s *Shard) wireCombat() {}

func (s *Shard) tickCombat() {}

func (s *Shard) restoreCombat() {}
