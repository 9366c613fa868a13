package shard

func (s *Shard) wireMechanics() { s.Factory.Attach = s.Scripts.Attach }

func (s *Shard) tickMechanics() { s.Scripts.RunSystems() }
