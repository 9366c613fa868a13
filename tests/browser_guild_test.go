package tests

import (
	"testing"

	"moonstone/net/uo"
)

// choose presses a button of the open gump.
func (s *browserScene) choose(label string) {
	s.T.Helper()
	s.page.Click(s.page.Find(".gump button[aria-label='"+label+"']", ""))
}

// fillIn types into the entries of the open gump, from the first.
func (s *browserScene) fillIn(texts string) {
	s.T.Helper()
	s.page.Click(s.page.Find(".gump input, .gump textarea", ""))
	s.page.Type(texts)
}

func TestABrowserFoundsAGuildAndSpeaksToIt(t *testing.T) {
	s := aloneInBritain(t)
	p, bob := s.page, s.Join("Bob")
	bob.Teleport(inBritain(3, 0))
	s.Lua(`item.give(%v, "0x0eed_gold_coin", 1000)`, s.ann)
	p.Type("p")
	p.Click(p.Find(".window button", "Guild"))
	s.fillIn("The Watch\tNW")
	s.shoot("guild_founding")
	s.choose("Found a guild")
	p.Find(".gump", "The Watch [NW]")
	s.Lua(`guild.add(guild.of(%v), %v) guild.set_charter(guild.of(%[1]v), "<b>Bold</b> & true")`, s.ann, bob.Thing)
	s.choose("Members")
	p.Find(".gump", "Bob, recruit (playing)")
	s.choose("Back")
	p.Find(".gump", "<b>Bold</b> & true")
	p.Await("%s.mobiles.get(%v).notoriety == %d", browserWorld, bob.Thing, uo.Ally)

	bob.Do(bob.Send(uo.Speech{Type: uo.SpeechGuild, Text: "<i>hail</i>"}))
	p.Find("#journal .guild", "[Guild] Bob: <i>hail</i>")
	s.shoot("guild_menu")
	s.choose("Close")
	p.Await("!$('.gump')")
	s.say(`\well met`)
	s.told("[Guild] Ann: well met")
	s.say("|anyone?")
	s.told("Your guild is in no alliance.")

	bob.Teleport(inBritain(300, 0))
	p.Await("!%s.mobiles.has(%v)", browserWorld, bob.Thing)
	p.Type("m")
	p.Await("$('.map canvas').textContent.includes('Bob: ')")
	s.shoot("guild_map")
	s.Lua("guild.resign(%v)", s.ann)
	p.Await("!$('.map canvas').textContent.includes('Bob: ')")
}
