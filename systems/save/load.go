package save

import (
	"fmt"
	"maps"
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// Loaded is what came of loading.
type Loaded struct {
	// Fresh says that the file held no world yet.
	Fresh bool
	// NewGround says that the world has not stood on this kind of terrain before.
	NewGround bool
	// Aside lists, under the reason, the entities that are out of play. Each stays in the file as it
	// is, with all that it holds, and comes back at the first start at which the reason has gone.
	Aside map[string][]components.Serial
	// Scriptless counts, by spawn region, those that are aside for want of a script.
	Scriptless map[string]int
}

// serialsListed is how many serials the log gives for one reason.
const serialsListed = 50

// loader brings what has been read into play.
type loader struct {
	*System
	Loaded
	inPlay    []bool // by slot
	displaced []ecs.Entity
	elsewhere map[components.Serial]bool // they stand on the other terrain
	altered   []ecs.Entity               // by the change of terrain
}

// Load brings the saved world into an empty store, with every character offline, and starts to
// follow its changes.
func (s *System) Load() (Loaded, error) {
	if err := s.Read(); err != nil {
		return Loaded{}, err
	}
	world := s.Store.World
	l := loader{System: s, inPlay: make([]bool, world.Slots())}
	l.Loaded = Loaded{Fresh: s.fresh, Aside: map[string][]components.Serial{}, Scriptless: map[string]int{}}
	l.each(l.rejoin)
	l.followTerrain()
	l.each(func(e ecs.Entity) {
		if !s.Store.Contained.Has(e) && !l.elsewhere[s.Store.SerialOf(e)] {
			l.admit(e)
		}
	})
	for _, e := range l.altered {
		if s.unreadable[s.Store.SerialOf(e)] == nil {
			s.examine(e.Slot())
		}
	}
	l.each(l.place)

	s.track(s.Store.Saved())
	for _, item := range l.displaced {
		s.Inventory.Insert(item, s.Inventory.Worn(s.Inventory.Holder(item), template.LayerBackpack))
	}
	for _, reason := range slices.Sorted(maps.Keys(l.Aside)) {
		serials := l.Aside[reason]
		s.Log.Warn().Str("reason", reason).Int("count", len(serials)).Interface("serials", serials[:min(len(serials), serialsListed)]).
			Msg("saved entities are kept out of play, with all they hold, until the reason is fixed")
	}
	return l.Loaded, nil
}

// each visits the entities by rising serial, which is the order in which Read made them.
func (l *loader) each(visit func(ecs.Entity)) {
	for slot := range l.inPlay {
		if e := l.Store.World.InSlot(slot); l.Store.Serial.Has(e) {
			visit(e)
		}
	}
}

// rejoin lists an item in its parent's Contents, which forgot it if it was out of play.
func (l *loader) rejoin(item ecs.Entity) {
	where := l.Store.Contained.Get(item)
	if where == nil {
		return
	}
	if parent := l.Store.Find(where.Parent); parent.IsZero() {
		l.setAside(item, "what held it is gone")
	} else if contents := l.Inventory.Contents(parent); !slices.Contains(contents, item) {
		l.Store.Contents.Set(parent, append(contents, item))
	}
}

// admit marks e as in play if it can be, and so on for what it holds.
func (l *loader) admit(e ecs.Entity) bool {
	if reason := l.objection(e); reason != "" {
		l.setAside(e, reason)
		return false
	}
	l.inPlay[e.Slot()] = true
	contents := l.Store.Contents.Get(e)
	if contents == nil {
		return true
	}
	serial := l.Store.SerialOf(e)
	var worn [256]bool
	var clashing []ecs.Entity
	*contents = slices.DeleteFunc(*contents, func(item ecs.Entity) bool {
		where := l.Store.Contained.Get(item)
		if where == nil || where.Parent != serial || l.inPlay[item.Slot()] {
			return true
		}
		// The layer of an item that comes back may have been taken meanwhile.
		clashes := where.Layer != 0 && worn[where.Layer]
		if clashes && !worn[template.LayerBackpack] {
			l.setAside(item, "its layer is taken, and its wearer has no backpack")
			return true
		}
		if !l.admit(item) {
			return true
		}
		if worn[where.Layer] = true; clashes {
			clashing = append(clashing, item)
		}
		return false
	})
	l.displaced = append(l.displaced, clashing...)
	return true
}

// objection is why e cannot be in play, or nothing.
func (l *loader) objection(e ecs.Entity) string {
	if err := l.unreadable[l.Store.SerialOf(e)]; err != nil {
		return err.Error()
	}
	var script template.Script
	if mobile := l.Store.Mobile.Get(e); mobile != nil {
		if mobile.IsPlayer() {
			return ""
		}
		t := l.Kinds.Mobile(e)
		if t == nil {
			return fmt.Sprintf("the mobile template %q is gone", l.Store.Symbols.ID(mobile.Template))
		}
		script = t.Script
	} else if t := l.Kinds.Item(e); t != nil {
		script = t.Script
	} else if id := components.ValueOf(l.Store.Item, e).Template; id != 0 {
		return fmt.Sprintf("the item template %q is gone", l.Store.Symbols.ID(id))
	}
	if at := l.Store.Position.Get(e); at != nil && !l.Space.Contains(at.Place()) {
		return fmt.Sprintf("its place is not on this terrain's map %d", at.Facet)
	}
	if len(l.MissingScripts) == 0 || script.ID == "" || !l.MissingScripts[script.File()] {
		return ""
	}
	if spawned := l.Store.Spawned.Get(e); spawned != nil {
		l.Scriptless[l.Store.Symbols.ID(spawned.Region)]++
	}
	return fmt.Sprintf("the script %s is gone", script.File())
}

func (l *loader) setAside(e ecs.Entity, reason string) {
	l.Aside[reason] = append(l.Aside[reason], l.Store.SerialOf(e))
}

// place puts e in the world, if it belongs there. What is not in play leaves the store, and nothing
// touches its record.
func (l *loader) place(e ecs.Entity) {
	switch at, player := l.Store.Position.Get(e), l.Store.Player.Get(e); {
	case !l.inPlay[e.Slot()]:
		delete(l.codec.unknown, l.Store.SerialOf(e))
		l.written[e.Slot()] = written{}
		l.Store.Shelve(e)
	case at == nil:
	case player != nil:
		player.LeftAt = *at
		l.Store.Position.Remove(e)
	default:
		l.Space.Enter(e, *at)
	}
}
