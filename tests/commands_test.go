package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// staffFiles is a little content to make, move and look at.
func staffFiles() map[string]string {
	return map[string]string{
		"templates/mobiles/m.toml": `mobile = [
			{ id = "cat", name = "a cat", body = 0xC9, script_id = "cat" },
			{ id = "brigand", body = 0x190, notoriety = "murderer", skills = { tactics = 55 } },
			{ id = "saint", body = 0x190, notoriety = "invulnerable" },
			{ id = "beast" }]`,
		"templates/items/i.toml": `item = [
			{ id = "rock", name = "rock", item_id = 0x1363, stackable = false },
			{ id = "cat", name = "toy cat", item_id = 0x211B }]`,
		"scripts/mobiles/cat.lua": `heard = {}
			cat = { on_speech = function(_, _, text) table.insert(heard, text) end }`,
	}
}

// entriesDuring lists the packets of one type that a client gets while something is done.
func entriesDuring[P uo.ServerPacket](p *shardtest.Player, do func()) []P {
	before := len(bot.Get(p.Bot, bot.Entries[P]))
	do()
	return bot.Get(p.Bot, bot.Entries[P])[before:]
}

// textsDuring is the lines that a client is told while something is done.
func textsDuring(p *shardtest.Player, do func()) string {
	var lines []string
	for _, message := range entriesDuring[uo.Message](p, do) {
		lines = append(lines, message.Text)
	}
	return strings.Join(lines, "\n")
}

func replyTo(p *shardtest.Player, line string) string {
	return textsDuring(p, func() { p.Do(p.Say(line)) })
}

func expectReply(t *testing.T, p *shardtest.Player, line string, parts ...string) {
	t.Helper()
	reply := replyTo(p, line)
	for _, part := range parts {
		if !strings.Contains(reply, part) {
			t.Errorf("%s: the reply lacks %q:\n%s", line, part, reply)
		}
	}
}

func mobilesSeenBy(p *shardtest.Player) int {
	return bot.Get(p.Bot, func(v *bot.View) int { return len(v.Mobiles) })
}

func groundSeenBy(p *shardtest.Player) []bot.Item {
	return bot.Get(p.Bot, func(v *bot.View) []bot.Item { return v.Contents(0) })
}

func TestNobodyHearsACommandButAFullStopAloneIsSpeech(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: staffFiles()})
	w.Lua(`said = {} events.on("player_say", function(e) table.insert(said, e.text) end)`)
	ann, bob := w.Join("Ann"), w.Join("Bob")
	w.NPC("cat", geo.Point{X: 101, Y: 100})
	overheard := textsDuring(bob, func() {
		for _, line := range []string{".where", "...", " .WHERE ", ". where", ".nonsense", ".5 gold", ".go 1 1", "."} {
			ann.Do(ann.Say(line))
		}
	})
	if overheard != "...\n. where\n.5 gold\n." {
		t.Errorf("Bob heard %q", overheard)
	}
	w.Expect("...|. where|.5 gold|. ...|. where|.5 gold|.", `table.concat(heard, "|"), table.concat(said, "|")`)
}

func TestACommandAboveOnesRoleLooksUnknown(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: staffFiles()})
	w.Lua(`commands.register("wipe", { role = "administrator" }, function(call) call.reply("Wiped.") end)`)
	ann, gm, admin := w.Join("Ann"), w.JoinAs("Gem", components.GameMaster), w.JoinAs("Ada", components.Administrator)
	unknown := replyTo(ann, ".zzzzzz")
	for _, name := range []string{"go", "add", "remove", "inspect", "spawns", "who", "broadcast", "wipe", "spawnz"} {
		want := strings.Replace(unknown, "zzzzzz", name, 1)
		if got, help := replyTo(ann, "."+name+" cat"), replyTo(ann, ".help "+name); got != want || help != want {
			t.Errorf("%s: %q and %q, want %q", name, got, help, want)
		}
	}
	if help := replyTo(ann, ".help"); !strings.Contains(help, ".where: ") || strings.Contains(help, ".add") {
		t.Errorf("a player's help:\n%s", help)
	}
	if strings.Contains(w.Log(), "staff command") || mobilesSeenBy(ann) != 2 {
		t.Errorf("a player's commands had an effect:\n%s", w.Log())
	}
	expectReply(t, gm, ".wipe", `There is no command "wipe"`)
	expectReply(t, admin, ".Wipe", "Wiped.")
	expectReply(t, gm, ".spawnz", `did you mean "spawns"?`)
	expectReply(t, gm, ".help", ".add: ", ".who: ")
	expectReply(t, gm, ".help .GO", "Usage: .go <x> <y>", "Takes you")
	expectReply(t, gm, ".help a b", "Usage: .help [command]")
	if !strings.Contains(w.Log(), `"command":"help","arguments":".GO","by":"Gem (account 2)","role":"game_master"`) {
		t.Errorf("the use is not in the log:\n%s", w.Log())
	}
}

func TestWhoAndWhereFindPlayersButNotHiddenSuperiors(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann, gm, admin := w.Join("Ann Lee"), w.JoinAs("Gem", components.GameMaster), w.JoinAs("Ada", components.Administrator)
	ann.Teleport(geo.Point{X: 10, Y: 20})
	w.Lua("mobile.set_hidden(%v, true)", admin.Thing)
	expectReply(t, ann, ".where", "You are at 10, 20, 0 on felucca.")
	expectReply(t, ann, ".where Gem", "Only staff")
	for _, name := range []string{`"ann lee"`, "ANN LEE", ann.String()} {
		expectReply(t, gm, ".where "+name, "Ann Lee (0x00000001) is at 10, 20, 0 on felucca.")
	}
	expectReply(t, gm, ".where Ada", `No player called "Ada"`)
	expectReply(t, gm, ".who", "Players in the world: 2.\nAnn Lee (0x00000001), player, at 10, 20, 0 on felucca\nGem")
	expectReply(t, admin, ".who", "Players in the world: 3.")
	expectReply(t, gm, ".who is it", "Usage: .who")
	w.Lua("mobile.set_name(%v, 'gem')", ann.Thing)
	expectReply(t, admin, ".where Gem", "2 players have that name", "0x00000002")
}

func TestBroadcastReachesEveryoneAsTyped(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann, gm := w.Join("Ann"), w.JoinAs("Gem", components.GameMaster)
	ann.Teleport(geo.Point{X: 10, Y: 20})
	got := textsDuring(ann, func() {
		gm.Do(gm.Say(`.broadcast It's 100%s "true", folks`))
		gm.Do(gm.Say(`.broadcast "Back soon"`))
		expectReply(t, gm, ".broadcast", "Usage: .broadcast <text>")
	})
	if got != "It's 100%s \"true\", folks\nBack soon" {
		t.Errorf("Ann was told %q", got)
	}
}

func TestGoTakesPlacesHoweverTheyAreWritten(t *testing.T) {
	land := terraintest.New(256, 256).Land(terraintest.Area(40, 40, 60, 60), 3, 20).Atlas()
	w := shardtest.New(t, shardtest.Options{Land: land})
	ann, gm := w.Join("Ann"), w.JoinAs("Gem", components.GameMaster)
	for _, c := range []struct {
		place string
		want  geo.Point
	}{
		{"50 50", geo.Point{X: 50, Y: 50, Z: 20}},
		{"(10, 11, -5)", geo.Point{X: 10, Y: 11, Z: -5}},
		{"12, 13, 7 on Felucca", geo.Point{X: 12, Y: 13, Z: 7}},
		{"felucca 14 15", geo.Point{X: 14, Y: 15}},
		{"16 17 1 0", geo.Point{X: 16, Y: 17, Z: 1}},
		{"ann", shardtest.Start},
	} {
		expectReply(t, gm, ".go "+c.place, "Gem is now at")
		if shown := bot.Get(gm.Bot, func(v *bot.View) geo.Point { return v.Self.At }); shown != c.want || w.Where(gm.Thing) != c.want {
			t.Errorf(".go %s: the client is at %v, the server at %v", c.place, shown, w.Where(gm.Thing))
		}
	}
	for place, want := range map[string]string{
		"": "Usage: .go", "5": "Usage: .go", "5 five": "Usage: .go", "1 2 3 4 5": "Usage: .go", "1 2 3 9": "Usage: .go", "1 2 narnia": "Usage: .go",
		"256 0": "off felucca, which is 256 by 256", "-1 0": "off felucca", "1 2 128": "from -128 to 127",
		"1 2 malas": "no map malas", "Anm": `did you mean "Ann"?`, "99999999999999999999 1": "Usage: .go",
	} {
		expectReply(t, gm, ".go "+place, want)
	}
	if !ann.Sees(gm.Thing) || w.Where(gm.Thing) != shardtest.Start {
		t.Errorf("after the refusals Gem is at %v", w.Where(gm.Thing))
	}
}

func TestGoCrossesFacets(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	gm := w.JoinAs("Gem", components.GameMaster)
	for place, want := range map[string]geo.Facet{"1215 467 ILSHENAR": geo.Ilshenar, "Trammel": geo.Trammel} {
		gm.Do(gm.Say(".go " + place))
		if got := bot.Get(gm.Bot, func(v *bot.View) geo.Facet { return v.Facet }); got != want {
			t.Errorf(".go %s: the client is on %s", place, got)
		}
	}
}

func TestAddMakesNPCsStacksAndItems(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: staffFiles(), Settings: func(set *settings.Settings) { set.World.MaxEntities = 80 }})
	gm := w.JoinAs("Gem", components.GameMaster)
	for arguments, want := range map[string]string{
		"": "Usage: .add", "cat two": "Usage: .add", "cat 1 at": "Usage: .add", "cat at 999 1": "off felucca",
		"brigend": `did you mean "brigand"?`, "gold": `did you mean "0x0eed_gold_coin"?`, "beast": "no template", "mobile rock": "no template",
		"cat 0": "from 1 to 100", "rock 101": "from 1 to 100", "0x0eed_gold_coin 60001": "from 1 to 60000", "cat 100": "world.max_entities",
	} {
		expectReply(t, gm, ".add "+arguments, want)
	}
	expectReply(t, gm, ".add CAT 3", "Added 3 of a cat")
	expectReply(t, gm, ".add 0x0eed_gold_coin 500 at 102 103", "at 102, 103, 0 on felucca")
	expectReply(t, gm, ".add rock 2", "Added 2")
	expectReply(t, gm, ".add item cat", "toy cat")
	var ground []string
	for _, item := range groundSeenBy(gm) {
		ground = append(ground, fmt.Sprintf("%X*%d@%d", item.Graphic, item.Amount, item.At.X))
	}
	if want := []string{"EED*500@102", "1363*1@100", "1363*1@100", "211B*1@100"}; !slices.Equal(ground, want) || mobilesSeenBy(gm) != 3 {
		t.Errorf("Gem sees %d mobiles and %v", mobilesSeenBy(gm), ground)
	}
}

func TestRemoveDeletesThingsButNeverAPlayer(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: staffFiles()})
	ann, bob, gm := w.Join("Ann"), w.Join("Bob"), w.JoinAs("Gem", components.GameMaster)
	cat, backpack := w.NPC("cat", geo.Point{X: 101, Y: 100}), w.Thing(w.Factory.Backpack(ann.Entity))
	bob.Leave()
	gm.Do(gm.Say(".add rock"))
	for serial, want := range map[string]string{
		ann.String(): "a player's character", bob.String(): "a player's character", backpack.String(): "a player's backpack",
		"777": "Nothing has the serial 777", "0": "Nothing has", "cat": "not a serial", "-1": "not a serial", "0xFFFFFFFF": "not a serial", "1 2": "Usage:",
	} {
		expectReply(t, gm, ".remove "+serial, want)
	}
	expectReply(t, gm, ".remove "+cat.String(), "Removed a cat")
	expectReply(t, gm, fmt.Sprintf(".remove %#x", groundSeenBy(ann)[0].Serial), "Removed rock")
	if ann.Sees(cat) || len(groundSeenBy(ann)) > 0 || !ann.Sees(backpack) || !w.Store.World.Alive(bob.Entity) {
		t.Error("the wrong things were removed")
	}
	if !strings.Contains(w.Log(), `"removed":"a cat (0x`) {
		t.Errorf("the removal is not in the log:\n%s", w.Log())
	}
}

func TestRemoveAndInspectTakeACursor(t *testing.T) {
	w, ann, _, cat := annBobAndCat(t)
	gm := w.JoinAs("Gem", components.GameMaster)
	aim := func(line string, at shardtest.Thing) string {
		expectReply(t, gm, line, "Point at")
		return textsDuring(gm, func() { gm.Do(gm.Target(at.Serial)) })
	}
	if got := aim(".inspect", cat); !strings.Contains(got, `Template="cat"`) {
		t.Errorf("inspecting the cat: %q", got)
	}
	if got := aim(".remove", ann.Thing); !strings.Contains(got, "cannot be removed") {
		t.Errorf("removing Ann: %q", got)
	}
	gm.Do(gm.Say(".remove"))
	gm.Do(gm.CancelTarget())
	gm.Do(gm.Say(".remove"))
	w.Store.Mobile.Edit(gm.Entity).Role = components.PlainPlayer
	if gm.Do(gm.Target(cat.Serial)); !ann.Sees(cat) {
		t.Fatal("a cursor outlasted the role that gave it")
	}
	w.Store.Mobile.Edit(gm.Entity).Role = components.GameMaster
	if got := aim(".remove", cat); !strings.Contains(got, "Removed a cat") || ann.Sees(cat) {
		t.Errorf("removing the cat: %q", got)
	}
}

func TestRemovingWhatAPlayerHasLiftedFreesTheirHand(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann, gm := w.Join("Ann"), w.JoinAs("Gem", components.GameMaster)
	for range 2 {
		gm.Do(gm.Say(".add 0x0eed_gold_coin 5"))
		coins := groundSeenBy(ann)[0].Serial
		w.Run(time.Second)
		if ann.Do(ann.Lift(coins, 5)); gm.Sees(shardtest.Thing{Serial: coins}) {
			t.Fatal("Ann could not lift the coins")
		}
		expectReply(t, gm, fmt.Sprint(".remove ", coins), "Removed gold coin")
		if ann.Is(func(v *bot.View) bool { return v.Held != 0 }) {
			ann.Do(ann.Drop(shardtest.Start))
		}
		if len(groundSeenBy(gm)) > 0 {
			t.Fatal("the coins came back")
		}
	}
}

func TestInspectShowsEveryComponentInPlainTerms(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: staffFiles()})
	gm := w.JoinAs("Gem", components.GameMaster)
	cat := w.NPC("cat", geo.Point{X: 101, Y: 102})
	backpack := w.Thing(w.Factory.Backpack(cat.Entity))
	w.Lua(`mobile.set_prop(%[1]v, "mood", "a\nb") mobile.set_prop(%[1]v, "lives", 9)`, cat)
	expectReply(t, gm, ".inspect "+cat.String(), "a cat (0x00000002):", "position: {X=101 Y=102 Z=0 Facet=felucca",
		`mobile: {Template="cat" Body=201`, `props: ["lives"=9 "mood"="a\nb"]`, fmt.Sprintf("contents: [0x%X]", backpack.Serial))
	expectReply(t, gm, ".inspect "+backpack.String(), "contained: {Parent=0x00000002 Layer=21")
	w.Lua(`for i = 1, 500 do mobile.set_prop(%v, "k" .. i, true) end`, gm.Thing)
	expectReply(t, gm, ".inspect "+gm.String(), "Role=game_master", "476 more]")
}

func TestSpawnsListsFillsAndClearsRegions(t *testing.T) {
	files := staffFiles()
	region := "[[spawn]]\nid = %q\n%s\nmax = %d\nmin_minutes = 600\nareas = [{ x1 = %[4]d, y1 = 98, x2 = %[5]d, y2 = 104 }]\n"
	files["templates/spawns/felucca/s.toml"] = fmt.Sprintf(region, "yard", `mobile_ids = ["cat"]`, 4, 102, 108) +
		fmt.Sprintf(region, "quarry", `item_ids = ["rock"]`, 2, 200, 204)
	w := shardtest.New(t, shardtest.Options{Files: files})
	gm := w.JoinAs("Gem", components.GameMaster)
	expectReply(t, gm, ".spawns", "Regions: 1.\nyard: 0 of 4, around 105, 101 on felucca (templates/spawns/felucca/s.toml:1)")
	expectReply(t, gm, ".spawns quary", `did you mean "quarry"?`)
	expectReply(t, gm, ".spawns fill yard quarry", "Usage: .spawns")

	w.Lua(`commands.execute("spawns", "fill", "all") commands.execute("spawns", "clear", "all")`)
	w.Run(time.Second)
	expectReply(t, gm, ".spawns list all", "quarry: 0 of 2", "yard: 0 of 4")

	w.Lua(`commands.execute("spawns", "fill", "all") commands.execute("spawns", "fill", "yard")`)
	w.Run(time.Second)
	expectReply(t, gm, ".spawns QUARRY", "quarry: 2 of 2, around 202, 101 on felucca (templates/spawns/felucca/s.toml:7)")
	expectReply(t, gm, ".spawns fill", "To be spawned: 0.")
	if mobilesSeenBy(gm) != 4 {
		t.Fatalf("two fills of a region of 4 made %d", mobilesSeenBy(gm))
	}

	stray := w.NPC("cat", geo.Point{X: 103, Y: 100})
	w.Lua(`mobile.set_prop(%v, "spawn.region", "yard")`, gm.Thing)
	expectReply(t, gm, ".spawns clear", "Removed: 4.")
	w.Run(30 * time.Second)
	expectReply(t, gm, ".spawns all", "quarry: 2 of 2")
	if mobilesSeenBy(gm) != 1 || !gm.Sees(stray) {
		t.Errorf("after clearing, Gem sees %d mobiles", mobilesSeenBy(gm))
	}
}
