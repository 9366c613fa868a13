package shardtest

import (
	"context"
	"net/netip"
	"strings"
	"sync"

	"moonstone/net/server"
)

// accounts makes each account at its first login, and hashes no password. Names ignore letter case.
type accounts struct {
	mutex sync.Mutex
	known map[string]account
}

type account struct {
	server.Account
	password string
}

// Authenticate implements server.Authenticator.
func (a *accounts) Authenticate(_ context.Context, name, password string, _ netip.Addr) (server.Account, error) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	key := strings.ToLower(name)
	if _, exists := a.known[key]; !exists {
		a.known[key] = account{server.Account{ID: uint64(len(a.known) + 1), Name: name}, password}
	}
	if a.known[key].password != password {
		return server.Account{}, server.ErrWrongPassword
	}
	return a.known[key].Account, nil
}
