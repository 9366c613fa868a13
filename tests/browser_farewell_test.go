package tests

import (
	"net/netip"
	"testing"

	"moonstone/tests/chromium"
)

func TestABrowserIsToldWhyItsSessionEnded(t *testing.T) {
	chromium.Require(t)
	h := host(t, cheapPasswords, nil)
	s := browserScene{page: chromium.Open(t, h.URL())}
	p := s.page
	play := func() {
		s.logIn(hostedPassword)
		p.Click(p.Find("button", "Ann"))
		p.Find("#status", "Ann")
	}

	// While the shard does not tick, nobody is offered a character.
	h.do(func() {
		s.logIn(hostedPassword)
		p.Find("[role=status]", "Logging in")
		s.shoot("logging-in")
		p.Click(p.Find("button", "Cancel"))
		p.Find("#notice", "cancelled")
	})
	s.logIn(hostedPassword)
	p.Find("[name=name]", "")
	p.Type("Ann\r")
	p.Click(p.Find("button", "Log out"))
	p.Find("#notice", "You have logged out.")

	play()
	h.console("kick ann be kinder", "Disconnected")
	p.Find("#notice", "disconnected by staff: be kinder")

	play()
	_, err := h.dial("ann", hostedPassword, netip.Addr{})
	h.must(err)
	p.Find("#notice", "logged in from somewhere else")

	play()
	h.console("ban ann 7d cheating", "banned")
	p.Find("#notice", "cheating. The ban ends in 7 days.")
	h.console("ban ann forever cheating again", "banned")
	s.logIn(hostedPassword)
	p.Find("#notice", "cheating again. The ban has no end.")
	s.shoot("banned")
	h.console("unban ann", "ann")

	play()
	h.do(func() { h.world.Clients.Close("the shard is stopping") })
	p.Find("#notice", "the shard is stopping")
}
