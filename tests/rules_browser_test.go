package tests

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"moonstone/systems/factory"
	"moonstone/tests/shardtest"
)

func TestABrowserIsToldWhyItCannotMoveOrLeaveAFight(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Files: map[string]string{"templates/mobiles/m.toml": `mobile = [{ id = "rat", body = 238 }]`}})
	p := s.page
	s.enter()
	s.Lua("item.give(%v, %q, 60000)", s.ann, coinID)
	p.Type(kb.ArrowUp + kb.ArrowUp)
	p.Find("#journal", "too tired to move")

	_, err := s.Roster.Create(s.Store.Player.Get(s.ann.Entity).AccountID, factory.Character{Name: "Bea"})
	mustSave(t, err)
	s.Lua("combat.attack(%v, %v)", s.NPC("rat", fromStart(9, 9)), s.ann)
	p.Click(p.Find("button", "Log out"))
	s.logIn("secret")
	p.Click(p.Find("button", "Bea"))
	p.Find("#notice", "still in a fight")
	p.Click(p.Find("button", "Ann"))
	p.Find("#status", "Ann")
	s.rest()
}
