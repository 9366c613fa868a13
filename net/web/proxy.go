package web

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// behindProxies gives a request that came through a trusted proxy the address and the host that
// the proxy saw, so that each player answers to the limits alone.
func (s *Server) behindProxies(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		peer, _ := netip.ParseAddrPort(r.RemoteAddr) // a TCP peer always has one
		hops := listOf(r, "X-Forwarded-For")
		switch {
		case len(hops) == 0:
		case s.isProxy(peer.Addr()):
			client, err := s.clientOf(hops)
			if err != nil {
				http.Error(w, err.Error(), http.StatusBadRequest)
				return
			}
			r = r.Clone(r.Context())
			r.RemoteAddr = netip.AddrPortFrom(client, peer.Port()).String()
			if hosts := listOf(r, "X-Forwarded-Host"); len(hosts) > 0 {
				r.Host = hosts[len(hosts)-1]
			}
		default:
			s.untrustedProxyWarning.Do(func() {
				s.config.Log.Warn().Stringer("from", peer.Addr()).Msg("a request came through a proxy that web.trusted_proxies does not name. " +
					"If it is yours, name it, or all its players share one address and its limits")
			})
		}
		next.ServeHTTP(w, r)
	})
}

func (s *Server) isProxy(address netip.Addr) bool {
	address = address.Unmap().WithZone("")
	return slices.ContainsFunc(s.config.TrustedProxies, func(proxies netip.Prefix) bool { return proxies.Contains(address) })
}

// clientOf is the last hop that is no trusted proxy. What stands before it is the client's own word.
func (s *Server) clientOf(hops []string) (client netip.Addr, err error) {
	for _, hop := range slices.Backward(hops) {
		if withPort, err := netip.ParseAddrPort(hop); err == nil {
			hop = withPort.Addr().String()
		}
		if client, err = netip.ParseAddr(hop); err != nil {
			return client, fmt.Errorf("the proxy's X-Forwarded-For has %.64q, which is not an address", hop)
		}
		if !s.isProxy(client) {
			break
		}
	}
	return client.Unmap(), nil
}

func listOf(r *http.Request, header string) []string {
	return strings.FieldsFunc(strings.Join(r.Header.Values(header), ","), func(r rune) bool { return r == ',' || r == ' ' })
}
