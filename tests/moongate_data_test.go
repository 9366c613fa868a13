package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"moonstone/components"
	"moonstone/content"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/shard"
	"moonstone/tests/shardtest"
)

const networkFile = "scripts/moongates/data.lua"

func gatePlaces(s *shard.Shard) (places []geo.Place) {
	for _, gate := range s.Store.World.Query(s.Store.Moongate).Entities() {
		places = append(places, s.Store.Position.Get(gate).Place())
	}
	return places
}

func TestSpawningTheNetworkRereadsTheFileAndKeepsTheOldOneIfItIsBroken(t *testing.T) {
	t.Parallel()
	dir, shipped := t.TempDir(), shippedFile(t, networkFile)
	if err := content.Init(dir); err != nil {
		t.Fatal(err)
	}
	config, _ := shard.Read(os.DirFS(dir))
	config.Land = shard.GeneratedLand(1)
	s := shard.New(config)
	defer s.Close()
	if err := s.Begin(); err != nil {
		t.Fatal(err)
	}
	spawn := func(data string) (said string) {
		if err := os.WriteFile(filepath.Join(dir, networkFile), []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
		s.Commands.Type(t.Context(), "spawn_public_moongates", func(line string) { said += line + "\n" })
		s.Commands.Tick()
		return said
	}
	above, _, _ := strings.Cut(shipped, `"honor"`)
	line := strings.Count(above, "\n") + 1
	const honor = `{ id = "honor", name = "Honor", map = "ilshenar", x = 744, y = 724, z = -28 }`
	for _, c := range []struct{ old, new, cause string }{
		{"x = 744", "x = = 744", "unexpected symbol"},
		{"x = 744", "x = nothing.x", "nothing"},
		{"x = 744", "x = (function() while true do end end)()", "instruction"},
		{"x = 744", "x = 2304", "x must be a whole number from 0 to 2303"},
		{"y = 724", "y = 7.5", "y must be"},
		{", z = -28", "", "z must be"},
		{`"ilshenar"`, `"ilshnar"`, `no map "ilshnar"`},
		{`"ilshenar"`, "127", "no map"},
		{`id = "honor", `, "", "destination 3 needs an id"},
		{`id = "honor"`, `id = "honesty"`, `"honesty" stands twice`},
	} {
		said := spawn(strings.Replace(shipped, honor, strings.Replace(honor, c.old, c.new, 1), 1))
		first, _, _ := strings.Cut(said, "\n")
		if !strings.HasPrefix(first, fmt.Sprintf("%s:%d: ", networkFile, line)) || !strings.Contains(first, c.cause) || len(gatePlaces(s)) != 17 {
			t.Errorf("with %q, %d gates stand and the command said: %s", c.new, len(gatePlaces(s)), said)
		}
		if problems := shard.Check(os.DirFS(dir)).String(); problems != first {
			t.Errorf("with %q, check reports %q and the command %q", c.new, problems, first)
		}
	}
	for _, data := range []string{"", "return { load = function() end }", strings.Replace(shipped, honor, "nil", 1)} {
		if said := spawn(data); !strings.HasPrefix(said, networkFile) || len(gatePlaces(s)) != 17 {
			t.Errorf("with %.40q the command said: %s", data, said)
		}
	}

	if _, err := s.Scripts.Eval("test.lua", `item.create("public_moongate", 0, 9, 9, 0); pad = item.create("teleporter", 0, 9, 9, 0)`); err != nil {
		t.Fatal(err)
	}
	moved := "\ufeff" + strings.NewReplacer("\n", "\r\n", `map = "ilshenar", x = 744`, "map = 3, x = 745").Replace(shipped)
	if said := spawn(moved); said != "Placed 17 public moongates and removed 18.\n" || !slices.Contains(gatePlaces(s), gatePlace(geo.Malas, 745, 724, -28)) {
		t.Errorf("the gates are at %v, and the command said: %s", gatePlaces(s), said)
	}
	if left, _ := s.Scripts.Eval("test.lua", "return item.template(pad)"); left[0] != "teleporter" {
		t.Error("the command removed a teleporter")
	}
}

func TestAButtonMeansTheDestinationThatWasShown(t *testing.T) {
	t.Parallel()
	w := gateWorld(t, settings.Travel{}, map[string]string{networkFile: `
		function to(id, x, y) return { id = id, name = "{ " .. id .. " }", map = 0, x = x, y = y, z = 5 } end
		britain, moonglow, yew = to("britain", 1336, 1997), to("moonglow", 4467, 1283), to("yew", 771, 752)
		return { load = function() return { { id = "all", name = "All", destinations = listed or { moonglow, yew, britain } } } end }`,
		// The command leaves alone a gate of another template, so the gump outlives the change of data.
		"templates/items/lasting.toml": `item = { id = "lasting_gate", base_id = "public_moongate" }`,
	})
	ann, bob := besideBritainGate(w, "Ann", components.PlainPlayer), besideBritainGate(w, "Bob", components.GameMaster)
	respawn := func(by traveller, list string) {
		w.Lua("listed = { %s }", list)
		by.act(by.Say(".spawn_public_moongates"))
	}
	start, gate := ann.place(), ann.gate()
	if respawn(ann, "yew"); ann.gate() != gate {
		t.Fatal("a plain player replaced the network")
	}
	stale := ann.open()
	respawn(bob, "moonglow, yew, britain")
	ann.act(ann.Press(stale, firstDestination, nil))
	ann.expectAt("through a gate that was replaced", start)

	_, _ = fmt.Sscan(w.Lua(`return item.create("lasting_gate", 0, 1338, 1997, 5)`), &gate)
	w.Tick()
	ann.act(ann.Use(gate))
	respawn(bob, "britain, moonglow")
	ann.press(secondDestination)
	ann.expectAt("to a destination that is gone", start)
	ann.act(ann.Use(gate))
	respawn(bob, "to('moonglow', 4468, 1284), yew")
	ann.press(secondDestination)
	ann.expectAt("to a destination that moved", gatePlace(geo.Felucca, 4468, 1284, 5))
}

func TestTheLargestNetworkOpensAndALargerIsRefused(t *testing.T) {
	t.Parallel()
	const data = `return { load = function()
		local groups = {}
		for g = 1, 20 do
			groups[g] = { id = "g" .. g, name = "Group", destinations = {} }
			for d = 1, %d do groups[g].destinations[d] = { id = "d" .. d, name = "There", map = 0, x = 1335 + d, y = 1995 + 2 * g, z = 5 } end
		end
		return groups
	end }`
	w := gateWorld(t, settings.Travel{Rule: true}, map[string]string{networkFile: fmt.Sprintf(data, 60)})
	ann := besideBritainGate(w, "Ann", components.PlainPlayer)
	var gate uint32
	_, _ = fmt.Sscan(w.Lua("return world.items_in_range(0, 1337, 1997, 0)[1]"), &gate)
	ann.act(ann.Use(gate))
	ann.press(1020, 2060)
	ann.expectAt("the last destination", gatePlace(geo.Felucca, 1395, 2035, 5))

	if problems := shard.Check(fstest.MapFS{networkFile: {Data: fmt.Appendf(nil, data, 61)}}); !strings.Contains(problems.String(), "more than 60 destinations") {
		t.Error(problems)
	}
}

func TestADestinationOnAFacetThatTheFolderLacksIsSkipped(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Shipped: true, Land: terraintest.New(256, 256).Atlas(), Files: map[string]string{
		networkFile: strings.Replace(shippedFile(t, networkFile), "x = 1336, y = 1997, z = 5", "x = 100, y = 101, z = 0", 1),
	}})
	g := traveller{w.Join("Ann"), w}.open()
	if !slices.Equal(g.Buttons, []uint32{1, 1001, 2002}) || len(gatePlaces(w.Shard)) != 1 || !strings.Contains(w.Log(), `"destination":"chaos"`) {
		t.Errorf("buttons %v, gates %v, and the log:\n%s", g.Buttons, gatePlaces(w.Shard), w.Log())
	}
}
