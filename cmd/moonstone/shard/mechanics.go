package shard

func (s *Shard) wireMechanics() {}

func (s *Shard) tickMechanics() {}

func (s *Shard) restoreMechanics() {}
