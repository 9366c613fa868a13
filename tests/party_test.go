package tests

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func askOfParty(p *shardtest.Player, command uo.PartyCommand, other *shardtest.Player) {
	p.Do(p.Send(uo.PartyRequest{Command: command, Serial: other.Serial}))
}

func recruit(leader *shardtest.Player, guests ...*shardtest.Player) {
	for _, guest := range guests {
		askOfParty(leader, uo.PartyAdd, guest)
		askOfParty(guest, uo.PartyAccept, leader)
	}
}

func expectRoster(t *testing.T, p *shardtest.Player, members ...*shardtest.Player) {
	t.Helper()
	got := bot.Get(p.Bot, (*bot.View).Party)
	if !slices.EqualFunc(got, members, func(serial uint32, m *shardtest.Player) bool { return serial == m.Serial }) {
		t.Errorf("the party of %v is %v, want %v", p.Thing, got, members)
	}
}

func TestAPartyFormsAndPartsFromTheContextMenu(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann, bob := w.Join("Ann"), w.Join("Bob")
	choose := func(p, on *shardtest.Player, cliloc uint32) {
		p.Do(p.AskMenu(on.Serial))
		if entries := bot.Get(p.Bot, func(v *bot.View) []uo.ContextEntry { return v.ContextMenu.Entries }); entries[1].Cliloc != cliloc {
			t.Fatalf("the menu is %v, want %d second", entries, cliloc)
		}
		p.Do(p.Choose(1))
	}
	choose(ann, bob, 3000197)
	choose(bob, ann, 3000197)
	expectRoster(t, bob, ann, bob)
	together := w.Parties.Same(ann.Entity, bob.Entity)
	choose(ann, bob, 3000198)
	expectRoster(t, ann)
	expectRoster(t, bob)
	if !together || w.Parties.Same(ann.Entity, bob.Entity) {
		t.Error("Same does not follow the party")
	}
}

func TestOnlyAStandingInvitationAdmitsToAPartyWithRoom(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann, bob := w.Join("Ann"), w.Join("Bob")
	askOfParty(bob, uo.PartyAccept, ann)
	askOfParty(ann, uo.PartyAdd, bob)
	w.Run(30 * time.Second)
	askOfParty(bob, uo.PartyAccept, ann)
	askOfParty(ann, uo.PartyAdd, bob)
	askOfParty(bob, uo.PartyDecline, ann)
	recruit(ann, bob) // too soon after a refusal
	expectRoster(t, bob)
	w.Run(30 * time.Second)
	askOfParty(ann, uo.PartyAdd, bob)
	for i := range 9 {
		recruit(ann, w.Join(fmt.Sprintf("Guest%c", 'a'+i)))
	}
	askOfParty(bob, uo.PartyAccept, ann)
	if expectRoster(t, bob); !bob.Heard("The party is full") {
		t.Error("Bob was not told that the party is full")
	}
}

func TestAPartyTalksAtAnyDistanceSharesGaugesAndOutlivesItsLeader(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann, bob, cat, dan := w.Join("Ann"), w.Join("Bob"), w.Join("Cat"), w.Join("Dan")
	recruit(ann, bob, cat)
	askOfParty(bob, uo.PartyRemove, cat)
	cat.Teleport(fromStart(100, 0))
	ann.Do(ann.Send(uo.PartyRequest{Command: uo.PartySay, Text: "all"}, uo.PartyRequest{Command: uo.PartyWhisper, Serial: bob.Serial, Text: "one"},
		uo.PartyRequest{Command: uo.PartyWhisper, Serial: dan.Serial, Text: "stranger"}))
	for p, want := range map[*shardtest.Player]string{bob: "allone", cat: "all", dan: ""} {
		got := ""
		for _, news := range bot.Get(p.Bot, bot.Entries[uo.PartyNews]) {
			got += news.Text
		}
		if got != want {
			t.Errorf("%v read %q, want %q", p.Thing, got, want)
		}
	}
	w.Lua("mobile.set_stats(%v, { mana_max = 200, mana = 101 })", ann.Thing)
	w.Run(300 * time.Millisecond)
	if mana := bot.Get(bob.Bot, func(v *bot.View) uo.Gauge { return v.Statuses[ann.Serial].Mana }); mana != (uo.Gauge{Current: 50, Max: 100}) {
		t.Errorf("Bob sees Ann's mana as %v", mana)
	}
	ann.Leave()
	expectRoster(t, cat, bob, cat)
}

func TestPartyMembersSeeEachOtherAsAlliesWhileThePartyLasts(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, bob := a.ann, a.Join("Bob")
	recruit(ann, bob)
	a.expectColour(ann, bob.Thing, uo.Ally)
	a.expectColour(bob, ann.Thing, uo.Ally)
	askOfParty(bob, uo.PartyRemove, bob)
	a.expectColour(ann, bob.Thing, uo.Innocent)
	a.expectColour(bob, ann.Thing, uo.Innocent)
}

func TestLootingAPartyMemberIsACrimeUnlessTheyAllowIt(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, bob := a.ann, a.Join("Bob")
	recruit(ann, bob)
	sword, cape := a.give(ann, "sword", 1), a.give(ann, "cape", 1)
	a.Lua("mobile.kill(%v)", ann.Thing)
	a.Tick()
	bob.Do(bob.Use(a.corpseOf(ann.Thing).Serial))
	ann.Do(ann.Send(uo.PartyRequest{Command: uo.PartyLoot, Loot: true}))
	a.drag(bob, sword, 1, bob.Thing)
	a.expectHeldBy(bob.Thing, sword)
	a.Expect("false", "mobile.criminal(%v)", bob.Thing)
	ann.Do(ann.Send(uo.PartyRequest{Command: uo.PartyLoot}))
	a.drag(bob, cape, 1, bob.Thing)
	a.Expect("true", "mobile.criminal(%v)", bob.Thing)
}
