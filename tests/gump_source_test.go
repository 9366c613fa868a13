package tests

import (
	"fmt"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/dialog"
	"moonstone/tests/shardtest"
)

// offerScript's gump pays on button 1. No script in these tests checks anything.
const offerScript = `
	offer = {}
	function offer.on_button(player, button) note("paid") end
	function show(player, options) return gump.send(player, gump.create("offer"):button { up = 1, down = 2, id = 1 }, nil, options) end
	function lever.on_use(serial, user) return show(user) end
`

func TestDialogsAreVoidOnceThePlayerHasLeftTheirSource(t *testing.T) {
	t.Parallel()
	press := func(s *dialogScene) { s.press(1) }
	for kind, c := range map[string]struct {
		open            string
		prepare, answer func(*dialogScene)
	}{
		"gump":          {`show(user)`, nil, press},
		"after a wait":  {`wait(0.05) show(user)`, nil, press},
		"after a timer": {`timer.after(0.05, function() show(user) end)`, nil, press},
		"from a reply":  {`gump.send(user, gump.create("first"):button { up = 1, down = 2, on_click = function() show(user) end })`, press, press},
		"old menu":      {`old_menu.question(user, "", { "a" }, function(a) if a then note("paid") end end)`, nil, func(s *dialogScene) { s.ann.Do(s.ann.Pick(1)) }},
		"cursor":        {`target.pick(user, function(p) if p.serial then note("paid") end end)`, nil, func(s *dialogScene) { s.ann.Do(s.ann.Target(s.ann.Serial)) }},
		"prompt":        {`prompt.ask(user, function(text) if text then note("paid") end end)`, nil, func(s *dialogScene) { s.ann.Do(s.ann.Reply("yes")) }},
	} {
		for name, parting := range dialogPartings {
			t.Run(kind+"/"+name, func(t *testing.T) {
				s := newDialogScene(t, nil, offerScript+"function lever.on_use(serial, user) "+c.open+" end")
				open := func() {
					s.ann.Do(s.ann.Use(s.lever.Serial))
					if s.Run(100 * time.Millisecond); c.prepare != nil {
						c.prepare(s)
					}
				}
				open()
				c.answer(s)
				s.noted("paid")
				open()
				parting.do(s)
				c.answer(s)
				s.noted("")
				s.refused(parting.cause, 1)
			})
		}
	}
}

func TestGumpRangeFollowsTheHookUnlessTheScriptStatesIt(t *testing.T) {
	use := func(s *dialogScene) { s.ann.Do(s.ann.Use(s.lever.Serial)) }
	for name, c := range map[string]struct {
		script   string
		open     func(*dialogScene)
		farthest int // y, on the way south from the clerk at 100 and the lever at 101
	}{
		"use_range":     {"", use, 103},
		"stated range":  {"function lever.on_use(_, user) show(user, { range = 7 }) end", use, 108},
		"stated source": {"function lever.on_use(_, user) show(user, { source = the_clerk, range = 5 }) end", use, 105},
		"hearing":       {"function clerk.on_speech(_, speaker) show(speaker) end", func(s *dialogScene) { s.ann.Do(s.ann.Say("hail")) }, 115},
		"thinking": {"function clerk.on_think() if due then due = false show(ann) end end",
			func(s *dialogScene) { s.Lua("due = true"); s.Run(time.Second) }, 118},
		"menu entry": {menuScript + " function clerk.on_context_menu_select(_, player) show(player) end",
			func(s *dialogScene) { s.ann.Do(s.ann.AskMenu(s.clerk.Serial)); s.choose(s.clerk, 1) }, 103},
	} {
		t.Run(name, func(t *testing.T) {
			s := newDialogScene(t, nil, offerScript+c.script)
			for beyond, want := range []string{"paid", ""} {
				s.ann.Teleport(geo.Point{X: 100, Y: 100})
				c.open(s)
				s.ann.Teleport(geo.Point{X: 100, Y: c.farthest + beyond})
				s.press(1)
				s.noted(want)
			}
		})
	}
}

func TestGumpWithoutASourceWorksAnywhere(t *testing.T) {
	s := newDialogScene(t, nil, offerScript+"function lever.on_use(serial, user) show(user, { source = false }) item.delete(serial) end function clerk.on_think() end")
	s.ann.Do(s.ann.Use(s.lever.Serial))
	s.ann.Teleport(geo.Point{X: 110, Y: 100})
	s.press(1)
	s.Run(time.Second)
	s.run("show(ann)") // the last hook's source does not linger
	s.ann.Teleport(geo.Point{X: 200, Y: 200})
	s.press(1)
	s.noted("paid; paid")
	s.Expect("false false false", "show(ann, { source = the_lever }), (pcall(show, ann, { range = 3 })), (pcall(show, ann, { rnage = 3 }))")
}

func TestGumpGuardsSpareHonestPlayers(t *testing.T) {
	s := newDialogScene(t, nil, offerScript)
	s.run(fmt.Sprintf("show(ann, { source = %v })", s.made(`item.create("trigger", 0, 100, 100, 0)`)))
	s.press(1)
	s.noted("paid") // from a source that players never see

	s.ann.Do(s.ann.Use(s.made(`item.give(ann, "lever")`).Serial))
	s.Condition.MakeGhost(s.ann.Entity)
	s.run("show(ann, { source = the_clerk })")
	s.press(1)
	s.noted("paid") // offered to a ghost

	s.ann = s.JoinAs("Gem", components.GameMaster)
	s.ann.Teleport(geo.Point{X: 110, Y: 100})
	s.ann.Do(s.ann.Use(s.lever.Serial))
	s.press(1)
	s.noted("paid") // staff use things from afar
}

func TestGumpRewardIsPaidOnceHoweverOftenItIsOpenedOrAnswered(t *testing.T) {
	s := newDialogScene(t, nil, offerScript+`function offer.on_close(_, _, reason) note(reason) end`)
	var replies []uo.ClientPacket
	for range 2 {
		s.ann.Do(s.ann.Use(s.lever.Serial))
		replies = append(replies, uo.GumpReply{Serial: s.gump().Serial, TypeID: s.gump().TypeID, Button: 1})
	}
	if len(s.gumps()) != 1 {
		t.Error("the older offer is still on the screen")
	}
	s.send(replies[0], replies[1], replies[1])
	s.noted("replaced; paid")
	s.refused(dialog.Stale, 2)
}

func TestGumpSourceIsSpentByOnlyOneOfTwoRepliesInATick(t *testing.T) {
	s := newDialogScene(t, nil, offerScript+`function offer.on_button() item.delete(the_lever) note("paid") end`)
	players := []*shardtest.Player{s.ann, s.Join("Bob")}
	var shown []bot.Gump
	for _, s.ann = range players {
		s.ann.Do(s.ann.Use(s.lever.Serial))
		shown = append(shown, s.gump())
	}
	if err := players[0].Press(shown[0], 1, nil); err != nil {
		t.Fatal(err)
	}
	players[1].Do(players[1].Press(shown[1], 1, nil))
	s.noted("paid")
	s.refused(dialog.Gone, 1)
}
