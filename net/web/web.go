// Package web is the shard's web server: a health check, and for the operator alone the metrics and
// the profiler.
package web

import (
	"fmt"
	"log"
	"net"
	"net/http"
	"net/http/pprof"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"
)

// What a client may take. A profile extends its own time to write.
const (
	readTimeout    = 10 * time.Second
	writeTimeout   = 30 * time.Second
	idleTimeout    = 2 * time.Minute
	headerBytesMax = 16 << 10
)

// warningsPerMinute keeps strangers' failed handshakes from filling the log.
const warningsPerMinute = 10

// Config sets up a Server.
type Config struct {
	Log zerolog.Logger
	// Health is nil while all is well. Anyone may read the error's text.
	Health  func() error
	Metrics http.Handler
	Pprof   bool
	// RemoteMetrics opens the metrics and the profiler to other machines and to proxies.
	RemoteMetrics bool
	// MaxConnections bounds the sockets. Past it, the newcomer is closed.
	MaxConnections int
	// TrustedProxies are the peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
}

// Server serves the web address. More routes may be added to its ServeMux.
type Server struct {
	*http.ServeMux
	config Config
	http   http.Server
	open   atomic.Int64

	untrustedProxyWarning sync.Once
}

// New makes a server that is not yet serving.
func New(config Config) *Server {
	s := &Server{ServeMux: http.NewServeMux(), config: config}
	sampled := config.Log.Sample(&zerolog.BurstSampler{Burst: warningsPerMinute, Period: time.Minute})
	s.http = http.Server{
		Handler: s.behindProxies(s.ServeMux), ConnState: s.count, ErrorLog: log.New(warnings{sampled}, "", 0),
		ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: headerBytesMax,
	}
	s.HandleFunc("GET /healthz", s.health)
	s.handlePrivate("GET /metrics", config.Metrics.ServeHTTP)
	if config.Pprof {
		s.handlePrivate("GET /debug/pprof/", pprof.Index)
		s.handlePrivate("GET /debug/pprof/profile", pprof.Profile)
		s.handlePrivate("GET /debug/pprof/trace", pprof.Trace)
	}
	return s
}

// Serve takes requests until the server is closed. It closes the listener.
func (s *Server) Serve(listener net.Listener) {
	if err := s.http.Serve(listener); err != http.ErrServerClosed { //nolint:errorlint // it is never wrapped
		s.config.Log.Error().Err(err).Msg("the web server has stopped")
	}
}

// Close drops the listener and every connection.
func (s *Server) Close() { s.http.Close() }

func (s *Server) count(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		if s.open.Add(1) > int64(s.config.MaxConnections) {
			conn.Close()
		}
	case http.StateClosed, http.StateHijacked:
		s.open.Add(-1)
	}
}

type warnings struct{ log zerolog.Logger }

func (w warnings) Write(line []byte) (int, error) {
	w.log.Warn().Msg(strings.TrimSpace(string(line)))
	return len(line), nil
}

func (s *Server) health(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if err := s.config.Health(); err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

func (s *Server) handlePrivate(pattern string, handler http.HandlerFunc) {
	s.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if !s.trusts(r) {
			http.Error(w, "this is served only to the shard's own machine, at localhost: set server.remote_metrics to open it", http.StatusForbidden)
			return
		}
		handler(w, r)
	})
}

var proxyHeaders = []string{"Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-Ip"}

// trusts reports whether a request may see inside. A proxy on this machine connects from loopback,
// and so does a browser whose page has pointed its own name there: their headers give them away.
func (s *Server) trusts(r *http.Request) bool {
	proxied := slices.ContainsFunc(proxyHeaders, func(name string) bool { return r.Header[name] != nil })
	return s.config.RemoteMetrics || !proxied && IsLoopback(r.RemoteAddr) && IsLoopback(r.Host)
}

// IsLoopback reports whether a host, with or without a port, is localhost or a loopback address.
func IsLoopback(hostPort string) bool {
	host := (&url.URL{Host: hostPort}).Hostname()
	address, _ := netip.ParseAddr(host)
	return address.IsLoopback() || strings.EqualFold(host, "localhost")
}
