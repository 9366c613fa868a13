package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/dialog"
	"moonstone/tests/shardtest"
)

const menuScript = `
	entries = { { id = "bank", cliloc = 3006105, range = 3 }, { id = "off", cliloc = 3006130, enabled = false }, { id = "far", cliloc = 7 } }
	for _, script in ipairs { clerk, lever } do
		function script.on_context_menu(serial, player) return entries end
		function script.on_context_menu_select(serial, player, id) note(id, serial == the_clerk or serial == the_lever, player == ann) end
	end`

const (
	paperdollEntry = "3006123"
	scriptEntries  = "3006105 (3006130) 7"
)

// expectMenu asks for a menu, and checks its clilocs. Those greyed out are in brackets.
func (s *dialogScene) expectMenu(p *shardtest.Player, of shardtest.Thing, want string) {
	s.T.Helper()
	p.Do(p.AskMenu(of.Serial))
	got := "none"
	if menu := bot.Get(p.Bot, func(v *bot.View) *uo.ContextMenu { return v.ContextMenu }); menu != nil {
		var words []string
		for _, entry := range menu.Entries {
			words = append(words, fmt.Sprintf([]string{"%d", "(%d)"}[entry.Flags], entry.Cliloc))
		}
		got = strings.Join(words, " ")
	}
	if got != want {
		s.T.Errorf("the menu of %v is %q, want %q", of, got, want)
	}
}

func (s *dialogScene) choose(of shardtest.Thing, index int) {
	s.T.Helper()
	s.send(uo.ContextMenuChoice{Serial: of.Serial, Index: index})
}

func TestMenuOfTheServerOpensThePaperdollAndTheBackpack(t *testing.T) {
	s := newDialogScene(t, nil, "")
	s.expectMenu(s.ann, s.NPC("cat", shardtest.Start), "none")
	s.expectMenu(s.ann, s.lever, "none")
	s.ann.Teleport(geo.Point{X: 119, Y: 100})
	s.expectMenu(s.ann, s.clerk, paperdollEntry)
	s.choose(s.clerk, 0)
	if !s.ann.Is(func(v *bot.View) bool { return v.Paperdolls[s.clerk.Serial].Serial != 0 }) {
		t.Error("the paperdoll did not open from 18 tiles")
	}
	coin := s.made(`item.give(ann, "0x0eed_gold_coin")`)
	s.expectMenu(s.ann, s.ann.Thing, paperdollEntry+" 3006145")
	before := s.ann.Sees(coin)
	if s.choose(s.ann.Thing, 1); before || !s.ann.Sees(coin) {
		t.Error("Open Backpack did not show what is in it")
	}
}

func TestMenuOfAGhostHasThePaperdollAlone(t *testing.T) {
	s := newDialogScene(t, nil, menuScript)
	bob := s.Join("Bob")
	s.Condition.MakeGhost(s.ann.Entity)
	s.Condition.MakeGhost(bob.Entity)
	s.expectMenu(s.ann, s.lever, "none")
	for _, of := range []shardtest.Thing{s.ann.Thing, bob.Thing, s.clerk} {
		s.expectMenu(s.ann, of, paperdollEntry)
	}
	if s.choose(s.clerk, 0); !s.ann.Is(func(v *bot.View) bool { return v.Paperdolls[s.clerk.Serial].Serial != 0 }) {
		t.Error("a ghost could not open a paperdoll")
	}
}

func TestMenuEntriesOfAScriptFollowTheServersAndGreyOutWithDistance(t *testing.T) {
	s := newDialogScene(t, nil, menuScript)
	s.expectMenu(s.ann, s.lever, scriptEntries)
	s.choose(s.lever, 2)
	s.ann.Teleport(geo.Point{X: 104, Y: 100})
	s.expectMenu(s.ann, s.clerk, paperdollEntry+" "+scriptEntries)
	s.choose(s.clerk, 1)
	s.noted("far true true; bank true true")
	s.ann.Teleport(geo.Point{X: 105, Y: 100})
	s.expectMenu(s.ann, s.clerk, paperdollEntry+" (3006105) (3006130) 7")
	s.ann.Teleport(shardtest.Start)
	s.choose(s.clerk, 1)
	s.noted("")
}

func TestMenuLeavesOutMalformedEntriesAndLogsTheScript(t *testing.T) {
	s := newDialogScene(t, nil, menuScript)
	for _, entry := range []string{
		`5`, `{cliloc = 1}`, `{id = " ", cliloc = 1}`, `{id = 1, cliloc = 1}`, `{id = "a"}`, `{id = "a", cliloc = 0}`, `{id = "a", cliloc = 1.5}`,
		`{id = "a", cliloc = "1"}`, `{id = "a", cliloc = 2^40}`, `{id = "a", cliloc = 1, range = -1}`, `{id = "a", cliloc = 1, range = 19}`,
		`{id = "a", cliloc = 1, range = 1.5}`, `{id = "a", cliloc = 1, enabled = 0}`,
	} {
		before := len(s.Log())
		s.Lua("entries = { " + entry + `, { id = "good", cliloc = 9, range = 18 } }`)
		s.expectMenu(s.ann, s.lever, "9")
		if logged := s.Log()[before:]; !strings.Contains(logged, "test.lua") || !strings.Contains(logged, "entry 1") {
			t.Errorf("for %s the log has %q", entry, logged)
		}
	}
	for _, nothing := range []string{"nil", "{}", "5", `{ id = "a", cliloc = 1 }`} {
		s.Lua("entries = " + nothing)
		s.expectMenu(s.ann, s.clerk, paperdollEntry)
	}
}

func TestMenuHoldsTwentyEntries(t *testing.T) {
	s := newDialogScene(t, nil, menuScript+` entries = {} for i = 1, 20 do entries[i] = { id = "e" .. i, cliloc = 5 } end`)
	s.expectMenu(s.ann, s.lever, "5"+strings.Repeat(" 5", 19))
	early := strings.Contains(s.Log(), "dropped")
	s.expectMenu(s.ann, s.clerk, paperdollEntry+strings.Repeat(" 5", 19))
	if early || !strings.Contains(s.Log(), "dropped") {
		t.Errorf("only the 21st entry should draw a warning:\n%s", s.Log())
	}
	s.choose(s.clerk, 20)
	s.noted("")
}

func TestMenuHookThatWaitsOrFailsAddsNothingButTheChoiceMayWait(t *testing.T) {
	s := newDialogScene(t, map[string]string{"may fail": "yes"}, menuScript+`
		function lever.on_context_menu_select() wait(1) note("later") end
		function clerk.on_context_menu() wait(0.1) return entries end`)
	s.expectMenu(s.ann, s.clerk, paperdollEntry)
	s.run(`function clerk.on_context_menu() error("broken") end`)
	s.expectMenu(s.ann, s.clerk, paperdollEntry)
	s.expectMenu(s.ann, s.lever, scriptEntries)
	s.choose(s.lever, 0)
	s.noted("")
	s.Run(time.Second)
	s.noted("later")
	s.run(`function lever.on_context_menu(serial) item.delete(serial) return entries end`)
	s.expectMenu(s.ann, s.lever, "none")
}

func TestMenuIsOnlyForWhatThePlayerSeesAndReaches(t *testing.T) {
	s := newDialogScene(t, nil, menuScript)
	s.expectMenu(s.ann, shardtest.Thing{Serial: 0x12345}, "none")
	s.expectMenu(s.ann, s.NPC("clerk", geo.Point{X: 119, Y: 100}), "none")
	s.expectMenu(s.ann, s.made(`item.create("lever", 1, 100, 100, 0)`), "none")
	s.expectMenu(s.ann, s.made(`item.give(the_clerk, "lever")`), "none")
	s.expectMenu(s.ann, s.made(`item.give(ann, "lever")`), scriptEntries)
	trigger := s.made(`item.create("trigger", 0, 100, 100, 0)`)
	s.expectMenu(s.ann, trigger, "none")
	s.expectMenu(s.JoinAs("Gem", components.GameMaster), trigger, scriptEntries)
	s.Condition.Mark(s.clerk.Entity, components.Hidden, true)
	s.expectMenu(s.ann, s.clerk, "none")

	s.run("bank.open(ann)")
	s.ann.Do(s.ann.Lift(s.lever.Serial, 1))
	s.expectMenu(s.ann, s.lever, "none")
	s.ann.Do(s.ann.DropOnto(s.Thing(s.Inventory.Worn(s.ann.Entity, template.LayerBank)).Serial))
	s.expectMenu(s.ann, s.lever, scriptEntries)
	s.ann.Walk(geo.North, 2)
	s.expectMenu(s.ann, s.lever, "none")
}

func TestMenuChoiceMustBeOfTheLastMenuAndOffered(t *testing.T) {
	s := newDialogScene(t, nil, menuScript)
	bob := s.Join("Bob")
	journal := func() int { return bot.Get(s.ann.Bot, func(v *bot.View) int { return len(v.Journal) }) }
	before := journal()
	for name, spoil := range map[string]func(){
		"another target":      func() { s.choose(s.clerk, 1) },
		"past the end":        func() { s.choose(s.lever, 3) },
		"greyed out":          func() { s.choose(s.lever, 1) },
		"greyed-out icon":     func() { s.choose(s.lever, 0x12D) },
		"icon not offered":    func() { s.choose(s.lever, 0x82) },
		"unknown icon":        func() { s.choose(s.lever, 0xFFFF) },
		"a newer menu":        func() { s.expectMenu(s.ann, s.clerk, paperdollEntry+" "+scriptEntries) },
		"a fruitless request": func() { s.expectMenu(s.ann, shardtest.Thing{}, "none") },
	} {
		t.Log(name)
		s.expectMenu(s.ann, s.lever, scriptEntries)
		spoil()
		s.choose(s.lever, 0)
		s.noted("")
	}
	s.expectMenu(s.ann, s.lever, scriptEntries)
	choice := uo.ContextMenuChoice{Serial: s.lever.Serial}
	bob.Do(bob.Send(choice))
	s.noted("")
	s.send(choice, choice)
	s.noted("bank true true")
	if journal() != before {
		t.Error("the player was told of a failed choice")
	}
}

func TestMenuChoiceIsCheckedAgainWhenItArrives(t *testing.T) {
	for name, parting := range dialogPartings {
		t.Run(name, func(t *testing.T) {
			s := newDialogScene(t, nil, menuScript)
			s.expectMenu(s.ann, s.lever, scriptEntries)
			parting.do(s)
			s.choose(s.lever, 0)
			s.noted("")
			s.refused(parting.cause, 1)
		})
	}
	s := newDialogScene(t, nil, menuScript)
	s.expectMenu(s.ann, s.clerk, paperdollEntry+" "+scriptEntries)
	s.Condition.Mark(s.clerk.Entity, components.Hidden, true)
	s.choose(s.clerk, 1)
	s.noted("")
}

func TestMenuIconsOfTheEnhancedClientWorkFromAnyClient(t *testing.T) {
	s := newDialogScene(t, nil, menuScript)
	eve := s.Connect(bot.Options{Account: "Eve", Version: uo.Version{Major: 67, Revision: 59}})
	eve.Do(eve.Send(uo.ClientType{Type: 3}))
	eve.Do(eve.Create(uo.CreateCharacter{Name: "Eve", Race: uo.Elf, Female: true})) // as 8D, for this version
	eve.Entered()
	s.Expect("Eve", "mobile.name(%v)", eve.Thing)
	for number, cliloc := range map[int]int{0x78: 3006105, 0x12D: 3006130, 0x82: 3006107, 0x83: 3006108, 0x86: 3006111, 0x87: 3006114, 0x89: 3006112} {
		s.Lua(`entries = { { id = "other", cliloc = 1 }, { id = "icon", cliloc = %d } }`, cliloc)
		for _, p := range []*shardtest.Player{s.ann, eve} {
			s.expectMenu(p, s.lever, fmt.Sprint(1, cliloc))
			p.Do(p.Choose(number))
		}
		s.noted("icon true true; icon true false")
	}
}

func TestMenuFloodOfOnePlayerIsDroppedAndDelaysNobodyElse(t *testing.T) {
	s := newDialogScene(t, nil, menuScript)
	bob := s.Join("Bob")
	s.send(slices.Repeat([]uo.ClientPacket{uo.ContextMenuRequest{Serial: s.lever.Serial}}, 400)...)
	s.Run(200 * time.Millisecond)
	s.expectMenu(bob, s.lever, scriptEntries)
	if s.Dialogs.Refused()[dialog.Flood] == 0 {
		t.Error("the queue took every request")
	}
	s.ann.Leave()
	s.expectMenu(bob, s.lever, scriptEntries)
}

func TestOldMenuTakesOneOfferedChoice(t *testing.T) {
	s := newDialogScene(t, nil, `function ask() old_menu.question(ann, "Well?", { "Aye", "Nay" }, note) end ask()`)
	shown := func() uo.Menu { return bot.Get(s.ann.Bot, func(v *bot.View) uo.Menu { return *v.Menu }) }
	first := shown()
	if got := fmt.Sprint(first.Title, first.Entries); got != "Well?[{0 0 Aye} {0 0 Nay}]" {
		t.Errorf("the question is %s", got)
	}
	s.run("ask()")
	s.noted("nil")
	s.send(uo.MenuChoice{Serial: first.Serial, Choice: 1}, uo.MenuChoice{Serial: shown().Serial, Choice: 2}, uo.MenuChoice{Serial: shown().Serial, Choice: 2})
	s.noted("2")
	s.refused(dialog.Stale, 2)
	s.run("ask()")
	s.ann.Do(s.ann.Pick(3))
	s.noted("")
	s.run("ask()")
	s.ann.Do(s.ann.Pick(0))
	s.noted("nil")
	s.Expect("false false false", `pcall(old_menu.question, ann, "", {}, note), pcall(old_menu.pictures, ann, "", { { graphic = 0 } }, note), old_menu.question(the_clerk, "", { "a" }, note)`)
}

func TestMenuExamplesOfTheManualWork(t *testing.T) {
	files := doctest.Files(t, "context-menus.md")
	s := newDialogScene(t, files, "clerk, lever = teller, anvil")
	s.expectMenu(s.ann, s.clerk, paperdollEntry+" 3006105")
	s.choose(s.clerk, 1)
	s.Expect("true", "bank.is_open(ann)")
	s.ann.Do(s.ann.Use(s.lever.Serial))
	if sword := bot.Get(s.ann.Bot, func(v *bot.View) uo.MenuEntry { return v.Menu.Entries[1] }); sword != (uo.MenuEntry{Graphic: 0x13B9, Hue: 0x44E, Text: "sword"}) {
		t.Errorf("the second picture is %v", sword)
	}
	s.ann.Do(s.ann.Pick(2))
	if s.ann.Do(s.ann.Pick(1)); !s.ann.Heard("A marked sword") {
		t.Error("the anvil made no sword")
	}
}
