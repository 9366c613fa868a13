// Package swarm loads a shard with many clients that walk, talk and open context menus, and measures
// how soon their steps are answered.
//
// Unlike a [bot.Bot], a member of a swarm keeps no picture of the world. It is one goroutine that
// reads only while it awaits an answer, and decodes only the few packets that it acts on.
package swarm

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"moonstone/engine/random"
	"moonstone/net/bot"
)

const (
	// CountMax is the largest swarm.
	CountMax = 50_000
	// loginsAtOnce keeps clear of a shard's queue of logins, and of its limit on one address's sockets.
	loginsAtOnce = 8
	// failuresMax is how many logins may fail in a row before the rest are not tried.
	failuresMax = 2 * loginsAtOnce
	// loginPatience is how long a bot may take to get into the world.
	loginPatience = time.Minute
)

// Options describes a swarm. Every number must be positive, except the seed.
type Options struct {
	Address string
	Count   int
	// The accounts are Prefix1, Prefix2 and so on, and share the password.
	Prefix, Password string
	LoginsPerSecond  int
	// Roam is how many tiles a bot strays from where it entered the world, or was last teleported to.
	Roam int
	Seed uint64
}

// Swarm is a running crowd of bots. Its methods are safe for concurrent use.
type Swarm struct {
	options       Options
	stop          context.CancelFunc
	entered, gone chan struct{}
	dialling      chan struct{} // holds a token for each login under way
	failures      atomic.Int32  // since the last bot got in
	tally         tally
}

// Start begins to log the bots in. Each plays from when it is in the world until Stop, or until ctx ends.
func Start(ctx context.Context, options Options) *Swarm {
	s := &Swarm{options: options, entered: make(chan struct{}), gone: make(chan struct{}), dialling: make(chan struct{}, loginsAtOnce)}
	ctx, s.stop = context.WithCancel(ctx)
	s.tally.restart()
	go s.run(ctx)
	return s
}

// Entered is closed once every bot is in the world or has failed.
func (s *Swarm) Entered() <-chan struct{} { return s.entered }

// Gone is closed once no bot is left.
func (s *Swarm) Gone() <-chan struct{} { return s.gone }

// Restart forgets the traffic so far, to leave a warm-up out of the report. Failures and drops stay.
func (s *Swarm) Restart() { s.tally.restart() }

// Report is the figures so far. It lacks the steps in flight.
func (s *Swarm) Report() Report { return s.tally.report(s.options.Count) }

// Leave tells the bots to hang up, once their steps in flight have had a moment to be answered.
func (s *Swarm) Leave() { s.stop() }

// Stop is Leave, and then waits for the report.
func (s *Swarm) Stop() Report {
	s.Leave()
	<-s.gone
	return s.Report()
}

func (s *Swarm) run(ctx context.Context) {
	var entering, playing sync.WaitGroup
	ramp := rate.NewLimiter(rate.Limit(s.options.LoginsPerSecond), 1)
	for number := 1; number <= s.options.Count && ramp.Wait(ctx) == nil; number++ {
		s.dialling <- struct{}{}
		if s.failures.Load() >= failuresMax {
			s.tally.fail(fmt.Sprintf("not tried, after %d logins in a row had failed", failuresMax), s.options.Count-number+1)
			break
		}
		entering.Add(1)
		playing.Go(func() {
			p := s.admit(ctx, number)
			if entering.Done(); p != nil {
				defer p.link.conn.Close()
				if err := p.play(ctx); err != nil {
					s.tally.drop(whyDropped(err))
				}
			}
		})
	}
	entering.Wait()
	close(s.entered)
	playing.Wait()
	close(s.gone)
}

// admit brings a bot into the world, or notes why it could not and returns nil.
func (s *Swarm) admit(ctx context.Context, number int) *player {
	p, err := s.enter(ctx, number)
	switch {
	case err == nil:
		s.failures.Store(0)
		s.tally.count(func(r *Report) { r.Connected++ })
		return p
	case !errors.Is(ctx.Err(), context.Canceled):
		s.failures.Add(1)
		s.tally.fail(whyFailed(err), 1)
	}
	return nil
}

func (s *Swarm) enter(ctx context.Context, number int) (*player, error) {
	ctx, cancel := context.WithTimeout(ctx, loginPatience)
	defer cancel()
	o := &s.options
	name := fmt.Sprint(o.Prefix, number)
	conn, err := bot.Login(ctx, bot.Options{Address: o.Address, Account: name, Password: o.Password, IgnoreRelay: true, Source: sourceOf(o.Address, number)})
	<-s.dialling
	if err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	p := &player{link: newLink(conn, &s.tally), tally: &s.tally, name: name, roam: o.Roam, stream: random.New(o.Seed, uint64(number))}
	if err := p.enter(); err != nil {
		conn.Close()
		return nil, errors.Join(err, ctx.Err())
	}
	return p, nil
}

// sourceOf gives each bot a loopback address of its own, as players have, so that a shard on this
// machine needs no change to its limits. Elsewhere the system chooses.
func sourceOf(address string, number int) netip.Addr {
	host, _, _ := net.SplitHostPort(address)
	target, _ := netip.ParseAddr(host)
	if runtime.GOOS != "linux" || host != "localhost" && (!target.Is4() || !target.IsLoopback()) {
		return netip.Addr{}
	}
	return netip.AddrFrom4([4]byte{127, 1, byte(number / 250), byte(1 + number%250)})
}
