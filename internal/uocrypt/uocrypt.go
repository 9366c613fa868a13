// Package uocrypt has the stream ciphers of UO clients from 7.0.0.0. They are obfuscation, not
// security: each key follows from the client's version and from seeds that cross the network in the clear.
package uocrypt

import (
	"bytes"
	"crypto/cipher"
	"crypto/md5"
	"crypto/subtle"
	"encoding/binary"

	"golang.org/x/crypto/twofish" //nolint:staticcheck // the protocol has no other cipher

	"moonstone/net/uo"
)

// Login is the cipher of what a client sends on the login connection, after its seed. The replies are plain.
func Login(seed uint32, v uo.Version) cipher.Stream {
	major, minor, revision := v.Major, v.Minor, v.Revision
	squared := revision * revision
	return &shiftRegister{
		low:     (^seed^0x1357)<<16 | (seed^0xAAAA)&0xFFFF,
		high:    (seed^0x43210000)>>16 | (^seed^0xABCD0000)&0xFFFF0000,
		highKey: (((major<<9|minor)<<10|revision)^squared<<5)<<4 ^ minor*minor ^ minor*0xB000000 ^ revision*0x380000 ^ 0x2C13A5FD,
		lowKey:  ((major<<9|revision)<<10|minor)<<3 ^ squared*0xC00 ^ minor*minor ^ minor*0x6800000 ^ revision*0x1C0000 ^ 0xA31D527F,
	}
}

// shiftRegister is 64 bits that turn right, and take in the version's keys, with each byte.
type shiftRegister struct{ low, high, lowKey, highKey uint32 }

func (r *shiftRegister) XORKeyStream(dst, src []byte) {
	for i, b := range src {
		dst[i] = b ^ byte(r.low)
		carry := r.low << 31
		r.low, r.high = (r.low>>1|r.high<<31)^r.lowKey, (((r.high>>1|carry)^(r.highKey-1))>>1|carry)^r.highKey
	}
}

// Game is the ciphers of a game connection whose seed is the relay key. What the client sends is
// encrypted from after the seed, and what the server sends after compression.
func Game(key uint32) (fromClient, fromServer cipher.Stream) {
	block, err := twofish.NewCipher(bytes.Repeat(binary.BigEndian.AppendUint32(nil, key), 4))
	if err != nil {
		panic(err) // the key's size is the only thing that it checks
	}
	encrypt := func(table []byte) {
		for ; len(table) > 0; table = table[twofish.BlockSize:] {
			block.Encrypt(table, table)
		}
	}
	table := make([]byte, 256)
	for i := range table {
		table[i] = byte(i)
	}
	encrypt(table)
	digest := md5.Sum(table)
	// The digest repeats for ever. A long pad of it makes for long runs of XOR.
	return &pad{bytes: table, renew: encrypt}, &pad{bytes: bytes.Repeat(digest[:], 16), renew: func([]byte) {}}
}

// pad is a key stream that is renewed each time it has been used up.
type pad struct {
	bytes []byte
	used  int
	renew func([]byte)
}

func (p *pad) XORKeyStream(dst, src []byte) {
	for len(src) > 0 {
		if p.used == len(p.bytes) {
			p.renew(p.bytes)
			p.used = 0
		}
		n := subtle.XORBytes(dst, src, p.bytes[p.used:])
		dst, src, p.used = dst[n:], src[n:], p.used+n
	}
}
