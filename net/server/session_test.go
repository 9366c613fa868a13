package server_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/server"
	"moonstone/net/uo"
)

var bulk = uo.Message{Text: strings.Repeat("x", 2000)}

func TestUnknownAndMalformedPacketsAreSkippedButCounted(t *testing.T) {
	s := listening(t, server.Config{})
	b, session := s.player(bot.Options{})
	s.must(b.Send(uo.Click{Serial: 1}, uo.Unknown{Frame: []byte{0xBF, 0, 5, 0, 0x7F}},
		uo.Unknown{Frame: []byte{0xAD, 0, 3}}, uo.Click{Serial: 2}, uo.Click{Serial: 3}))
	b.Close()
	s.until("the hang-up", session.Closed)
	got := [][]uo.ClientPacket{session.Receive(nil, 2), session.Receive(nil, 2)}
	want := [][]uo.ClientPacket{{uo.Click{Serial: 1}, uo.Click{Serial: 2}}, {uo.Click{Serial: 3}}}
	stats := s.Stats()
	if diff := cmp.Diff(want, got); diff != "" || session.PacketsReceived() != 5 || stats.Unknown != 1 || stats.Malformed != 1 {
		t.Errorf("%d received, %+v\n%s", session.PacketsReceived(), stats, diff)
	}
}

func TestPacketsThatEndASession(t *testing.T) {
	for frame, want := range map[string]server.Refusal{
		"\xAD\x00\x00":                         server.ErrProtocol,
		"\xAD\x04\x01":                         server.ErrProtocol,
		string(encode(uo.ClientType{Type: 2})): server.ErrKingdomReborn,
	} {
		s := listening(t, server.Config{MaxPacketBytes: 1024})
		c, session := s.rawPlayer()
		c.send(uo.Unknown{Frame: []byte(frame)})
		if c.hungUp(); !errors.Is(session.Err(), want) {
			t.Errorf("% X: ended with %v", frame, session.Err())
		}
	}
}

func TestEachPacketIsCompressedOnItsOwnAndWrittenTogether(t *testing.T) {
	s := piped(t, server.Config{})
	c, session := s.rawPlayer()
	server.Send(session, uo.LoginComplete{})
	server.Send(session, uo.Ping{})
	session.Flush()
	got := make([]byte, 16)
	if n, _ := c.Read(got); string(got[:n]) != "\x44\x68\x76\x34" {
		t.Errorf("read % X", got[:n])
	}
}

func TestASharedStepIsTheSameBytesInEveryVersionAndKeepsItsPlace(t *testing.T) {
	step := uo.MoveMobile{Mobile: uo.Mobile{
		Serial: 7, Body: 0x190, Hue: 0x83EA, At: geo.Point{X: 5000, Y: 3000, Z: -20}, Facing: geo.West, Running: true, Flags: 0xFF, Notoriety: uo.Ally,
	}}
	for _, version := range []uo.Version{uo.Oldest, uo.Latest, {Major: 67, Revision: 100}} {
		c, session := piped(t, server.Config{}).rawPlayer()
		session.Version = version
		written := func(send func()) string {
			server.Send(session, uo.LoginComplete{})
			send()
			server.Send(session, uo.Ping{})
			session.Flush()
			got := make([]byte, 256)
			n, _ := c.Read(got)
			return string(got[:n])
		}
		var shared server.Shared
		server.Share(&shared, uo.Ping{})
		want := written(func() { server.Send(session, step) })
		got := written(func() {
			session.SendShared(&shared, server.Share(&shared, step))
			shared.Clear()
			server.Share(&shared, bulk)
		})
		if got != want || len(want) < 10 {
			t.Errorf("%v: shared it is % X, and unshared % X", version, got, want)
		}
	}
}

func TestCrowdReachesAHealthyClientWhileAStalledOneIsClosed(t *testing.T) {
	const crowd = 2000
	s := listening(t, server.Config{})
	_, stalled := s.rawPlayer()
	b, session := s.player(bot.Options{Curious: true})
	server.Send(session, uo.EnterWorld{Serial: crowd + 1})
	worn := make([]uo.Worn, 20)
	for serial := uint32(1); serial <= crowd; serial++ {
		for i := range worn {
			worn[i] = uo.Worn{Serial: 0x40000000 + serial*20 + uint32(i), Graphic: 0x1517, Layer: uo.Layer(i + 1)}
		}
		server.Send(session, uo.ShowMobile{Mobile: uo.Mobile{Serial: serial}, Equipment: worn})
		server.Send(session, uo.TooltipRevision{Serial: serial})
	}
	session.Flush()
	s.until("the stalled client to be closed", func() bool {
		server.Send(stalled, bulk)
		stalled.Flush()
		return stalled.Closed()
	})
	var requests []uo.ClientPacket
	s.until("the requests", func() bool { requests = session.Receive(requests, 64); return len(requests) == 2*crowd })
	s.until("every packet", func() bool { return b.PacketsReceived() == session.PacketsSent() })
	if items := bot.Get(b, func(v *bot.View) int { return len(v.Items) }); items != crowd*20 || session.Closed() || s.Stats().Throttled > 0 {
		t.Errorf("%d items shown, ended by %v, %+v", items, session.Err(), s.Stats())
	}
	s.must(b.Faults())
	if s.Close(); s.logged("reads too slowly") != 1 || !errors.Is(stalled.Err(), server.ErrSendQueueFull) {
		t.Errorf("the stalled client ended with %v and %d lines", stalled.Err(), s.logged("reads too slowly"))
	}
}

func TestSlowReadersAreClosedAtTheWriteDeadline(t *testing.T) {
	for name, c := range map[string]struct{ trickles, kicked bool }{
		"stalled": {}, "trickling": {trickles: true}, "trickling after Close": {true, true},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := piped(t, server.Config{WriteTimeout: 10 * time.Second})
				client, session := s.rawPlayer()
				server.Send(session, bulk)
				if session.Flush(); c.kicked {
					session.Close("kicked")
				}
				for range 10 {
					if s.Stats().Sessions != 1 {
						t.Fatal("closed early")
					}
					if c.trickles {
						_, err := client.Read(make([]byte, 10))
						s.must(err)
					}
					time.Sleep(time.Second)
					synctest.Wait()
				}
				if lines := s.logged("reads too slowly") + s.logged("kicked"); s.Stats().Connections != 0 || lines != 1 || !session.Closed() {
					t.Errorf("%d lines, %+v", lines, s.Stats())
				}
			})
		})
	}
}

func TestOnlySilentSessionsGoIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := piped(t, server.Config{})
		_, silent := s.player(bot.Options{})
		_, pinging := s.player(bot.Options{PingEvery: time.Minute})
		time.Sleep(10 * time.Minute)
		if !errors.Is(silent.Err(), server.ErrIdle) || pinging.Closed() {
			t.Errorf("silent: %v, pinging: %v", silent.Err(), pinging.Err())
		}
	})
}

func TestFastSendersWaitAndLoseNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := piped(t, server.Config{PacketsPerSecond: 10, PacketBurst: 20, InboundQueue: 50})
		c, session := s.rawPlayer()
		time.Sleep(time.Second)
		var pings []uo.ClientPacket
		for i := range 100 {
			pings = append(pings, uo.Ping{Sequence: uint8(i)})
		}
		c.send(pings...)
		time.Sleep(1050 * time.Millisecond)
		if got := session.PacketsReceived(); got != 30 {
			t.Errorf("%d packets after a second, want the burst and 10", got)
		}
		time.Sleep(20 * time.Second)
		got := session.Receive(nil, 100)
		if len(got) != 50 {
			t.Errorf("%d packets queued, want 50", len(got))
		}
		time.Sleep(20 * time.Second)
		if diff := cmp.Diff(pings, session.Receive(got, 100)); diff != "" {
			t.Error(diff)
		}
	})
}

func TestClosingDeliversWhatWasSent(t *testing.T) {
	for name, end := range map[string]func(*shard, *server.Session){
		"session": func(_ *shard, session *server.Session) { session.Close("kicked") },
		"server": func(s *shard, session *server.Session) {
			session.Flush()
			s.Shutdown(s.ctx)
		},
	} {
		s := listening(t, server.Config{InboundQueue: 1})
		b, session := s.player(bot.Options{})
		for range 2000 {
			s.must(b.Send(uo.Ping{}))
		}
		for range 200 {
			server.Send(session, bulk)
		}
		end(s, session)
		server.Send(session, bulk)
		session.Flush()
		if <-b.Done(); b.PacketsReceived() != 200 || session.PacketsSent() != 200 {
			t.Errorf("%s: %d of %d packets arrived", name, b.PacketsReceived(), session.PacketsSent())
		}
	}
}

// The bubble fails the test if a goroutine is left.
func TestShutdownEndsEveryGoroutineByItsDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := piped(t, server.Config{})
		s.open()
		_, session := s.rawPlayer()
		server.Send(session, bulk)
		session.Flush()
		start := time.Now()
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if s.Shutdown(ctx); time.Since(start) != time.Second || s.Stats().Connections != 0 || !session.Closed() {
			t.Errorf("after %v: %+v", time.Since(start), s.Stats())
		}
		if n := s.open().hungUp(); n != 0 {
			t.Errorf("a stopped server sent %d bytes", n)
		}
	})
}

func TestSendDoesNotAllocateOnceWarm(t *testing.T) {
	s := piped(t, server.Config{})
	_, session := s.rawPlayer()
	serial := uint32(1000)
	send := func() {
		serial++
		server.Send(session, uo.MoveMobile{Mobile: uo.Mobile{Serial: serial}})
		server.Send(session, uo.Message{Voice: uo.SystemVoice(3), Text: "hello"})
		session.Flush()
	}
	if n := testing.AllocsPerRun(1000, send); n > 0 || session.Closed() {
		t.Errorf("%v allocations a tick; ended by %v", n, session.Err())
	}
}
