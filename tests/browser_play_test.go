package tests

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"moonstone/engine/geo"
	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

// One browser serves all of these, in turn, on an empty field with the shipped content.
func TestABrowserPlaysAnEvening(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Shipped: true, Land: npcField().Atlas()})
	s.enter()
	s.teleport(shardtest.Start)
	for _, part := range []func(){
		s.hearsSounds, s.readsTones, s.joinsAParty, s.leadsAParty, s.trades, s.tradesWithAPlayer, s.wearsAndOpens, s.watchesSkillsAndEffects,
		s.isAskedAgain, s.rides, s.fightsAndLoots, s.diesAndDresses, s.crafts, s.writesAndDyes, s.putsTheHintAway,
	} {
		part()
		s.page.Type(kb.Escape + kb.Escape + kb.Escape)
		s.page.Await("!$('.window')")
	}
}

// beside puts an NPC near Ann, where it stays.
func (s *browserScene) beside(template string, dx, dy int) shardtest.Thing {
	at := s.Where(s.ann)
	return s.npcAt(template, geo.Point{X: at.X + dx, Y: at.Y + dy, Z: at.Z})
}

func (s *browserScene) say(line string) { s.page.Type("\r" + line + "\r") }

// slotOf is the selector of the slot that shows the item which a Lua expression gives.
func (s *browserScene) slotOf(format string, args ...any) string {
	return "[data-serial='" + s.Lua("return "+format, args...) + "']"
}

// tapSounds notes the peak and the gain of each sound that the page plays.
const tapSounds = `(window.sounds = [], ((connect, proto) => proto.connect = function (to) {
	sounds.push({peak: this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)), seconds: this.buffer.duration, gain: to.gain.value});
	return connect.call(this, to);
})(AudioNode.prototype.connect, AudioBufferSourceNode.prototype))`

func (s *browserScene) hearsSounds() {
	p, dog := s.page, s.beside("dog", 9, 0)
	s.Lua("mobile.set_hidden(%v, true)", dog)
	p.Await("%s", tapSounds)
	// Thunder is the only sound that lasts so long.
	thunder := func(at shardtest.Thing) (gain float64) {
		chromium.Eval[int](p, "sounds.length = 0")
		s.Lua("mobile.play_sound(%v, 0x29)", at)
		p.Await("sounds.some(s => s.seconds > 1.5 && s.peak > 0.1)")
		return chromium.Eval[float64](p, "sounds.find(s => s.seconds > 1.5).gain")
	}
	near, far := thunder(s.ann), thunder(dog)
	p.Click(p.Find("#toolbar button", "Settings"))
	p.Find("label", "Volume")
	s.shoot("settings")
	chromium.Eval[bool](p, "([...document.querySelectorAll('label')].find(l => l.textContent == 'Volume').control.focus(), true)")
	p.Type(kb.End)
	if loud := thunder(s.ann); far <= 0 || far >= near || near >= loud {
		s.T.Errorf("thunder had a gain of %v afar, %v nearby and %v at full volume", far, near, loud)
	}
	p.Type(kb.Home)
	chromium.Eval[int](p, "sounds.length = 0")
	s.Lua("mobile.play_sound(%v, 0x29) mobile.message(%[1]v, 'hush')", s.ann)
	p.Find("#journal", "hush")
	if n := chromium.Eval[int](p, "sounds.length"); n > 0 {
		s.T.Errorf("%d sounds were played with the volume off", n)
	}
	s.Factory.Delete(dog.Entity)
}

func (s *browserScene) readsTones() {
	p, looks := s.page, map[string]bool{}
	for _, tone := range [][2]string{{"well met", "Ann: well met"}, {": bows", "*Ann bows*"}, {"; psst", "Ann whispers: psst"}, {"! ho", "Ann yells: ho"}} {
		s.say(tone[0])
		p.Find("#journal > :last-child", tone[1])
		looks[chromium.Eval[string](p, "(s => s.font + s.color)(getComputedStyle($('#journal > :last-child')))")] = true
	}
	if len(looks) != 4 {
		s.T.Errorf("four tones have these looks: %v", looks)
	}
	s.shoot("tones")
}

func (s *browserScene) trades() {
	p, keeper := s.page, s.beside("provisioner", 2, -2)
	p.Await("(await import('/js/labels.js')).written.get(%v)?.[1] == 'provisioner'", keeper)
	s.Expect("true", "item.take(%v, 'bandage', 50)", s.ann) // a warrior's own
	open := func(verb string) {
		p.RightClick(s.onMobile(keeper))
		p.Click(p.Find(".menu button", verb))
		p.Find(".window header", verb+": ")
	}
	open("Buy")
	more := p.Find(".ware:has([aria-label=bandage]) [aria-label='One more']", "")
	p.Click(more)
	p.Click(more)
	p.Click(p.Find(".ware [aria-label=bag]", ""))
	p.Type(kb.ArrowUp)
	p.Find("form", "Total: 16 gold")
	s.shoot("buy")
	p.Click(p.Find("form .primary", "Buy"))
	p.Find("#status", "984 gold")
	s.Expect("2 1", "item.amount(item.find(%v, 'bandage')[1]), #item.find(%[1]v, 'bag')", s.ann)

	open("Sell")
	p.Click(p.Find(".ware:has([aria-label=bandage]) [aria-label='One more']", ""))
	p.Click(p.Find("form .primary", "Sell"))
	p.Find("#status", "986 gold")
	open("Sell")
	all := p.Find("form button", "Sell all for")
	s.shoot("sell")
	offer := chromium.Eval[int](p, `+$('form').textContent.match(/Sell all for (\d+)/)[1]`)
	p.Click(all)
	p.Find("#status", fmt.Sprint(986+offer, " gold"))
	s.Expect("0 0", "#item.find(%v, 'bandage'), #item.find(%[1]v, 'bag')", s.ann)
	s.Factory.Delete(keeper.Entity)
}

func (s *browserScene) wearsAndOpens() {
	p := s.page
	oldShirt, oldBlade := s.slotOf("item.find(%v, 'shirt')[1]", s.ann), s.slotOf("item.find(%v, 'longsword')[1]", s.ann)
	s.Lua("pouch = item.give(%v, 'pouch') item.set_name(pouch, 'a herb pouch')", s.ann)
	shirt, club := s.slotOf("item.give(%v, 'shirt')", s.ann), s.slotOf("item.give(%v, 'club')", s.ann)
	p.Type("bp")
	for _, swap := range [][2]string{{shirt, oldShirt}, {club, oldBlade}} {
		p.Find(".worn "+swap[1], "")
		p.DoubleClick(p.Find(".slots "+swap[0], ""))
		p.Find(".worn "+swap[0], "")
		p.Find(".slots "+swap[1], "")
	}
	p.DoubleClick(p.Find(s.slotOf("pouch"), ""))
	p.Find(".window header", "Herb pouch")
	s.shoot("belongings")
}

func (s *browserScene) watchesSkillsAndEffects() {
	p := s.page
	p.Type("k")
	p.Find(".skills .row", "Tactics30.0")
	s.Lua("mobile.set_skill(%v, SkillType.Tactics, 100)", s.ann)
	p.Find(".skills .row", "Tactics100.0")
	p.Find("#journal", "Tactics has risen to 100.0")
	p.Click(p.Find("[aria-label='Tactics may rise']", ""))
	s.awaitLua("down", "mobile.skill(%v, SkillType.Tactics).lock", s.ann)

	s.Lua("mobile.add_stat_bonus(%v, 'strength', 10, 90)", s.ann)
	p.Find("#buffs li", "Strength +10")
	p.Await(`/^1:[0-2]\d$/.test($('#buffs time').textContent)`)
	s.shoot("skills")
	s.Run(90 * time.Second)
	p.Await("!$('#buffs li')")
}

func (s *browserScene) isAskedAgain() {
	banker := s.beside("banker", 2, -2)
	s.say("deposit 1 00")
	s.page.Find("#journal", "How much")
	s.Run(time.Second)
	s.say("100")
	s.awaitLua("100", "bank.balance(%v)", s.ann)
	s.Factory.Delete(banker.Entity)
}

func (s *browserScene) rides() {
	p, horse := s.page, s.NPC("horse", s.Where(s.ann).Moved(geo.NorthEast))
	s.Lua("pet.tame(%v, %v) mobile.set_frozen(%[2]v, true)", s.ann, horse)
	p.DoubleClick(s.onMobile(horse))
	p.Await("(w => w.player.mount && !w.mobiles.has(%v))(%s)", horse, browserWorld)
	goal := s.Where(s.ann)
	goal.X += 5
	p.Click(s.onPage(goal))
	s.arrive(goal)
	s.shoot("riding")
	p.DoubleClick(s.onMobile(s.ann))
	p.Await("(w => !w.player.mount && w.mobiles.has(%v))(%s)", horse, browserWorld)
	s.Expect("false", "mobile.is_mounted(%v)", s.ann)
	s.Factory.Delete(s.Again(horse).Entity)
}

// openCorpse double-clicks the corpse that is in view, and gives its serial.
func (s *browserScene) openCorpse(title string) (serial string) {
	const corpse = browserView + ".drawn.find(e => e.thing.graphic == 0x2006)?.thing"
	s.page.Await("%s", corpse)
	at := chromium.Eval[geo.Point](s.page, "(({x, y, z}) => ({X: x, Y: y, Z: z}))("+corpse+")")
	s.page.DoubleClick(s.onPage(at))
	s.page.Find(".window header", title)
	return chromium.Eval[string](s.page, corpse+".serial + ''")
}

func (s *browserScene) fightsAndLoots() {
	p, orc := s.page, s.beside("orc", 3, -3)
	s.Lua("mobile.set_skill(%v, SkillType.MaceFighting, 100) mobile.set_stats(%[1]v, {hits_max = 5000, hits = 5000})", s.ann)
	s.Lua("mobile.set_stats(%v, {hits_max = 5000, hits = 5000}) item.give(%[1]v, 'halberd') item.give(%[1]v, 'arrow', 7)", orc)
	p.Type("f")
	p.Find("[aria-pressed=true]", "War")
	p.DoubleClick(s.onMobile(orc))
	p.Await("(w => w.opponent == %v && w.player.actedAt > 0)(%s)", orc, browserWorld)
	s.awaitLua("true", "mobile.stats(%v).hits < 5000", orc)
	s.Lua("mobile.set_stats(%v, {hits_max = 10, hits = 1})", orc)
	s.shoot("fight")
	p.Await("!%s.mobiles.has(%v)", browserWorld, orc)
	p.Type("f")
	s.rest()
	corpse := s.openCorpse("Corpse of ")
	s.shoot("loot")
	p.Click(p.Find("button", "Take all"))
	s.awaitLua("0", "#item.contents(%s)", corpse)
	s.Expect("1 7", "#item.find(%v, 'halberd'), item.amount(item.find(%[1]v, 'arrow')[1])", s.ann)
	s.Lua("item.delete(%s)", corpse)
}

func (s *browserScene) diesAndDresses() {
	const outfit = "(w => w.contents(w.world.player.serial).map(item => item.serial).sort().join())(await import('/js/world.js'))"
	p, helm := s.page, s.Lua("local cap = item.give(%v, 'leather_cap') item.equip(cap, %[1]v) return cap", s.ann)
	p.Await("%s.includes('%s')", outfit, helm)
	wore, fell := chromium.Eval[string](p, outfit), s.Where(s.ann)
	s.Lua("mobile.kill(%v)", s.ann)
	p.Await("%s.player.ghost", browserWorld)
	s.teleport(geo.Point{X: fell.X + 60, Y: fell.Y})
	p.Find("#minimap", "Your corpse: 60 tiles west")
	s.Lua("mobile.resurrect(%v)", s.ann)
	s.teleport(geo.Point{X: fell.X + 2, Y: fell.Y - 2})
	corpse := s.openCorpse("Corpse of Ann")
	s.shoot("corpse")
	p.Click(p.Find("button", "Dress and take"))
	p.Await("%s == %q && !$('#minimap').textContent.includes('corpse')", outfit, wore)
	s.Expect("0 1", "#item.contents(%s), #item.find(%v, 'halberd')", corpse, s.ann)
}

func (s *browserScene) putsTheHintAway() {
	p := s.page
	p.Find("#hint", "Double-click")
	p.Click(p.Find("#hint button", "Got it"))
	p.Reload()
	p.Find("button", "Log in")
	if !chromium.Eval[bool](p, "$('#hint').hidden") {
		s.T.Error("the hint came back on a second visit")
	}
}
