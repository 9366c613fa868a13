package operator

import (
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"

	"moonstone/content"
	"moonstone/content/settings"
	"moonstone/engine/store"
	"moonstone/shard"
)

func TestFirstLoginsCreateAccountsOnlyOnAPrivateShardUnlessAskedTo(t *testing.T) {
	for _, c := range []struct {
		listening, advertise string
		setting              *bool
		creates, limited     bool
	}{
		{"127.0.0.1:2593", "", nil, true, false},
		{"[::1]:2593", "localhost:3000", nil, true, false},
		{"127.0.0.1:2593", "", new(false), false, false},
		{"127.0.0.1:2593", "shard.example", nil, false, true},
		{"[::]:2593", "", nil, false, true},
		{"[::]:2593", "127.0.0.1", nil, false, true},
		{"[::]:2593", "", new(true), true, true},
	} {
		set := settings.Default()
		set.Server.Advertise, set.Server.CreateAccounts = c.advertise, c.setting
		got := gateConfig(set, c.listening)
		if limited := got.NewAccountsPerAddressPerHour == set.Network.NewAccountsPerAddress; got.Create != c.creates || limited != c.limited {
			t.Errorf("%+v gives %+v", c, got)
		}
	}
}

func TestEveryLimitOfTheServerIsASetting(t *testing.T) {
	for field, value := range reflect.ValueOf(serverConfig(settings.Default())).Fields() {
		if value.CanInt() && value.IsZero() {
			t.Errorf("no setting gives %s", field.Name)
		}
	}
}

func TestHealthFailsWhileTheTickOrTheDiskIsStalled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config, _ := shard.Read(content.Default())
		config.Land = shard.GeneratedLand(1)
		file, err := store.Open(t.TempDir(), nil)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		config.Store = file
		world := shard.New(config)
		defer world.Close()
		m := newMonitor(world, zerolog.Nop())
		time.Sleep(6 * time.Second)
		if err := m.health(); err == nil || !strings.Contains(err.Error(), "not ticked for 6s") {
			t.Errorf("stalled, the health is %v", err)
		}
		if m.observe(); m.health() != nil {
			t.Errorf("after a tick, the health is %v", m.health())
		}
		time.Sleep(unsavedMax)
		if m.observe(); m.health() == nil {
			t.Error("it is healthy with no checkpoint for so long")
		}
	})
}
