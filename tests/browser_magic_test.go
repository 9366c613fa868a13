package tests

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

func TestABrowsersMageCastsAndUsesSkillsAndKeepsShortcuts(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Shipped: true, Land: npcField().Atlas()})
	p := s.page
	s.logIn("secret")
	p.Find("select", "Bard")
	p.Type("Ann\tM") // the next field is the trade
	p.Find("form .faint", "Magery")
	p.Click(p.Find("button", "Enter the world"))
	s.awaitEntry()
	s.Expect("30", "mobile.skill(%v, 'magery').value", s.ann)
	s.Lua("mobile.set_skill(%v, 'magery', 100) mobile.set_skill(%[1]v, 'hiding', 100)", s.ann)

	p.Type("c")
	p.Click(p.Find(".spells button:enabled", "Create Food"))
	s.awaitLua("29", "item.count(%v, 'mandrake_root')", s.ann)
	p.Click(p.Find("[aria-label='Put Night Sight on the bar']", ""))
	p.Find("#shortcuts [data-key='1']", "Night Sight")
	s.shoot("spellbook")

	p.Type(kb.Escape + "k")
	p.Click(p.Find("[aria-label='Dexterity may rise']", ""))
	p.Click(p.Find(".skills button", "Hiding"))
	p.Await("%s.player.hidden", browserWorld)

	potions := s.slotOf("item.give(%v, 'lesser_heal_potion', 3)", s.ann)
	p.Type(kb.Escape + "b")
	p.Drag(p.Find(potions, ""), p.Find("#shortcuts [data-key='4']", ""))
	p.Find("#shortcuts [data-key='4'][data-count='3']", "")

	// All of it outlasts the page, and the potions are found with the backpack shut.
	p.Reload()
	s.logIn("secret")
	p.Click(p.Find("#screen button", "Ann"))
	s.awaitEntry()
	p.Find("#shortcuts [data-key='4'][data-count='3']", "")
	if chromium.Eval[bool](p, "!!$('.window')") {
		t.Error("a window opened by itself")
	}
	p.Type("1")
	p.Await("$('body.aiming')")
	p.Click(s.onMobile(s.ann))
	p.Find("#buffs li", "ight")
	s.Lua("combat.damage(%v, 15)", s.ann)
	p.Type("4k")
	p.Find("#shortcuts [data-key='4'][data-count='2']", "")
	p.Find("[aria-label='Dexterity may fall']", "")

	s.Lua("mobile.show_arrow(%v, %v)", s.ann, s.beside("rabbit", 5, 0))
	p.Find("#arrow", "")
	p.Type(kb.Escape)
	p.Click(p.Find("#tracking button", ""))
	s.awaitLua("nil", "mobile.arrow(%v)", s.ann)
	p.Await("$('#arrow').hidden")
}
