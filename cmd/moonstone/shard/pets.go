package shard

func (s *Shard) wirePets() {}

func (s *Shard) tickPets() {}

func (s *Shard) restorePets() {}
