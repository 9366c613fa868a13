package server_test

import (
	"bufio"
	"crypto/cipher"
	"errors"
	"testing"

	"moonstone/internal/uocrypt"
	"moonstone/net/bot"
	"moonstone/net/server"
	"moonstone/net/uo"
)

func encrypted(stream cipher.Stream, packets ...uo.ClientPacket) uo.Unknown {
	b := encode(packets...)
	stream.XORKeyStream(b, b)
	return uo.Unknown{Frame: b}
}

func TestEncryptedClientsOfEachVersionLogIn(t *testing.T) {
	s := listening(t, server.Config{})
	for _, version := range []uo.Version{uo.Oldest, {Major: 7, Revision: 15, Patch: 1}, uo.Latest, {Major: 7, Revision: 255}} {
		b, session := s.player(bot.Options{Version: version, Encrypted: true})
		s.must(b.Send(uo.Click{Serial: 9}))
		var got []uo.ClientPacket
		s.until("the click", func() bool { got = session.Receive(got, 1); return len(got) > 0 })
		server.Send(session, uo.Ping{})
		session.Flush()
		s.must(b.WaitFor(s.ctx, func(v *bot.View) bool { return v.Pongs == 1 }))
		if got[0] != (uo.Click{Serial: 9}) || session.Version != version {
			t.Errorf("%v: got %v from %v", version, got, session.Version)
		}
	}
	if _, err := s.dial(bot.Options{Account: "ann", Password: "guess", Encrypted: true}); !errors.Is(err, bot.RefusedError{Reason: uo.LoginWrongPassword}) {
		t.Errorf("a wrong password gave %v", err)
	}
}

// The seed's last byte decides the first encrypted one, and can make it the id of a plain login.
func TestNoSeedMakesOneKindOfLoginPassForTheOther(t *testing.T) {
	s := piped(t, server.Config{})
	for seed := range uint32(256) {
		for _, login := range []uo.ClientPacket{annLogin[1], encrypted(uocrypt.Login(seed, uo.Latest), annLogin[1])} {
			c := s.open()
			c.send(uo.Seed{Seed: seed, Version: uo.Latest}, login)
			if _, listed := c.read().(uo.ShardList); !listed {
				t.Fatalf("with the seed %#x, %T is refused", seed, login)
			}
			c.Close()
		}
	}
}

func TestALoginUnderAnotherVersionsKeysCostsNoPasswordCheck(t *testing.T) {
	s := listening(t, server.Config{})
	c := s.open()
	c.send(uo.Seed{Seed: 1, Version: uo.Latest}, encrypted(uocrypt.Login(1, uo.Oldest), annLogin[1]))
	c.hungUp()
	if s.Stats().Refusals[server.ErrEncrypted] != 1 || s.logged("real version") != 1 || s.checks.Load() != 0 {
		t.Errorf("%+v after %d checks", s.Stats(), s.checks.Load())
	}
}

func TestAnEncryptedClientMayKeepItsSocketAndCanReadARefusal(t *testing.T) {
	s := piped(t, server.Config{})
	c, login := s.open(), uocrypt.Login(1, uo.Latest)
	c.send(uo.Seed{Seed: 1, Version: uo.Latest}, encrypted(login, annLogin[1]))
	c.read()
	c.send(encrypted(login, uo.SelectShard{}))
	key := c.read().(uo.Relay).Key
	fromClient, fromServer := uocrypt.Game(key)
	c.send(bare(key), encrypted(fromClient, uo.GameLogin{Key: key, Account: "ann", Password: "another"}))
	c.in = bufio.NewReader(uo.NewDecompressor(cipher.StreamReader{S: fromServer, R: c.Conn}))
	if got := c.read(); got != (uo.LoginRefused{Reason: uo.LoginFault}) {
		t.Errorf("got %+v", got)
	}
	s.refused(server.ErrBadKey, 1)
}

func FuzzOpening(f *testing.F) {
	f.Add(encode(annLogin...))
	f.Add(encode(uo.Seed{Seed: 1, Version: uo.Latest}, encrypted(uocrypt.Login(1, uo.Latest), annLogin[1])))
	f.Fuzz(func(t *testing.T, opening []byte) {
		s := piped(t, server.Config{})
		c := s.open()
		go c.hungUp()
		_, _ = c.Write(opening) // the server may hang up first
		c.Close()
		s.until("the end", func() bool { stats := s.Stats(); return stats.Opened == 1 && stats.Connections == 0 })
		if s.checks.Load() > 1 || s.Stats().Logins > 0 {
			t.Errorf("%d checks and %+v", s.checks.Load(), s.Stats())
		}
	})
}
