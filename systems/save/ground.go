package save

import (
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/store/record"
)

// Ground is the terrain that the world is loaded on.
type Ground struct {
	Terrain template.Terrain
	// Arrival is where characters and pets go who have no place on it.
	Arrival geo.Place
	// Footing is a place at the nearest height where a mover can stand on its tile, if there is one.
	Footing func(geo.Place, nav.Mover) (geo.Place, bool)
	// MadeFor is the terrain of an NPC's spawn region.
	MadeFor func(npc ecs.Entity) template.Terrain
	// GeneratedDoor reports whether an entity is the door of a generated house.
	GeneratedDoor func(ecs.Entity) bool
}

// past is what the file says about the terrains.
type past struct {
	source   string // of the terrain that it was saved on
	recorded bool   // the file has a record of the rest; format 1 began without one
	terrain  template.Terrain
	other    otherTerrain
}

// otherTerrain is what the world left behind on the terrain that it is not on.
type otherTerrain struct {
	leftAt int64 // in Unix milliseconds; 0 if it was never there
	things []components.Serial
	stands []stand
}

// stand is where a character or a pet was.
type stand struct {
	serial components.Serial
	at     components.Position
}

func pastFields(f *record.Fields, v *past) {
	record.Int(f, "terrain", &v.terrain)
	record.Int(f, "left_at", &v.other.leftAt)
	record.List(f, "things", &v.other.things, func(f *record.Fields, serial *components.Serial) { record.Int(f, "serial", serial) })
	record.List(f, "stands", &v.other.stands, func(f *record.Fields, v *stand) {
		record.Int(f, "serial", &v.serial)
		record.Int(f, "x", &v.at.X)
		record.Int(f, "y", &v.at.Y)
		record.Int(f, "z", &v.at.Z)
		record.Int(f, "facet", &v.at.Facet)
		record.Int(f, "facing", &v.at.Facing)
	})
}

func (s *System) readPast(values map[string][]byte) error {
	s.past = past{source: string(values[terrainName]), recorded: values[groundName] != nil, terrain: template.ClientTerrain}
	if s.past.recorded {
		return s.codec.fields.Read(values[groundName], func(f *record.Fields) { pastFields(f, &s.past) })
	}
	if strings.HasPrefix(s.past.source, "generated") {
		s.past.terrain = template.GeneratedTerrain
	}
	return nil
}

func (l *loader) warnOfOtherSource() {
	l.Log.Warn().Str("was", l.past.source).Str("now", l.Terrain).
		Msg("the terrain is not what this world was saved on, so things may stand in walls or water. To undo that, put back world.seed and --uo-dir")
}

// followTerrain decides what stands on the other terrain, and finds characters and pets a place on this one.
func (l *loader) followTerrain() {
	if l.Ground == nil {
		if !l.fresh && l.past.source != l.Terrain {
			l.warnOfOtherSource()
		}
		return
	}
	if !l.past.recorded && l.past.terrain == template.ClientTerrain {
		l.each(func(e ecs.Entity) {
			if l.Ground.GeneratedDoor(e) { // a change of terrain used to leave them standing
				l.past.other.things = append(l.past.other.things, l.Store.SerialOf(e))
			}
		})
	}
	switch {
	case l.fresh:
	case l.past.terrain != l.Ground.Terrain:
		l.changeTerrain()
	case l.past.source != l.Terrain:
		l.warnOfOtherSource()
		l.each(l.moveToFreeTile)
	}
	l.past.terrain = l.Ground.Terrain
	l.batch.Values[groundName] = l.codec.fields.Append(nil, func(f *record.Fields) { pastFields(f, &l.past) })

	l.elsewhere = setOf(l.past.other.things)
	l.each(func(e ecs.Entity) {
		if made := l.madeFor(e); made == l.Ground.Terrain {
			delete(l.elsewhere, l.Store.SerialOf(e))
		} else if made != template.BothTerrains {
			l.elsewhere[l.Store.SerialOf(e)] = true
		}
	})
	if len(l.elsewhere) > 0 {
		l.Log.Info().Int("count", len(l.elsewhere)).Stringer("served_on", l.Ground.Terrain).
			Msg("what stands on the other terrain is kept aside until the world is served on that again")
	}
}

// changeTerrain exchanges what stands in the world for what was left on the other terrain.
func (l *loader) changeTerrain() {
	here, left := l.past.other, otherTerrain{leftAt: l.Clock.Time().UnixMilli()}
	waiting, stands := setOf(here.things), map[components.Serial]components.Position{}
	for _, was := range here.stands {
		stands[was.serial] = was.at
	}
	l.each(func(e ecs.Entity) {
		switch serial, at := l.Store.SerialOf(e), l.whereabouts(e); {
		case at == nil:
			l.forgetOrigin(e)
		case l.travels(e):
			left.stands = append(left.stands, stand{serial, *at})
			back, known := stands[serial]
			if !known || !l.Space.Contains(back.Place()) {
				back = l.arrival(e, stands)
			}
			l.move(e, back)
			l.moveToFreeTile(e)
		case waiting[serial]:
			if decay := l.Store.Decay.Edit(e); decay != nil && here.leftAt != 0 {
				decay.UnixMilli += max(0, left.leftAt-here.leftAt)
				l.altered = append(l.altered, e)
			}
		case l.madeFor(e) == l.Ground.Terrain:
			if place, found := l.Ground.Footing(at.Place(), l.moverOf(e)); found {
				l.move(e, components.PositionAt(place, at.Facing))
			}
		default:
			left.things = append(left.things, serial)
		}
	})
	l.past.other, l.NewGround = left, here.leftAt == 0
	l.Log.Warn().Str("was", l.past.source).Str("now", l.Terrain).
		Msg("the terrain is not what this world was saved on: characters and pets come along, and the rest waits there. To go back, put back --uo-dir")
}

// travels reports whether e follows the world from one terrain to the other.
func (l *loader) travels(e ecs.Entity) bool { return l.Store.Player.Has(e) || l.Store.Pet.Has(e) }

func (l *loader) madeFor(e ecs.Entity) template.Terrain {
	if !l.Store.Mobile.Has(e) || !l.Store.Position.Has(e) || l.travels(e) {
		return template.BothTerrains
	}
	return l.Ground.MadeFor(e)
}

// whereabouts is where e stands, or for a character who is offline, and its pet, where it will, or nil.
func (l *loader) whereabouts(e ecs.Entity) *components.Position {
	if player := l.Store.Player.Get(e); player != nil && !l.Store.Position.Has(e) {
		return &player.LeftAt
	}
	if away := l.Store.Away.Get(e); away != nil {
		return &away.LeftAt
	}
	return l.Store.Position.Get(e)
}

// arrival is the place of one who has not been on this terrain. A pet joins its owner.
func (l *loader) arrival(e ecs.Entity, stands map[components.Serial]components.Position) components.Position {
	if pet := l.Store.Pet.Get(e); pet != nil {
		if owner, known := stands[pet.Owner]; known && l.Space.Contains(owner.Place()) {
			return owner
		}
	}
	return components.PositionAt(l.Ground.Arrival, geo.South)
}

// moveToFreeTile takes a character or a pet out of rock or water.
func (l *loader) moveToFreeTile(e ecs.Entity) {
	at := l.whereabouts(e)
	if at == nil || !l.travels(e) || !l.Space.Contains(at.Place()) {
		return
	}
	place, found := l.Ground.Footing(at.Place(), l.moverOf(e))
	if !found {
		place = l.Ground.Arrival
	}
	l.move(e, components.PositionAt(place, at.Facing))
}

func (l *loader) moverOf(e ecs.Entity) nav.Mover {
	if l.Kinds.Mobile(e) == nil {
		return nav.Walks
	}
	return l.Kinds.Mover(l.Store.Mobile.Get(e)) &^ nav.OpensDoors
}

// move needs no Edit: Load examines all that is altered.
func (l *loader) move(e ecs.Entity, to components.Position) {
	*l.whereabouts(e) = to
	l.altered = append(l.altered, e)
}

// forgetOrigin has an item that was on a cursor go to the backpack, and not back to the ground.
func (l *loader) forgetOrigin(item ecs.Entity) {
	if held := l.Store.Held.Edit(item); held != nil && held.From.Parent == 0 {
		held.At.X, held.Rest = -1, 0
		l.altered = append(l.altered, item)
	}
}

func setOf(serials []components.Serial) map[components.Serial]bool {
	set := make(map[components.Serial]bool, len(serials))
	for _, serial := range serials {
		set[serial] = true
	}
	return set
}
