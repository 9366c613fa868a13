package tests

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"moonstone/engine/geo"
)

func TestABrowserPlaysTheQuestThrough(t *testing.T) {
	s := aloneInBritain(t)
	p := s.page
	read := func(words, shot, button string) {
		t.Helper()
		p.Find(".gump", words)
		s.shoot(shot)
		p.Click(p.Find(".gump button[aria-label='"+button+"']", ""))
		p.Await("!$('.gump')")
	}
	s.told("Captain Aldith, beside the Britain moongate")
	s.npcAt("watch_captain", geo.Point{X: 1339, Y: 1997, Z: 5})
	s.say("hello")
	read("Wilt thou go to him?", "quest_offer", "Accept")

	scout := s.npcAt("watch_scout", geo.Point{X: 1335, Y: 2001, Z: 5})
	p.Await("%s.mobiles.has(%v)", browserWorld, scout)
	s.rest()
	p.RightClick(s.onMobile(scout))
	p.Click(p.Find("button", "Talk"))
	read("take this sword", "quest_scout", "Close")

	for kill := range 3 {
		s.Lua("mobile.kill(%v, %v)", s.npcAt("orc", geo.Point{X: 1338, Y: 2000, Z: 5}), s.ann)
		s.told("Orcs slain")
		corpse := s.openCorpse("Corpse of ")
		p.Click(p.Find("button", "Take all"))
		s.awaitLua("0", "#item.contents(%s)", corpse)
		s.Lua("item.delete(%s)", corpse)
		p.Type(kb.Escape)
		p.Await("!%s.drawn.some(e => e.thing.graphic == 0x2006)", browserView)
		if kill == 1 {
			p.Type("p")
			p.Click(p.Find(".window button", "Quests"))
			read("Seals recovered: 2 of 2", "quest_journal", "Close")
			p.Type(kb.Escape)
			p.Await("!$('.window')")
		}
	}
	s.say("hello")
	read("Britain thanks thee", "quest_reward", "Close")
	s.Expect("1 0", "item.count(%v, 'watch_cloak'), item.count(%[1]v, 'town_seal')", s.ann)
}
