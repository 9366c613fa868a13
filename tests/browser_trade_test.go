package tests

import (
	"time"

	"moonstone/tests/chromium"
)

func (s *browserScene) tradesWithAPlayer() {
	p, fay := s.page, s.friend("Fay", 2, -2)
	s.Lua("item.set_name(item.create_in(%v, 'bag'), '<b>sack</b>'); item.give(%v, 'cooked_ribs', 2)", fay.Thing, s.ann)
	s.Lua("item.give(%v, %q, 25); bank.deposit(%[1]v, 25)", s.ann, coinID)
	p.Click(p.Find("#toolbar button", "Backpack"))
	p.Drag(p.Find(s.slotOf("item.find(%v, 'cooked_ribs')[1]", s.ann), ""), s.onMobile(fay.Thing))
	p.Find(".trade .mine", "2 ")
	p.Click(p.Find(".trade input", ""))
	p.Type("25")
	p.Until("Fay to see the gold", func() bool { return tradeOf(fay).TheirGold == 25 })
	p.Click(p.Find(".trade button", "Accept"))
	p.Find(".trade .mine .yes", "")

	sack := market{s.World, fay}.made("item.find(%v, 'bag')[1]", fay.Thing)
	fay.Do(fay.Lift(sack.Serial, 1))
	fay.Do(fay.DropOnto(s.ann.Serial))
	p.Find(".trade .theirs", "<b>sack</b>")
	p.Await("!$('.trade .yes')")
	s.Run(time.Second)
	fay.Do(fay.AcceptTrade(true))
	p.Find(".trade .theirs .yes", "")
	s.shoot("trade")
	p.Click(p.Find(".trade button", "Accept"))
	p.Await("!$('.trade')")
	p.Find(s.slotOf("%v", sack), "")
	s.Expect("2 25", "item.count(%v, 'cooked_ribs'), bank.balance(%[1]v)", fay.Thing)
	s.Lua("item.delete(%v)", sack)
	fay.Leave()
}

func (s *browserScene) tradesByTouch() {
	s.page.Resize(390, 760)
	s.teleport(inBritain(0, 26))
	p, fay := s.page, s.friend("Fay", 1, 1)
	s.Lua("trade.open(%v, %v)", fay.Thing, s.ann)
	p.Find(".trade header", "Trade with Fay")
	p.Tap(p.Find("#toolbar button", "Backpack"))
	p.Touch(p.Find(s.slotOf("item.find(%v, 'bag')[1]", s.ann), ""))
	p.Slide(p.Find(".trade .mine .offered", ""))
	p.Lift()
	p.Find(".trade .mine", "bag")
	// A tap so soon after a slide is now and then lost, so the finger tries again as a player's would.
	var tapped time.Time
	p.Until("the acceptance", func() bool {
		accepted := chromium.Eval[bool](p, "!!$('.trade .mine .yes')")
		if !accepted && time.Since(tapped) > 3*time.Second {
			p.Tap(p.Find(".trade button.grow", ""))
			tapped = time.Now()
		}
		return accepted
	})
	s.fitsTheScreen()
	s.shoot("phone-trade")
	p.Tap(p.Find(".trade .close", ""))
	p.Until("Fay's window to close", func() bool { return tradeOf(fay).Mine == 0 })
}
