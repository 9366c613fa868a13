package browser_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/rs/zerolog"

	"moonstone/net/bot"
	"moonstone/net/server"
	"moonstone/net/uo"
	"moonstone/net/web"
	"moonstone/net/web/browser"
)

// site serves the client on a server that lets in any account, and names it for its address.
func site(t *testing.T, limits server.Config, config browser.Config) (*server.Server, string) {
	limits.Auth = server.AuthenticatorFunc(func(_ context.Context, _, password string, from netip.Addr) (server.Account, error) {
		if password != "secret" {
			return server.Account{}, server.ErrWrongPassword
		}
		return server.Account{Name: from.String()}, nil
	})
	var err error
	if config.Server, err = server.New(limits); err != nil {
		t.Fatal(err)
	}
	s := httptest.NewServer(browser.New(config))
	t.Cleanup(s.Close)
	t.Cleanup(config.Server.Close)
	return config.Server, s.URL
}

func dial(ctx context.Context, url string, options *websocket.DialOptions) (net.Conn, error) {
	ws, _, err := websocket.Dial(ctx, url+"/play", options)
	if err != nil {
		return nil, err
	}
	return websocket.NetConn(ctx, ws, websocket.MessageBinary), nil
}

func logIn(t *testing.T, url, password string) (*bot.Bot, error) {
	connect := func(ctx context.Context, _ string) (net.Conn, error) { return dial(ctx, url, nil) }
	return bot.Dial(t.Context(), bot.Options{Account: "ann", Password: password, Connect: connect})
}

func TestAWebSocketLogsInAsTCPDoesFromItsRealAddress(t *testing.T) {
	s, url := site(t, server.Config{}, browser.Config{})
	if _, err := logIn(t, url, "wrong"); !errors.Is(err, bot.RefusedError{Reason: uo.LoginWrongPassword}) {
		t.Errorf("a wrong password gave %v", err)
	}
	if _, err := logIn(t, url, "secret"); err != nil {
		t.Fatal(err)
	}
	var sessions []*server.Session
	for deadline := time.Now().Add(30 * time.Second); len(sessions) == 0 && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		sessions = s.Accept(nil)
	}
	if len(sessions) != 1 || sessions[0].Account.Name != "127.0.0.1" {
		t.Errorf("sessions: %v", sessions)
	}
}

func TestOnlyTheShardsOwnPageMayConnect(t *testing.T) {
	_, url := site(t, server.Config{}, browser.Config{Admits: func(r *http.Request) bool { return web.IsLoopback(r.Host) }})
	for _, c := range []struct {
		origin, host string
		admitted     bool
	}{
		{url, "", true}, {"http://elsewhere.example", "", false}, {"http://127.0.0.1:1", "", false}, {"null", "", false},
		{"http://rebound.example", "rebound.example", false},
	} {
		_, err := dial(t.Context(), url, &websocket.DialOptions{Host: c.host, HTTPHeader: http.Header{"Origin": {c.origin}}})
		if (err == nil) != c.admitted || err != nil && !strings.Contains(err.Error(), "403") {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestAWebSocketHasTheLimitsOfTCP(t *testing.T) {
	seed := uo.Seed{Version: uo.Latest}.Append(nil, uo.Latest)
	login := uo.AccountLogin{Account: "ann", Password: "secret"}.Append(seed, uo.Latest)
	for name, c := range map[string]struct {
		limits server.Config
		last   []byte // sent on a second socket, after one that has logged in
	}{
		"sockets of one address": {server.Config{MaxPerAddress: 1}, nil},
		"sockets in all":         {server.Config{MaxConnections: 1}, nil},
		"time to log in":         {server.Config{HandshakeTimeout: time.Second}, nil},
		"size of a packet":       {server.Config{MaxPacketBytes: 100}, append(bytes.Clone(login), 0xAD, 0, 101)},
	} {
		t.Run(name, func(t *testing.T) {
			_, url := site(t, c.limits, browser.Config{})
			ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
			defer cancel()
			first, err := dial(ctx, url, nil)
			if err != nil {
				t.Fatal(err)
			}
			_, _ = first.Write(login) // a failure shows in the read
			if _, err := first.Read(make([]byte, 1)); err != nil {
				t.Fatal(err)
			}
			second, err := dial(ctx, url, nil)
			if err != nil {
				t.Fatal(err)
			}
			_, _ = second.Write(c.last) // it may be closed already
			if _, _ = io.ReadAll(second); ctx.Err() != nil {
				t.Error("the socket was left open")
			}
		})
	}
}

func TestTheOperatorsClilocsAreServedAndABrokenFileIsLogged(t *testing.T) {
	for file, want := range map[string][2]string{
		"\x02\x00\x00\x00\x01\x00\xDE\xA2\x07\x00\x00\x04\x00Nope": {`"500446":"Nope"`, ""},
		"\x02\x00\x00\x00\x01\x00\xDE":                             {`"500446":"You are not close enough."`, "cut off"},
	} {
		dir, log, reply := t.TempDir(), &bytes.Buffer{}, httptest.NewRecorder()
		if err := os.WriteFile(filepath.Join(dir, "Cliloc.enu"), []byte(file), 0o644); err != nil {
			t.Fatal(err)
		}
		browser.New(browser.Config{UODir: dir, Log: zerolog.New(log)}).ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/tables.json", nil))
		if !strings.Contains(reply.Body.String(), want[0]) || !strings.Contains(log.String(), want[1]) {
			t.Errorf("want %q; the log has %q", want, log)
		}
	}
}

func TestThePageMayLoadNothingFromElsewhere(t *testing.T) {
	reply := httptest.NewRecorder()
	browser.New(browser.Config{}).ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/", nil))
	policy := reply.Header().Get("Content-Security-Policy")
	if !strings.Contains(reply.Body.String(), "js/main.js") || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("status %d, policy %q", reply.Code, policy)
	}
}
