// Package records plugs in the entities that are neither mobile nor item. See docs/records.md.
package records

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
	"moonstone/shard/feature"
	"moonstone/systems/records"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "records", Install: install, Lua: declare}

// tentative marks the records that the files of a reload have made, until it has gone through. They are not
// set up before then, so one that a failure or a crash left behind would be found, and stay empty.
type tentative struct{ marked *ecs.Map[struct{}] }

func install(w *feature.World) {
	s := feature.Provide(w, records.New(feature.Fill(w, records.Config{EntitiesMax: w.Settings.World.MaxEntities})))
	t := feature.Provide(w, &tentative{components.Declare(w.Store, components.Declaration[struct{}]{
		Name: "tentative_record", Version: 1, Fields: func(*record.Fields, *struct{}) {},
	})})
	w.OnRestore(s.Restore, func() {
		for _, e := range w.Store.World.Query(t.marked).Entities() {
			s.Delete(e)
		}
	})
}
