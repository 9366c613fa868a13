// Package save keeps the file in step with the world, and brings the world back from it.
//
// At the end of each tick, the entities that changed in it are encoded into a batch, which is then
// always the difference between the file and the world at one tick. Twice a second the batch goes to
// the store's writer; while that is busy, the batch keeps taking changes.
//
// The steps of NPCs and the draws of mobiles' random streams are too many to follow, and do not count as
// changes. A slow sweep over the mobiles finds them, by comparing each with what was last written.
package save

import (
	"bytes"
	"hash/maphash"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store"
	"moonstone/engine/tick"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/space"
)

const (
	// CheckpointEvery is the time between two checkpoints, if the disk keeps up.
	CheckpointEvery = 500 * time.Millisecond
	// SweepEvery is the most by which an NPC's saved position lags.
	SweepEvery = 3 * time.Minute
)

// Config is what saving uses.
type Config struct {
	File      *store.File
	Store     *components.Store
	Kinds     *kind.Registry
	Space     *space.Space
	Inventory *inventory.Inventory
	Clock     *tick.Clock
	Log       zerolog.Logger
	// World is the entity that holds the world's own props.
	World ecs.Entity
	// Terrain says where the land comes from.
	Terrain string
	// Ground is what a change of terrain needs. Without it, things stay where they are.
	Ground *Ground
	// MissingScripts is the script files that templates name and the shard folder lacks.
	MissingScripts map[string]bool
}

// System saves one world. Load comes first, and Close last.
type System struct {
	Config
	codec  codec
	writer *store.Writer
	batch  *store.Batch
	due    tick.Count

	seed    maphash.Seed
	written []written // by slot
	swept   int       // the slot last looked at
	owed    float64   // slots still to look at

	worldProps     components.Props // as last written
	worldChanged   bool
	layoutsWritten int

	fresh      bool
	past       past
	unreadable map[components.Serial]error
}

// written is what was last put in a batch for a slot.
type written struct {
	serial components.Serial
	hash   uint64
}

// New makes the system.
func New(config Config) *System {
	return &System{
		Config: config, writer: store.NewWriter(config.File, config.Log), batch: store.NewBatch(), seed: maphash.MakeSeed(),
		codec:      codec{store: config.Store, current: map[ecs.Component]int{}, unknown: map[components.Serial][]piece{}},
		worldProps: components.Props{}, unreadable: map[components.Serial]error{},
	}
}

// Status is how saving is going. Any goroutine may ask.
func (s *System) Status() store.Status { return s.writer.Status() }

// Tick ends a tick. It never waits for the disk.
func (s *System) Tick() {
	s.collect()
	s.sweep()
	if s.Clock.Now() < s.due {
		return
	}
	if s.collectWorld(serialsSkipped); s.writer.Offer(s.batch) {
		s.batch, s.due = store.NewBatch(), s.Clock.After(CheckpointEvery)
	}
}

// sweep examines this tick's share of the mobiles. Nothing of an item or a record drifts.
func (s *System) sweep() {
	s.owed += float64(len(s.written)) / float64(s.Clock.Ticks(SweepEvery))
	share := int(s.owed)
	s.owed -= float64(share)
	for range share {
		if s.swept++; s.swept == len(s.written) {
			s.swept = 0
		}
		if serial := s.written[s.swept].serial; serial.IsValid() && !serial.IsItem() {
			s.examine(s.swept)
		}
	}
}

// Checkpoint writes a checkpoint between two ticks, and waits for the disk.
func (s *System) Checkpoint() error {
	s.collect()
	return s.write(serialsSkipped)
}

// Finish is the last checkpoint of a clean stop, in which nothing lags.
func (s *System) Finish() error {
	s.collect()
	for slot := range s.Store.World.Slots() {
		s.examine(slot)
	}
	return s.write(0)
}

// Close waits for the checkpoint being written, and starts no other.
func (s *System) Close() { s.writer.Close() }

func (s *System) write(skip components.Serial) error {
	s.collectWorld(skip)
	batch := s.batch
	s.batch = store.NewBatch()
	return s.writer.Write(batch)
}

func (s *System) track(saved []*components.Saved) {
	for _, c := range saved {
		s.Store.World.Track(c.Component)
	}
}

func (s *System) collect() {
	s.Adopt()
	for _, slot := range s.Store.World.TakeChanged() {
		s.examine(int(slot))
	}
}

// examine puts in the batch whatever sets a slot apart from what was last written for it.
func (s *System) examine(slot int) {
	e, last := s.Store.World.InSlot(slot), s.slot(slot)
	s.worldChanged = s.worldChanged || e == s.World
	serial := s.Store.SerialOf(e)
	if last.serial != serial && last.serial != 0 {
		s.batch.Delete(uint32(last.serial))
		delete(s.codec.unknown, last.serial)
		*last = written{}
	}
	if serial == 0 {
		return
	}
	data := s.codec.encode(e, serial)
	if now := (written{serial, maphash.Bytes(s.seed, data)}); now != *last {
		s.batch.Put(uint32(serial), bytes.Clone(data), last.serial == 0)
		*last = now
	}
}

func (s *System) slot(slot int) *written {
	if missing := s.Store.World.Slots() - len(s.written); missing > 0 {
		s.written = append(s.written, make([]written, missing)...)
	}
	return &s.written[slot]
}
