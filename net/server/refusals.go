package server

import (
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"moonstone/net/uo"
)

// Refusal is why the server turned a client away or cut it off. Its text suits a metric's label.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals that an Authenticator gives.
const (
	ErrUnknownAccount Refusal = "unknown_account"
	ErrWrongPassword  Refusal = "wrong_password"
	ErrBlocked        Refusal = "blocked"
	ErrInUse          Refusal = "in_use"
	ErrBusy           Refusal = "busy" // throttled, or too many checks are waiting
)

// The server's own refusals.
const (
	ErrAuthFault        Refusal = "auth_fault"
	ErrFull             Refusal = "full"
	ErrAddressFull      Refusal = "address_full"
	ErrDisplaced        Refusal = "displaced"
	ErrHandshakeTimeout Refusal = "handshake_timeout"
	ErrEncrypted        Refusal = "encrypted"
	ErrTooOld           Refusal = "too_old"
	ErrKingdomReborn    Refusal = "kingdom_reborn"
	ErrBadKey           Refusal = "bad_key"
	ErrProtocol         Refusal = "protocol"
	ErrIdle             Refusal = "idle"
	ErrSendQueueFull    Refusal = "send_queue_full"
	ErrSendBurst        Refusal = "send_burst"
	ErrWriteTimeout     Refusal = "write_timeout"
)

// Explained is a refusal with words for the player, which the browser client shows.
type Explained struct {
	// Err is or wraps a Refusal.
	Err   error
	Words string
}

func (e Explained) Error() string { return e.Err.Error() }
func (e Explained) Unwrap() error { return e.Err }

// advice is each refusal's log line.
var advice = map[Refusal]string{
	ErrUnknownAccount:   "login refused: no such account",
	ErrWrongPassword:    "login refused: wrong password",
	ErrBlocked:          "login refused: the account is blocked",
	ErrInUse:            "login refused: the account is in use",
	ErrBusy:             "login refused: too many attempts; the player should wait and try again",
	ErrAuthFault:        "login refused: the account could not be checked",
	ErrFull:             "connection refused: the shard is full; raise the connection limit to admit more",
	ErrAddressFull:      "connection refused: too many from this address; raise the limit per address if players share it",
	ErrDisplaced:        "unfinished login closed to make room for a newer one",
	ErrHandshakeTimeout: "connection closed: the login was not finished in time",
	ErrEncrypted:        "client refused: it is not a UO client, or is not encrypted as its version would be; have it announce its real version, or use ClassicUO with encryption set to 0",
	ErrTooOld:           "client refused: it is too old; use version 7.0.0.0 or later (in ClassicUO, set clientversion to match such data files)",
	ErrKingdomReborn:    "client refused: Kingdom Reborn is not supported; use ClassicUO or the Enhanced Client",
	ErrBadKey:           "login refused: the relay key is unknown, used, expired or another account's; the player should log in again",
	ErrProtocol:         "connection closed: its packets make no sense; check that the client announces its real version",
	ErrIdle:             "session closed: the client has gone silent",
	ErrSendQueueFull:    "session closed: the client reads too slowly and its send queue is full",
	ErrSendBurst:        "session closed: the shard made more for this client at once than its send queue has room for; look for a crowd or a script near the player, or raise network.send_queue_bytes",
	ErrWriteTimeout:     "session closed: the client reads too slowly and missed the write deadline",
}

// loginReply is what the client is told of a refusal.
func loginReply(err error) uo.LoginRefusal {
	switch refusal, _ := errors.AsType[Refusal](err); refusal {
	case ErrUnknownAccount:
		return uo.LoginUnknownAccount
	case ErrWrongPassword:
		return uo.LoginWrongPassword
	case ErrBlocked:
		return uo.LoginBlocked
	case ErrInUse:
		return uo.LoginInUse
	}
	return uo.LoginFault
}

// tally counts one kind of refusal and keeps a flood of them out of the log.
type tally struct {
	count atomic.Uint64
	lines *rate.Limiter
}

func newLogLimiter() *rate.Limiter { return rate.NewLimiter(rate.Every(10*time.Second), 5) }

// Stats is the server's counters, for metrics.
type Stats struct {
	Connections, Sessions int // open now
	Opened, Logins        uint64
	BytesIn, BytesOut     uint64 // on the wire
	Unknown, Malformed    uint64 // packets that were skipped
	Throttled             uint64 // packets that waited for PacketsPerSecond
	Refusals              map[Refusal]uint64
}

type counters struct {
	sessions                      atomic.Int64
	opened, logins                atomic.Uint64
	bytesIn, bytesOut             atomic.Uint64
	unknown, malformed, throttled atomic.Uint64
	refusals                      map[Refusal]*tally
}

// Stats reads the counters. Refusals has every cause, even at zero.
func (s *Server) Stats() Stats {
	c := &s.counters
	stats := Stats{
		Sessions: int(c.sessions.Load()), Opened: c.opened.Load(), Logins: c.logins.Load(),
		BytesIn: c.bytesIn.Load(), BytesOut: c.bytesOut.Load(),
		Unknown: c.unknown.Load(), Malformed: c.malformed.Load(), Throttled: c.throttled.Load(),
		Refusals: map[Refusal]uint64{},
	}
	for refusal, t := range c.refusals {
		stats.Refusals[refusal] = t.count.Load()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	stats.Connections = s.open
	return stats
}

// report counts and logs how a connection ended. A session gets exactly one line. Others get one
// only if they were refused, and not too often.
func (s *Server) report(c *connection, cause error) {
	refusal, _ := errors.AsType[Refusal](cause)
	t := s.counters.refusals[refusal]
	if t == nil {
		if c.session != nil {
			s.config.Log.Info().Stringer("from", c.remote).Str("account", c.account).
				AnErr("reason", cause).Msg("session ended")
		}
		return
	}
	total := t.count.Add(1)
	if c.session == nil && !t.lines.Allow() {
		return
	}
	line := s.config.Log.Warn().Stringer("from", c.remote).AnErr("reason", cause).Uint64("total", total)
	if c.account != "" {
		line.Str("account", c.account)
	}
	if c.version != (uo.Version{}) {
		line.Stringer("version", c.version)
	}
	line.Msg(advice[refusal])
}
