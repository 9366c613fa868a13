package server_test

import (
	"bufio"
	"context"
	"errors"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"moonstone/net/bot"
	"moonstone/net/server"
	"moonstone/net/uo"
)

func TestLoginCarriesAccountAndVersionToTheSession(t *testing.T) {
	for _, version := range []uo.Version{uo.Oldest, {Major: 7, Revision: 102, Patch: 3}, {Major: 67, Revision: 60}} {
		for _, bareSeed := range []bool{false, true} {
			s := listening(t, server.Config{})
			b, session := s.player(bot.Options{Version: version, BareSeed: bareSeed})
			if session.Version != version || session.Account != (server.Account{ID: 7, Name: "ann"}) ||
				session.RemoteAddr.Addr().String() != "127.1.0.2" || s.checks.Load() != 1 {
				t.Errorf("%v: got %v, %v from %v after %d checks", version, session.Version, session.Account, session.RemoteAddr, s.checks.Load())
			}
			if asked := session.PacketsSent() == 1; asked != bareSeed || session.PacketsReceived() != b.PacketsSent() {
				t.Errorf("bare seed %v: the server sent %d and got %d of %d", bareSeed, session.PacketsSent(), session.PacketsReceived(), b.PacketsSent())
			}
		}
	}
}

func TestLoginMayComeByteByByteAmongOtherPackets(t *testing.T) {
	s := piped(t, server.Config{ShardName: "Test"})
	c := s.open()
	for _, b := range encode(annLogin...) {
		c.send(uo.Unknown{Frame: []byte{b}})
	}
	if got := c.read().(uo.ShardList).Shards[0]; got.Name != "Test" || got.Address.String() != "127.0.0.1" {
		t.Errorf("listed %+v", got)
	}
	c.send(uo.Ping{}, uo.Unknown{Frame: append([]byte{0xD9}, make([]byte, 267)...)}, uo.SelectShard{})
	c.gameLogin(c.read().(uo.Relay).Key, "ann", password) // on the same socket
	s.session()
}

func TestAuthenticatorRefusalsReachTheClient(t *testing.T) {
	s := listening(t, server.Config{})
	for account, want := range map[string]uo.LoginRefusal{
		"ann": uo.LoginWrongPassword, "!unknown_account": uo.LoginUnknownAccount, "!blocked": uo.LoginBlocked,
		"!in_use": uo.LoginInUse, "!busy": uo.LoginFault, "broken": uo.LoginFault,
	} {
		if _, err := s.dial(bot.Options{Account: account, Password: "guess"}); !errors.Is(err, bot.RefusedError{Reason: want}) {
			t.Errorf("%s: got %v, want code %d", account, err, want)
		}
	}
	if s.logged("disk on fire") != 1 || s.logged("guess") != 0 {
		t.Error("the log must hold the fault and never a password")
	}
}

func TestUnsupportedClientsAreRefusedWithAdvice(t *testing.T) {
	noise := uo.Unknown{Frame: []byte(strings.Repeat("\x17", 61))}
	for _, c := range []struct {
		opening []uo.ClientPacket
		cause   server.Refusal
		advice  string
	}{
		{[]uo.ClientPacket{annLogin[0], noise}, server.ErrEncrypted, "encryption set to 0"},
		{[]uo.ClientPacket{bare(1), uo.Unknown{Frame: []byte{0x80}}, noise}, server.ErrEncrypted, "encryption set to 0"},
		{[]uo.ClientPacket{uo.Seed{Version: uo.Version{Major: 6, Revision: 14}}, annLogin[1]}, server.ErrTooOld, "7.0.0.0 or later"},
		{[]uo.ClientPacket{uo.Seed{Version: uo.Version{Major: 66}}}, server.ErrKingdomReborn, "use ClassicUO"},
		{[]uo.ClientPacket{bare(0xFFFFFFFF)}, server.ErrKingdomReborn, "use ClassicUO"},
	} {
		s := listening(t, server.Config{})
		client := s.open()
		client.send(c.opening...)
		client.hungUp()
		if s.Stats().Refusals[c.cause] != 1 || s.logged(c.advice) != 1 || s.checks.Load() != 0 {
			t.Errorf("%s: %+v", c.cause, s.Stats())
		}
	}
}

func TestOldClientWithABareSeedIsRefusedOnceItTellsItsVersion(t *testing.T) {
	s := listening(t, server.Config{})
	b, err := s.dial(bot.Options{Account: "ann", Password: password, BareSeed: true, Version: uo.Version{Major: 5}})
	s.must(err)
	if err := b.WaitFor(s.ctx, func(v *bot.View) bool { return v.Listed }); !errors.Is(err, bot.RefusedError{Reason: uo.LoginFault}) {
		t.Errorf("got %v", err)
	}
	s.refused(server.ErrTooOld, 1)
}

func TestRelayKeysAreSingleUseExpiringBoundedAndTiedToTheAccount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := piped(t, server.Config{KeyLifetime: 10 * time.Second, MaxKeys: 3})
		rejected := func(why string, key uint32, account, password string) {
			if got := s.open().gameLogin(key, account, password).read(); got != (uo.LoginRefused{Reason: uo.LoginFault}) {
				t.Errorf("%s: got %v", why, got)
			}
		}
		used := s.key()
		time.Sleep(9 * time.Second)
		s.open().gameLogin(used, "ann", password)
		s.session()
		rejected("used", used, "ann", password)
		rejected("made up", 12345, "ann", password)
		rejected("another account", s.key(), "bob", password)
		rejected("another password", s.key(), "ann", "guess")
		stale := s.key()
		time.Sleep(10 * time.Second)
		rejected("expired", stale, "ann", password)
		oldest, kept, _, _ := s.key(), s.key(), s.key(), s.key()
		rejected("crowded out", oldest, "ann", password)
		s.open().gameLogin(kept, "ann", password)
		s.session()
		s.refused(server.ErrBadKey, 6)
	})
}

func TestRelayKeysAreScatteredAndNeverLookLikeASeed(t *testing.T) {
	s := piped(t, server.Config{})
	firstBytes := map[uint32]bool{}
	for range 2000 {
		firstBytes[s.key()>>24] = true
	}
	if firstBytes[uo.SeedID] || len(firstBytes) < 240 {
		t.Errorf("%d first bytes, EF among them: %v", len(firstBytes), firstBytes[uo.SeedID])
	}
}

// The addresses here only label pipes.
func TestRelayAddressIsLocalUnlessAdvertised(t *testing.T) {
	for _, c := range []struct {
		advertise, local, player, want string
		warnings                       int
	}{
		{"", "192.168.0.2", "192.168.0.9", "192.168.0.2:2593", 0},
		{"", "192.168.0.2", "203.0.113.9", "192.168.0.2:2593", 1},
		{"", "2001:db8::1", "2001:db8::2", "0.0.0.0:2593", 0},
		{"127.0.0.1", "192.168.0.2", "192.168.0.9", "127.0.0.1:2593", 1},
		{"198.51.100.1:7775", "192.168.0.2", "203.0.113.9", "198.51.100.1:7775", 0},
	} {
		s := piped(t, server.Config{Advertise: c.advertise})
		got := s.wrap(s.pipe(netip.MustParseAddr(c.local), netip.MustParseAddr(c.player)), nil).relay()
		if got.Address.String() != c.want || s.logged("set the advertised address") != c.warnings {
			t.Errorf("%+v: relayed to %v with %d warnings", c, got.Address, s.logged("set the advertised address"))
		}
	}
}

func TestBadConfigIsExplained(t *testing.T) {
	for want, config := range map[string]server.Config{
		"Authenticator":   {},
		"MaxKeys is -1":   {Auth: &shard{}, MaxKeys: -1},
		"127.0.0.1:70000": {Auth: &shard{}, Advertise: "127.0.0.1:70000"},
	} {
		if _, err := server.New(config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a mention of %s", err, want)
		}
	}
}

func TestPlayerGetsInThroughAFloodOfSilenceAndWrongPasswords(t *testing.T) {
	const flood, slots = 1000, 100
	s := listening(t, server.Config{MaxConnections: slots})
	_, resident := s.player(bot.Options{})
	for range flood {
		s.open()
		if _, err := s.dial(bot.Options{Account: "ann", Password: "guess"}); !errors.Is(err, bot.RefusedError{Reason: uo.LoginWrongPassword}) {
			t.Fatal(err)
		}
	}
	s.player(bot.Options{})
	stats := s.Stats()
	if resident.Closed() || stats.Connections > slots || stats.Refusals[server.ErrWrongPassword] != flood {
		t.Errorf("resident's end: %v, %+v", resident.Err(), stats)
	}
	if lines := s.logged("\n"); lines > 30 {
		t.Errorf("the flood made %d log lines", lines)
	}
}

func TestUnfinishedLoginsEndAtTheDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hang := server.AuthenticatorFunc(func(ctx context.Context, _, _ string, _ netip.Addr) (server.Account, error) {
			<-ctx.Done()
			return server.Account{}, ctx.Err()
		})
		s := piped(t, server.Config{HandshakeTimeout: 5 * time.Second, Auth: hang})
		start, silent, trickling, unchecked := time.Now(), s.open(), s.open(), s.open()
		unchecked.send(annLogin...)
		time.Sleep(4 * time.Second)
		trickling.send(annLogin[0])
		if sessions := s.Accept(nil); len(sessions) > 0 {
			t.Error("a session came of it")
		}
		for _, c := range []*client{silent, trickling, unchecked} {
			if c.hungUp(); time.Since(start) != 5*time.Second {
				t.Errorf("closed after %v", time.Since(start))
			}
		}
		s.refused(server.ErrHandshakeTimeout, 3)
	})
}

func TestConnectionsAreLimitedInAllAndPerAddress(t *testing.T) {
	s := listening(t, server.Config{MaxConnections: 2, MaxPerAddress: 1})
	first, session := s.rawPlayer()
	s.until("the login socket to go", func() bool { return s.Stats().Connections == 1 })
	s.wrap(s.connect(session.RemoteAddr.Addr())).hungUp()
	s.refused(server.ErrAddressFull, 1)

	second := s.open()
	second.gameLogin(second.relay().Key, "ann", password)
	s.session()
	s.open().hungUp()
	s.refused(server.ErrFull, 1)

	first.Close()
	s.until("a free slot", func() bool { return s.Stats().Connections == 1 })
	s.wrap(s.connect(session.RemoteAddr.Addr())).relay()
}

func TestSilentConnectionsGiveWayToAPlayerAtTheSameAddress(t *testing.T) {
	const slots = 4
	s := listening(t, server.Config{MaxPerAddress: slots})
	_, resident := s.rawPlayer()
	home := resident.RemoteAddr.Addr()
	first := s.wrap(s.connect(home))
	for range 10 * slots {
		s.wrap(s.connect(home))
	}
	first.hungUp()
	s.wrap(s.connect(home)).relay()
	if open := s.Stats().Connections; resident.Closed() || open > slots {
		t.Errorf("%d connections are open, and the resident's end is %v", open, resident.Err())
	}
}

func FuzzLogin(f *testing.F) {
	f.Add(encode(annLogin[0], annLogin[1], uo.SelectShard{}, uo.GameLogin{}))
	f.Add(encode(bare(1), uo.GameLogin{Key: 1, Account: "ann", Password: password}))
	f.Fuzz(func(t *testing.T, opening []byte) {
		s := piped(t, server.Config{MaxKeys: 1})
		c := s.open()
		go func() {
			_, _ = c.Write(opening) // the server may hang up first
			c.Close()
		}()
		_, _ = bufio.NewReader(c).Discard(1 << 20)
		if s.Close(); s.Stats().Logins > 0 || s.Stats().Connections > 0 {
			t.Errorf("without a key: %+v", s.Stats())
		}
	})
}
