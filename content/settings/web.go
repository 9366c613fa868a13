package settings

import (
	"net/netip"

	"moonstone/content/internal/document"
)

// Web is how the web address is made public.
type Web struct {
	TLSCertificate string         `toml:"tls_certificate" default:"\"\"" help:"A PEM file with a certificate chain, which makes the web address HTTPS. A relative path starts at the shard folder."`
	TLSKey         string         `toml:"tls_key" default:"\"\"" help:"The PEM file with its private key. Both are read again when they change."`
	TrustedProxies []netip.Prefix `toml:"trusted_proxies" default:"[]" help:"The addresses or networks, such as 10.0.0.0/8, of the reverse proxies whose X-Forwarded-For gives a player's address."`
}

func checkWeb(v *document.Value, web Web) {
	if (web.TLSCertificate == "") != (web.TLSKey == "") {
		v.Errorf("TLS needs both tls_certificate and tls_key")
	}
}

func network(v *document.Value) netip.Prefix {
	if address, err := netip.ParseAddr(v.Text); err == nil {
		return netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen())
	}
	prefix, err := netip.ParsePrefix(v.Text)
	if err != nil {
		v.Errorf(`%.64q is neither an address nor a network, such as "127.0.0.1" or "10.0.0.0/8"`, v.Text)
	}
	return prefix
}
