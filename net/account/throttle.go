package account

import (
	"net/netip"
	"sync"
	"time"

	"moonstone/net/server"
)

// attemptsRanked is how many of a network's attempts in a minute count against its place in the queue.
const attemptsRanked = 60

// attempt is one try at a password.
type attempt struct {
	key    string
	origin netip.Prefix
	// fromKnownOrigin means that the account's latest good login came from the same origin.
	fromKnownOrigin bool
}

// guesser is who answers for a wrong password. An account at its home answers for itself alone, so
// that guesses at other accounts from a shared address do not keep it out.
type guesser struct {
	origin netip.Prefix
	key    string
}

func (a attempt) guesser() guesser {
	if a.fromKnownOrigin {
		return guesser{a.origin, a.key}
	}
	return guesser{origin: a.origin}
}

// throttle slows the guessing of passwords and the making of accounts. Wrong passwords from
// elsewhere never refuse an address that has given none, so nobody can lock an owner out.
type throttle struct {
	mu       sync.Mutex
	guessers meter[guesser]
	targets  meter[string]
	attempts meter[guesser]
	creators meter[netip.Prefix]
	created  meter[struct{}]
}

func newThrottle(config Config) *throttle {
	return &throttle{
		guessers: newMeter[guesser](config.WrongPasswordsPerMinute, time.Minute),
		targets:  newMeter[string](config.WrongPasswordsPerMinute, time.Minute),
		attempts: newMeter[guesser](attemptsRanked, time.Minute),
		creators: newMeter[netip.Prefix](config.NewAccountsPerAddressPerHour, time.Hour),
		created:  newMeter[struct{}](config.NewAccountsPerHour, time.Hour),
	}
}

// rank notes an attempt, and gives what its place in the queue depends on. A stranger shares that
// with its whole network, since floods come from neighbouring addresses. Lower ranks go first.
func (t *throttle) rank(a attempt) func() time.Duration {
	who, handicap := a.guesser(), time.Duration(0)
	if !a.fromKnownOrigin {
		who.origin, handicap = networkOf(a.origin), time.Minute/attemptsRanked
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.attempts.add(who)
	return func() time.Duration {
		t.mu.Lock()
		defer t.mu.Unlock()
		return t.attempts.level(who).Round(t.attempts.each) + handicap
	}
}

// networkOf is an origin's /24, or for IPv6 its /48.
func networkOf(origin netip.Prefix) netip.Prefix {
	bits := 48
	if origin.Addr().Is4() {
		bits = 24
	}
	network, _ := origin.Addr().Prefix(bits)
	return network
}

// isUnderAttack reports whether the attempt is a stranger's, at an account that is being guessed at.
func (t *throttle) isUnderAttack(a attempt) bool { return !a.fromKnownOrigin && t.targets.full(a.key) }

func (t *throttle) mayGuess(a attempt) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.guessers.full(a.guesser()) || t.isUnderAttack(a) && t.guessers.level(a.guesser()) > 0 {
		return refusal(server.ErrBusy, "too many wrong passwords from this address")
	}
	return nil
}

func (t *throttle) guessedWrong(a attempt) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.isUnderAttack(a) {
		t.guessers.fill(a.guesser())
	}
	t.guessers.add(a.guesser())
	t.targets.add(a.key)
}

// takeNewAccount counts an account that is about to be made, if there is room for it.
func (t *throttle) takeNewAccount(origin netip.Prefix) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.creators.full(origin):
		return refusal(server.ErrBusy, "this address has made too many accounts; see network.new_accounts_per_address_per_hour")
	case t.created.full(struct{}{}):
		return refusal(server.ErrBusy, "too many accounts have been made; see network.new_accounts_per_hour")
	}
	t.creators.add(origin)
	t.created.add(struct{}{})
	return nil
}
