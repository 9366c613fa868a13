package bot

import (
	"context"
	"errors"
	"net/netip"
	"runtime"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/geo"
	"moonstone/net/server"
	"moonstone/net/uo"
)

// table is a bot on a real socket, with the test playing the tick.
type table struct {
	*Bot
	t       testing.TB
	ctx     context.Context
	session *server.Session
}

func host(tb testing.TB) (*server.Server, Options) {
	anyone := func(context.Context, string, string, netip.Addr) (server.Account, error) {
		return server.Account{}, nil
	}
	s, err := server.New(server.Config{Auth: server.AuthenticatorFunc(anyone)})
	must(tb, err)
	tb.Cleanup(s.Close)
	address, err := s.Listen("127.0.0.1:0")
	must(tb, err)
	return s, Options{Address: address.String(), Account: "ann"}
}

func must(tb testing.TB, errs ...error) {
	tb.Helper()
	if err := errors.Join(errs...); err != nil {
		tb.Fatal(err)
	}
}

func sit(t *testing.T) *table {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	s, o := host(t)
	o.Height = func(from geo.Place, _ geo.Direction) int { return from.Z + 1 }
	b, err := Dial(ctx, o)
	must(t, err)
	t.Cleanup(b.Close)
	g := &table{Bot: b, t: t, ctx: ctx}
	var sessions []*server.Session
	g.until(func() bool { sessions = s.Accept(sessions); return len(sessions) > 0 })
	g.session = sessions[0]
	g.show(uo.CharacterList{Names: []string{"Ann"}, Cities: []uo.City{{}}, Flags: uo.ListContextMenus})
	g.show(scene...)
	return g
}

func (g *table) until(ready func() bool) {
	for !ready() {
		must(g.t, g.ctx.Err())
		runtime.Gosched()
	}
}

func (g *table) show(packets ...uo.ServerPacket) {
	for _, p := range packets {
		server.Send(g.session, p)
	}
	g.session.Flush()
	g.until(func() bool { return g.PacketsReceived() == g.session.PacketsSent() })
}

func (g *table) expect(want ...uo.ClientPacket) {
	g.t.Helper()
	g.until(func() bool { return g.session.PacketsReceived() == g.PacketsSent() })
	if diff := cmp.Diff(want, g.session.Receive(nil, 100)); diff != "" {
		g.t.Fatalf("the server got (-want +got):\n%s", diff)
	}
	must(g.t, g.Faults())
}

func (g *table) standsAt(want geo.Point) {
	g.t.Helper()
	if got := Get(g.Bot, func(v *View) geo.Point { return v.Self.At }); got != want {
		g.t.Errorf("at %v, want %v", got, want)
	}
}

func TestPositionFollowsAcceptedSteps(t *testing.T) {
	g := sit(t)
	must(t, g.Move(geo.East, true), g.Move(geo.East, true))
	g.expect(uo.Step{Direction: geo.East, Running: true}, uo.Step{Direction: geo.East, Running: true, Sequence: 1},
		uo.Step{Direction: geo.East, Running: true, Sequence: 2})
	g.show(uo.StepAccepted{})
	g.standsAt(at(100))
	g.show(uo.StepAccepted{Sequence: 1})
	g.standsAt(at(101).Raised(1))
	g.show(uo.StepRejected{Sequence: 2, At: at(101), Facing: geo.East})
	g.standsAt(at(101))
	for i := range 257 {
		sequence := uint8(i + i/256)
		must(t, g.Step(geo.East, false))
		g.expect(uo.Step{Direction: geo.East, Sequence: sequence})
		g.show(uo.StepAccepted{Sequence: sequence})
	}
	if Get(g.Bot, func(v *View) bool { return v.Knows(orc) }) {
		t.Error("the orc is still in view")
	}
}

func TestBotStallsLikeTheClient(t *testing.T) {
	g := sit(t)
	for range MaxStepsAhead {
		must(t, g.Step(geo.West, false))
	}
	if err := g.Step(geo.West, false); !errors.Is(err, ErrStalled) {
		t.Fatalf("a sixth step: %v", err)
	}
	g.until(func() bool { return g.session.PacketsReceived() == MaxStepsAhead })
	g.session.Receive(nil, MaxStepsAhead)

	// A teleport crosses the first step on the wire.
	g.show(uo.PlacePlayer{Serial: me, At: at(50)}, uo.StepAccepted{})
	g.expect(uo.Resync{})
	if err := g.Step(geo.West, false); !errors.Is(err, ErrStalled) {
		t.Fatalf("a step before the resync is answered: %v", err)
	}
	g.show(uo.PlacePlayer{Serial: me, At: at(50)})
	must(t, g.Step(geo.West, false))
	g.expect(uo.Step{Direction: geo.West})
}

func TestActionsSendWhatAClientWould(t *testing.T) {
	g := sit(t)
	must(t, g.Play(0), g.Delete(0), g.Create(uo.CreateCharacter{Name: "Bo"}), g.Say("bank", 2), g.Click(orc), g.Use(pack),
		g.Lift(gem, 1), g.Drop(at(101)), g.Lift(rock, 2), g.DropOnto(pack), g.Lift(axe, 1), g.Equip(me, 1))
	g.expect(uo.PlayCharacter{Name: "Ann"}, uo.DeleteCharacter{},
		uo.CreateCharacter{Name: "Bo", Race: uo.Human, Strength: 60, Dexterity: 10, Intelligence: 10},
		uo.Speech{Hue: 0x34, Font: 3, Language: "ENU", Keywords: []uint16{2}, Text: "bank"}, uo.Click{Serial: orc}, uo.Use{Serial: pack},
		uo.Lift{Serial: gem, Amount: 1}, uo.Drop{Serial: gem, At: at(101), Onto: uo.Ground},
		uo.Lift{Serial: rock, Amount: 2}, uo.Drop{Serial: rock, At: nowhere, Onto: pack},
		uo.Lift{Serial: axe, Amount: 1}, uo.Equip{Serial: axe, Layer: 1, Wearer: me})
	if n := Get(g.Bot, func(v *View) int { return len(v.Items) }); n != 1 {
		t.Errorf("%d items are in view before the server has shown the moved ones again", n)
	}
}

func TestDialogsAreAnsweredOnce(t *testing.T) {
	g := sit(t)
	cursor, prompt := uo.TargetCursor{ID: 4}, uo.Prompt{Serial: me, ID: 5}
	must(t, g.AskMenu(orc))
	g.show(uo.ContextMenu{Serial: orc}, uo.Menu{ID: 3, Entries: []uo.MenuEntry{{Graphic: 8}}}, cursor, prompt,
		uo.Gump{Serial: 6, TypeID: 7, Layout: "{ button 0 0 1 2 1 0 9 }{ button 0 0 1 2 0 1 8 }{ text 0 0 0 0 }", Lines: []string{"Yew"}})
	gump := Get(g.Bot, func(v *View) Gump { gump, _ := v.Gump(7); return gump })
	if gump.Commands[2].Text != "Yew" || !errors.Is(g.Press(gump, 8, nil), ErrNotShown) {
		t.Errorf("gump: %+v", gump)
	}
	answers := func() []error {
		return []error{g.Choose(1), g.Pick(1), g.Target(orc), g.Reply("hi"), g.Press(gump, 9, nil)}
	}
	must(t, answers()...)
	for i, err := range answers() {
		if !errors.Is(err, ErrNotShown) {
			t.Errorf("second answer %d: %v", i, err)
		}
	}
	g.expect(uo.ContextMenuRequest{Serial: orc}, uo.ContextMenuChoice{Serial: orc, Index: 1}, uo.MenuChoice{ID: 3, Choice: 1, Graphic: 8},
		uo.TargetReply{TargetCursor: cursor, Serial: orc, At: at(124)}, uo.PromptReply{Prompt: prompt, Language: "ENU", Text: "hi"},
		uo.GumpReply{Serial: 6, TypeID: 7, Button: 9})

	g.show(cursor, uo.TargetCursor{Intent: uo.TargetCancel}, gump.Gump, uo.CloseGump{TypeID: 7, Button: 2})
	g.expect(uo.TargetReply{TargetCursor: cursor, At: nowhere}, uo.GumpReply{Serial: 6, TypeID: 7, Button: 2})
}

func TestWaitForEndsWithTheNewsOrTheConnection(t *testing.T) {
	g := sit(t)
	server.Send(g.session, uo.Message{Text: "farewell"})
	g.session.Close("done")
	must(t, g.WaitFor(g.ctx, func(v *View) bool { return v.Heard("farewell") }))
	if err := g.WaitFor(g.ctx, func(v *View) bool { return v.Heard("hello") }); err == nil || g.ctx.Err() != nil {
		t.Errorf("got %v", err)
	}
}

// BenchmarkLogin logs in 2,000 bots, and reports the memory of a bot and its session together.
func BenchmarkLogin(b *testing.B) {
	const crowd = 2000
	memory := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc + m.StackInuse)
	}
	for b.Loop() {
		s, o := host(b)
		before := memory()
		for i := range crowd {
			o.Source = netip.AddrFrom4([4]byte{127, 2, byte(i / 250), byte(1 + i%250)})
			bot, err := Dial(b.Context(), o)
			must(b, err)
			b.Cleanup(bot.Close)
		}
		b.ReportMetric((memory()-before)/crowd, "B/client")
		s.Close()
	}
}
