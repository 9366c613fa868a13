package server

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"unicode"

	"moonstone/net/uo"
)

const (
	bareSeedBytes = 4
	// kingdomRebornSeed is how that client asks for its key exchange.
	kingdomRebornSeed = 0xFFFFFFFF
)

// login serves a connection until it is a good game connection. A login connection ends with an
// error, as its client hangs up after the relay.
func (c *connection) login() (Account, error) {
	if err := c.readSeed(); err != nil {
		return Account{}, err
	}
	first, err := c.in.Peek(1)
	if err != nil {
		return Account{}, err
	}
	switch first[0] {
	case uo.AccountLoginID:
		if err := c.accountLogin(); err != nil {
			return Account{}, err
		}
	case uo.GameLoginID:
	default:
		return Account{}, ErrEncrypted
	}
	return c.gameLogin()
}

func (c *connection) readSeed() error {
	seed, err := c.in.Peek(bareSeedBytes)
	switch {
	case err != nil:
		return err
	case seed[0] == uo.SeedID:
		p, err := await[uo.Seed](c)
		if err != nil {
			return err
		}
		if err := c.setVersion(p.Version); err != nil {
			return err
		}
		return c.detectLoginCipher(p.Seed)
	case binary.BigEndian.Uint32(seed) == kingdomRebornSeed:
		return ErrKingdomReborn
	}
	return c.readBareSeed(seed)
}

func (c *connection) setVersion(v uo.Version) error {
	c.version = v
	switch err := v.Check(); {
	case errors.Is(err, uo.ErrKingdomReborn):
		return ErrKingdomReborn
	case err != nil:
		return ErrTooOld
	}
	return nil
}

// await skips packets until one of type P.
func await[P uo.ClientPacket](c *connection) (none P, _ error) {
	for {
		packet, err := c.next()
		if err != nil {
			return none, err
		}
		if c.game {
			c.received.Add(1)
		}
		if p, ok := packet.(P); ok {
			return p, nil
		}
	}
}

func (c *connection) accountLogin() error {
	s := c.server
	login, err := await[uo.AccountLogin](c)
	if err != nil {
		return err
	}
	// A login under other keys than its version's may start with the right byte, and then the name gives it away.
	if strings.ContainsFunc(login.Account, unicode.IsControl) {
		return ErrEncrypted
	}
	c.account = login.Account
	account, err := s.config.Auth.Authenticate(c.ctx, login.Account, login.Password, c.remote.Addr())
	if err != nil {
		if refusal, _ := errors.AsType[Refusal](err); advice[refusal] == "" {
			err = fmt.Errorf("%w: %w", ErrAuthFault, err)
		}
		return err
	}
	s.trust(c)

	address := c.relayAddress()
	if err := c.send(uo.ShardList{Shards: []uo.Shard{{Name: s.config.ShardName, Address: address.Addr()}}}); err != nil {
		return err
	}
	if _, err := await[uo.SelectShard](c); err != nil {
		return err
	}
	key := s.keys.issue(pass{account: account, version: c.version, encrypted: c.encrypted}, login)
	if err := c.send(uo.Relay{Address: address, Key: key}); err != nil {
		return err
	}
	// A few clients go on with this socket, and may repeat the key as a seed first.
	c.in = c.raw
	next, err := c.in.Peek(bareSeedBytes)
	if err == nil && bytes.Equal(next, binary.BigEndian.AppendUint32(nil, key)) {
		err = c.readBareSeed(next)
	}
	return err
}

func (c *connection) relayAddress() netip.AddrPort {
	s := c.server
	local := addressOf(c.conn.LocalAddr())
	host := cmp.Or(s.advertised.Addr(), local.Addr())
	if unreachable(host, c.remote.Addr()) && s.warnings.Allow() {
		s.config.Log.Warn().Stringer("from", c.remote).Stringer("relay", host).
			Msg("this player is being relayed to an address that they cannot reach; set the advertised address to the shard's public one")
	}
	return netip.AddrPortFrom(host, cmp.Or(s.advertised.Port(), local.Port()))
}

func unreachable(relay, player netip.Addr) bool {
	if !player.IsGlobalUnicast() {
		return false
	}
	return relay.IsLoopback() || relay.IsPrivate() && !player.IsPrivate()
}

func (c *connection) gameLogin() (Account, error) {
	login, err := await[uo.GameLogin](c)
	if err != nil {
		return Account{}, err
	}
	c.game, c.account = true, login.Account
	pass, ok := c.server.keys.redeem(login)
	if !ok {
		return Account{}, ErrBadKey
	}
	c.server.trust(c)
	if c.version = cmp.Or(pass.version, c.version); c.version == (uo.Version{}) {
		err = c.askVersion()
	}
	return pass.account, err
}

func (c *connection) askVersion() error {
	if err := c.send(uo.VersionRequest{}); err != nil {
		return err
	}
	reply, err := await[uo.VersionReply](c)
	if err != nil {
		return err
	}
	version, err := uo.ParseVersion(reply.Text)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrProtocol, err)
	}
	return c.setVersion(version)
}
