package decor

import (
	"github.com/rs/zerolog"

	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/shard/feature"
	"moonstone/systems/command"
	"moonstone/systems/speech"
	"moonstone/systems/target"
	"moonstone/systems/use"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "decor", Install: install}

func install(w *feature.World) {
	log := w.Log
	if !w.Saved { // each of an author's tests is a new world, whose furnishing is no news
		log = log.Level(max(log.GetLevel(), zerolog.WarnLevel))
	}
	s := feature.Provide(w, New(feature.Fill(w, Config{Log: log, Terrain: w.Terrain, EntitiesMax: w.Settings.World.MaxEntities})))
	builder := &Builder{System: s, Targets: feature.Get[*target.System](w), CreateFile: w.CreateFile, Reload: w.RequestReload}
	feature.Get[*command.System](w).RegisterDefaults(builder.Commands()...)

	clicks := feature.Get[*use.System](w)
	clicks.UseItem.Listen(func(c use.Click) bool { return s.Use(c.Player, c.On) })
	clicks.OnStep.Listen(s.Stepped)
	s.Speech.OnSpeech.Listen(func(said speech.Spoken) { s.Heard(said.Player, said.Utterance) })
	s.Factory.OnDestroy.Listen(s.Ending)

	w.OnCheck(func() problem.List {
		if w.Catalog.Moongate && w.Terrain == template.GeneratedTerrain { // its graphics are for a client's tile data to describe
			return nil
		}
		return UnknownGraphics(w.Catalog, w.Atlas.Tiles())
	})
	w.OnFurnish(func() { s.Begin(mapDoors(w)) })
	w.EachTick(feature.Fixtures, s.Tick)
}

func mapDoors(w *feature.World) (doors []MapDoor) {
	for _, door := range w.Doors {
		doors = append(doors, MapDoor{Place: door.Place, Graphic: door.Graphic, Template: template.DoorID})
	}
	if w.FindDoors {
		doors = append(doors, FindDoors(w.Atlas, w.Workers)...)
	}
	return doors
}
