package tests

import (
	"maps"
	"slices"
	"strconv"
	"testing"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/dialog"
	"moonstone/tests/shardtest"
)

// dialogScene is a player, with a human NPC and an item a tile away whose hooks a test defines.
// Scripts tell the test what ran by calling note.
type dialogScene struct {
	*shardtest.World
	ann          *shardtest.Player
	clerk, lever shardtest.Thing
}

var dialogRoom = terraintest.Area(90, 90, 95, 95)

func newDialogScene(t *testing.T, files map[string]string, script string) *dialogScene {
	t.Helper()
	all := map[string]string{
		"scripts/init.lua": `
			notes = {}
			function note(...)
				local words = table.pack(...)
				for i = 1, words.n do words[i] = tostring(words[i]) end
				notes[#notes + 1] = table.concat(words, " ")
			end`,
		"scripts/mobiles/clerk.lua": "clerk = {}",
		"scripts/items/lever.lua":   "lever = {}",
		"templates/mobiles/a.toml": `
			[[mobile]]
			id = "clerk"
			body = 400
			script_id = "clerk"
			[[mobile]]
			id = "cat"
			body = 201`,
		"templates/items/a.toml": `
			[[item]]
			id = "lever"
			item_id = 0x108C
			weight = 1
			movable = true
			script_id = "lever"
			[[item]]
			id = "trigger"
			base_id = "lever"
			visibility = "game_master"`,
	}
	maps.Copy(all, files)
	land := terrain.NewAtlas(terraintest.New(256, 256).Room(dialogRoom, 0).
		Describe(0xB00, terrain.ItemInfo{Flags: terrain.Surface, Height: 6}).Put(terraintest.Tile(103, 103), 0xB00, 0).Map(),
		terraintest.New(256, 256).Map())
	s := &dialogScene{World: shardtest.New(t, shardtest.Options{Files: all, Land: land, ScriptsMayFail: files["may fail"] != ""})}
	s.ann = s.Join("Ann")
	s.clerk = s.NPC("clerk", geo.Point{X: 101, Y: 100})
	s.lever = s.made(`item.create("lever", 0, 100, 101, 0)`)
	s.Lua("ann, the_clerk, the_lever = %v, %v, %v", s.ann.Thing, s.clerk, s.lever)
	s.run(script)
	return s
}

// run runs Lua, and then a tick.
func (s *dialogScene) run(source string) {
	s.T.Helper()
	s.Lua(source)
	s.Tick()
}

// made is the thing whose serial a Lua expression gives.
func (s *dialogScene) made(expression string) shardtest.Thing {
	s.T.Helper()
	serial, err := strconv.Atoi(s.Lua("return " + expression))
	if err != nil {
		s.T.Fatalf("%s made nothing: %v", expression, err)
	}
	s.Tick()
	return s.Thing(s.Store.Find(components.Serial(serial)))
}

// noted checks what the scripts have noted since the last check.
func (s *dialogScene) noted(want string) {
	s.T.Helper()
	s.Tick()
	if got := s.Lua(`local all = table.concat(notes, "; ") notes = {} return all`); got != want {
		s.T.Errorf("the scripts noted %q, want %q", got, want)
	}
}

func (s *dialogScene) refused(cause dialog.Cause, want uint64) {
	s.T.Helper()
	if all := s.Dialogs.Refused(); all[cause] != want {
		s.T.Errorf("%d replies were refused as %v, want %d; all causes: %v", all[cause], cause, want, all)
	}
}

func (s *dialogScene) send(packets ...uo.ClientPacket) {
	s.T.Helper()
	s.ann.Do(s.ann.Send(packets...))
}

func (s *dialogScene) gumps() []bot.Gump {
	return bot.Get(s.ann.Bot, func(v *bot.View) []bot.Gump { return slices.Clone(v.Gumps) })
}

// gump is the newest that Ann has open.
func (s *dialogScene) gump() bot.Gump {
	s.T.Helper()
	s.Tick()
	open := s.gumps()
	if len(open) == 0 {
		s.T.Fatalf("no gump is open\n%s", s.Log())
	}
	return open[len(open)-1]
}

func (s *dialogScene) press(button uint32) {
	s.T.Helper()
	s.ann.Do(s.ann.Press(s.gump(), button, nil))
}

// dialogPartings are the ways in which a player loses touch with the lever.
var dialogPartings = map[string]struct {
	do    func(*dialogScene)
	cause dialog.Cause
}{
	"walk off":     {func(s *dialogScene) { s.ann.Walk(geo.North, 4) }, dialog.OutOfRange},
	"die":          {func(s *dialogScene) { s.Condition.MakeGhost(s.ann.Entity); s.Tick() }, dialog.Dead},
	"change facet": {func(s *dialogScene) { s.run("mobile.teleport(ann, 100, 100, 0, 1)") }, dialog.OutOfRange},
	"delete":       {func(s *dialogScene) { s.run("item.delete(the_lever)") }, dialog.Gone},
	"give away":    {func(s *dialogScene) { s.run("assert(item.move_into(the_lever, the_clerk))") }, dialog.Gone},
}
