package tests

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/content"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// withShipped adds some of the built-in shard's files to others.
func withShipped(t *testing.T, files map[string]string, names ...string) map[string]string {
	for _, name := range names {
		text, err := fs.ReadFile(content.Default(), name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = string(text)
	}
	return files
}

func TestKillsAndScriptsEarnFameKarmaAndATitleOnThePaperdoll(t *testing.T) {
	files := map[string]string{"templates/mobiles/m.toml": `mobile = [{ id = "fiend", body = 9, fame = 20000, karma = -20000 }]`}
	w := shardtest.New(t, shardtest.Options{Files: withShipped(t, files, "data/titles.toml", "data/skills.toml")})
	ann := w.Join("Ann")
	w.Lua("ann = %v", ann.Thing)
	const renown = "mobile.stats(ann).fame, mobile.stats(ann).karma"
	for _, want := range []string{"200 200", "398 398"} {
		w.Lua("mobile.kill(%v, ann)", w.NPC("fiend", shardtest.Start.Moved(geo.East)))
		w.Expect(want, renown)
	}
	w.Expect("Ann 0 14602 -15398", "mobile.title(ann), mobile.award_fame(ann, 3), mobile.award_fame(ann, 1e6), mobile.award_karma(ann, -1e6)")
	w.Lua("mobile.set_skill(ann, 'Tailoring', 85) mobile.set_skill(ann, 'Mining', 40)")
	ann.Do(ann.Send(uo.Use{Serial: ann.Serial, Paperdoll: true}))
	got := bot.Get(ann.Bot, func(v *bot.View) string { return v.Paperdolls[ann.Serial].Title })
	if got != "The Dread Lord Ann, Adept Tailor" || !ann.Heard("Your karma has fallen greatly.") {
		t.Errorf("the paperdoll says %q", got)
	}
	w.Lua("mobile.kill(ann)")
	w.Expect("13500 -15000", renown)
}

func TestAMurderCountsOnlyWhenItsVictimReportsItEvenAfterARestart(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Dir: t.TempDir(), Files: withShipped(t, map[string]string{}, "templates/gumps/report_murder.xml", "data/titles.toml")})
	ann, bob, cat := w.Join("Ann"), w.Join("Bob"), w.Join("Cat")
	w.Lua("combat.damage(%v, 1, %v) combat.damage(%[1]v, 999, %[3]v)", ann.Thing, bob.Thing, cat.Thing)
	w.Run(time.Second)
	w.Restart()
	ann, bob, cat = w.Rejoin("Ann"), w.Rejoin("Bob"), w.Rejoin("Cat")
	open := func() []bot.Gump {
		return bot.Get(ann.Bot, func(v *bot.View) []bot.Gump { return slices.Clone(v.Gumps) })
	}
	answer := func(about string, button uint32, want string) {
		t.Helper()
		w.Run(time.Second)
		shown := open()
		if len(shown) != 1 || !strings.Contains(strings.Join(shown[0].Lines, " "), about) {
			t.Fatalf("the gumps are %+v, want one about %s", shown, about)
		}
		ann.Do(ann.Press(shown[0], button, nil))
		w.Expect(want, "mobile.murders(%v).kills, mobile.murders(%v).kills, mobile.stats(%[2]v).karma", bob.Thing, cat.Thing)
	}
	const yes, no = 1, 2
	answer("Bob", no, "0 0 0")
	answer("Cat", yes, "0 1 -500")
	if w.Run(time.Second); len(open()) > 0 {
		t.Error("she was asked again")
	}
}
