package shard

const howToImport = "moonstone import modernuo Data --dir D, where Data is ModernUO's Distribution/Data and D the shard folder"

// hasEmptyMaps reports whether the shard has spawn regions only for a terrain that it is not on.
func (s *Shard) hasEmptyMaps() bool { return len(s.config.Catalog.Spawns) == 0 && len(s.allSpawns) > 0 }

func (s *Shard) warnOfEmptyMaps() {
	if s.config.Catalog.Moongate && s.config.Land.Generated && s.config.Server != nil {
		s.config.Log.Warn().Msg("Moongate's content is made for a client's maps and tile data, and this terrain is generated. Give --uo-dir the folder of UO's own files")
	}
	if s.hasEmptyMaps() && !s.config.Land.Generated {
		s.config.Log.Warn().Msg("the shard has no content for a client's maps, so their towns are empty. To fill them, run: " + howToImport)
	}
}

// notice is what a player should know about the land on entering it.
func (s *Shard) notice() []string {
	switch {
	case s.config.Land.Generated && s.config.Land.exported == nil:
		return []string{"This shard's terrain is generated. To see it, a UO client needs the folder from: moonstone export client"}
	case s.hasEmptyMaps():
		return []string{"This shard's towns are empty. Its operator can fill them with: moonstone import modernuo"}
	}
	return nil
}
