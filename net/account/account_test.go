package account

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"

	"moonstone/engine/store"
	"moonstone/net/server"
)

var cheap = Cost{MemoryKiB: 8, Passes: 1}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openBook(t *testing.T, dir string, cost Cost) *Book {
	t.Helper()
	file, err := store.OpenShared(dir, nil)
	must(t, err)
	t.Cleanup(func() { file.Close() })
	book, err := Open(t.Context(), file.DB(), cost)
	must(t, err)
	return book
}

type rig struct {
	*Gate
	t   *testing.T
	dir string
}

// withGate runs a test on a simulated clock, with the account Ann, whose password is "secret".
func withGate(t *testing.T, create bool, test func(*testing.T, rig)) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		book := openBook(t, dir, cheap)
		_, err := book.Create(t.Context(), "Ann", "secret", 0)
		must(t, err)
		test(t, rig{NewGate(book, Config{
			Create: create, Workers: 2, Queue: 8, WrongPasswordsPerMinute: 3, NewAccountsPerHour: 4, NewAccountsPerAddressPerHour: 2,
		}), t, dir})
	})
}

func (r rig) expect(want error, name, password, from string) server.Account {
	r.t.Helper()
	account, err := r.Authenticate(r.t.Context(), name, password, netip.MustParseAddr(from))
	if !errors.Is(err, want) {
		r.t.Fatalf("%q with %q from %s: got %v, want %v", name, password, from, err, want)
	}
	return account
}

func TestOnlyTheRightPasswordGetsInAndNamesAreNotGivenAway(t *testing.T) {
	withGate(t, false, func(t *testing.T, r rig) {
		if got := r.expect(nil, " aNN ", "secret", "10.0.0.1"); got != (server.Account{ID: 1, Name: "Ann"}) {
			t.Errorf("logged in as %+v", got)
		}
		r.expect(server.ErrWrongPassword, "Ann", "Secret", "10.0.0.2")
		r.expect(server.ErrWrongPassword, "Ann", "", "10.0.0.3")
		r.expect(server.ErrWrongPassword, "' OR 1=1 --", "secret", "10.0.0.4")
		must(t, r.book.SetPassword(t.Context(), "ann", "new"))
		r.expect(server.ErrWrongPassword, "Ann", "secret", "10.0.0.1")
		r.expect(nil, "Ann", "new", "10.0.0.1")
	})
}

func TestAnUnknownAccountIsHashedLikeAnyOther(t *testing.T) {
	withGate(t, false, func(t *testing.T, r rig) {
		r.book.cost.MemoryKiB = 4096
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		r.expect(server.ErrWrongPassword, "nobody", "secret", "10.0.0.1")
		if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc < 4096<<10 {
			t.Error("argon2id did not run")
		}
	})
}

func TestAHashKeepsItsCostUntilTheNextLogin(t *testing.T) {
	withGate(t, false, func(t *testing.T, r rig) {
		r.book.cost = Cost{MemoryKiB: 16, Passes: 2}
		for _, want := range []string{"$argon2id$v=19$m=8,t=1,p=1$", "$argon2id$v=19$m=16,t=2,p=1$"} {
			if record, _ := r.book.Find(t.Context(), "ann"); !strings.HasPrefix(record.hash, want) {
				t.Errorf("the hash is %s, want %s", record.hash, want)
			}
			r.expect(nil, "Ann", "secret", "10.0.0.1")
		}
	})
}

func TestABanEndsAndIsToldOnlyToTheOwner(t *testing.T) {
	withGate(t, false, func(t *testing.T, r rig) {
		ban, err := NewBan(time.Now(), "2D", "rude")
		must(t, errors.Join(err, r.book.SetBan(t.Context(), "ann", ban)))
		time.Sleep(47 * time.Hour)
		r.expect(server.ErrBlocked, "Ann", "secret", "10.0.0.1")
		r.expect(server.ErrWrongPassword, "Ann", "guess", "10.0.0.1")
		time.Sleep(time.Hour)
		r.expect(nil, "Ann", "secret", "10.0.0.1")
	})
}

func TestAGuessingAddressWaitsButItsNeighbourAtHomeDoesNot(t *testing.T) {
	withGate(t, false, func(_ *testing.T, r rig) {
		r.expect(nil, "Ann", "secret", "2001:db8::1")
		for i := range 3 {
			r.expect(server.ErrWrongPassword, fmt.Sprint("name", i), "guess", fmt.Sprint("2001:db8::", i+2))
		}
		r.expect(server.ErrBusy, "other", "guess", "2001:db8::9")
		r.expect(nil, "Ann", "secret", "2001:db8::1")
		r.expect(server.ErrBusy, "other", "guess", "2001:db8::9")
		time.Sleep(20 * time.Second)
		r.expect(server.ErrWrongPassword, "other", "guess", "2001:db8::9")
	})
}

func TestGuessesAtAnAccountAreSlowedWithoutLockingItsOwnerOut(t *testing.T) {
	withGate(t, false, func(_ *testing.T, r rig) {
		r.expect(nil, "Ann", "secret", "10.0.0.1")
		for i := range 50 {
			r.expect(server.ErrWrongPassword, "Ann", "guess", fmt.Sprint("10.1.0.", i))
		}
		r.expect(server.ErrBusy, "Ann", "secret", "10.1.0.0")
		r.expect(server.ErrWrongPassword, "Ann", "a slip", "10.0.0.1")
		r.expect(nil, "Ann", "secret", "10.0.0.1")
		r.expect(nil, "Ann", "secret", "10.2.0.1")
	})
}

func TestGuessesSentTogetherAreCountedOneByOne(t *testing.T) {
	withGate(t, false, func(t *testing.T, r rig) {
		var guesses sync.WaitGroup
		var checked atomic.Int32
		for range 8 {
			guesses.Go(func() {
				if _, err := r.Authenticate(t.Context(), "Ann", "guess", netip.MustParseAddr("10.0.0.1")); errors.Is(err, server.ErrWrongPassword) {
					checked.Add(1)
				}
			})
		}
		if guesses.Wait(); checked.Load() != 3 {
			t.Errorf("%d guesses were checked", checked.Load())
		}
	})
}

func TestFirstLoginsMakePlainPlayersAtALimitedRate(t *testing.T) {
	withGate(t, true, func(t *testing.T, r rig) {
		r.expect(server.ErrUnknownAccount, "bob", "", "10.0.0.1")
		r.expect(server.ErrUnknownAccount, " ", "secret", "10.0.0.1")
		r.expect(nil, "admin", "secret", "10.0.0.1")
		r.expect(server.ErrWrongPassword, "Admin", "other", "10.0.0.1")
		r.expect(nil, "bob", "secret", "10.0.0.1")
		r.expect(server.ErrBusy, "cat", "secret", "10.0.0.1")
		r.expect(nil, "cat", "secret", "10.0.0.2")
		r.expect(nil, "dan", "secret", "10.0.0.3")
		r.expect(server.ErrBusy, "eve", "secret", "10.0.0.4")
		time.Sleep(time.Hour)
		r.expect(nil, "eve", "secret", "10.0.0.1")
		if staff, err := r.book.withRoleOrBan(t.Context()); len(staff) > 0 || err != nil {
			t.Errorf("staff: %v, %v", staff, err)
		}
	})
}

func TestAPlayerGoesAheadOfAFloodThatFillsTheQueue(t *testing.T) {
	withGate(t, false, func(t *testing.T, r rig) {
		r.pool.workers = 0 // so that everyone waits
		flood, giveUp := context.WithCancel(t.Context())
		var logins sync.WaitGroup
		for i := range 100 {
			logins.Go(func() { _, _ = r.Authenticate(flood, "Ann", "guess", netip.AddrFrom4([4]byte{10, 1, 0, byte(i)})) })
		}
		synctest.Wait()
		logins.Go(func() { r.expect(nil, "Ann", "secret", "10.2.0.1") })
		if synctest.Wait(); r.Waiting() != 8 {
			t.Errorf("%d wait in a queue of 8", r.Waiting())
		}
		r.pool.mu.Lock()
		r.pool.workers = 1
		r.pool.admit()
		if first := r.pool.running[0].Addr().String(); first != "10.2.0.1" {
			t.Errorf("%s went first", first)
		}
		r.pool.mu.Unlock()
		giveUp()
		if logins.Wait(); r.Waiting() > 0 || len(r.pool.running) > 0 {
			t.Errorf("%d still wait and %d still run", r.Waiting(), len(r.pool.running))
		}
	})
}

func TestAMeterForgetsOnlyItsOldestKeys(t *testing.T) {
	m := newMeter[int](1, time.Hour)
	const keys = 5*meterKeysMax + 1
	for key := range keys {
		m.add(key)
	}
	if kept := len(m.young) + len(m.old); kept > 2*meterKeysMax || m.full(0) || !m.full(keys-meterKeysMax) {
		t.Errorf("it keeps %d keys, or the wrong ones", kept)
	}
}

func TestIDsAreNeverReused(t *testing.T) {
	withGate(t, true, func(t *testing.T, r rig) {
		_, err := r.book.db.Exec(`DELETE FROM accounts`)
		must(t, err)
		if id := r.expect(nil, "bob", "secret", "10.0.0.1").ID; id == 1 {
			t.Error("Bob would have Ann's characters")
		}
	})
}

func TestTablesFromANewerVersionAreRefused(t *testing.T) {
	book := openBook(t, t.TempDir(), cheap)
	_, err := book.db.Exec(`UPDATE accounts_state SET version = 99`)
	must(t, err)
	if _, err := Open(t.Context(), book.db, cheap); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("got %v", err)
	}
}

func TestTheClerkFollowsAnotherProcessAndBoundsItsErrands(t *testing.T) {
	withGate(t, false, func(t *testing.T, r rig) {
		clerk, err := NewClerk(t.Context(), r.book, zerolog.Nop())
		must(t, err)
		defer clerk.Close()
		other := openBook(t, r.dir, cheap)
		must(t, errors.Join(other.SetRole(t.Context(), "ann", 2), other.SetBan(t.Context(), "ann", Ban{Reason: "rude"})))
		time.Sleep(time.Second)
		if role, ban := clerk.Standing(1); role != 2 || ban.Reason != "rude" || !clerk.AnyHas(2) {
			t.Errorf("role %d, ban %v", role, ban)
		}

		done := 0
		errand := func(context.Context, *Book) func() { return func() { done++ } }
		for range errandsMax {
			must(t, clerk.Send(errand))
		}
		if err := clerk.Send(errand); !errors.Is(err, errTooManyErrands) {
			t.Errorf("one errand too many: %v", err)
		}
		synctest.Wait()
		if clerk.Collect(); done != errandsMax || clerk.Send(errand) != nil {
			t.Errorf("%d errands are done, or there is still no room", done)
		}
	})
}

func FuzzParseHash(f *testing.F) {
	f.Add(cheap.hash("secret"))
	f.Add("$argon2id$v=19$m=4000000000,t=0,p=1$AA$AA")
	f.Fuzz(func(t *testing.T, hash string) {
		if cost, _, err := parseHash(hash); err == nil && (cost.Passes == 0 || cost.Passes > passesMax || cost.MemoryKiB > memoryKiBMax) {
			t.Errorf("it would hash at %+v", cost)
		}
	})
}

func FuzzNewBan(f *testing.F) {
	for _, term := range []string{"7d", "forever", "0m", "-1h", "99999999999w", "7", "7dd", ""} {
		f.Add(term, "\n")
	}
	f.Fuzz(func(t *testing.T, term, reason string) {
		now := time.Unix(1e9, 0)
		if ban, err := NewBan(now, term, reason); (err == nil) != ban.InForce(now) {
			t.Errorf("%+v, %v", ban, err)
		}
	})
}
