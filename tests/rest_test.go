package tests

import (
	"strings"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// restingActor counts its thinks, and rests at each as the global how says.
const restingActor = `thinks = 0
	function actor.on_think(s) thinks = thinks + 1 npc.rest(s, how) end
	function actor.on_speech() end`

func TestARestLastsUntilSomethingHappens(t *testing.T) {
	t.Parallel()
	w := npcScene{actor: restingActor + " how = { player_within = 3 }"}.start(t)
	ann := w.Join("Ann")
	actor, foe := w.NPC("actor", npcAt(104, 100)), w.NPC("dog", npcAt(110, 100))
	thinks := func(after string, least, most int) {
		t.Helper()
		w.Run(2 * time.Second)
		if n := npcNumber(w, "thinks"); n < least || n > most {
			t.Errorf("after %s on_think ran %d times, want %d to %d", after, n, least, most)
		}
		w.Lua("thinks = 0")
	}
	thinks("its birth", 1, 1)
	thinks("nothing", 0, 0)
	w.Lua("npc.rouse(%v)", actor)
	thinks("npc.rouse", 1, 1)
	ann.Do(ann.Say("hello"))
	thinks("another hook", 1, 1)
	w.Lua("mobile.set_stats(%v, { hits_max = 50, hits = 50 }) combat.damage(%[1]v, 1)", actor)
	thinks("a wound", 1, 1)
	ann.Teleport(npcAt(101, 100))
	thinks("a player's coming", 4, 5)
	ann.Teleport(npcAt(100, 100))
	thinks("the player's going", 0, 1)
	w.Lua("assert(combat.attack(%v, %v))", foe, actor)
	thinks("an attack", 4, 4)
	w.Lua("npc.delete(%v)", foe)
	thinks("the fight's end", 0, 1)
	w.Lua("how = { seconds = 1 } npc.rouse(%v)", actor)
	thinks("rests of a second", 2, 2)
	w.Lua("how = nil npc.rouse(%v)", actor)
	thinks("a plain rest", 1, 1)
	if problems := w.Reload(); problems.Err() != nil {
		t.Fatal(problems)
	}
	thinks("a reload", 1, 1)
	w.Lua("npc.set_prop(%v, 'owner', %v)", actor, ann.Thing)
	thinks("being tamed", 4, 4)

	if w.Where(actor) != npcAt(104, 100) {
		t.Errorf("it went to %v without wander", w.Where(actor))
	}
	for how, want := range map[string]string{
		"{ wonder = 1 }": `did you mean "wander"`, "{ wander = 101 }": "wander must be an integer from 0 to 100",
		"{ seconds = 0/0 }": "seconds must be a number", "{ player_within = 33 }": "from 0 to 32",
	} {
		if got := w.Lua("return select(2, pcall(npc.rest, %v, %s))", actor, how); !strings.Contains(got, want) {
			t.Errorf("%s gave %s", how, got)
		}
	}
	w.Expect("false false", "npc.rest(%v), npc.rouse(%[1]v)", ann.Thing)
}

func TestTheManualsToadHopsCroaksAndShiesAlsoAfterARestart(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Files: doctest.Files(t, "behaviours.md"), Dir: t.TempDir()})
	w.Join("Ann")
	toad := w.NPC("toad", geo.Point{X: 108, Y: 100})
	w.Run(time.Second)
	w.Restart()
	ann, toad := w.Rejoin("Ann"), w.Again(toad)
	steps := w.Movement.Steps
	croaks := entriesDuring[uo.Sound](ann, func() { w.Run(40 * time.Second) })
	if steps = w.Movement.Steps - steps; steps < 2 || steps > 20 || len(croaks) == 0 || len(croaks) > 12 {
		t.Errorf("in 80 thinks it took %d steps and croaked %d times", steps, len(croaks))
	}
	ann.Teleport(w.Where(toad).Moved(geo.West))
	w.Until(3*time.Second, "it to shy", func() bool { return w.Where(toad).Distance(w.Where(ann.Thing)) > 3 })
}
