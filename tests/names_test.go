package tests

import (
	"testing"

	"moonstone/components"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

func joinCalled(w *shardtest.World, account, name string) *shardtest.Player {
	w.T.Helper()
	p := w.Connect(bot.Options{Account: account})
	p.Do(p.Create(uo.CreateCharacter{Name: name, Race: uo.Human}))
	p.Entered()
	return p
}

func TestANameThatPassesForStaffOrTheServerIsRefusedWithTheReason(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	w.JoinAs("Elinor", components.GameMaster).Leave()
	for name, reason := range map[string]string{
		"G.M. Bob":  `may not pass for "gm"`,
		"Syst3m":    `may not pass for "system"`,
		"Moonstone": "may not pass for the shard's",
		"E1inor":    "a member of the staff",
		"????":      "only Western letters",
	} {
		p := joinCalled(w, name, name)
		if w.Expect("Unnamed", "mobile.name(%v)", p.Thing); !p.Heard(reason) {
			t.Errorf("%s was not told %q", name, reason)
		}
	}
	w.Expect("GM Ann", "mobile.name(%v)", w.JoinAs("GM Ann", components.GameMaster).Thing)
}

func TestARefusedPlayerIsAskedForANameUntilOneIsAllowed(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Dir: t.TempDir()})
	joinCalled(w, "ann", "Admin").Leave()
	w.Restart()
	p := w.Rejoin("ann")
	for _, name := range []string{"Staff", "Zoë"} {
		p.Do(p.Reply(name))
	}
	if w.Expect("Zoë", "mobile.name(%v)", p.Thing); !p.Heard(`may not pass for "staff"`) {
		t.Error("the second refusal was not explained")
	}
}

func TestTheOperatorsListOfNamesReplacesTheBuiltInOneOnAReload(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	if problems := w.Save(map[string]string{"data/banned_names.toml": "\ufeffstarts_with = ['Lord']\r\n"}); len(problems) > 0 {
		t.Fatal(problems)
	}
	w.Expect("Unnamed", "mobile.name(%v)", w.Join("lordly").Thing)
	w.Expect("Seer", "mobile.name(%v)", w.Join("Seer").Thing)
}

func TestTheBrowsersFormsRefuseWhatWouldBeChangedOrBanned(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{})
	p := s.page
	submit := func(account, password string) {
		p.Find("button:enabled", "Log in")
		chromium.Eval[string](p, "($('[name=account]').value = '"+account+"', $('[name=password]').value = '"+password+"')")
		p.Click(p.Find("button", "Log in"))
	}
	submit("иван", "secret")
	p.Find("#notice", "The account name may have only Western letters")
	submit("ivan", "секрет")
	p.Find("#notice", "The password may have only Western letters")
	submit("ivan", "a password that is longer than thirty")
	p.Find("#notice", "at most 30")
	if opened := s.Clients.Server.Stats().Opened; opened > 0 {
		t.Errorf("%d connections were made", opened)
	}

	submit("iván", "señor")
	p.Find("h2", "A new character")
	p.Type("GM Ivan\r")
	p.Find("#notice", `may not pass for "gm"`)
	chromium.Eval[string](p, "$('[name=name]').value = 'Iván'")
	p.Click(p.Find("button", "Enter the world"))
	p.Await("%s.inWorld", browserWorld)
}
