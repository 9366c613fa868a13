package shardtest

import (
	"fmt"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// Thing is a mobile or an item.
type Thing struct {
	Entity ecs.Entity
	Serial uint32
}

// String is the serial, so that a Thing can be formatted into Lua with %v.
func (t Thing) String() string { return fmt.Sprint(t.Serial) }

// Thing names an entity.
func (w *World) Thing(e ecs.Entity) Thing { return Thing{e, uint32(w.Store.SerialOf(e))} }

// Again is the thing with the same serial after a restart. Its Entity is zero if there is none.
func (w *World) Again(t Thing) Thing {
	return Thing{w.Store.Find(components.Serial(t.Serial)), t.Serial}
}

// NPC makes an NPC on Felucca at once.
func (w *World) NPC(template string, at geo.Point) Thing {
	w.T.Helper()
	t := w.Kinds.Catalog().Mobile(template)
	if t == nil {
		w.T.Fatalf("there is no mobile template %q", template)
	}
	return w.Thing(w.Factory.NPC(t, geo.Place{Point: at}))
}

// Where is the point at which something in the world is.
func (w *World) Where(t Thing) geo.Point {
	w.T.Helper()
	at := w.Store.Position.Get(t.Entity)
	if at == nil {
		w.T.Fatalf("%v is not in the world", t)
	}
	return at.Point()
}
