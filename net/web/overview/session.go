package overview

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"maps"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"moonstone/net/server"
)

const (
	cookieName = "moonstone_operator"
	// sessionLife is how long a sign-in lasts, however busy it is.
	sessionLife = time.Hour
	// sessionsPerAccount bounds the sign-ins. Past it, the account's oldest ends.
	sessionsPerAccount = 8
	formBytesMax       = 1 << 10
)

var errNotStaff = errors.New("the account is not staff")

// tokenHash keys a session, so that the time a look-up takes says nothing of the token.
type tokenHash [sha256.Size]byte

// Pass is an account that has given its password.
type Pass struct {
	server.Account
	// Holds reports whether it may look now. It is asked at every request.
	Holds func() bool
	// WhyNot, if set, is what to tell the holder of a pass that no longer holds.
	WhyNot func() string
}

type session struct {
	pass Pass
	ends time.Time
	// A revoked session is kept until the form has said why.
	revoked bool
}

type sessions struct {
	mu   sync.Mutex
	open map[tokenHash]session
}

func (s *sessions) begin(pass Pass) (token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open == nil {
		s.open = map[tokenHash]session{}
	}
	now := time.Now()
	maps.DeleteFunc(s.open, func(_ tokenHash, old session) bool { return !now.Before(old.ends) })
	var oldest tokenHash
	count := 0
	for key, other := range s.open {
		if other.pass.ID != pass.ID {
			continue
		}
		if count++; count == 1 || other.ends.Before(s.open[oldest].ends) {
			oldest = key
		}
	}
	if count == sessionsPerAccount {
		delete(s.open, oldest)
	}
	token = rand.Text()
	s.open[sha256.Sum256([]byte(token))] = session{pass: pass, ends: now.Add(sessionLife)}
	return token
}

func (s *sessions) find(r *http.Request) (session, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	found := s.open[keyOf(r)]
	return found, time.Now().Before(found.ends)
}

func (s *sessions) revoke(r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if found, ok := s.open[keyOf(r)]; ok {
		found.revoked = true
		s.open[keyOf(r)] = found
	}
}

func (s *sessions) end(r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.open, keyOf(r))
}

func keyOf(r *http.Request) tokenHash {
	cookie, err := r.Cookie(cookieName)
	if err != nil {
		return tokenHash{}
	}
	return sha256.Sum256([]byte(cookie.Value))
}

// staffOf is who sent a request, if they may still look. A session that has lost the right ends.
func (v *View) staffOf(r *http.Request) (Pass, bool) {
	found, ok := v.sessions.find(r)
	if ok && (found.revoked || !found.pass.Holds()) {
		v.sessions.revoke(r)
		return found.pass, false
	}
	return found.pass, ok
}

// farewell is why a request's session was revoked, if it was. It is said once.
func (v *View) farewell(r *http.Request) string {
	found, _ := v.sessions.find(r)
	if !found.revoked || found.pass.WhyNot == nil {
		return ""
	}
	v.sessions.end(r)
	return found.pass.WhyNot()
}

func (v *View) forStaff(handler http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if _, ok := v.staffOf(r); !ok {
			http.Error(w, "this is for staff: sign in at "+Path, http.StatusForbidden)
			return
		}
		handler(w, r)
	}
}

func (v *View) signIn(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, formBytesMax)
	if err := r.ParseForm(); err != nil {
		v.page(w, http.StatusBadRequest, "sign-in.html", "The form is too long or damaged. A name or a password has at most 30 characters.")
		return
	}
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // a TCP peer always has one
	from := peer.Addr().Unmap()
	pass, err := v.config.Authenticate(r.Context(), r.PostForm.Get("account"), r.PostForm.Get("password"), from)
	if err == nil && !pass.Holds() {
		err = errNotStaff
	}
	if err != nil {
		if !errors.Is(err, server.ErrBusy) { // the throttle bounds the other lines
			v.config.Log.Info().Err(err).Stringer("from", from).Msg("a sign-in to the operator's view was refused")
		}
		status, notice := explain(err)
		v.page(w, status, "sign-in.html", notice)
		return
	}
	v.config.Log.Info().Str("account", pass.Name).Stringer("from", from).Msg("signed in to the operator's view")
	backToFront(w, r, v.sessions.begin(pass), int(sessionLife.Seconds()))
}

func explain(err error) (status int, notice string) {
	if explained, ok := errors.AsType[server.Explained](err); ok {
		return http.StatusForbidden, explained.Words
	}
	switch {
	case errors.Is(err, server.ErrWrongPassword):
		return http.StatusForbidden, "The name or the password is wrong."
	case errors.Is(err, errNotStaff):
		return http.StatusForbidden, "This view is for staff, and that account is a player's."
	case errors.Is(err, server.ErrBlocked):
		return http.StatusForbidden, "That account is banned."
	case errors.Is(err, server.ErrBusy):
		return http.StatusTooManyRequests, "There have been too many tries. Wait a minute."
	}
	return http.StatusInternalServerError, "The accounts cannot be read. The shard's log has the cause."
}

func (v *View) signOut(w http.ResponseWriter, r *http.Request) {
	v.sessions.end(r)
	backToFront(w, r, "", -1)
}

func backToFront(w http.ResponseWriter, r *http.Request, token string, seconds int) {
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: token, Path: Path, MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https",
	})
	http.Redirect(w, r, Path, http.StatusSeeOther)
}
