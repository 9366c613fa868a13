package tests

import (
	"testing"
	"time"

	"moonstone/engine/geo"
)

func TestOnPlayerInRangeHearsOfPlayersAloneWhicheverMoved(t *testing.T) {
	t.Parallel()
	w := npcScene{actor: "function actor.on_player_in_range(s, player) seen[#seen + 1] = player end"}.start(t)
	ann := w.Join("Ann")
	actor, dog := w.NPC("actor", npcAt(109, 100)), w.NPC("dog", npcAt(118, 100))
	after := func(step string, args ...any) {
		w.Lua(step, args...)
		w.Run(100 * time.Millisecond)
	}
	after("return")
	after("npc.step(%v, 'West')", dog)
	npcSeen(w, "")
	after("npc.step(%v, 'West')", actor)
	npcSeen(w, "%v", ann.Thing)
	after("npc.step(%v, 'East')", actor)
	ann.Walk(geo.East, 2)
	after("return")
	npcSeen(w, "%v", ann.Thing)
	w.NPC("actor", npcAt(100, 105))
	after("return")
	npcSeen(w, "%v", ann.Thing)
}

func TestALoneListenerHearsWhereverItGoesAndHoweverItGotItsHook(t *testing.T) {
	t.Parallel()
	const listens = "function actor.on_mobile_in_range(s, other) seen[#seen + 1] = other end"
	w := npcScene{files: map[string]string{
		"templates/mobiles/owl.toml": "[[mobile]]\nid = 'owl'\nbody = 6\nscript_id = 'owl'",
		"scripts/mobiles/owl.lua":    "owl = { on_mobile_in_range = function() end }",
	}}.start(t)
	actor, dog := w.NPC("actor", npcAt(20, 20)), w.NPC("dog", npcAt(200, 200))
	comesToIt := func() {
		t.Helper()
		w.Movement.Teleport(dog.Entity, geo.Place{Point: npcAt(w.Where(actor).X+9, w.Where(actor).Y)})
		w.Run(100 * time.Millisecond)
		w.Movement.Step(dog.Entity, geo.West, false)
		w.Run(100 * time.Millisecond)
		npcSeen(w, "%v", dog)
	}
	w.Run(100 * time.Millisecond)
	w.Lua(listens)
	comesToIt()
	w.Movement.Teleport(actor.Entity, geo.Place{Point: npcAt(120, 60)})
	comesToIt()
	actor = w.NPC("actor", npcAt(60, 160))
	comesToIt()
	for _, script := range []string{"", listens} {
		if problems := w.Save(map[string]string{"scripts/mobiles/actor.lua": "actor, seen = {}, {} " + script}); problems.Err() != nil {
			t.Fatal(problems)
		}
		w.Tick()
	}
	comesToIt()
}
