package shard

import (
	"time"

	"moonstone/content/template"
	"moonstone/engine/store"
	"moonstone/shard/feature"
	"moonstone/systems/save"
)

func (s *Shard) installSaving() {
	if s.config.Store != nil {
		s.Saver = s.newSaver(s.config.Store)
		s.world.EachTick(feature.Checkpoint, s.Saver.Tick)
	}
}

func (s *Shard) newSaver(file *store.File) *save.System {
	return save.New(save.Config{
		File: file, Store: s.Store, Kinds: s.Kinds, Space: s.Space, Inventory: s.Inventory, Clock: s.Clock,
		Log: s.config.Log, World: s.Props.World(), Terrain: s.config.Land.Source, MissingScripts: s.config.Catalog.MissingScripts,
		Ground: s.ground(),
	})
}

// load brings back the saved world. fresh reports that there is none, or that it is new to this terrain.
func (s *Shard) load() (fresh bool, err error) {
	if s.Saver == nil {
		return true, nil
	}
	began := time.Now()
	loaded, err := s.Saver.Load()
	if err != nil {
		return false, err
	}
	if loaded.Fresh {
		s.config.Log.Info().Str("file", s.config.Store.Path()).Msg("starting a new world")
		return true, nil
	}
	s.scriptless = loaded.Scriptless
	s.reserveSpawnRoom(s.config.Catalog)
	runAll(s.world.Life().Restore)
	s.config.Log.Info().Str("file", s.config.Store.Path()).Int("entities", s.Store.World.Query(s.Store.Serial).Count()).
		Stringer("took", time.Since(began).Round(time.Millisecond)).Msg("loaded the world")
	return loaded.NewGround, nil
}

// reserveSpawnRoom keeps regions from replacing those that wait for a script, or they would be overfull on their return.
func (s *Shard) reserveSpawnRoom(catalog *template.Catalog) {
	for _, region := range catalog.Spawns {
		region.Max = max(0, region.Max-s.scriptless[region.ID])
	}
}

// finishWork ends a reload that is under way, and runs the hooks that wait while their players are still there.
func (s *Shard) finishWork() {
	if s.whole {
		s.whole = false
		s.finishReload()
		if s.Saver != nil {
			s.Scripts.Finish()
		}
		s.whole = true
	}
}

// finishSaving writes the last checkpoint, unless a failed start or a panic left the world half made.
func (s *Shard) finishSaving() error {
	if s.Saver == nil {
		return nil
	}
	defer s.Saver.Close()
	if !s.whole || s.Scripts.Crashed() {
		return nil
	}
	s.Scripts.Tick() // the events of the players who were just taken out
	s.Scripts.Finish()
	s.Expiry.Settle() // what fell from their cursors starts to decay
	return s.Saver.Finish()
}
