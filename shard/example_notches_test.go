package shard_test

import (
	"fmt"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/store/record"
	"moonstone/engine/tick"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/death"
)

// Notches is a mobile's kills since the last full hour of the world.
type Notches struct{ Count int }

// Tally is the feature's system.
type Tally struct {
	Store *components.Store
	Clock *tick.Clock
	// OnNotch tells of each killer.
	OnNotch event.Signal[ecs.Entity]

	notches *ecs.Map[Notches]
	notched *ecs.Query
}

func (t *Tally) count(e ecs.Entity) int { return components.ValueOf(t.notches, e).Count }

func (t *Tally) cut(k death.Killing) {
	if t.Store.World.Alive(k.Killer) {
		t.notches.Set(k.Killer, Notches{t.count(k.Killer) + 1})
		t.OnNotch.Emit(k.Killer)
	}
}

func (t *Tally) tick() {
	if t.Clock.Now()%t.Clock.Ticks(time.Hour) != 0 {
		return
	}
	for table := range t.notched.Tables {
		for _, e := range table.Entities() {
			t.notches.Remove(e)
		}
	}
}

var Feature = feature.Feature{Name: "notches", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	t := feature.Provide(w, new(feature.Fill(w, Tally{})))
	t.notches = components.Declare(w.Store, components.Declaration[Notches]{
		Name: "notches", Version: 1,
		Fields: func(f *record.Fields, n *Notches) { record.Int(f, "count", &n.Count) },
	})
	t.notched = w.Store.World.Query(t.notches)
	feature.Get[*death.System](w).OnDeath.Listen(t.cut)
	w.EachTick(feature.Systems, t.tick)
}

func declare(w *feature.World, h *script.Host) {
	t := feature.Get[*Tally](w)
	h.Declare(script.Module{Name: "notches", Help: "Counts kills.", Functions: []script.Function{
		script.Func("count", script.Params(script.Serial), "integer", "The mobile's kills in this hour.",
			func(c script.Call) vm.Value { return vm.Int(t.count(h.Entity(c, 0))) }),
	}})
	script.Expose(h, &t.OnNotch, script.Event{Name: "notch_cut", Templates: script.MobileTemplates, Help: "A mobile has killed."},
		script.View[ecs.Entity]{Subject: func(killer ecs.Entity) ecs.Entity { return killer }})
}

func packets(w *feature.World, table *clients.Table) {
	t := feature.Get[*Tally](w)
	table.Tooltips.Listen(func(tip *clients.Tooltip) {
		if n := t.count(tip.Of); n > 0 {
			tip.Add(fmt.Sprint("Notches: ", n))
		}
	})
}
