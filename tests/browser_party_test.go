package tests

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func (s *browserScene) friend(name string, dx, dy int) *shardtest.Player {
	friend, at := s.Join(name), s.Where(s.ann)
	at.X, at.Y = at.X+dx, at.Y+dy
	friend.Teleport(at)
	s.page.Await("(p => p?.x == %d && p.y == %d)(%s.mobiles.get(%v)?.drawnAt(performance.now()))", at.X, at.Y, browserWorld, friend.Thing)
	return friend
}

func (s *browserScene) awaitPartyText(hearer *shardtest.Player, command uo.PartyCommand, text string) {
	s.page.Until("the party's line "+text, func() bool {
		return slices.ContainsFunc(bot.Get(hearer.Bot, bot.Entries[uo.PartyNews]), func(n uo.PartyNews) bool { return n.Command == command && n.Text == text })
	})
}

func (s *browserScene) joinsAParty() {
	p, bob, cy := s.page, s.friend("Bob", 2, -2), s.friend("Cyril", -2, 2)
	invite := func(leader *shardtest.Player) {
		leader.Do(leader.Send(uo.PartyRequest{Command: uo.PartyAdd, Serial: s.ann.Serial}))
		p.Find(".window", "invites you to a party")
	}
	invite(cy)
	p.Find(".window", "Cyril invites you")
	s.shoot("invitation")
	p.Click(p.Find("button", "Decline"))
	p.Until("Cyril to be refused", func() bool { return cy.Heard("does not wish to join") })

	// Ann is told the name of a member who is out of her sight.
	recruit(bob, cy)
	cy.Teleport(geo.Point{X: shardtest.Start.X, Y: shardtest.Start.Y + 70})
	p.Await("!%s.mobiles.has(%v)", browserWorld, cy.Thing)
	invite(bob)
	s.say("/accept")
	p.Find("#party button", "Cyril70 tiles south")
	s.Lua("mobile.set_stats(%v, {hits_max = 1000, hits = 305})", bob.Thing)
	p.Await("(bar => bar.value > 0.25 && bar.value < 0.5)($('#party meter'))")

	s.say("/to arms")
	s.awaitPartyText(cy, uo.PartySay, "to arms")
	p.Click(p.Find("#party button", "Cyril"))
	p.Type("not you\r")
	s.awaitPartyText(cy, uo.PartyWhisper, "not you")
	cy.Do(cy.Send(uo.PartyRequest{Command: uo.PartySay, Text: "<b>coming</b>"}))
	p.Find("#journal .party", "[Party] Cyril: <b>coming</b>")
	if bob.Heard("/accept") || bob.Heard("/to arms") {
		s.T.Error("a party's command was spoken aloud")
	}

	p.Type("g")
	p.Click(p.Find("label", "may loot my corpse"))
	p.Until("the loot switch", func() bool { return s.Parties.MayLoot(bob.Entity, s.ann.Entity) })
	s.shoot("party")
	p.Click(p.Find(".window button", "Leave"))
	p.Await("!$('#party button')")
	bob.Leave()
	cy.Leave()
}

func (s *browserScene) leadsAParty() {
	p, dee := s.page, s.friend("Dee", -2, 2)
	p.Type("g")
	p.Click(p.Find(".window button", "Invite"))
	p.Await("$('.aiming')")
	p.Click(s.onMobile(dee.Thing))
	p.Find("#journal", "You have invited Dee")
	dee.Do(dee.Send(uo.PartyRequest{Command: uo.PartyAccept, Serial: s.ann.Serial}))
	p.Click(p.Find(".roster button", "Remove"))
	p.Find(".roster", "You are in no party")

	dee.Do(dee.Send(uo.PartyRequest{Command: uo.PartyAdd, Serial: s.ann.Serial}))
	p.Click(p.Find("button", "Accept"))
	p.Find("#party button", "Dee")
	dee.Leave()
	p.Await("!$('#party button')")
}
