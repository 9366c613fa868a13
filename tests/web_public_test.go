package tests

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"moonstone/components"
)

// issueCertificate writes chain.pem and key.pem, and gives a client that trusts them alone.
func issueCertificate(t *testing.T, dir string, modified time.Time) *http.Client {
	public, private, err := ed25519.GenerateKey(rand.Reader)
	mustSave(t, err)
	wish := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	chain, chainErr := x509.CreateCertificate(rand.Reader, wish, wish, public, private)
	key, keyErr := x509.MarshalPKCS8PrivateKey(private)
	mustSave(t, errors.Join(chainErr, keyErr))
	roots := x509.NewCertPool()
	for name, block := range map[string]*pem.Block{"chain.pem": {Type: "CERTIFICATE", Bytes: chain}, "key.pem": {Type: "PRIVATE KEY", Bytes: key}} {
		path := filepath.Join(dir, name)
		mustSave(t, errors.Join(os.WriteFile(path, pem.EncodeToMemory(block), 0o600), os.Chtimes(path, modified, modified)))
		roots.AppendCertsFromPEM(pem.EncodeToMemory(block))
	}
	return &http.Client{
		Transport:     &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

func TestTheWebAddressServesTLSAndFollowsARenewal(t *testing.T) {
	dir := t.TempDir()
	client := issueCertificate(t, dir, time.Now().Add(-time.Hour))
	h := host(t, cheapPasswords+fmt.Sprintf("web.tls_certificate = %q\nweb.tls_key = %q\n", filepath.Join(dir, "chain.pem"), filepath.Join(dir, "key.pem")), nil)
	h.createAccount("root", components.Administrator)
	signIn := func() {
		t.Helper()
		reply, err := client.PostForm(h.ViewURL(), url.Values{"account": {"root"}, "password": {hostedPassword}})
		h.must(err)
		reply.Body.Close()
		if cookies := reply.Cookies(); reply.TLS == nil || len(cookies) != 1 || !cookies[0].Secure {
			t.Errorf("signing in gave %s and the cookies %v", reply.Status, cookies)
		}
	}
	signIn()
	ws, _, err := websocket.Dial(t.Context(), h.URL()+"play", &websocket.DialOptions{HTTPClient: client})
	h.must(err)
	_ = ws.CloseNow()

	h.must(os.WriteFile(filepath.Join(dir, "key.pem"), []byte("half written"), 0o600))
	if signIn(); !strings.Contains(h.log(), "the old certificate stays") {
		t.Errorf("a broken renewal is not in the log:\n%s", h.log())
	}
	client = issueCertificate(t, dir, time.Now().Add(time.Hour))
	signIn()
}

func TestPlayersBehindANamedProxyEachAnswerForThemselves(t *testing.T) {
	const limits = cheapPasswords + "server.create_accounts = true\nnetwork.wrong_passwords_per_minute = 1\nnetwork.max_connections_per_address = 2\n"
	for proxies, second := range map[string]int{`["127.0.0.1", "10.0.0.0/8"]`: http.StatusForbidden, `[]`: http.StatusTooManyRequests} {
		h := host(t, limits+"web.trusted_proxies = "+proxies, nil)
		h.watch("ann", "guess", http.StatusForbidden, "is wrong", "X-Forwarded-For", "192.0.2.1, 10.1.1.1")
		h.watch("ann", "guess", http.StatusTooManyRequests, "too many", "X-Forwarded-For", "198.51.100.9, 192.0.2.1:4000")
		h.watch("bob", "guess", second, "", "X-Forwarded-For", "2001:db8::1")
		if warned := strings.Count(h.log(), "web.trusted_proxies"); (warned == 1) != (proxies == "[]") {
			t.Errorf("with the proxies %s, there are %d warnings", proxies, warned)
		}
	}

	h := host(t, limits+`web.trusted_proxies = ["127.0.0.1"]`, nil)
	h.watch("ann", "guess", http.StatusBadRequest, "not an address", "X-Forwarded-For", "unknown")
	for n := range 5 {
		ws, _, err := websocket.Dial(t.Context(), h.URL()+"play", &websocket.DialOptions{HTTPHeader: http.Header{
			"X-Forwarded-For": {fmt.Sprint("192.0.2.", n)}, "X-Forwarded-Host": {"shard.example"}, "Origin": {"https://shard.example"},
		}})
		h.must(err)
		t.Cleanup(func() { _ = ws.CloseNow() })
	}
	h.until("five players' sockets", func() bool { return h.metric("moonstone_connections") == 5 })
}

func TestAClientsQuestionMarksMakeNoAccount(t *testing.T) {
	h := host(t, cheapPasswords, nil)
	for _, c := range []struct {
		name, password string
		admitted       bool
	}{{"иван", "secret", false}, {"ivan", "секрет1", false}, {"ivan", "why not?", true}} {
		if _, err := h.dial(c.name, c.password, netip.Addr{}); (err == nil) != c.admitted {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
