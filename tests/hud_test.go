package tests

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"moonstone/content"
	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/internal/sharedtest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/shard"
	"moonstone/systems/hud"
	"moonstone/tests/shardtest"
)

// hudClient is a bot that asks for the HUD as a browser does, and keeps what it is sent.
type hudClient struct {
	*shardtest.Player
	w *shardtest.World

	mu       sync.Mutex
	messages []string
}

func joinWithHUD(w *shardtest.World, name string) *hudClient {
	c := &hudClient{w: w}
	c.Player = w.Connect(bot.Options{Account: name, OnPacket: func(packet uo.ServerPacket) {
		if p, ok := packet.(uo.HUDChanges); ok {
			c.mu.Lock()
			defer c.mu.Unlock()
			c.messages = append(c.messages, p.JSON)
		}
	}})
	c.Do(c.Create(uo.CreateCharacter{Name: name, Race: uo.Human}))
	c.Entered()
	c.Do(c.Send(uo.BrowserHello{}, uo.HUDRequest{Ping: 42}))
	return c
}

// received is every message, once the HUD has had time to catch up.
func (c *hudClient) received() []string {
	c.w.Run(450 * time.Millisecond)
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.messages)
}

// shown describes each window on show, by its name.
func (c *hudClient) shown() map[string]string {
	names, states := map[int]string{}, map[string]string{}
	for _, message := range c.received() {
		var m struct {
			Hide []int
			Show []struct {
				ID     int
				Window *struct{ Name string }
				State  struct {
					hud.Value
					Team string
				}
			}
		}
		if err := json.Unmarshal([]byte(message), &m); err != nil {
			c.w.T.Fatal(err)
		}
		for _, id := range m.Hide {
			delete(states, names[id])
		}
		for _, change := range m.Show {
			if change.Window != nil {
				names[change.ID] = change.Window.Name
			}
			words := []string{change.State.Team}
			for _, cell := range append(slices.Concat(change.State.Rows...), change.State.Cell) {
				if words = append(words, cell.Icon, cell.Text); cell.Body+cell.Graphic != 0 {
					words = append(words, fmt.Sprintf("%#x", cell.Body+cell.Graphic))
				}
			}
			states[names[change.ID]] = strings.Join(strings.Fields(strings.Join(words, " ")), " ")
		}
	}
	return states
}

const hudHidden = "(hidden)"

// expect takes the names of windows and what they show, in turn.
func (c *hudClient) expect(pairs ...string) {
	c.w.T.Helper()
	shown := c.shown()
	for pair := range slices.Chunk(pairs, 2) {
		got, visible := shown[pair[0]]
		if !visible {
			got = hudHidden
		}
		if got != pair[1] {
			c.w.T.Errorf("%s shows %q, want %q", pair[0], got, pair[1])
		}
	}
}

// hudOfEverything has an item for each ownerdraw, flag and feeder that the format's documentation names.
func hudOfEverything(t *testing.T) string {
	var menu strings.Builder
	words := strings.Fields(string(sharedtest.Read(t, "spec/hud-itemdefs.txt")))
	for i, word := range words {
		if i > 1 && words[i-2] == "-" && words[i-1] == "ownerdraw" {
			fmt.Fprintf(&menu, "itemDef { name %s ownerdraw %[1]s visible 1 }\n", word)
		}
	}
	for _, row := range sharedtest.Rows(t, "reference/hud-constants.tsv") {
		if strings.HasPrefix(row[0], "CG_SHOW_") {
			fmt.Fprintf(&menu, "itemDef { name %s ownerdrawflag %[1]s visible 1 }\n", row[0])
		}
	}
	for _, feeder := range []string{"REDTEAM_LIST", "BLUETEAM_LIST", "SCOREBOARD"} {
		fmt.Fprintf(&menu, "itemDef { name %s type ITEM_TYPE_LISTBOX feeder FEEDER_%[1]s columns 7%s visible 1 }\n", feeder, strings.Repeat(" 0 9 9", 7))
	}
	return "menuDef { visible 1\n" + menu.String() + "}"
}

const hudGear = `
[[item]]
id = "bow"
item_id = 0x13B2
layer = "two_handed"
weapon_type = "bow"
[[item]]
id = "arrow"
item_id = 0x0F3F
stackable = true
[[item]]
id = "helm"
item_id = 0x1412
layer = "helm"
armor_rating = 7
`

func TestOwnerdrawsReadThePlayerAndOnlyAVisibleTarget(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{"ui/all.menu": hudOfEverything(t), "templates/items/gear.toml": hudGear}})
	if strings.Contains(w.Log(), "all.menu") {
		t.Fatalf("a documented name is unknown:\n%s", w.Log())
	}
	ann, bob := joinWithHUD(w, "Ann"), w.Join("Bob")
	bob.Teleport(geo.Point{X: shardtest.Start.X + 15, Y: shardtest.Start.Y})
	w.Lua(`item.equip(item.give(%v, "bow"), %[1]v); item.equip(item.give(%[1]v, "helm"), %[1]v); item.give(%[1]v, "arrow", 12)
		mobile.set_stats(%[1]v, { hits_max = 200, hits = 40 }); mobile.set_stats(%v, { hits_max = 500, hits = 250 }); combat.attack(%[1]v, %[2]v)`, ann.Thing, bob.Thing)
	const target = "CG_PLAYER_SELECTEDPLAYER_"
	ann.expect("CG_PLAYER_HEALTH", "40", "CG_PLAYER_ARMOR_VALUE", "7", "CG_PLAYER_AMMO_VALUE", "12", "CG_PLAYER_AMMO_ICON", "0xf3f",
		"CG_PLAYER_ITEM", "0x13b2", "CG_PLAYER_STATUS", "war", "CG_PLAYER_HEAD", "0x190", "CG_SHOW_HEALTHCRITICAL", "", "CG_SHOW_HEALTHOK", hudHidden,
		target+"NAME", "Bob", target+"HEALTH", "50", target+"LOCATION", "Felucca 115, 100", "CG_PLAYER_SCORE", "", "CG_SHOW_CTF", hudHidden)
	w.Lua("mobile.set_hidden(%v, true)", bob.Thing)
	ann.expect(target+"NAME", "", target+"LOCATION", "")
	w.Lua("mobile.kill(%v, %v)", ann.Thing, bob.Thing)
	ann.expect("CG_KILLER", "Bob", "CG_PLAYER_STATUS", "dead")
}

func TestAMatchShowsOnlyToThoseInIt(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{"ui/all.menu": hudOfEverything(t)}})
	ann, bob, cy, di := joinWithHUD(w, "Ann"), w.Join("Bob"), w.Join("Cyril"), joinWithHUD(w, "Dina")
	w.Lua(`hud.match("m", { type = "ctf", limit = 5, red = { name = "Foxes", score = 1, dropped = true }, blue = { score = 2, carrier = %v }, players = {
		{ serial = %[1]v, team = "red", score = 3, captures = 1, excellent = 4, scored_at = world.now() - 130, powerups = { { icon = "haste" } } },
		{ serial = %v, team = "blue", score = 8, status = "Ready", handicap = 90 }, { serial = %v, team = "spectator" } } })`, ann.Thing, bob.Thing, cy.Thing)
	annRow, bobRow := "flag_blue team_red Ann 3 2m 42", "90 team_blue Ready Bob 8 - -"
	ann.expect("CG_RED_NAME", "Foxes", "CG_BLUE_SCORE", "2", "CG_1STPLACE", "1", "CG_CAPFRAGLIMIT", "5", "CG_PLAYER_SCORE", "3", "CG_EXELLENT", "4",
		"CG_GAME_TYPE", "Capture the Flag", "CG_GAME_STATUS", "Blue leads Foxes, 2 to 1", "CG_TEAM_COLOR", "red", "CG_SPECTATORS", "Cyril",
		"CG_BLUE_FLAGNAME", "Ann", "CG_BLUE_FLAGSTATUS", "flag_blue_taken", "CG_RED_FLAGSTATUS", "flag_red_dropped", "CG_PLAYER_HASFLAG", "flag_blue",
		"CG_AREA_POWERUP", "haste", "CG_TEAMINFO", "flag_blue Ann 100% Felucca 100, 100",
		"CG_SHOW_RED_TEAM_HAS_BLUEFLAG", "", "CG_SHOW_YOURTEAMHASENEMYFLAG", "", "CG_SHOW_OTHERTEAMHASFLAG", hudHidden, "CG_SHOW_ANYNONTEAMGAME", hudHidden,
		"REDTEAM_LIST", annRow, "BLUETEAM_LIST", bobRow, "SCOREBOARD", bobRow+" "+annRow)
	di.expect("CG_RED_NAME", "", "SCOREBOARD", "", "CG_SHOW_CTF", hudHidden)

	w.Lua(`hud.match("m", { players = { { serial = %v, score = 3 }, { serial = %v, score = 8 } } })`, ann.Thing, bob.Thing)
	ann.expect("CG_GAME_STATUS", "Place 2 with 3", "CG_1STPLACE", "8", "CG_2NDPLACE", "3", "CG_SHOW_ANYNONTEAMGAME", "")
	w.Lua(`hud.match("m", nil)`)
	ann.expect("SCOREBOARD", "")
}

func TestTheManualsHUDSendsOnlyWhatShowsAndHasChanged(t *testing.T) {
	files := doctest.Files(t, "hud.md")
	files["ui/rage.menu"] = strings.NewReplacer("ownerdraw R", "name bar ownerdraw R", "text \"F", "name fury text \"F", "cvar motto textal", "name motto cvar motto textal").
		Replace(doctest.Blocks(t, "hud.md", "c")[0])
	w := shardtest.New(t, shardtest.Options{Files: files})
	ann, bob := joinWithHUD(w, "Ann"), joinWithHUD(w, "Bob")
	ann.expect("bar", "", "fury", hudHidden, "motto", hudHidden)
	w.Lua("enrage(%v)", ann.Thing)
	ann.expect("bar", "80 / 100", "fury", "Furious!", "motto", "No quarter")
	if got := bob.received(); len(got) != 1 || strings.Contains(got[0], "Furious") || strings.Contains(got[0], "none") {
		t.Errorf("Bob, for whom nothing changed, was sent %q", got)
	}
	before := len(ann.received())
	w.Lua("ecs.set(%v, 'rage', 'now', 90)", ann.Thing)
	if got := ann.received()[before:]; !slices.Equal(got, []string{`{"show":[{"id":1,"state":{"text":"90 / 100","bar":true,"fill":0.9}}]}`}) {
		t.Errorf("one change was sent as %q", got)
	}
	w.Lua("hud.set('motto', 'For all')")
	bob.expect("motto", "For all")
	ann.expect("motto", "No quarter")
}

func TestAGreedyOrBrokenHUDScriptCannotFloodOrStallTheShard(t *testing.T) {
	menu := "menuDef { visible 1 itemDef { name stuck ownerdraw STUCK visible 1 }\n"
	for i := range 4 {
		menu += fmt.Sprintf("itemDef { name list%d type 6 feeder WIDE columns 16%s visible 1 }\n", i, strings.Repeat(" 0 9 999", 16))
	}
	w := shardtest.New(t, shardtest.Options{ScriptsMayFail: true, Files: map[string]string{"ui/a.menu": menu + "}", "scripts/init.lua": `
		local n = 0
		hud.ownerdraw("STUCK", function() while true do end end)
		hud.feeder("WIDE", function()
			n = n + 1
			local row, rows = { { value = 0 / 0, max = 1 / 0 } }, {}
			for i = 2, 20 do row[i] = n .. string.rep("<", 200) end
			for i = 1, 100 do rows[i] = row end
			return rows
		end)`}})
	ann := joinWithHUD(w, "Ann")
	ann.received()
	if shown := ann.shown(); shown["list3"] == "" || shown["stuck"] != "" {
		t.Errorf("the last list never had its turn among %v", slices.Sorted(maps.Keys(shown)))
	}
	for _, message := range ann.received() {
		if len(message) > 50<<10 {
			t.Errorf("a message has %d bytes", len(message))
		}
	}
}

func TestAUOClientGetsTheHUDAsAGumpOnRequest(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann := w.Join("Ann")
	gumps := func() []bot.Gump {
		w.Run(1300 * time.Millisecond)
		return bot.Get(ann.Bot, func(v *bot.View) []bot.Gump { return slices.Clone(v.Gumps) })
	}
	if len(gumps()) > 0 {
		t.Fatal("a gump came unasked")
	}
	w.Lua("mobile.set_name(%v, '<b>Ann')", ann.Thing)
	ann.Do(ann.Say(".hud"))
	first := gumps()
	if again := gumps(); len(first) != 1 || len(again) != 1 || again[0].Serial != first[0].Serial {
		t.Fatalf("got %d gumps and then %d, or the same one twice", len(first), len(again))
	}
	w.Lua("mobile.set_stats(%v, { hits_max = 77, hits = 77 })", ann.Thing)
	changed := gumps()
	if lines := strings.Join(changed[0].Lines, "\n"); len(changed) != 1 || !strings.Contains(lines, "Health 77 / 77") || strings.Contains(lines, "<b>") {
		t.Fatalf("the gump says:\n%s", lines)
	}
	ann.Do(ann.Press(changed[0], 0, nil))
	if w.Lua("mobile.set_stats(%v, { hits = 5 })", ann.Thing); len(gumps()) > 0 {
		t.Error("the gump came back after it was closed")
	}
}

func hudSamples(t *testing.T) map[string]string {
	return map[string]string{
		"ui/hud.menu":    string(sharedtest.Read(t, "samples/hud/hud.menu")),
		"ui/scores.menu": string(sharedtest.Read(t, "samples/hud/hud_scoreboard.menu")),
	}
}

func TestCheckCoversHUDFiles(t *testing.T) {
	if problems := shard.Check(content.Default()); len(problems) > 0 {
		t.Errorf("the built-in shard:\n%v", problems)
	}
	files := fstest.MapFS{"scripts/init.lua": {}, "ui/broken.menu": {Data: []byte("menuDef {\nrect 1 }")}}
	for name, source := range hudSamples(t) {
		files[name] = &fstest.MapFile{Data: []byte(source)}
	}
	problems := shard.Check(files)
	if got := problems.Errors(); len(got) != 1 || !strings.HasPrefix(got.String(), "ui/broken.menu:2: rect needs a number") {
		t.Errorf("the errors are:\n%v", got)
	}
	for _, want := range []string{"unknown command scralign", "unknown constant MP_BOX_FORE", "closing brace closes nothing"} {
		if !strings.Contains(problems.Warnings().String(), want) {
			t.Errorf("no warning says %q", want)
		}
	}
}
