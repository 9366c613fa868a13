package operator

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"

	"moonstone/internal/certificate"
	"moonstone/net/web"
	"moonstone/net/web/browser"
	"moonstone/net/web/overview"
	"moonstone/shard"
)

func (n *Network) listenToWeb() (err error) {
	if n.web, err = net.Listen("tcp", n.settings.Server.Web); err != nil {
		return fmt.Errorf("cannot start the web server (choose another address with --web): %w", err)
	}
	set := n.settings.Web
	if set.TLSCertificate == "" {
		if len(set.TrustedProxies) == 0 && !web.IsLoopback(n.web.Addr().String()) {
			n.log.Warn().Msg("other machines can reach the web address, where passwords travel unencrypted: set web.tls_certificate and web.tls_key")
		}
		return nil
	}
	config, err := certificate.Config(set.TLSCertificate, set.TLSKey, n.log)
	if err == nil {
		n.web = tls.NewListener(n.web, config)
	}
	return err
}

// URL is the browser client's address.
func (n *Network) URL() string { return n.origin() + "/" }

// ViewURL is the address of the operator's view.
func (n *Network) ViewURL() string { return n.origin() + overview.Path }

func (n *Network) origin() string {
	if n.settings.Web.TLSCertificate != "" {
		return "https://" + n.web.Addr().String()
	}
	return "http://" + n.web.Addr().String()
}

func (n *Network) serveSite(world *shard.Shard) {
	set := n.settings.Server
	n.site = web.New(web.Config{
		Log: n.log, Health: n.health, Metrics: metricsHandler(n.monitor, n.server, n.gate), TrustedProxies: n.settings.Web.TrustedProxies,
		Pprof: set.Pprof, RemoteMetrics: set.RemoteMetrics, MaxConnections: n.settings.Network.MaxWebConnections,
	})
	n.site.Handle("GET /", browser.New(n.browserConfig(world)))
	n.view = n.newView(world)
	n.site.Handle("GET "+overview.Path, n.view)
	n.site.Handle("POST "+overview.Path, n.view)
	go n.site.Serve(n.web)
}

func (n *Network) health() error {
	if n.book.Failing() {
		return errors.New("the accounts cannot be read: see the log")
	}
	return n.monitor.health()
}

func (n *Network) browserConfig(world *shard.Shard) browser.Config {
	set := n.settings.Server
	config := browser.Config{Server: n.server, Log: n.log, ShardName: set.Name, UODir: set.UODir, Terrain: terrainOf(world)}
	// Accounts are free by default only because nobody else can connect, which must hold here too.
	if n.creates && set.CreateAccounts == nil {
		config.Admits = func(r *http.Request) bool { return web.IsLoopback(r.RemoteAddr) && web.IsLoopback(r.Host) }
	}
	return config
}
