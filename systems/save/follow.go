package save

import (
	"fmt"

	"moonstone/components"
)

// Follow takes the place of Load in a world that has run unsaved so far. The file must be new, and has
// the whole world after Finish.
func (s *System) Follow() error {
	props, issued := components.ValueOf(s.Store.Props, s.World), s.Store.Issued() // which Read replaces
	if err := s.Read(); err != nil {
		return err
	}
	if !s.fresh {
		return fmt.Errorf("%s has a world already", s.File.Path())
	}
	s.Store.SetIssued(issued)
	if props != nil {
		s.Store.Props.Set(s.World, props)
	}
	(&loader{System: s}).followTerrain()
	s.track(s.Store.Saved())
	return nil
}
