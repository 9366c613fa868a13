package shard

import (
	"fmt"
	"hash/fnv"

	"moonstone/engine/ecs"
	"moonstone/engine/random"
)

// Hash sums up every mobile and item: what and where it is, its numbers, its props and its random
// stream. Two runs with the same seed and inputs give the same hash.
func (s *Shard) Hash() (sum uint64) {
	for table := range s.Store.World.Query(s.Store.Serial).Tables {
		for _, e := range table.Entities() {
			sum += s.hashOf(e)
		}
	}
	return sum
}

func (s *Shard) hashOf(e ecs.Entity) uint64 {
	store := s.Store
	hash := random.Mix(uint64(*store.Serial.Get(e)) ^ uint64(*store.Random.Get(e)))
	add := func(numbers ...int) {
		for _, n := range numbers {
			hash = random.Mix(hash + uint64(n) + 1)
		}
	}
	if at := store.Position.Get(e); at != nil {
		add(int(at.X), int(at.Y), int(at.Z), int(at.Facet), int(at.Facing))
	}
	if mobile, stats := store.Mobile.Get(e), store.Stats.Get(e); mobile != nil {
		add(int(mobile.Body), int(mobile.Hue), int(mobile.Flags), int(stats.Hits.Now), int(stats.Mana.Now), int(stats.Stamina.Now))
	}
	if item := store.Item.Get(e); item != nil {
		add(int(item.Graphic), int(item.Hue), int(item.Amount))
	}
	if where := store.Contained.Get(e); where != nil {
		add(int(where.Parent), int(where.Layer))
	}
	if props := store.Props.Get(e); props != nil {
		text := fnv.New64a()
		fmt.Fprint(text, *props) // in the order of the keys
		add(int(text.Sum64()))
	}
	return hash
}
