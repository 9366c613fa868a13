package uo

import (
	"math/bits"
	"net/netip"
)

// The first bytes that tell the stages of a login apart.
const (
	SeedID         = 0xEF
	AccountLoginID = 0x80
	GameLoginID    = 0x91
)

// nameSize is the size of the field for an account, a password or a character's name.
const nameSize = 30

// Seed opens a login connection. Its older form is four bare bytes.
//
//uo:client EF
type Seed struct {
	Seed    uint32
	Version Version
}

func (p *Seed) layout(w *wire) {
	u32(w, &p.Seed)
	u32(w, &p.Version.Major)
	u32(w, &p.Version.Minor)
	u32(w, &p.Version.Revision)
	u32(w, &p.Version.Patch)
}

// AccountLogin asks for the list of shards.
//
//uo:client 80
type AccountLogin struct{ Account, Password string }

func (p *AccountLogin) layout(w *wire) {
	w.padded(&p.Account, nameSize)
	w.padded(&p.Password, nameSize)
	w.zeros(1)
}

// LoginRefusal is why a login failed.
type LoginRefusal uint8

// The refusals that a client can explain.
const (
	LoginUnknownAccount LoginRefusal = 0
	LoginInUse          LoginRefusal = 1
	LoginBlocked        LoginRefusal = 2
	LoginWrongPassword  LoginRefusal = 3
	LoginIdle           LoginRefusal = 0xFE
	LoginFault          LoginRefusal = 0xFF
)

// LoginRefused answers AccountLogin or GameLogin.
//
//uo:server 82
type LoginRefused struct{ Reason LoginRefusal }

func (p *LoginRefused) layout(w *wire) { u8(w, &p.Reason) }

// Shard is a line of a ShardList.
type Shard struct {
	Index       int
	Name        string
	PercentFull int
	Address     netip.Addr
}

// ShardList accepts an AccountLogin.
//
//uo:server A8
type ShardList struct{ Shards []Shard }

func (p *ShardList) layout(w *wire) {
	w.number(0x5D, 1)
	counted(w, &p.Shards, 2, func(s *Shard) {
		u16(w, &s.Index)
		w.padded(&s.Name, 32)
		u8(w, &s.PercentFull)
		w.zeros(1) // time zone
		n := w.number(bits.ReverseBytes32(addressNumber(s.Address)), 4)
		store(w, &s.Address, numberAddress(bits.ReverseBytes32(n)))
	})
}

// addressNumber is 0 for anything but IPv4, which tells ClassicUO to dial the same host again.
func addressNumber(a netip.Addr) uint32 {
	if a = a.Unmap(); !a.Is4() {
		return 0
	}
	b := a.As4()
	return uint32(b[0])<<24 | uint32(b[1])<<16 | uint32(b[2])<<8 | uint32(b[3])
}

func numberAddress(n uint32) netip.Addr {
	return netip.AddrFrom4([4]byte{byte(n >> 24), byte(n >> 16), byte(n >> 8), byte(n)})
}

// SelectShard picks from the ShardList.
//
//uo:client A0
type SelectShard struct{ Index int }

func (p *SelectShard) layout(w *wire) { u16(w, &p.Index) }

// Relay tells the client where to open its game connection.
//
//uo:server 8C
type Relay struct {
	Address netip.AddrPort
	Key     uint32
}

func (p *Relay) layout(w *wire) {
	host := numberAddress(w.number(addressNumber(p.Address.Addr()), 4))
	port := w.number(uint32(p.Address.Port()), 2)
	store(w, &p.Address, netip.AddrPortFrom(host, uint16(port)))
	u32(w, &p.Key)
}

// GameLogin follows the bare key on a game connection. Every reply to it is compressed.
//
//uo:client 91
type GameLogin struct {
	Key               uint32
	Account, Password string
}

func (p *GameLogin) layout(w *wire) {
	u32(w, &p.Key)
	w.padded(&p.Account, nameSize)
	w.padded(&p.Password, nameSize)
}

// VersionRequest asks for a VersionReply.
//
//uo:server BD
type VersionRequest struct{}

func (*VersionRequest) layout(*wire) {}

// VersionReply holds text for ParseVersion.
//
//uo:client BD
type VersionReply struct{ Text string }

func (p *VersionReply) layout(w *wire) { w.text(&p.Text, latin1) }

// ClientType is sent by the Enhanced Client (3) and Kingdom Reborn (2). Other values mean nothing:
// some clients put their version text here.
//
//uo:client E1
type ClientType struct{ Type uint32 }

func (p *ClientType) layout(w *wire) {
	w.number(1, 2)
	u32(w, &p.Type)
}

// Ping is answered with itself.
//
//uo:both 73
type Ping struct{ Sequence uint8 }

func (p *Ping) layout(w *wire) { u8(w, &p.Sequence) }

// Logout asks to leave, if the CharacterList had ListLogoutHandshake, and is the answer too.
//
//uo:both D1
type Logout struct{ Allowed bool }

func (p *Logout) layout(w *wire) { w.flag(&p.Allowed) }
