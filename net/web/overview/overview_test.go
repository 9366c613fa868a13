package overview

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"moonstone/net/server"
)

// slowWorld counts its reads, each of which takes a millisecond.
type slowWorld struct {
	World
	reads int
}

func (w *slowWorld) Players() Players {
	w.reads++
	time.Sleep(time.Millisecond)
	return Players{}
}

func openView(world World) *View {
	return New(Config{
		World: world, Timings: func() Timings { return Timings{} },
		Authenticate: func(context.Context, string, string, netip.Addr) (Pass, error) {
			return Pass{Account: server.Account{ID: 1}, Holds: func() bool { return true }}, nil
		},
	})
}

func signIn(v *View) *http.Cookie {
	w := httptest.NewRecorder()
	v.ServeHTTP(w, httptest.NewRequest(http.MethodPost, Path, nil))
	return w.Result().Cookies()[0]
}

func get(v *View, route string, cookie *http.Cookie) int {
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, Path+route, nil)
	r.AddCookie(cookie)
	v.ServeHTTP(w, r)
	return w.Code
}

func TestASessionEndsAfterItsLifeOrWhenTheAccountHasTooMany(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := openView(nil)
		var cookies []*http.Cookie
		for range sessionsPerAccount + 1 {
			time.Sleep(time.Second)
			cookies = append(cookies, signIn(v))
		}
		if first, second := get(v, "api/timings", cookies[0]), get(v, "api/timings", cookies[1]); first != 403 || second != 200 {
			t.Errorf("the oldest two sessions get %d and %d", first, second)
		}
		time.Sleep(sessionLife - time.Second)
		if old, young := get(v, "api/timings", cookies[sessionsPerAccount-1]), get(v, "api/timings", cookies[sessionsPerAccount]); old != 403 || young != 200 {
			t.Errorf("a session at the end of its life gets %d, and one a second younger %d", old, young)
		}
	})
}

func TestTheWorldIsReadOnlyForThoseWhoWaitAndAtABoundedRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		world := &slowWorld{}
		v := openView(world)
		cookie, statuses := signIn(v), make(chan int, questionsMax+1)
		if v.Answer(); world.reads != 0 {
			t.Fatal("the world was read for nobody")
		}
		for range questionsMax + 1 {
			go func() { statuses <- get(v, "api/players", cookie) }()
		}
		if synctest.Wait(); len(statuses) != 1 || <-statuses != 503 {
			t.Fatal("the request past the limit was not refused at once")
		}
		for range 2 * restFactor {
			v.Answer()
			time.Sleep(time.Millisecond)
		}
		if world.reads != 2 || <-statuses != 200 || <-statuses != 200 {
			t.Errorf("in two rests the world was read %d times", world.reads)
		}
		time.Sleep(answerTimeout)
		if v.Answer(); world.reads != 2 || <-statuses != 503 || len(v.waiting) != 0 {
			t.Errorf("after the others gave up there are %d reads, and %d wait", world.reads, len(v.waiting))
		}
	})
}
