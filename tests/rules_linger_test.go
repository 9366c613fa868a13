package tests

import (
	"slices"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// duel is an arena with a second player, Bob. Both are beside each other, and too sturdy to die of blows.
type duel struct {
	arena
	bob *shardtest.Player
}

// newDuel starts a shard that is saved, under rules that change may alter.
func newDuel(t *testing.T, change func(*settings.Rules)) *duel {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{
		Dir: t.TempDir(),
		Files: map[string]string{
			"templates/mobiles/m.toml": arenaMobiles, "templates/items/i.toml": arenaItems, "scripts/mobiles/witness.lua": arenaScript,
			"templates/mobiles/pony.toml": `mobile = [{ id = "pony", body = 200, hits = 5000, taming = { min_skill = 0, slots = 2, mount_item_id = 0x3E9F } }]`,
			"scripts/init.lua": `comings = {}
				for _, way in ipairs{ "entered", "left" } do
					events.on("character_" .. way .. "_world", function(c) if c.name == "Bob" then comings[#comings + 1] = way end end)
				end`,
		},
		Settings: func(s *settings.Settings) {
			s.World.StartingItems, s.World.TickMS = nil, 100
			if change != nil {
				change(&s.Rules)
			}
		},
	})
	d := &duel{arena{market{w, w.Join("Ann")}}, w.Join("Bob")}
	d.bob.Teleport(fromStart(1, 0))
	d.Lua("for _, p in ipairs{ %v, %v } do mobile.set_stats(p, { hits_max = 5000, hits = 5000 }) end", d.ann.Thing, d.bob.Thing)
	return d
}

// strike has a player attack for a moment, and then stand down.
func (d *duel) strike(p *shardtest.Player, victim shardtest.Thing) {
	p.Do(p.Attack(victim.Serial))
	p.Do(p.SetWarMode(false))
}

func (d *duel) expectInWorld(t shardtest.Thing, want bool) {
	d.T.Helper()
	if got := d.Store.Position.Has(d.Again(t).Entity); got != want {
		d.T.Fatalf("%v is in the world: %v, want %v", t, got, want)
	}
}

func TestACharacterLingersOnlyInOrJustAfterAFight(t *testing.T) {
	d := newDuel(t, nil)
	d.bob.Leave()
	d.expectInWorld(d.bob.Thing, false)

	d.bob = d.Rejoin("Bob")
	d.strike(d.ann, d.bob.Thing)
	d.Run(20 * time.Second)
	d.bob.Leave()
	d.Run(38 * time.Second)
	if !d.ann.Sees(d.bob.Thing) {
		t.Error("Bob vanished within a minute of the last blow")
	}
	d.Run(3 * time.Second)
	if d.ann.Sees(d.bob.Thing) {
		t.Error("Bob is still there a minute after the last blow")
	}
	d.Expect("entered left entered left", "table.concat(comings, ' ')")
}

func TestAFightKeepsALingererUpToALimit(t *testing.T) {
	d := newDuel(t, func(r *settings.Rules) { r.LingerSeconds, r.LingerMaxSeconds = 10, 40 })
	d.bob.Do(d.bob.SetWarMode(true))
	d.Lua("combat.attack(%v, %v)", d.NPC("dummy", fromStart(2, 0)), d.bob.Thing)
	d.bob.Leave()
	d.Run(39 * time.Second)
	d.expectInWorld(d.bob.Thing, true)
	if d.Combat.Target(d.bob.Entity).IsZero() {
		t.Error("Bob, who left in war mode, does not defend himself")
	}
	d.Run(2 * time.Second)
	d.expectInWorld(d.bob.Thing, false)
}

func TestLingeringCanBeSwitchedOffAndSparesStaff(t *testing.T) {
	t.Run("off", func(t *testing.T) {
		d := newDuel(t, func(r *settings.Rules) { r.LingerSeconds = 0 })
		d.ann.Do(d.ann.Attack(d.bob.Serial))
		d.bob.Leave()
		d.expectInWorld(d.bob.Thing, false)
	})
	t.Run("staff", func(t *testing.T) {
		d := newDuel(t, nil)
		gm := d.JoinAs("Gem", components.GameMaster)
		d.strike(gm, d.bob.Thing)
		gm.Leave()
		d.expectInWorld(gm.Thing, false)
	})
}

func TestALingererIsRejoinedWhereItNowIsAndStillInTheFight(t *testing.T) {
	d := newDuel(t, nil)
	d.bob.Do(d.bob.SetWarMode(true))
	d.ann.Do(d.ann.Attack(d.bob.Serial))
	d.bob.Leave()
	d.Lua("mobile.teleport(%v, 100, 101, 0)", d.bob.Thing)
	d.Tick()

	d.bob = d.Rejoin("Bob")
	if at := mobileAsSeen(d.bob, d.bob.Thing).At; at != fromStart(0, 1) || !d.bob.Sees(d.ann.Thing) {
		t.Errorf("Bob's client has him at %v, and sees Ann: %v", at, d.bob.Sees(d.ann.Thing))
	}
	d.expectOpponent(d.ann, d.bob.Thing)
	if mobileAsSeen(d.ann, d.bob.Thing).Flags != mobileAsSeen(d.bob, d.bob.Thing).Flags {
		t.Error("the two clients disagree about Bob's war mode")
	}
	d.ann.Do(d.ann.SetWarMode(false))
	d.Run(70 * time.Second)
	if !d.bob.Walk(geo.South, 1) {
		t.Error("the end of the lingering took Bob from his player")
	}
	d.Expect("entered left entered", "table.concat(comings, ' ')")
}

func TestNoOtherWayOutOfTheSessionEscapesAFight(t *testing.T) {
	d := newDuel(t, nil)
	d.bob.Leave()
	second := d.Connect(bot.Options{Account: "Bob"})
	second.Do(second.Create(uo.CreateCharacter{Name: "Rob", Race: uo.Human}))
	second.Entered()
	second.Leave()
	d.bob = d.Rejoin("Bob")
	sword := d.give(d.bob, "sword", 1)
	d.bob.Do(d.bob.Lift(sword.Serial, 1))
	d.ann.Do(d.ann.Attack(d.bob.Serial))

	lobby := d.Connect(bot.Options{Account: "Bob"}) // the second login ends the first
	d.expectInWorld(d.bob.Thing, true)
	if d.Store.Held.Has(sword.Entity) {
		t.Error("the sword is still on a cursor")
	}
	lobby.Do(lobby.Delete(0))
	lobby.Do(lobby.Play(1))
	lobby.Do(lobby.Create(uo.CreateCharacter{Name: "Nob", Race: uo.Human}))
	busy := uo.Notice{Kind: uo.NoticeCharacterInWorld}
	if got := bot.Get(lobby.Bot, bot.Entries[uo.Notice]); !slices.Equal(got, []uo.Notice{busy, busy}) {
		t.Errorf("playing and creating another character were answered with %v", got)
	}
	if got := bot.Get(lobby.Bot, bot.Entries[uo.DeleteRefused]); !slices.Equal(got, []uo.DeleteRefused{{Reason: uo.DeleteBeingPlayed}}) {
		t.Errorf("deleting the lingerer was answered with %v", got)
	}

	lobby.Do(lobby.Play(0))
	lobby.Entered()
	d.Clients.Kick(d.Store.Player.Get(d.bob.Entity).AccountID, "Out.")
	d.Run(time.Second)
	d.expectInWorld(d.bob.Thing, true)
}

func TestALingererWhoDiesLeavesACorpseAndComesBackAGhost(t *testing.T) {
	d := newDuel(t, nil)
	sword := d.give(d.bob, "sword", 1)
	d.bob.Do(d.bob.Lift(sword.Serial, 1))
	d.ann.Do(d.ann.Attack(d.bob.Serial))
	d.bob.Leave()
	d.Lua("combat.damage(%v, 9999, %v)", d.bob.Thing, d.ann.Thing)
	d.Run(time.Second)
	d.expectInWorld(d.bob.Thing, false)
	d.expectHeldBy(d.corpseOf(d.bob.Thing), sword)
	d.Expect("true", "mobile.is_dead(%v)", d.Rejoin("Bob").Thing)
	if kills := d.Condition.MurdersOf(d.ann.Entity).Kills; kills != 1 {
		t.Errorf("Ann has %d kills, want 1", kills)
	}
}

func TestALingererKeepsNoPartyAndNoDialog(t *testing.T) {
	d := newDuel(t, nil)
	d.strike(d.bob, d.target("dummy", 2))
	askOfParty(d.bob, uo.PartyAdd, d.ann)
	d.bob.Leave()
	askOfParty(d.ann, uo.PartyAccept, d.bob)
	d.Lua("bank.open(%v) target.pick(%[1]v, function(pick) ended = pick.kind end)", d.bob.Thing)
	d.Run(62 * time.Second)
	d.expectInWorld(d.bob.Thing, false)
	expectRoster(t, d.ann)
	d.Expect("true", "ended ~= nil")
}

func TestAStopOrACrashEndsLingeringAndLosesNothing(t *testing.T) {
	d := newDuel(t, nil)
	sword := d.give(d.bob, "sword", 1)
	d.ann.Do(d.ann.Attack(d.bob.Serial))
	d.bob.Leave()
	d.Lua("mobile.teleport(%v, 100, 101, 0) events.on('character_left_world', function(c) world.set_prop(c.name, true) end)", d.bob.Thing)
	checkpoint := copyOfWorld(d.World)
	expectBack := func() {
		t.Helper()
		d.expectInWorld(d.bob.Thing, false)
		bob := d.Rejoin("Bob")
		d.expectHeldBy(bob.Thing, sword)
		if at := d.Where(bob.Thing); at != fromStart(0, 1) {
			t.Errorf("Bob is back at %v", at)
		}
	}
	d.Restart()
	d.Expect("true", "world.get_prop('Bob')")
	expectBack()
	crashTo(d.World, checkpoint)
	expectBack()
}
