package tests

import (
	"flag"
	"os"
	"testing"

	"moonstone/engine/geo"
	"moonstone/tests/shardtest"
)

var newFixture = flag.String("new-fixture", "", "write a saved world of this name to testdata/worlds")

// Each world in testdata/worlds was saved by some version of the program, and must open for good.
func TestTheWorldsOfEarlierVersionsOpen(t *testing.T) {
	if *newFixture != "" {
		writeFixture(t, "testdata/worlds/"+*newFixture+".db")
	}
	entries, err := os.ReadDir("testdata/worlds")
	if err != nil || len(entries) == 0 {
		t.Fatal("there are no saved worlds: ", err)
	}
	for _, entry := range entries {
		options := savedShard(t, map[string]string{"templates/items/chest.toml": crashChest})
		data, err := os.ReadFile("testdata/worlds/" + entry.Name())
		mustSave(t, err)
		mustSave(t, os.WriteFile(options.Dir+"/world.db", data, 0o600))
		w := shardtest.New(t, options)
		checkContainment(t, w.Store)
		ann := w.Rejoin("Ann")
		w.Expect("Ann 7 42.5 true 3 fixture 12", `mobile.name(%v), mobile.get_prop(%[1]v, "luck"), mobile.skill(%[1]v, SkillType.Magery).value,
			mobile.criminal(%[1]v), mobile.hunger(%[1]v), world.get_prop("name"), world.global_light()`, ann.Thing)
		w.Expect("true 250 true", `item.is_locked(world.get_prop("chest")), bank.balance(%v), item.timer(world.get_prop("chest"), "t") > 0`, ann.Thing)
		if gold, at := goldIn(w.Store), w.Where(ann.Thing); gold != 1040 || at != (geo.Point{X: 103, Y: 104}) || len(savedNPCs(w)) != 1 {
			t.Errorf("%s has %d gold, Ann at %v and the NPCs %v", entry.Name(), gold, at, savedNPCs(w))
		}
	}
}

func writeFixture(t *testing.T, path string) {
	w := shardtest.New(t, savedShard(t, map[string]string{"scripts/init.lua": crashScript, "templates/items/chest.toml": crashChest}))
	ann := w.Join("Ann")
	w.NPC("porter", shardtest.Start)
	ann.Teleport(geo.Point{X: 103, Y: 104})
	w.Lua(`local ann, chest = %v, world.get_prop("chest")
		mobile.set_prop(ann, "luck", 7) mobile.set_skill(ann, SkillType.Magery, 42.5) mobile.set_criminal(ann, true) mobile.set_hunger(ann, 3)
		world.set_prop("name", "fixture") world.set_global_light(12)
		item.set_locked(chest, true) item.start_timer(chest, "t", 1000) bank.open(ann) bank.deposit(ann, 250)`, ann.Thing)
	w.Tick()
	mustSave(t, w.Saver.Checkpoint())
	mustSave(t, w.File.Backup(t.Context(), path))
}
