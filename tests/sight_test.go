package tests

import (
	"testing"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/tests/shardtest"
)

func TestNPCsListWhomTheySeeNearestFirst(t *testing.T) {
	t.Parallel()
	w := npcScene{land: npcField().Put(terraintest.Area(48, 47, 52, 47), terraintest.Wall, 0)}.start(t)
	place := func(name string, role components.Role, x, y int, state string) shardtest.Thing {
		p := w.JoinAs(name, role)
		p.Teleport(npcAt(x, y))
		w.Lua("local s = %v %s", p.Thing, state)
		return p.Thing
	}
	const plain, staff, hide, kill = components.PlainPlayer, components.GameMaster, " mobile.set_hidden(s, true)", " mobile.kill(s)"
	var (
		at26, at25   = place("Zed", plain, 76, 50, ""), place("Yan", plain, 50, 75, "")
		at17, at16   = place("Xia", plain, 67, 50, ""), place("Wil", plain, 34, 60, "")
		walled, at2  = place("Val", plain, 50, 44, ""), place("Uma", plain, 52, 52, "")
		hidden, gm   = place("Tom", plain, 53, 50, hide), place("Sue", staff, 54, 50, "")
		ghost, wrath = place("Rob", plain, 57, 50, kill), place("Pam", staff, 55, 50, kill+hide)
		watcher      = w.NPC("man", npcAt(50, 50))
		dog, at32    = w.NPC("dog", npcAt(49, 50)), w.NPC("dog", npcAt(82, 50))
	)
	w.Lua("s = %v", watcher)

	npcList(w, "npc.players_in_sight(s)", at2, at16)
	npcList(w, "npc.players_in_sight(s, 32)", at2, at16, at17, at25)
	npcList(w, "npc.players_in_sight(s, 16, 1)", at2)
	npcList(w, "npc.mobiles_in_sight(s)", dog, at2, at16)
	npcList(w, "npc.mobiles_in_sight(s, nil, 2)", dog, at2)
	npcList(w, "npc.ghosts_in_sight(s)", wrath, ghost)
	npcList(w, "npc.ghosts_in_sight(s, 16, 1)", wrath)
	npcList(w, "npc.nearby(s, 32)", dog, at32)
	npcList(w, "npc.nearby(s, 31, 'npcs')", dog)
	npcList(w, "npc.nearby(s, 32, 'players')", at2, hidden, gm, wrath, walled, ghost, at16, at17, at25, at26)
	npcList(w, "npc.nearby(s, 2, 'all')", dog, at2)
	for _, list := range []string{"players_in_sight", "mobiles_in_sight", "ghosts_in_sight"} {
		w.Expect("0 0 0 0", "#npc.%[1]s(s, 33), #npc.%[1]s(s, -1), #npc.%[1]s(s, 16, 0), #npc.%[1]s(s, 0)", list)
	}
	w.Expect("0 0", "#npc.nearby(s, 33), #npc.nearby(s, -1)")

	w.Expect("true true true", "npc.can_see(s, %v), npc.can_see(s, %v), npc.can_see(s, %v, 32)", dog, at16, at25)
	for _, unseen := range []any{watcher, at17, walled, hidden, gm, 0} {
		w.Expect("false", "npc.can_see(s, %v)", unseen)
	}
	w.Expect("false true true", "npc.can_see(s, %[1]v, 32), npc.can_see(s, %[1]v, 32, false), npc.can_see(s, %v, nil, false)", at26, walled)
	w.Expect("false false false", "npc.can_see(s, %v, 16, false), npc.can_see(s, %[2]v, 33), npc.can_see(s, %[2]v, -1)", hidden, dog)
}

func TestSightIsMutualAndAClosedDoorBlocksIt(t *testing.T) {
	t.Parallel()
	doorway := npcAt(14, 16)
	w := npcScene{land: npcField().Room(terraintest.Area(10, 10, 18, 16), 0, doorway).Put(terraintest.Tile(13, 13), terraintest.Wall, 0)}.start(t)
	door, grid := npcDoor(w, doorway), w.Space.Facet(geo.Felucca).Grid
	inside, outside := w.NPC("man", npcAt(14, 14)), w.NPC("man", npcAt(14, 19))
	for y := 9; y <= 20; y++ {
		for x := 9; x <= 19; x++ {
			if _, stands := grid.StandingZ(x, y, 0, nav.Walks); stands || npcAt(x, y) == doorway {
				w.NPC("dog", npcAt(x, y))
			}
		}
	}
	npcs := npcsOf(w)
	for _, want := range []string{"false", "true"} {
		w.Expect(want, "npc.can_see(%v, %v)", inside, outside)
		for _, a := range npcs {
			for _, b := range npcs {
				if w.Senses.CanSee(a.Entity, b.Entity, 16, true) != w.Senses.CanSee(b.Entity, a.Entity, 16, true) {
					t.Fatalf("of those at %v and %v, only one sees the other", w.Where(a), w.Where(b))
				}
			}
		}
		w.Doors.Open(door)
	}
}

func TestRocksAndFloorsBlockSightButRugsAndStairwellsDoNot(t *testing.T) {
	t.Parallel()
	const planks = 0x4B0
	land := npcField().Put(terraintest.Area(10, 10, 16, 10), terraintest.Rug, 0).
		Land(terraintest.Area(13, 18, 14, 23), terraintest.Rock, 40).
		Describe(planks, terrain.ItemInfo{Flags: terrain.Surface | terrain.NoShoot}).
		Put(terraintest.Area(8, 28, 18, 32), planks, 20).
		Put(terraintest.Area(15, 40, 18, 40), planks, 20).Stairs(npcAt(11, 40), geo.East, 4)
	w := npcScene{land: land}.start(t)
	for _, c := range []struct {
		name  string
		y, z  int
		clear bool
	}{{"on a rug", 10, 0, true}, {"across a ridge", 20, 0, false}, {"between storeys", 30, 20, false}, {"down a stairwell", 40, 20, true}} {
		a, b := w.NPC("man", npcAt(10, c.y)), w.NPC("man", geo.Point{X: 16, Y: c.y, Z: c.z})
		if got := w.Lua("return npc.can_see(%v, %v)", a, b); (got == "true") != c.clear {
			t.Errorf("%s, can_see gives %s", c.name, got)
		}
	}
}
