package shard

import (
	"testing"
	"testing/fstest"
)

func TestAShardWithNoStartBeginsAfterEveryUnsetMoment(t *testing.T) {
	config, _ := Read(fstest.MapFS{})
	config.Land = GeneratedLand(1)
	s := New(config)
	defer s.Close()
	if now := s.Clock.Time(); now.UnixMilli() <= 0 {
		t.Errorf("it is %v, when no swing would ever be due", now)
	}
}
