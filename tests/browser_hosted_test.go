package tests

import (
	"net/http"
	"testing"

	"github.com/coder/websocket"
)

func TestAShardWithFreeAccountsIsPlayedInABrowserOnlyAtLocalhost(t *testing.T) {
	for _, c := range []struct {
		settings, name string
		admitted       bool
	}{
		{"", "localhost", true},
		{"", "rebound.example", false},
		{"server.create_accounts = false", "shard.example", true},
	} {
		options := &websocket.DialOptions{Host: c.name, HTTPHeader: http.Header{"Origin": {"http://" + c.name}}}
		ws, _, err := websocket.Dial(t.Context(), host(t, c.settings, nil).URL()+"play", options)
		if (err == nil) != c.admitted {
			t.Errorf("%+v: %v", c, err)
		}
		if err == nil {
			_ = ws.CloseNow()
		}
	}
}
