package names

import (
	"strings"
	"testing"
)

var list = NewList([]string{"admin"}, []string{"GM", "game master", "system", "seer"})

func TestANameThatPassesForABannedOneIsRefusedWithTheCause(t *testing.T) {
	for cause, refused := range map[string][]string{
		`"GM"`:          {"GM", "gm Bob", "Bob the GM", "G.M. Bob", "G M", "GMBob", "BobGM", "GM_Bob", "GM2"},
		`"game master"`: {"Game Master", "GameMaster Bob", "gamemaster", "Game-Master"},
		`"system"`:      {"SYSTEM", "Syst3m", "Sýstem", "S y s t e m", "System1"},
		`with "admin"`:  {"Administrator", "Adm1nBob", "Admln", ".Admin", "Ádmin"},
		"Western":       {"иван", "Аdmin", "<b>Orc</b>", "Big\tBob", "????", "Bob\xff"},
		"at most 30":    {strings.Repeat("a", 31)},
		"needs a":       {"", " - "},
	} {
		for _, name := range refused {
			if err := list.Check(name); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q gave %v, want a refusal with %s", name, err, cause)
			}
		}
	}
}

func TestOrdinaryNamesPass(t *testing.T) {
	for _, name := range []string{"Sigmund", "G. Miller", "Seersucker", "Badminton", "Zoë d'Arc", "bot_17", "Meg Mason"} {
		if err := list.Check(name); err != nil {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func FuzzCheck(f *testing.F) {
	f.Add("Zoë d'Arc")
	f.Fuzz(func(t *testing.T, name string) {
		if NewList(nil, []string{name}).Check(name) == nil {
			t.Errorf("%q passes a list that bans it", name)
		}
	})
}
