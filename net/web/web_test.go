package web_test

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"moonstone/net/web"
)

func server(config web.Config) *web.Server {
	config.Metrics = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "figures") })
	return web.New(config)
}

// get calls the handler directly, as if from a peer.
func get(s *web.Server, path, peer, host, header string) *httptest.ResponseRecorder {
	request, reply := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.RemoteAddr, request.Host = peer, host
	if header != "" {
		request.Header.Set(header, "192.0.2.7")
	}
	s.ServeHTTP(reply, request)
	return reply
}

func local(s *web.Server, path string) *httptest.ResponseRecorder {
	return get(s, path, "127.0.0.1:5000", "127.0.0.1:8593", "")
}

func TestMetricsAndPprofAreForThisMachineUnlessOpened(t *testing.T) {
	closed, opened := server(web.Config{Pprof: true}), server(web.Config{Pprof: true, RemoteMetrics: true})
	for _, c := range []struct {
		peer, host, header string
		want               int
	}{
		{"127.0.0.1:5000", "LocalHost:8593", "", 200},
		{"[::1]:5000", "[::1]:8593", "", 200},
		{"192.0.2.7:5000", "localhost", "", 403},
		{"127.0.0.1:5000", "shard.example", "", 403},
		{"127.0.0.1:5000", "localhost", "x-forwarded-for", 403},
		{"127.0.0.1:5000", "localhost", "X-Real-IP", 403},
		{"127.0.0.1:5000", "localhost", "Forwarded", 403},
	} {
		for _, path := range []string{"/metrics", "/debug/pprof/", "/debug/pprof/goroutine"} {
			if got := get(closed, path, c.peer, c.host, c.header).Code; got != c.want {
				t.Errorf("%s for %+v: %d", path, c, got)
			}
			if got := get(opened, path, c.peer, c.host, c.header).Code; got != 200 {
				t.Errorf("opened, %s for %+v: %d", path, c, got)
			}
		}
	}
}

func TestPprofIsOptIn(t *testing.T) {
	if got := local(server(web.Config{RemoteMetrics: true}), "/debug/pprof/").Code; got != 404 {
		t.Errorf("status %d", got)
	}
}

func TestHealthGivesItsCauseToAnyone(t *testing.T) {
	var trouble error
	s := server(web.Config{Health: func() error { return trouble }})
	if reply := get(s, "/healthz", "192.0.2.7:1", "shard.example", ""); reply.Code != 200 {
		t.Errorf("status %d", reply.Code)
	}
	trouble = errors.New("stalled")
	if reply := local(s, "/healthz"); reply.Code != 503 || reply.Body.String() != "stalled\n" {
		t.Errorf("status %d: %s", reply.Code, reply.Body)
	}
}

func TestConnectionsPastTheLimitAreClosed(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := server(web.Config{MaxConnections: 1})
	defer s.Close()
	go s.Serve(listener)
	var conns [2]net.Conn
	for i := range conns {
		if conns[i], err = net.Dial("tcp", listener.Addr().String()); err != nil {
			t.Fatal(err)
		}
		defer conns[i].Close()
	}
	answered := func(conn net.Conn) bool {
		fmt.Fprint(conn, "GET /metrics HTTP/1.0\r\nHost: localhost\r\n\r\n")
		reply, _ := io.ReadAll(conn)
		return strings.HasSuffix(string(reply), "figures")
	}
	if second, first := answered(conns[1]), answered(conns[0]); second || !first {
		t.Errorf("the first is answered: %v; the second: %v", first, second)
	}
}
