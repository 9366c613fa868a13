package shard

import "moonstone/systems/condition"

func (s *Shard) wireCondition() { s.Condition = condition.New(s.Store, s.Space, s.Outbox) }

func (s *Shard) wireStaff() {}

func (s *Shard) tickStaff() {}
