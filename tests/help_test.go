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
	"moonstone/internal/doctest"
	"moonstone/internal/features/help"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/factory"
	"moonstone/tests/shardtest"
)

// helpDesk is a bare shard with two public moongates.
type helpDesk struct{ *shardtest.World }

var nearGate = geo.Point{X: 130, Y: 100}

func newHelpDesk(t *testing.T, options shardtest.Options) helpDesk {
	if options.Files == nil {
		options.Files = map[string]string{}
	}
	options.Files["templates/mobiles/m.toml"] = `mobile = [{ id = "wolf", body = 225, hits = 5000, damage = 1, notoriety = "enemy" }]`
	options.Files["templates/items/gate.toml"] = `item = [{ id = "public_moongate", item_id = 0xF6C, movable = false, solid = false }]`
	options.Files["scripts/moongates/data.lua"] = `return { load = function() return { { id = "f", name = "F", destinations = {
		{ id = "far", name = "Far", map = "felucca", x = 10, y = 10, z = 0 }, { id = "near", name = "Near", map = "felucca", x = 130, y = 100, z = 0 } } } } end }`
	earlier := options.Settings
	options.Settings = func(s *settings.Settings) {
		if s.Help.StuckWaitSeconds = 5; earlier != nil {
			earlier(s)
		}
	}
	return helpDesk{shardtest.New(t, options)}
}

func topGump(p *shardtest.Player) (g bot.Gump) {
	if open := bot.Get(p.Bot, func(v *bot.View) []bot.Gump { return slices.Clone(v.Gumps) }); len(open) > 0 {
		g = open[len(open)-1]
	}
	return g
}

func (h helpDesk) expectShown(p *shardtest.Player, want string) {
	h.T.Helper()
	if lines := topGump(p).Lines; !strings.Contains(strings.Join(lines, "\n"), want) {
		h.T.Errorf("the window has %q, want %q", lines, want)
	}
}

// press pushes the button before a label of the newest gump, with the text in its box if it has one.
func (h helpDesk) press(p *shardtest.Player, label, text string) {
	h.T.Helper()
	g := topGump(p)
	i := slices.IndexFunc(g.Commands, func(c bot.Command) bool { return strings.Contains(c.Text, label) })
	if i < 1 || g.Commands[i-1].Name != "button" {
		h.T.Fatalf("no button %q among %q", label, g.Lines)
	}
	var entries []uo.GumpEntry
	for _, id := range g.Entries {
		entries = append(entries, uo.GumpEntry{ID: id, Text: text})
	}
	p.Do(p.Press(g, uint32(g.Commands[i-1].Args[6]), nil, entries...))
}

func (h helpDesk) choose(p *shardtest.Player, label, text string) {
	h.T.Helper()
	p.Do(p.Send(uo.HelpRequest{}))
	h.press(p, label, text)
}

func (h helpDesk) console(line string) string {
	var replies []string
	h.Commands.Type(h.T.Context(), line, func(reply string) { replies = append(replies, reply) })
	h.Tick()
	return strings.Join(replies, "\n")
}

// skip lets time pass in which nothing happens.
func (h helpDesk) skip(d time.Duration) {
	for range h.Clock.Ticks(d) {
		h.Clock.Advance()
	}
}

func TestAPageAndItsAnswerEachWaitThroughARestart(t *testing.T) {
	h := newHelpDesk(t, shardtest.Options{Dir: t.TempDir()})
	ann, bob, gm := h.Join("Ann"), h.Join("Bob"), h.JoinAs("Gwen", components.GameMaster)
	ann.Teleport(fromStart(50, 50))
	h.choose(ann, "bug report", "<a href=x>My\tbag</a> is gone")
	expectLastWords(t, ann, "0 ahead")
	expectLastWords(t, gm, "Help page 1 (bug) has come from Ann")
	if bob.Heard("Help page") || !strings.Contains(h.Log(), `"text":"<a href=x>My bag</a> is gone"`) {
		t.Errorf("a player heard of the page, or the log lacks it:\n%s", h.Log())
	}
	bob.Do(bob.Say(".pages"))
	expectLastWords(t, bob, "no command")

	h.Restart()
	bob = h.Rejoin("Bob")
	h.choose(bob, "question", "Where is Yew?")
	expectLastWords(t, bob, "1 ahead")
	gm = h.Rejoin("Gwen")
	expectLastWords(t, gm, "Help pages waiting: 2")
	gm.Do(gm.Say(".pages"))
	h.expectShown(gm, "Page 2: Bob, question")
	h.press(gm, "Page 1: Ann, bug", "")
	h.expectShown(gm, "Account 1, offline, sent from 150, 150 on felucca\n<a href=x>My bag</a> is gone")
	if strings.Contains(topGump(gm).Layout, "html") {
		t.Error("a player's text may be read as markup")
	}
	h.press(gm, "Go there", "")
	if h.Where(gm.Thing) != fromStart(50, 50) {
		t.Errorf("the game master is at %v", h.Where(gm.Thing))
	}
	h.press(gm, "Send this answer", "Look <u>under</u> the bed")

	for _, closes := range []bool{false, true} { // it is shown until it has been read
		h.Restart()
		ann = h.Rejoin("Ann")
		h.expectShown(ann, "Gwen answers:\nLook <u>under</u> the bed")
		if closes {
			ann.Do(ann.Press(topGump(ann), 0, nil))
		}
	}
	ann.Do(ann.Send(uo.HelpRequest{}))
	h.expectShown(ann, "To call the staff")

	bob = h.Rejoin("Bob")
	if got := h.console("pages"); !strings.Contains(got, "Page 2: Bob") || !strings.HasSuffix(got, "Where is Yew?") || strings.Contains(got, "Ann") {
		t.Errorf("the console has %q", got)
	}
	h.console("answer 2 In the north-west, past the hills and the river, où " + strings.Repeat("é", 60))
	h.expectShown(bob, "the river, où\n"+strings.Repeat("é", 52)+"\n"+strings.Repeat("é", 8))
	for line, want := range map[string]string{"answer 2 again": "not in the queue", "answer x": "Usage", "pages 1 2": "Usage", "pages": "No help page"} {
		if got := h.console(line); !strings.Contains(got, want) {
			t.Errorf("%s gave %q, want %q", line, got, want)
		}
	}
}

func TestPagesAreRationedAndARefusedDraftIsKept(t *testing.T) {
	h := newHelpDesk(t, shardtest.Options{})
	ann := h.Join("Ann")
	h.choose(ann, "question", " ")
	expectLastWords(t, ann, "Write what you need")
	h.press(ann, "question", "first")
	h.choose(ann, "Withdraw", "")
	h.choose(ann, "question", "second")
	expectLastWords(t, ann, "another page in 60 seconds")
	h.expectShown(ann, "second")
	h.skip(time.Minute)
	h.press(ann, "question", "second")
	expectLastWords(t, ann, "in the queue")

	ann.Leave()
	twin := h.Connect(bot.Options{Account: "Ann"})
	twin.Do(twin.Create(uo.CreateCharacter{Name: "Twin", Race: uo.Human}))
	twin.Entered()
	h.choose(twin, "question", "third")
	expectLastWords(t, twin, "already, from Ann")

	for i := range 499 {
		other, err := h.Roster.Create(uint64(1000+i), factory.Character{Name: fmt.Sprint("Extra", i)})
		if err != nil {
			t.Fatal(err)
		}
		feature.Get[*help.System](h.Shard.World()).Pages.Set(other, help.Page{Number: 100 + i})
	}
	bob := h.Join("Bob")
	h.choose(bob, "question", "one too many")
	expectLastWords(t, bob, "queue is full")
	gm := h.JoinAs("Gwen", components.GameMaster)
	gm.Do(gm.Say(".pages"))
	h.expectShown(gm, "not listed: 486")
}

func TestAStaleWindowAnswersNoPage(t *testing.T) {
	h := newHelpDesk(t, shardtest.Options{})
	ann, gm := h.Join("Ann"), h.JoinAs("Gwen", components.GameMaster)
	h.choose(ann, "question", "first")
	gm.Do(gm.Say(".pages 1"))
	h.choose(ann, "Withdraw", "")
	h.skip(time.Minute)
	h.choose(ann, "question", "second")
	h.press(gm, "Send this answer", "late")
	expectLastWords(t, gm, "Page 1 is not in the queue")

	gm.Do(gm.Say(".pages 2"))
	h.Store.Mobile.Edit(gm.Entity).Role = components.PlainPlayer
	h.press(gm, "Send this answer", "no right")
	if expectLastWords(t, gm, "Only staff"); !feature.Get[*help.System](h.Shard.World()).Pages.Has(ann.Entity) {
		t.Error("the page was answered")
	}
}

func TestAStuckPlayerIsMovedAfterAWaitOnceAnHour(t *testing.T) {
	h := newHelpDesk(t, shardtest.Options{Dir: t.TempDir()})
	ann := h.Join("Ann")
	h.choose(ann, "stuck", "")
	h.Run(4 * time.Second)
	if h.Where(ann.Thing) != shardtest.Start {
		t.Fatal("she was moved before her time")
	}
	if h.Run(2 * time.Second); h.Where(ann.Thing) != nearGate {
		t.Fatalf("she is at %v", h.Where(ann.Thing))
	}
	h.Restart()
	ann = h.Rejoin("Ann")
	ann.Teleport(shardtest.Start)
	h.choose(ann, "stuck", "")
	expectLastWords(t, ann, "again in 60 minutes")
	h.skip(time.Hour)
	h.Lua("mobile.kill(%v)", ann.Thing)
	h.Run(time.Second)
	h.choose(ann, "stuck", "")
	if h.Run(6 * time.Second); h.Where(ann.Thing) != nearGate {
		t.Errorf("her ghost is at %v", h.Where(ann.Thing))
	}
}

func TestBeingStuckIsNoWayOutOfTrouble(t *testing.T) {
	for name, c := range map[string]struct {
		trouble func(h helpDesk, ann *shardtest.Player)
		words   string
	}{
		"attacking": {func(h helpDesk, ann *shardtest.Player) {
			wolf := h.NPC("wolf", fromStart(9, 0))
			h.Tick()
			ann.Do(ann.Attack(wolf.Serial))
		}, "fight"},
		"attacked": {func(h helpDesk, ann *shardtest.Player) {
			bob := h.Join("Bob")
			bob.Do(bob.Attack(ann.Serial))
			h.Run(time.Second)
			bob.Leave()
			h.Combat.Stop(ann.Entity)
		}, "fight"},
		"criminal": {func(h helpDesk, ann *shardtest.Player) { h.Lua("mobile.set_criminal(%v, true)", ann.Thing) }, "criminal"},
		"frozen":   {func(h helpDesk, ann *shardtest.Player) { h.Condition.Mark(ann.Entity, components.Frozen, true) }, "frozen"},
		"jailed":   {func(h helpDesk, ann *shardtest.Player) { h.Lua("mobile.set_prop(%v, 'jailed', true)", ann.Thing) }, "Serve your time"},
	} {
		for _, askedFirst := range []bool{false, true} {
			t.Run(fmt.Sprint(name, askedFirst), func(t *testing.T) {
				h := newHelpDesk(t, shardtest.Options{Files: doctest.Files(t, "help.md"), Settings: func(s *settings.Settings) { s.Travel.Rule = true }})
				ann := h.Join("Ann")
				if askedFirst {
					h.choose(ann, "stuck", "")
				}
				if c.trouble(h, ann); !askedFirst {
					h.choose(ann, "stuck", "")
				}
				if h.Run(6 * time.Second); h.Where(ann.Thing) != shardtest.Start || !ann.Heard(c.words) {
					t.Errorf("she is at %v, and was last told %q", h.Where(ann.Thing), latest[uo.Message](ann).Text)
				}
			})
		}
	}
}

func TestAStepOrALogoutCallsTheMoveOff(t *testing.T) {
	h := newHelpDesk(t, shardtest.Options{})
	ann, bob := h.Join("Ann"), h.Join("Bob")
	h.choose(ann, "stuck", "")
	h.choose(bob, "stuck", "")
	ann.Walk(geo.East, 1)
	expectLastWords(t, ann, "will not be moved")
	bob.Leave()
	bob = h.Rejoin("Bob")
	if h.Run(6 * time.Second); h.Where(ann.Thing) == nearGate || h.Where(bob.Thing) == nearGate {
		t.Error("one was moved")
	}
}

func TestWithNoMoongateTheStuckGoToTheStartUnlessItIsSwitchedOff(t *testing.T) {
	h := helpDesk{shardtest.New(t, shardtest.Options{Dir: t.TempDir(), Settings: func(s *settings.Settings) { s.Help.StuckWaitSeconds = 1 }})}
	ann := h.Join("Ann")
	ann.Teleport(fromStart(50, 0))
	h.choose(ann, "stuck", "")
	if h.Run(2 * time.Second); h.Where(ann.Thing) != shardtest.Start {
		t.Errorf("she is at %v", h.Where(ann.Thing))
	}
	h.Options.Settings = func(s *settings.Settings) { s.Help.Stuck = false }
	h.Restart()
	ann = h.Rejoin("Ann")
	ann.Do(ann.Send(uo.HelpRequest{}))
	if h.expectShown(ann, "To call the staff"); strings.Contains(strings.Join(topGump(ann).Lines, ""), "stuck") {
		t.Error("the menu still offers it")
	}
}
