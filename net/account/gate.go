package account

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"moonstone/net/server"
)

// Config sets up a Gate. Every number must be positive.
type Config struct {
	Log zerolog.Logger
	// Create makes an unknown account at its first login, as a plain player.
	Create bool
	// Workers is how many passwords are hashed at once, and Queue is how many logins wait for that.
	Workers, Queue               int
	WrongPasswordsPerMinute      int
	NewAccountsPerHour           int
	NewAccountsPerAddressPerHour int
}

// Gate checks logins against a Book. Its methods are safe for concurrent use.
type Gate struct {
	book     *Book
	config   Config
	pool     pool
	throttle *throttle
}

// NewGate makes a gate.
func NewGate(book *Book, config Config) *Gate {
	return &Gate{book: book, config: config, pool: pool{workers: config.Workers, queueMax: config.Queue}, throttle: newThrottle(config)}
}

// Waiting is how many logins are in the queue.
func (g *Gate) Waiting() int { return g.pool.queued() }

// refusal adds a cause for the log. The client learns only the kind.
func refusal(kind server.Refusal, cause any) error { return fmt.Errorf("%w: %v", kind, cause) }

// Authenticate implements server.Authenticator.
func (g *Gate) Authenticate(ctx context.Context, name, password string, from netip.Addr) (server.Account, error) {
	record, err := g.admit(ctx, name, password, from, g.config.Create)
	return record.Account, err
}

// Verify is Authenticate for an account that exists: an unknown name is a wrong password.
func (g *Gate) Verify(ctx context.Context, name, password string, from netip.Addr) (Record, error) {
	return g.admit(ctx, name, password, from, false)
}

func (g *Gate) admit(ctx context.Context, name, password string, from netip.Addr, creates bool) (Record, error) {
	a := attempt{key: keyOf(name), origin: server.Origin(from)}
	record, err := g.find(ctx, name)
	if err != nil {
		return Record{}, err
	}
	a.fromKnownOrigin = record.home == a.origin.String()
	rank := g.throttle.rank(a)
	if !creates || record.ID != 0 {
		if err := g.throttle.mayGuess(a); err != nil {
			return Record{}, err
		}
	}
	if err := g.pool.enter(ctx, a.origin, rank); err != nil {
		return Record{}, err
	}
	defer g.pool.leave(a.origin)

	// The account may have changed during the wait.
	if record, err = g.find(ctx, name); err != nil {
		return Record{}, err
	}
	if creates && record.ID == 0 {
		record, err = g.create(ctx, a, name, password)
	} else {
		err = g.check(a, record, password)
	}
	if err != nil {
		return Record{}, err
	}
	g.remember(ctx, a, &record, password)
	return record, nil
}

// find gives the zero Record for an unknown name.
func (g *Gate) find(ctx context.Context, name string) (Record, error) {
	record, err := g.book.Find(ctx, name)
	if errors.Is(err, ErrNoAccount) {
		err = nil
	}
	return record, err
}

func (g *Gate) create(ctx context.Context, a attempt, name, password string) (Record, error) {
	if err := errors.Join(checkField("name", a.key), checkField("password", password), checkIntact(name, password)); err != nil {
		return Record{}, refusal(server.ErrUnknownAccount, err)
	}
	if err := g.throttle.takeNewAccount(a.origin); err != nil {
		return Record{}, err
	}
	record, err := g.book.Create(ctx, name, password, 0)
	switch {
	case errors.Is(err, ErrNameTaken):
		return record, refusal(server.ErrInUse, err)
	case err == nil:
		g.config.Log.Info().Str("account", record.Name).Stringer("from", a.origin).Msg("account created at its first login")
	}
	return record, err
}

// check takes as long over an unknown account as over a wrong password, and refuses them alike. Only
// the right password learns of a ban.
func (g *Gate) check(a attempt, record Record, password string) error {
	if err := g.throttle.mayGuess(a); err != nil {
		return err
	}
	if record.ID == 0 {
		g.book.cost.hash(password)
		g.throttle.guessedWrong(a)
		return refusal(server.ErrWrongPassword, ErrNoAccount)
	}
	switch right, err := matches(record.hash, password); {
	case err != nil:
		return err
	case !right:
		g.throttle.guessedWrong(a)
		return server.ErrWrongPassword
	case record.Ban.InForce(time.Now()):
		return server.Explained{Err: refusal(server.ErrBlocked, record.Ban), Words: record.Ban.Notice(time.Now())}
	}
	return nil
}

// remember makes the origin the account's home, and brings its hash to today's cost.
func (g *Gate) remember(ctx context.Context, a attempt, record *Record, password string) {
	hash := record.hash
	if !strings.HasPrefix(hash, g.book.cost.prefix()) {
		hash = g.book.cost.hash(password)
	}
	if a.fromKnownOrigin && hash == record.hash {
		return
	}
	if err := g.book.noteLogin(ctx, *record, a.origin.String(), hash); err == nil {
		record.hash = hash
	} else if ctx.Err() == nil {
		g.config.Log.Warn().Err(err).Str("account", record.Name).Msg("cannot record a login; it goes ahead")
	}
}
