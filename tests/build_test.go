package tests

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/terrain/terraintest"
	"moonstone/shard"
	"moonstone/tests/shardtest"
)

// scenery describes every decoration, whatever its serial.
func (f furnished) scenery() (lines []string) {
	for _, e := range f.Store.World.Query(f.Store.Decoration).Entities() {
		item := f.Store.Item.Get(e)
		lines = append(lines, fmt.Sprintln(f.Where(f.Thing(e)), item.Graphic, item.Hue, f.Kinds.Name(e), f.Kinds.Item(e).ID,
			f.Props.Get(e, "teleport.x"), f.Props.Get(e, "door.link") != nil))
	}
	slices.Sort(lines)
	return lines
}

func (f furnished) expectScenery(when string, want []string) {
	f.T.Helper()
	if diff := cmp.Diff(want, f.scenery()); diff != "" {
		f.T.Fatalf("%s:\n%s", when, diff)
	}
}

// saveBuilding saves, and waits for the reload that runs beside the tick.
func (f furnished) saveBuilding(admin *shardtest.Player, name string) {
	f.T.Helper()
	reloads := strings.Count(f.Log(), `"reloaded"`)
	expectReply(f.T.(*testing.T), admin, ".build save "+name, "Wrote templates/decorations/felucca/"+name+".toml")
	f.Until(24*time.Hour, "the reload", func() bool { return strings.Count(f.Log(), `"reloaded"`) > reloads && !decorating(f.Shard) })
}

func TestStaffBuildWithACursor(t *testing.T) {
	f := newFurnished(t, "", shardtest.Options{})
	gm := f.JoinAs("Gem", components.GameMaster)
	rock := f.lay("rock", 1, fromStart(5, 5))
	gm.Do(gm.Say(".build fill 0x80 hue=33"))
	gm.Do(gm.TargetTile(fromStart(1, -1), 0))
	gm.Do(gm.TargetTile(fromStart(-1, -1), 0))
	if seen := groundSeenBy(f.ann); len(seen) != 4 || f.ann.Walk(geo.North, 1) {
		t.Fatalf("Ann sees %v, or walked through the wall", seen)
	}
	gm.Do(gm.Say(".build move 0 -1 0"))
	gm.Do(gm.Target(f.only(0, -1).Serial))
	if !f.ann.Walk(geo.North, 1) {
		t.Error("the wall did not move")
	}
	gm.Do(gm.Say(".build wipe"))
	gm.Do(gm.Target(f.only(0, -2).Serial))
	gm.Do(gm.Target(rock.Serial))
	f.expectDecorations(1)
	f.expectAt(rock, fromStart(5, 5))

	expectReply(t, f.ann, ".build add 0x80", "no command")
	for line, want := range map[string]string{
		".build":                           "Usage",
		".add 0x80":                        "build add",
		".build add rok":                   `"rock"`,
		".build add 0x3333 5 5":            "does not know that graphic",
		".build add 0x80 99 99":            "there already",
		".build add 0x80 5 5 500":          "from -128 to 127",
		".build add 0x80 999 5":            "off the map",
		".build add 0x80 5 5 malas":        "off the map",
		".build add 0x80 5 5 hue=red":      "not understood",
		".build fill 0x80 0 0 200 200":     "at most 2500",
		".build move -500 0 0 99 99 99 99": "off the map",
		".build wipe 50 50 60 60":          "no decoration there",
		".build save mine":                 "Only an administrator",
	} {
		expectReply(t, gm, line, want)
	}
}

func TestWipingSparesAContainerWithSomeonesThings(t *testing.T) {
	f := newFurnished(t, decoration("type = 'Fillable'", [2]int{1, 0}, [2]int{2, 0}), shardtest.Options{})
	sword := f.stock(f.only(1, 0), "sword", 1)
	expectReply(t, f.JoinAs("Gem", components.GameMaster), ".build wipe 90 90 110 110", "Wiped 1", "Left 1")
	f.Expect(fmt.Sprint(f.only(1, 0)), "item.container(%v)", sword)
}

func TestAnyBuildingCanBeUndoneOrSavedAsItStands(t *testing.T) {
	t.Parallel()
	for seed := range uint64(4) {
		options := shardtest.Options{
			Dir: t.TempDir(), FindDoors: true, Files: map[string]string{shapesFile: shapes},
			Land: terraintest.New(256, 256).Room(terraintest.Area(109, 109, 116, 113), 0, fromStart(12, 13), fromStart(13, 13)).Atlas(),
		}
		f := newFurnished(t, decoration("type = 'Static'\nitem_id = 0xAC8\nprops.hue = 7", [2]int{10, 10}, [2]int{11, 11}, [2]int{11, 11})+
			decoration("type = 'Teleporter'\nprops.point_dest = [5, 5, 0]", [2]int{12, 11})+
			decoration("type = 'Teleporter'\nitem_id = 9\nprops.point_dest = [6, 6, 0]", [2]int{12, 11}), options)
		admin, dice := f.JoinAs("Ada", components.Administrator), random.New(seed, 1)
		build := func(lift int) {
			x, y := dice.Between(109, 113), dice.Between(109, 113)
			area := fmt.Sprint(x, y, x+dice.Between(0, 2), y+dice.Between(0, 2))
			admin.Do(admin.Say(".build " + random.Pick(&dice, []string{
				"fill 0xAC8 hue=3 " + area, `fill desk "name=Ann's \ desk" ` + area, "fill 0xB20 " + area, "wipe " + area,
				fmt.Sprint("add 0x839 ", x, y+20), fmt.Sprint("move 0 0 ", lift, " ", area),
			})))
		}
		before := f.scenery()
		for range 12 {
			build(1)
		}
		for range 12 {
			admin.Do(admin.Say(".build undo"))
		}
		f.expectScenery("after undoing", before)
		expectReply(t, admin, ".build save none", "nothing to save")

		for _, name := range []string{"one", "two"} {
			for range 8 {
				build(0)
			}
			admin.Do(admin.Say(".build move 30 " + fmt.Sprint(40*len(f.Options.Files)%70) + " 0 112 109 115 115"))
			admin.Do(admin.Say(".build add 0x80 5 " + fmt.Sprint(len(f.Options.Files))))
			before = f.scenery()
			f.restart()
			f.expectScenery("after a restart", before)
			admin = f.Rejoin("Ada")
			f.saveBuilding(admin, name)
			f.expectScenery("after saving "+name, before)
			expectReply(t, admin, ".build save none", "nothing to save")
		}
		admin.Do(admin.Say(".build add 0x80 6 6"))
		expectReply(t, admin, ".build save ONE", "already")
		expectReply(t, admin, ".build save ../up", "A name is")
		f.Options.Dir = t.TempDir()
		f.Restart()
		f.expectScenery("in a new world", before)
	}
}

func TestABuildersFileIsWrittenOnceIntoTheShardFolder(t *testing.T) {
	dir := t.TempDir()
	create := shard.CreateFileIn(dir)
	first, second := create(decorFile, []byte("first")), create(decorFile, []byte("second"))
	if text, _ := os.ReadFile(filepath.Join(dir, decorFile)); first != nil || !errors.Is(second, fs.ErrExist) || string(text) != "first" {
		t.Errorf("the writes gave %v and %v, and left %q", first, second, text)
	}
}
