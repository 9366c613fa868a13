// Package certificate serves TLS from a certificate's files, and follows their renewal.
package certificate

import (
	"crypto/tls"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/rs/zerolog"
)

type files struct {
	chain, key string
	log        zerolog.Logger

	mutex    sync.Mutex
	modified [2]time.Time // of the two, when last tried
	loaded   *tls.Certificate
}

// Config reads a PEM certificate chain and its key. It offers only HTTP/1.1, which WebSockets need.
func Config(chain, key string, log zerolog.Logger) (*tls.Config, error) {
	f := &files{chain: chain, key: key, log: log}
	if err := f.load(); err != nil {
		return nil, err
	}
	return &tls.Config{GetCertificate: f.latest, NextProtos: []string{"http/1.1"}}, nil
}

func (f *files) latest(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.times() != f.modified {
		if err := f.load(); err != nil {
			f.log.Warn().Err(err).Msg("the certificate's files have changed, and the old certificate stays in use")
		}
	}
	return f.loaded, nil
}

func (f *files) times() (times [2]time.Time) {
	for i, path := range []string{f.chain, f.key} {
		if info, err := os.Stat(path); err == nil {
			times[i] = info.ModTime()
		}
	}
	return times
}

func (f *files) load() error {
	f.modified = f.times()
	pair, err := tls.LoadX509KeyPair(f.chain, f.key)
	if err != nil {
		return fmt.Errorf("cannot use the certificate %s with the key %s: %w", f.chain, f.key, err)
	}
	f.loaded = &pair
	f.log.Info().Strs("names", pair.Leaf.DNSNames).Time("expires", pair.Leaf.NotAfter).Msg("loaded the certificate")
	return nil
}
