package tests

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"moonstone/components"
	"moonstone/tests/chromium"
)

func TestABrowsersClicksLandOnWhatWasMeant(t *testing.T) {
	s := aloneInBritain(t)
	s.picksAmongThingsOnOneTile()
	s.splitsAndKeepsItsWindows()
	s.seesBehindWalls()
	s.usesTheStaffsTools()
	s.playsInTheArena()
}

func (s *browserScene) picksAmongThingsOnOneTile() {
	p := s.page
	s.teleport(inBritain(0, 0))
	p.DoubleClick(s.onMobile(s.ann))
	p.Find(".gump button[aria-label=Yew]", "")
	s.expectOnPage("0", `[...document.querySelectorAll('.gump button')].filter(b => /\d/.test(b.ariaLabel)).length`)
	p.Resize(360, 300)
	s.expectOnPage("true", "(r => r.x >= 0 && r.y >= 0 && r.right <= 361 && r.bottom <= 301)($('.gump').getBoundingClientRect())")
	p.Resize(1280, 720)
	p.Type(kb.Escape)

	s.teleport(inBritain(3, 3))
	horse := s.npcAt("horse", inBritain(3, 3))
	s.Lua("pet.tame(%v, %v)", s.ann, horse)
	p.Await("%s.mobiles.get(%v)?.mine", browserWorld, horse)
	p.DoubleClick(s.onMobile(s.ann))
	p.Find(".portrait", "")
	p.Type(kb.Escape + "f")
	p.Await("%s.war", browserWorld)
	s.Lua("mobile.teleport(%v, %d, %d, %d)", horse, britainGate.X+6, britainGate.Y+1, britainGate.Z)
	p.Await("%s.mobiles.get(%v).x == %d", browserWorld, horse, britainGate.X+6)
	p.DoubleClick(s.onMobile(horse))
	s.awaitLua("true", "mobile.is_mounted(%v)", s.ann)
	s.expectOnPage("0", browserWorld+".opponent")
	p.Type("f")
}

func (s *browserScene) splitsAndKeepsItsWindows() {
	p := s.page
	p.Type("b")
	split := func() {
		gold := p.Find(".slot", "1000")
		p.Drag(gold, chromium.Point{X: gold.X, Y: gold.Y + 60}, chromedp.ModifierShift)
		p.Await("document.activeElement.name == 'amount'")
	}
	split()
	p.Type(kb.Escape)
	s.expectOnPage("null true", "$('[name=amount]') + ' ' + Boolean($('.slots'))")
	split()
	p.Type("300\r")
	p.Find(".slot", "700")
	p.Find(".slot", "300")

	p.Resize(700, 400)
	s.expectOnPage("true", "$('.slots').closest('.window').getBoundingClientRect().right <= innerWidth")
	p.Resize(1280, 720)
	p.Type(kb.Escape)

	p.Click(p.Find("#toolbar button", "Settings"))
	p.Click(p.Find("label:has([readonly]) input", ""))
	p.Type("q")
	s.expectOnPage("Q", "$('[readonly]').value")
	p.Hold(altKey)
	p.Release(altKey)
	p.Type(kb.Escape)
}

// seesBehindWalls looks for the colour of a pile of gold that lies inside the bank, against its south wall.
func (s *browserScene) seesBehindWalls() {
	s.teleport(inBritain(-17, -9))
	at := inBritain(-14, -6)
	spot := s.onPage(at.Raised(2))
	const yellowest = `(pixels => Math.max(...Array.from({ length: 144 }, (_, i) => pixels[i * 4] - pixels[i * 4 + 2])))(
		$('#world').getContext('2d').getImageData(%v - 6, %v - 6, 12, 12).data)`
	s.page.Await(yellowest+" < 50", spot.X, spot.Y)
	s.Lua("item.create(%q, 0, %d, %d, %d)", coinID, at.X, at.Y, at.Z)
	s.page.Await(yellowest+" > 80", spot.X, spot.Y)
	s.shoot("behind-walls")
}

func (s *browserScene) usesTheStaffsTools() {
	p := s.page
	s.Lua(`menu.register { id = "peer", label = "Peer", types = { "world" }, distance = 18, line_of_sight = true, on_select = print }
		menu.register { id = "guess", label = "Guess", types = { "world" }, distance = 18, on_select = print }`)
	s.target(altKey, s.onPage(inBritain(-18, -8)), "Peer")
	s.target(altKey, s.onPage(inBritain(-17, -2)), "Guess")
	s.expectOnPage("Guess", "$('#target-menu .rows').textContent")
	p.Release(altKey)

	s.teleport(inBritain(3, 3))
	s.Store.Mobile.Edit(s.ann.Entity).Role = components.Administrator
	s.Lua("mobile.kill(%v)", s.ann)
	p.Await("%s.player.ghost", browserWorld)
	s.Lua("for _, m in ipairs(world.mobiles_in_range(0, %d, %d, 9)) do npc.delete(m) end", britainGate.X, britainGate.Y)
	p.Click(s.target(altKey, s.onPage(inBritain(6, 3)), "Time of day"))
	p.Release(altKey)
	p.Click(p.Find(".gump .caption", "Dusk"))
	p.Type("\r")
	s.awaitLua("6", "world.global_light()")
	s.Lua("world.set_global_light(0)")
	p.RightClick(s.onMobile(s.ann))
	p.Click(p.Find(".menu button", "Options"))
	p.Click(p.Find(".gump .caption", "Revive"))
	s.awaitLua("false", "mobile.is_dead(%v)", s.ann)

	s.Lua(`require("tools.form").ask(%v, { title = "Kick?", choices = { { label = "Kick him" } }, reason = true }, function(_, why) kicked = why end)`, s.ann)
	p.Click(p.Find(".gump .caption", "Kick him"))
	p.Click(p.Find(".gump .caption", "OK"))
	s.told("Give a reason.")
	p.Await("document.activeElement.ariaLabel == 'Reason' && $('[aria-label=\"Kick him\"]').checked")
	p.Type("rude\r")
	s.awaitLua("rude", "kicked")
	s.Store.Mobile.Edit(s.ann.Entity).Role = components.PlainPlayer
}

func (s *browserScene) playsInTheArena() {
	p := s.page
	s.teleport(inBritain(4, -5))
	p.DoubleClick(s.onPage(inBritain(6, -7).Raised(20)))
	p.Find("#status", "You are red")
	const hasColours = "(await import('/js/world.js')).contents(%v).some(worn => worn.hue == 0x26)"
	p.Await(hasColours, s.ann)
	p.Await("%s.drawn.filter(e => e.thing.graphic == 0x15B0).length > 5", browserView)
	s.rest()
	s.shoot("arena")

	// Her place is kept while the page loads again, so a newcomer plays against her.
	p.Reload()
	s.awaitLua("nil", "mobile.location(%v)", s.ann)
	s.Expect("blue", `require("common.arena").smaller_team()`)
	s.logIn("secret")
	p.Click(p.Find("button", "Ann"))
	p.Find("#status", "You are red")

	base := s.Where(s.ann)
	s.Lua("mobile.teleport(%v, %d, %d, %d)", s.ann, base.X-9, base.Y, base.Z)
	s.told("crossed the arena's edge")
	s.told("You have left the arena's game.")
	p.Await("!"+hasColours, s.ann)
}
