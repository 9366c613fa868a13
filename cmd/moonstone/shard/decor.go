package shard

import (
	"errors"
	"os"
	"path"

	"github.com/rs/zerolog"

	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/systems/decor"
)

func (s *Shard) wireDecor() {
	log := s.config.Log
	if s.config.Store == nil { // each of an author's tests is a new world, whose furnishing is no news
		log = log.Level(max(log.GetLevel(), zerolog.WarnLevel))
	}
	s.decor = decor.New(decor.Config{
		Store: s.Store, Kinds: s.Kinds, Space: s.Space, Clock: s.Clock, Inventory: s.Inventory, Factory: s.Factory, Props: s.Props,
		Reach: s.Reach, Doors: s.Doors, Travel: s.Travel, Effects: s.Effects, Speech: s.Speech, Scripts: s.Scripts, Log: log,
		Terrain: s.config.Land.Terrain(), EntitiesMax: s.config.Settings.World.MaxEntities,
	})
	s.Use.Fixtures, s.Speech.Heard = s.decor, s.decor.Heard
	earlier := s.Factory.Ending
	s.Factory.Ending = func(e ecs.Entity) {
		earlier(e)
		s.decor.Ending(e)
	}
	builder := &decor.Builder{System: s.decor, Targets: s.Targets, CreateFile: s.config.CreateFile, Reload: s.RequestReload}
	s.Commands.RegisterDefaults(builder.Commands()...)
}

// beginDecor comes before the scripts load, so that they find the doors and the rest in place.
func (s *Shard) beginDecor() {
	land := s.config.Land
	var doors []decor.MapDoor
	for _, door := range land.Doors {
		doors = append(doors, decor.MapDoor{Place: door.Place, Graphic: door.Graphic, Template: template.DoorID})
	}
	if land.FindDoors {
		doors = append(doors, decor.FindDoors(land.Atlas, s.workers)...)
	}
	LogProblems(s.config.Log, s.unknownGraphics())
	s.decor.Begin(doors)
}

func (s *Shard) unknownGraphics() problem.List {
	return decor.UnknownGraphics(s.config.Catalog, s.config.Land.Atlas.Tiles())
}

// Decorating reports whether a reload's decorations are still being placed, a share in each tick.
func (s *Shard) Decorating() bool { return s.decor.Busy() }

// CreateFileIn gives a Config's CreateFile for a shard folder.
func CreateFileIn(dir string) func(name string, data []byte) error {
	return func(name string, data []byte) error {
		root, err := os.OpenRoot(dir)
		if err != nil {
			return err
		}
		defer root.Close()
		if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
			return err
		}
		file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return err
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Close()); err != nil {
			return errors.Join(err, root.Remove(name)) // half a file would stop the next start
		}
		return nil
	}
}
