package tests

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"moonstone/internal/doctest"
	"moonstone/net/uo"
	"moonstone/shard"
	"moonstone/systems/dialog"
)

const formScript = `
	form = {}
	function form.on_close(player, args, reason) note(reason) end
	function form.on_button(player, button, response, args) note(button, response.switches[1], response.text[1], args.agree, args.size, args.name) end
	function show()
		gump.send(ann, gump.create("form")
			:button { up = 1, down = 2, id = 5 }:button { up = 1, down = 2, page = 1 }
			:checkbox { switch = 1, bind = "agree" }
			:group():radio { switch = 2, bind = "size" }:radio { switch = 3, bind = "size" }:group():radio { switch = 4 }
			:text_entry { width = 9, height = 9, entry = 1, max_length = 4, bind = "name" }:text_entry { width = 9, height = 9, entry = 2 })
	end
`

func TestGumpBuilderAndLayoutGiveTheSameCommands(t *testing.T) {
	s := newDialogScene(t, map[string]string{"templates/gumps/All.XML": "\uFEFF" + strings.ReplaceAll(`<?xml version="1.0" encoding="utf-8"?>
		<gump id="all" x="120" y="90" type_id="0xB960" closable="false">
			<background gump="9200" width="3" height="4"/> <image_tiled x="1" y="2" gump="5" width="3" height="4"/>
			<alpha_region width="3" height="4"/> <image gump="5" hue="6"/> <item item="0x10" hue="${hue}"/> <item_property serial="7"/>
			<text hue="6">
				Hail
			</text>
			<label_cropped width="3" height="4" text="crop"/> <html width="3" height="4" scrollbar="true">&lt;b></html>
			<html width="3" height="4" cliloc="8" args="a" color="9"/> <tooltip cliloc="8"/>
			<page><button up="1" down="2" id="1001"/><checkbox switch="1" checked="true"/><text_entry width="3" height="4" entry="2" max_length="2" text="long"/></page>
		</gump>`, "\n", "\r\n")}, `
		gump.send(ann, gump.create("all", 120, 90, { type_id = 0xB960, closable = false })
			:background { gump = 9200, width = 3, height = 4 }:image_tiled { x = 1, y = 2, gump = 5, width = 3, height = 4 }
			:alpha_region { width = 3, height = 4 }:image { gump = 5, hue = 6 }:item { item = 16, hue = 6 }:item_property { serial = 7 }
			:text { hue = 6, text = "Hail" }:label_cropped { width = 3, height = 4, text = "crop" }:html { width = 3, height = 4, scrollbar = true, text = "<b>" }
			:html { width = 3, height = 4, cliloc = 8, args = "a", color = 9 }:tooltip { cliloc = 8 }
			:page():button { up = 1, down = 2, id = 1001 }:checkbox { switch = 1, checked = true }
			:text_entry { width = 3, height = 4, entry = 2, max_length = 2, text = "long" })`)
	want := uo.Gump{
		Serial: s.gump().Serial, TypeID: 0xB960, X: 120, Y: 90, Lines: []string{"Hail", "crop", "<b>", "lo"},
		Layout: "{ page 0 }{ noclose }{ resizepic 0 0 9200 3 4 }{ gumppictiled 1 2 3 4 5 }{ checkertrans 0 0 3 4 }{ gumppic 0 0 5 hue=6 }" +
			"{ tilepichue 0 0 16 6 }{ itemproperty 7 }{ text 0 0 6 0 }{ croppedtext 0 0 3 4 0 1 }{ htmlgump 0 0 3 4 2 0 1 }" +
			"{ xmfhtmltok 0 0 3 4 0 0 9 8 @a@ }{ tooltip 8 }{ page 1 }{ button 0 0 1 2 1 0 1001 }{ checkbox 0 0 210 211 1 1 }{ textentrylimited 0 0 3 4 0 2 3 2 }",
	}
	if diff := cmp.Diff(want, s.gump().Gump); diff != "" {
		t.Errorf("built: %s", diff)
	}
	s.run(`gump.open(ann, "all", { hue = 6 })`)
	want.Serial, want.Layout = s.gump().Serial, want.Layout+"{ page 0 }"
	if diff := cmp.Diff(want, s.gump().Gump); diff != "" {
		t.Errorf("from XML: %s", diff)
	}
}

func TestGumpReplyIsLimitedToTheControlsShown(t *testing.T) {
	s := newDialogScene(t, nil, formScript)
	forged := []uo.GumpReply{
		{Button: 6}, {Button: 1 << 31}, {Button: 5, TypeID: 1},
		{Button: 5, Switches: []uint32{9}}, {Button: 5, Switches: []uint32{1, 1}}, {Button: 5, Switches: []uint32{2, 3}},
		{Button: 5, Entries: []uo.GumpEntry{{ID: 3}}}, {Button: 5, Entries: []uo.GumpEntry{{ID: 1}, {ID: 1}}},
		{Button: 5, Entries: []uo.GumpEntry{{ID: 1, Text: "12345"}}}, {Button: 5, Entries: []uo.GumpEntry{{ID: 2, Text: strings.Repeat("x", 240)}}},
	}
	for _, reply := range forged {
		s.run("show()")
		g := s.gump()
		reply.Serial, reply.TypeID = g.Serial, reply.TypeID+g.TypeID
		s.send(reply, uo.GumpReply{Serial: g.Serial, TypeID: g.TypeID, Button: 5})
		s.noted("")
	}
	s.refused(dialog.NotOffered, uint64(len(forged)))

	s.run("show()")
	g, bob := s.gump(), s.Join("Bob")
	bob.Do(bob.Send(uo.GumpReply{Serial: g.Serial, TypeID: g.TypeID, Button: 5}))
	s.send(uo.GumpReply{Serial: 0xABCDE, TypeID: g.TypeID, Button: 5}, uo.MenuChoice{Serial: g.Serial, Choice: 1})
	s.noted("")
	s.ann.Do(s.ann.Press(g, 5, []uint32{1, 3, 4}, uo.GumpEntry{ID: 1, Text: "Åsaé"}, uo.GumpEntry{ID: 2, Text: strings.Repeat("é", 239)}))
	s.noted("5 true Åsaé true 3 Åsaé")
}

func TestGumpThatOpensAnotherSurvivesALateClose(t *testing.T) {
	s := newDialogScene(t, nil, formScript+`gump.send(ann, gump.create("form"):button { up = 1, down = 2, on_click = show })`)
	first := s.gump()
	s.press(1)
	s.send(uo.GumpReply{Serial: first.Serial, TypeID: first.TypeID})
	s.refused(dialog.Stale, 1)
	s.press(5)
	s.noted("5 nil nil false nil ")
}

func TestGumpTellsWhyItClosed(t *testing.T) {
	s := newDialogScene(t, nil, formScript+"show()")
	s.press(0)
	s.noted("player")
	s.run(`show() show() note(gump.close(ann, "form"), gump.close(ann, "form"))`)
	s.noted("true false; replaced; server")
	s.run(`show() target.pick(ann, function(picked) note(picked.kind) end) prompt.ask(ann, note)`)
	s.Dialogs.CloseAll()
	s.noted("server; canceled; nil")
	if len(s.gumps()) > 0 {
		t.Error("a closed gump is still on the screen")
	}
	s.run(`show() for i = 1, 63 do gump.send(ann, gump.create("g" .. i)) end`)
	s.noted("")
	s.run(`gump.send(ann, gump.create("one more"))`)
	if s.noted("server"); len(s.gumps()) != 64 {
		t.Errorf("%d gumps are open", len(s.gumps()))
	}
	s.run("show()")
	s.ann.Leave()
	s.noted("disconnect")
}

func TestGumpLayoutsChainPageAndCloseOnceWhileTheirSlotsWait(t *testing.T) {
	s := newDialogScene(t, map[string]string{
		"templates/gumps/first.xml": `<gump><text_entry entry="1" width="1" height="1" bind="name"/><button up="1" down="2" open="list"/></gump>`,
		"templates/gumps/list.xml":  `<gump><slot name="rows" x="100" y="10"/><text>${name}</text></gump>`,
		"scripts/gumps/list.lua": `list = { on_close = function(_, _, reason) note(reason) end }
			function list.rows(g, player, args) for i = 1, 2 do g:item { y = g:paginate(i, 1), item = i } end end`,
	}, `gump.open(ann, "first")`)
	s.ann.Do(s.ann.Press(s.gump(), 1, nil, uo.GumpEntry{ID: 1, Text: "Bo"}))
	const want = "{ page 0 }{ page 1 }{ tilepic 100 10 1 }{ button 140 10 4005 4007 0 2 0 }" +
		"{ page 2 }{ button 100 10 4014 4016 0 1 0 }{ tilepic 100 10 2 }{ page 0 }{ text 0 0 0 0 }"
	if g := s.gump(); g.Layout != want || g.Lines[0] != "Bo" {
		t.Errorf("the second gump is %s %q", g.Layout, g.Lines)
	}
	s.run(`gump.open(ann, "list") gump.open(ann, "list") gump.close(ann, "list")`)
	if s.noted("replaced; replaced; server"); len(s.gumps()) > 0 {
		t.Error("a gump appeared after it was closed")
	}
}

func TestGumpKeepsAPlayersTextAsText(t *testing.T) {
	s := newDialogScene(t, map[string]string{"templates/gumps/echo.xml": `<gump><text>${said}</text>
		<html width="1" height="1"><![CDATA[<b>${said}</b>]]></html><html width="1" height="1" cliloc="1" args="${said}&#9;#2"/></gump>`,
	}, `gump.open(ann, "echo", { said = "#1\t@ }{ button 0 0 1 1 1 0 9 }<a>${secret}", secret = "!" })`)
	g := s.gump()
	want := []string{"#1\t@ }{ button 0 0 1 1 1 0 9 }<a>${secret}", "<b> #1 @ }{ button 0 0 1 1 1 0 9 }‹a>${secret}</b>"}
	if !slices.Equal(g.Lines, want) || len(g.Commands) != 4 || !strings.HasSuffix(g.Layout, "@ #1 ? ?? button 0 0 1 1 1 0 9 ?(a>$?secret?\t#2@ }") {
		t.Errorf("the gump is %q with %q", g.Layout, g.Lines)
	}
}

func TestGumpMistakesOfAScriptAreErrorsThatNameTheCause(t *testing.T) {
	s := newDialogScene(t, map[string]string{"may fail": "yes", "templates/gumps/wide.xml": "<gump>\n<item item='${art}'/></gump>"}, "")
	for source, want := range map[string]string{
		`g:text { txet = "a" }`:         `did you mean "text"`,
		`g:text { x = 1.5 }`:            "x must be a whole number",
		`g:text { text = {} }`:          "cannot be a table",
		`g.text({}, {})`:                "colon",
		`g:button { up = 1, down = 2 }`: "needs one of",
		`g:paginate(1, 0)`:              "count from 1",
		`gump.send(ann, {})`:            "gump.create",
		`gump.open(ann, "wide")`:        "wide.xml:2: item: item must be",
		`g[2] = 1 gump.send(ann, g)`:    "changed other than",
		`gump.send(ann, g:button { up = 1, down = 2, on_click = "go" })`:  "no function g.go",
		`gump.send(ann, g:checkbox { switch = 1 }:radio { switch = 1 })`:  "used twice",
		`gump.send(ann, g:text { text = ("x"):rep(33000) })`:              "at most",
		`gump.open(ann, "wide", { art = ("1"):rep(200000) })`:             "at most",
		`for i = 1, 2000 do g:item { item = 1 } end`:                      "at most 2000",
		`gump.send(ann, gump.create("g", 0, 0, { type_id = 0x1CD }), {})`: "client's own",
	} {
		if got := s.Lua(`return pcall(function() local g = gump.create("g") ` + source + " end)"); !strings.Contains(got, want) {
			t.Errorf("%s gave %q, want %q", source, got, want)
		}
	}
	s.Expect("false false", `gump.open(ann, "wid"), gump.open(the_clerk, "wide")`)
	if s.Tick(); len(s.gumps()) > 0 || !strings.Contains(s.Log(), `did you mean \"wide\"`) {
		t.Errorf("a broken gump was shown, or the unknown id was not logged:\n%s", s.Log())
	}
}

func TestGumpMistakesOfALayoutAreFoundByCheck(t *testing.T) {
	got := shard.Check(fstest.MapFS{
		"scripts/init.lua":      {},
		"scripts/gumps/a.lua":   {Data: []byte("a = {}\nerror('broken')")},
		"templates/gumps/a.xml": {Data: []byte("<gump>\n\n<button up='1' down='2' on_click='go'/></gump>")},
		"templates/gumps/b.xml": {Data: []byte("<gump>\n<txet/></gump>")},
	}).String()
	for _, want := range []string{"scripts/gumps/a.lua:2: broken", "templates/gumps/a.xml:3: there is no function a.go", "templates/gumps/b.xml:2: there is no element"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}

func TestGumpExamplesOfTheManualWork(t *testing.T) {
	s := newDialogScene(t, doctest.Files(t, "gumps.md"), "")
	use := func(script string) {
		s.run("lever = " + script)
		s.ann.Do(s.ann.Use(s.lever.Serial))
	}
	use("charter")
	s.ann.Do(s.ann.Press(s.gump(), 1, []uint32{2}, uo.GumpEntry{ID: 1, Text: "Gull"}))
	use("atlas")
	s.press(3)
	if !s.ann.Heard("Gull flies black") || !s.ann.Heard("You study Yew") {
		t.Error("a gump's handler did not answer")
	}
	use("quill")
	s.ann.Do(s.ann.Target(s.lever.Serial))
	s.ann.Do(s.ann.Reply("a fine lever"))
	s.Expect("a fine lever", "item.name(the_lever)")
}
