package server

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/binary"
	"sync"
	"time"

	"moonstone/net/uo"
)

// pass is what a relay key stands for.
type pass struct {
	account   Account
	version   uo.Version
	encrypted bool
	digest    [sha256.Size]byte
	expires   time.Time
}

// keyring holds the relay keys that are waiting for a game connection.
type keyring struct {
	lifetime time.Duration
	salt     string

	mu     sync.Mutex
	passes map[uint32]pass
	issued []uint32 // a ring of the latest keys
	next   int
}

func newKeyring(size int, lifetime time.Duration) *keyring {
	return &keyring{lifetime: lifetime, salt: rand.Text(), passes: map[uint32]pass{}, issued: make([]uint32, size)}
}

// digest lets the game connection's credentials be checked without keeping the password.
func (k *keyring) digest(name, password string) [sha256.Size]byte {
	return sha256.Sum256([]byte(k.salt + name + "\x00" + password))
}

func (k *keyring) issue(p pass, login uo.AccountLogin) uint32 {
	p.digest, p.expires = k.digest(login.Account, login.Password), time.Now().Add(k.lifetime)
	k.mu.Lock()
	defer k.mu.Unlock()
	var key uint32
	for !k.usable(key) {
		var b [4]byte
		rand.Read(b[:])
		key = binary.BigEndian.Uint32(b[:])
	}
	delete(k.passes, k.issued[k.next])
	k.issued[k.next], k.passes[key] = key, p
	k.next = (k.next + 1) % len(k.issued)
	return key
}

// usable is false for a key that is taken, or that would be mistaken for a kind of seed.
func (k *keyring) usable(key uint32) bool {
	_, taken := k.passes[key]
	return !taken && key != 0 && key != kingdomRebornSeed && key>>24 != uo.SeedID
}

// encrypted reports whether a key is waiting for a client that encrypts.
func (k *keyring) encrypted(key uint32) bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.passes[key].encrypted
}

// redeem uses a key up, whether or not the rest of the login is right.
func (k *keyring) redeem(login uo.GameLogin) (pass, bool) {
	k.mu.Lock()
	p, found := k.passes[login.Key]
	delete(k.passes, login.Key)
	k.mu.Unlock()
	digest := k.digest(login.Account, login.Password)
	return p, found && time.Now().Before(p.expires) && subtle.ConstantTimeCompare(digest[:], p.digest[:]) == 1
}
