package shard

func (s *Shard) wireDialogs() {}

func (s *Shard) tickDialogs() {}
