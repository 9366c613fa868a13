package account

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"net/netip"
	"strings"
	"sync"

	"moonstone/net/server"
)

// accountsMax bounds the accounts. Past it no new one is made.
const accountsMax = 100_000

// Memory is a set of accounts that lasts as long as the process. Names ignore letter case.
type Memory struct {
	// Create makes an unknown account at its first login.
	Create bool

	mutex    sync.Mutex
	accounts map[string]entry
}

type entry struct {
	server.Account
	digest [sha256.Size]byte
}

// Authenticate implements server.Authenticator.
func (m *Memory) Authenticate(_ context.Context, name, password string, _ netip.Addr) (server.Account, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	key, digest := strings.ToLower(name), sha256.Sum256([]byte(password))
	known, exists := m.accounts[key]
	switch {
	case exists && subtle.ConstantTimeCompare(known.digest[:], digest[:]) == 1:
		return known.Account, nil
	case exists || password == "":
		return server.Account{}, server.ErrWrongPassword
	case !m.Create || name == "" || len(m.accounts) == accountsMax:
		return server.Account{}, server.ErrUnknownAccount
	}
	if m.accounts == nil {
		m.accounts = map[string]entry{}
	}
	m.accounts[key] = entry{server.Account{ID: uint64(len(m.accounts) + 1), Name: name}, digest}
	return m.accounts[key].Account, nil
}
