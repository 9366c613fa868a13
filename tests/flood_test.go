package tests

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
)

const floodSize, floodCrowd = 1000, 2000

var crowdFiles = map[string]string{
	"templates/mobiles/crowd.toml":  "[[mobile]]\nid = 'bystander'\nname = 'a bystander'\nbody = 400\nscript_id = 'bystander'",
	"scripts/mobiles/bystander.lua": "bystander = {on_think = function() end}",
}

// gatherCrowd puts NPCs in view of the starting place.
func (h *hosted) gatherCrowd() {
	h.do(func() {
		for i := range floodCrowd {
			h.world.Factory.NPC(h.world.Kinds.Catalog().Mobile("bystander"), geo.Place{Point: geo.Point{X: 85 + i%30, Y: 85 + i/30%30}})
		}
	})
}

// floodSource spreads a flood over so many loopback addresses, beginning with 127.2.0.1.
func floodSource(i, addresses int) netip.Addr {
	i %= addresses
	return netip.AddrFrom4([4]byte{127, 2, byte(i / 250), byte(1 + i%250)})
}

// flood opens a thousand silent connections, and sends a thousand wrong passwords for Ann at once.
// It returns when a tenth have been turned away; wait is for the rest.
func (h *hosted) flood(addresses int) (wait func()) {
	if runtime.GOOS != "linux" {
		h.tb.Skip("only Linux has more than one loopback address by default")
	}
	var guesses sync.WaitGroup
	var ended atomic.Int32
	ctx := h.patience()
	for i := range floodSize {
		dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: floodSource(i, addresses).AsSlice()}}
		silent, err := dialer.DialContext(ctx, "tcp", h.Address())
		h.must(err)
		h.tb.Cleanup(func() { silent.Close() })
	}
	for i := range floodSize {
		guesses.Go(func() {
			_, err := bot.Dial(ctx, bot.Options{Address: h.Address(), Account: "Ann", Password: "guess", Source: floodSource(i, addresses)})
			if ended.Add(1); err == nil || errors.Is(err, context.DeadlineExceeded) {
				h.tb.Errorf("a guess ended with %v", err)
			}
		})
	}
	h.tb.Cleanup(guesses.Wait)
	h.until("the flood to arrive", func() bool { return ended.Load() >= floodSize/10 })
	return guesses.Wait
}

func TestAPlayerGetsInDuringAFloodOfGuessesAtHerAccount(t *testing.T) {
	h := host(t, cheapPasswords+"network.max_connections = 1200\nnetwork.login_queue = 64", nil)
	h.createAccount("Ann", components.PlainPlayer)
	resident := h.enter(bot.Options{Account: "Bob"})
	wait := h.flood(floodSize)
	h.enter(bot.Options{Account: "Ann"})
	if open, waiting := h.metric("moonstone_connections"), h.metric("moonstone_logins_waiting"); open > 1200 || waiting > 64 {
		t.Errorf("%v connections are open and %v logins wait", open, waiting)
	}
	h.must(resident.Say("all quiet"))
	h.hears(resident, "all quiet")
	wait()
	if wrong := h.metric(`moonstone_connections_refused_total{reason="wrong_password"}`); wrong < 1 {
		t.Errorf("%v wrong passwords were counted", wrong)
	}
	if lines := strings.Count(h.log(), "\n"); lines > 60 {
		t.Errorf("the flood made %d lines of log", lines)
	}
}

func TestAPlayerGetsBackInAfterAFloodFromHisOwnAddress(t *testing.T) {
	h := host(t, cheapPasswords, nil)
	h.createAccount("Ann", components.PlainPlayer)
	h.createAccount("Bob", components.PlainPlayer)
	_, err := h.dial("Bob", hostedPassword, floodSource(0, 1))
	if err != nil && runtime.GOOS == "linux" {
		t.Fatal(err)
	}
	h.flood(1)()
	h.enter(bot.Options{Account: "Bob", Source: floodSource(0, 1)})
	if open, wrong := h.metric("moonstone_connections"), h.metric(`moonstone_connections_refused_total{reason="wrong_password"}`); open > 16 || wrong > 20 {
		t.Errorf("one address has %v connections and was allowed %v guesses", open, wrong)
	}
}

// slowReader enters the world with a small socket buffer. From then on it takes a packet each time
// that pace gives one, and keeps asking to be shown everything again.
func (h *hosted) slowReader(name string, pace <-chan time.Time) {
	var slow atomic.Bool
	ctx := h.tb.Context()
	client := h.enter(bot.Options{
		Account: name,
		Connect: func(ctx context.Context, address string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
			if err == nil {
				err = conn.(*net.TCPConn).SetReadBuffer(16 << 10)
			}
			return conn, err
		},
		OnPacket: func(uo.ServerPacket) {
			if slow.Load() {
				select {
				case <-pace:
				case <-ctx.Done():
				}
			}
		},
	})
	slow.Store(true)
	go func() {
		for ctx.Err() == nil && client.Send(uo.Resync{}) == nil {
			time.Sleep(10 * time.Millisecond)
		}
	}()
}

func TestSlowReadersAreClosedWhileAHealthyClientTakesInACrowd(t *testing.T) {
	h := host(t, cheapPasswords+"network.write_seconds = 2\nworld.tick_ms = 10", crowdFiles)
	h.gatherCrowd()
	h.slowReader("Stalled", nil)
	h.slowReader("Trickling", time.Tick(20*time.Millisecond))
	ann := h.enter(bot.Options{Account: "Ann", Curious: true})
	h.until("the slow readers to go", func() bool { return strings.Count(h.log(), "left the world") == 2 })
	h.must(ann.WaitFor(h.patience(), func(v *bot.View) bool {
		return len(v.Mobiles) == floodCrowd && len(v.Statuses) > floodCrowd && len(v.Tooltips) >= floodCrowd
	}))
	h.must(ann.Say("still here"))
	h.hears(ann, "still here")
	h.must(ann.Faults())
	if log := h.log(); strings.Count(log, "reads too slowly") != 2 || h.metric("moonstone_sessions") != 1 {
		t.Errorf("want one line for each slow reader, and Ann alone:\n%s", log)
	}
}

// BenchmarkTickDuringALoginFlood has the real cost of argon2id, and a crowd that thinks.
func BenchmarkTickDuringALoginFlood(b *testing.B) {
	for b.Loop() {
		h := host(b, "", crowdFiles)
		h.gatherCrowd()
		h.createAccount("Ann", components.PlainPlayer)
		h.enter(bot.Options{Account: "Bob"})
		measure := func(name string, during func()) {
			h.do(func() { h.ticks = nil })
			during()
			h.do(func() {
				slices.Sort(h.ticks)
				b.ReportMetric(h.ticks[len(h.ticks)/2].Seconds()*1000, name+"-p50-ms")
				b.ReportMetric(h.ticks[len(h.ticks)*99/100].Seconds()*1000, name+"-p99-ms")
			})
		}
		measure("quiet", func() { time.Sleep(5 * time.Second) })
		measure("flood", func() {
			wait, began := h.flood(floodSize), time.Now()
			h.enter(bot.Options{Account: "Ann"})
			b.ReportMetric(time.Since(began).Seconds()*1000, "login-ms")
			wait()
		})
		b.ReportMetric(h.metric("go_memstats_sys_bytes")/(1<<20), "memory-MiB")
	}
}
