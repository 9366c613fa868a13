package content

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/random"
)

func TestDefaultShardIsSoundAndGreetsANewPlayerAtOnce(t *testing.T) {
	catalog := mustLoad(t, Default())
	rollEverything(t, catalog)
	start, inView := settings.Default().World.Start(), 0
	within := func(spawn *template.Spawn, tiles int) bool {
		near, area := geo.Around(start.Point, tiles), spawn.Areas[0]
		return spawn.Facet == start.Facet && spawn.MinMinutes == 0 && near.Contains(area.X1, area.Y1) && near.Contains(area.X2, area.Y2)
	}
	for _, spawn := range catalog.Spawns {
		if within(spawn, 18) {
			inView += spawn.Max
		}
	}
	if inView < 10 || !within(catalog.Spawn("britain_crier"), 5) {
		t.Errorf("%d NPCs start in view, and the crier at %v", inView, catalog.Spawn("britain_crier").Areas)
	}
}

func TestShippedClothesAllFindAFreeLayer(t *testing.T) {
	stream := random.New(1, 1)
	for _, m := range mustLoad(t, Default()).Mobiles {
		for gender := range template.RandomGender {
			worn := map[template.Layer]bool{template.LayerNone: true}
			for _, pile := range m.RollEquipment(&stream, gender, nil) {
				if worn[pile.Item.Layer.Value] {
					t.Errorf("%s cannot wear %s", m.ID, pile.Item.ID)
				}
				worn[pile.Item.Layer.Value] = true
			}
		}
	}
}

func TestExamplesInTheManualLoadBesideTheDefaultShard(t *testing.T) {
	shard := files{}
	err := fs.WalkDir(Default(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(Default(), name)
		shard[name] = string(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	homes := map[string]string{
		"[[mobile]]": mobiles, "[[loot]]": loots, "[[npc_list]]": lists, "{": jsonDoc,
		"[[spawn]]": "templates/spawns/felucca/a.toml", "[server]": settings.File,
	}
	example := regexp.MustCompile("(?s)```(?:toml|json)\n(.*?)```")
	for _, page := range []string{"templates", "spawns", "settings"} {
		text, err := os.ReadFile("../docs/" + page + ".md")
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range example.FindAllStringSubmatch(string(text), -1) {
			opening := strings.Fields(match[1])[0]
			if homes[opening] == "" {
				t.Fatalf("no file is left for the example\n%s", match[1])
			}
			shard[homes[opening]] = match[1]
			delete(homes, opening)
		}
	}
	same(t, "kinds with no example", len(homes), 0)
	rollEverything(t, mustLoad(t, shard.fs()))
}
