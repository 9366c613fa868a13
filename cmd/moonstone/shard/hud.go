package shard

func (s *Shard) wireHUD() {}

func (s *Shard) tickHUD() {}
