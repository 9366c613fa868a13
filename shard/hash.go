package shard

import (
	"github.com/cespare/xxhash/v2"

	"moonstone/engine/ecs"
	"moonstone/engine/random"
	"moonstone/engine/store/record"
)

// Hash sums up all that would be saved of every mobile and item. Two runs with the same seed and
// inputs give the same hash.
func (s *Shard) Hash() (sum uint64) {
	var (
		fields record.Fields
		data   []byte
		e      ecs.Entity
	)
	for _, saved := range s.Store.Saved() {
		name, visit := xxhash.Sum64String(saved.Name()), func(f *record.Fields) { saved.Fields(f, e) }
		for table := range s.Store.World.Query(saved).Tables {
			for _, e = range table.Entities() {
				data = fields.Append(data[:0], visit)
				sum += random.Mix(random.Mix(name+uint64(s.Store.SerialOf(e))) ^ xxhash.Sum64(data))
			}
		}
	}
	return sum
}
