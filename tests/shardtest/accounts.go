package shardtest

import (
	"context"
	"net/netip"
	"strings"
	"sync"

	"moonstone/net/server"
)

// accounts makes each account at its first login, and checks no password. Names ignore letter case.
type accounts struct {
	mutex sync.Mutex
	known map[string]server.Account
}

// Authenticate implements server.Authenticator.
func (a *accounts) Authenticate(_ context.Context, name, _ string, _ netip.Addr) (server.Account, error) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	key := strings.ToLower(name)
	if _, exists := a.known[key]; !exists {
		a.known[key] = server.Account{ID: uint64(len(a.known) + 1), Name: name}
	}
	return a.known[key], nil
}
