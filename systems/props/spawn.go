package props

import (
	"math"

	"moonstone/components"
	"moonstone/engine/ecs"
)

// regionKey and the keys of homeCorner are props in Lua and components in the engine.
const regionKey = "spawn.region"

func homeCorner(home *components.Home, key string) *int16 {
	switch key {
	case "spawn.x1":
		return &home.X1
	case "spawn.y1":
		return &home.Y1
	case "spawn.x2":
		return &home.X2
	case "spawn.y2":
		return &home.Y2
	}
	return nil
}

func (s *System) setRegion(e ecs.Entity, value any) bool {
	switch id, isText := value.(string); {
	case value == nil:
		s.store.Spawned.Remove(e)
	case isText && len(id) <= keyBytesMax:
		s.store.Spawned.Set(e, components.Spawned{Region: s.store.Symbols.Of(id)})
	default:
		return false
	}
	return true
}

// setHomeCorner changes a home, which loses its height. Removing any corner removes the home, and the
// first corner given to an NPC without one makes a home of the tile it stands on.
func (s *System) setHomeCorner(e ecs.Entity, key string, value any) bool {
	if value == nil {
		s.store.Home.Remove(e)
		return true
	}
	number, isNumber := value.(float64)
	at := s.store.Position.Get(e)
	if !isNumber || number != math.Trunc(number) || number < 0 || number > math.MaxInt16 || at == nil {
		return false
	}
	if !s.store.Home.Has(e) {
		s.store.Home.Set(e, components.Home{X1: at.X, Y1: at.Y, X2: at.X, Y2: at.Y})
	}
	home := s.store.Home.Edit(e)
	*homeCorner(home, key), home.HasZ = int16(number), false
	return true
}
