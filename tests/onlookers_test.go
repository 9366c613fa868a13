package tests

import (
	"fmt"
	"runtime"
	"testing"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// expectTrueView fails the test unless the client has just those of the mobiles that it may see, as they are.
func expectTrueView(w *shardtest.World, p *shardtest.Player, mobiles []shardtest.Thing) {
	w.T.Helper()
	tiles := bot.Get(p.Bot, func(v *bot.View) int { return v.ViewRange })
	for _, m := range mobiles {
		if m == p.Thing {
			continue
		}
		at, shown := *w.Store.Position.Get(m.Entity), mobileAsSeen(p, m)
		visible := w.Where(p.Thing).Distance(at.Point()) <= tiles && w.Kinds.Shows(p.Entity, m.Entity)
		colour := uo.Notoriety(w.Law.SeenBy(p.Entity, m.Entity))
		if visible != p.Sees(m) || visible && (shown.At != at.Point() || shown.Facing != at.Facing || shown.Notoriety != colour) {
			w.T.Fatalf("tick %d: %v at %v with range %d has %v as %+v; it is at %+v, visible %v, notoriety %d",
				w.Clock.Now(), p.Thing, w.Where(p.Thing), tiles, m, shown, at, visible, colour)
		}
	}
}

func TestEveryKindOfOnlookerKeepsATrueViewOfACrowd(t *testing.T) {
	t.Parallel()
	w := npcScene{
		files:    map[string]string{"templates/mobiles/spy.toml": `mobile = [{ id = "spy", body = 17, visibility = "game_master" }]`},
		settings: func(set *settings.Settings) { set.Ultima.NPCs.ThinkIntervalMS = 50 },
	}.start(t)
	players := []*shardtest.Player{w.Join("Ann"), w.Join("Bob"), w.Join("Cat"), w.Join("Dan"), w.JoinAs("Eve", components.GameMaster)}
	w.Lua("mobile.kill(%v) mobile.kill(%v)", players[2].Thing, players[3].Thing)
	dice := random.New(1, 0)
	anywhere := func(reach int) geo.Point { return fromStart(dice.Between(-reach, reach), dice.Between(-reach, reach)) }
	var mobiles []shardtest.Thing
	for range 150 {
		npc := w.NPC(random.Pick(&dice, []string{"man", "dog", "spy"}), anywhere(24))
		w.Store.Wander.Set(npc.Entity, components.Wander{Chance: 80})
		mobiles = append(mobiles, npc)
	}
	for _, p := range players {
		p.Do(p.Send(uo.ViewRange{Tiles: 18}))
		mobiles = append(mobiles, p.Thing)
	}
	for range 300 {
		for _, p := range players {
			var err error
			switch dice.IntN(40) {
			case 0:
				err = p.Send(uo.ViewRange{Tiles: dice.Between(uo.MinViewRange, 18)})
			case 1:
				w.Movement.Teleport(p.Entity, geo.Place{Point: anywhere(6)})
			default:
				err = p.Step(geo.Direction(int(w.Clock.Now())/12*int(2*p.Serial+1)%geo.Directions), true)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		w.Lua("mobile.set_hidden(%v, %v)", random.Pick(&dice, mobiles), dice.IntN(3) == 0)
		w.Tick()
		for _, p := range players {
			expectTrueView(w, p, mobiles)
		}
	}
}

func TestAlliesAndAggressorsKeepTheirColoursAsTheyWalk(t *testing.T) {
	t.Parallel()
	w := npcScene{}.start(t)
	ann, bob, cat, dan := w.Join("Ann"), w.Join("Bob"), w.Join("Cat"), w.Join("Dan")
	man := w.NPC("man", fromStart(2, 2))
	recruit(ann, bob)
	w.Law.Harm(man.Entity, cat.Entity)
	w.Tick()
	w.Movement.Step(man.Entity, geo.East, false)
	bob.Walk(geo.East, 2)
	for _, c := range []struct {
		viewer *shardtest.Player
		walker shardtest.Thing
		want   uo.Notoriety
	}{
		{ann, bob.Thing, uo.Ally}, {cat, bob.Thing, uo.Innocent}, {dan, bob.Thing, uo.Innocent},
		{ann, man, uo.Innocent}, {cat, man, uo.Attackable}, {dan, man, uo.Innocent},
	} {
		if got := mobileAsSeen(c.viewer, c.walker); got.Notoriety != c.want || got.At != w.Where(c.walker) {
			t.Errorf("%v sees %v as %+v, want notoriety %d at %v", c.viewer.Thing, c.walker, got, c.want, w.Where(c.walker))
		}
	}
}

func TestAmongManyClientsTheCharacterListDoesNotWait(t *testing.T) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("it connects 500 clients, from as many loopback addresses")
	}
	t.Parallel()
	w := npcScene{}.start(t)
	for i := range 500 {
		w.Connect(bot.Options{Account: fmt.Sprint("idle", i)})
	}
	if waiting := w.Clients.Sessions()[499].Unflushed(); waiting > 0 {
		t.Errorf("%d packets wait for the last to arrive", waiting)
	}
}
