package regions

import (
	"errors"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/store/record"
	"moonstone/shard/feature"
	"moonstone/systems/records"
	"moonstone/systems/region"
)

// Defined plugs in the regions that scripts define, each of which is saved as a record.
var Defined = feature.Feature{Name: "defined_regions", Install: installDefined, Lua: declareDefined}

const recordKind = "moonstone:region"

var errCrowded = errors.New("too many regions have been defined, there or in all: remove those that are done with")

// definition is a region as it is saved.
type definition struct {
	ID, Name, RuneName           string
	Facet                        geo.Facet
	Areas                        []template.Volume
	Priority                     int
	Guarded, Dungeon, TravelOnly bool
	Music                        template.Music
	Forbids                      template.TravelRules
	Passing                      bool // a restart forgets it
}

func (d *definition) region() *template.Region {
	return &template.Region{
		Header: template.Header{ID: d.ID}, Name: d.Name, RuneName: d.RuneName, Facet: d.Facet, Areas: d.Areas, Priority: d.Priority,
		Guarded: d.Guarded, Dungeon: d.Dungeon, TravelOnly: d.TravelOnly, Music: d.Music, Forbids: d.Forbids,
	}
}

func definitionFields(f *record.Fields, d *definition) {
	record.Text(f, "id", &d.ID)
	record.Text(f, "name", &d.Name)
	record.Int(f, "facet", &d.Facet)
	record.List(f, "areas", &d.Areas, func(f *record.Fields, v *template.Volume) {
		record.Int(f, "x1", &v.X1)
		record.Int(f, "y1", &v.Y1)
		record.Int(f, "z1", &v.Z1)
		record.Int(f, "x2", &v.X2)
		record.Int(f, "y2", &v.Y2)
		record.Int(f, "z2", &v.Z2)
	})
	record.Int(f, "priority", &d.Priority)
	record.Bool(f, "guarded", &d.Guarded)
	record.Bool(f, "dungeon", &d.Dungeon)
	record.Int(f, "music", &d.Music)
	record.Int(f, "forbids", &d.Forbids)
	record.Text(f, "rune_name", &d.RuneName)
	record.Bool(f, "travel_only", &d.TravelOnly)
	record.Bool(f, "passing", &d.Passing)
}

// definitions keeps the index in step with the saved regions.
type definitions struct {
	Records *records.System
	Index   *region.Index

	saved  *ecs.Map[definition]
	listed map[ecs.Entity]*template.Region // as the index has them
}

func installDefined(w *feature.World) {
	d := feature.Provide(w, new(feature.Fill(w, definitions{listed: map[ecs.Entity]*template.Region{}})))
	d.saved = components.Declare(w.Store, components.Declaration[definition]{Name: "defined_region", Version: 1, Fields: definitionFields})
	w.Store.World.Observe(d.saved, func(e ecs.Entity, added bool) {
		if !added {
			d.unlist(e)
		}
	})
	w.OnRestore(d.restore)
}

func (d *definitions) restore() {
	for _, e := range d.Records.List(recordKind) {
		if saved := d.saved.Get(e); saved == nil || saved.Passing {
			d.Records.Delete(e)
		} else {
			d.list(e)
		}
	}
}

// define makes a region, or replaces the one with its id.
func (d *definitions) define(def definition) (err error) {
	if !d.Index.HasRoom(def.region()) {
		return errCrowded
	}
	e := d.Records.Find(recordKind, def.ID)
	if e.IsZero() {
		if e, err = d.Records.Create(recordKind, def.ID); err != nil {
			return err
		}
	}
	d.unlist(e)
	d.saved.Set(e, def)
	d.list(e)
	return nil
}

// find is the region with an id, or nil.
func (d *definitions) find(id string) *template.Region {
	return d.listed[d.Records.Find(recordKind, id)]
}

func (d *definitions) remove(id string) { d.Records.Delete(d.Records.Find(recordKind, id)) }

func (d *definitions) list(e ecs.Entity) {
	d.listed[e] = d.saved.Get(e).region()
	d.Index.Add(d.listed[e])
}

func (d *definitions) unlist(e ecs.Entity) {
	if r := d.listed[e]; r != nil {
		delete(d.listed, e)
		d.Index.Remove(r)
	}
}
