package shard

func (s *Shard) wireTrade() {}

func (s *Shard) tickTrade() {}

func (s *Shard) restoreTrade() {}
