//nolint:staticcheck // the deprecated names are what is tested
package tests

import (
	"context"
	"net/netip"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"moonstone/components"
	"moonstone/content"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/engine/tick"
	"moonstone/lua/api"
	"moonstone/net/bot"
	"moonstone/net/server"
	"moonstone/net/uo"
	"moonstone/shard"
	"moonstone/systems/ambience"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/packetio"
	"moonstone/systems/props"
	"moonstone/systems/report"
	"moonstone/systems/roster"
	"moonstone/systems/space"
	"moonstone/systems/speech"
	"moonstone/systems/visibility"
)

// wireByHand makes a world of a few systems, as a program did before there were features, and gives its tick.
func wireByHand(t *testing.T, sockets *server.Server, script string, printLine func(string)) (advance func()) {
	config, _ := shard.Read(fstest.MapFS{}, content.ForgiveMissingScripts)
	atlas, workers := terraintest.New(64, 64).Atlas(), tick.NewWorkers(1)
	scripts := api.NewHost(api.Options{
		Files: fstest.MapFS{"init.lua": {Data: []byte(script)}}, InstructionsPerTurn: 10_000,
		Print: printLine, Failed: func(message string) { t.Error(message) },
	})
	s := api.Systems{Store: components.NewStore(1), Clock: tick.NewClock(time.Unix(1e9, 0), 25*time.Millisecond)}
	s.Kinds, s.Props = kind.New(s.Store, config.Catalog, atlas.Tiles()), props.New(s.Store)
	s.Space = space.New(s.Store, s.Kinds, atlas, false)
	s.Outbox, s.Inventory = report.NewOutbox(s.Space), inventory.New(s.Store, s.Kinds, s.Space)
	s.Factory = factory.New(s.Store, s.Kinds, s.Space, s.Inventory, scripts)
	s.Speech, s.Movement = speech.New(s.Store, s.Kinds, s.Space, s.Outbox, scripts), movement.New(s.Store, s.Kinds, s.Space, s.Clock)
	views := visibility.New(s.Store, s.Kinds, s.Space, workers, 18)
	served := packetio.New(packetio.Config{
		Server: sockets, Workers: workers, RoleOf: func(uint64) components.Role { return components.PlainPlayer },
		Store: s.Store, Kinds: s.Kinds, Space: s.Space, Inventory: s.Inventory, Outbox: s.Outbox, Visibility: views, Movement: s.Movement, Speech: s.Speech,
		Roster: roster.New(s.Store, s.Space, s.Factory, scripts, roster.Start{Place: geo.Place{Point: geo.Point{X: 30, Y: 30}}}),
	})
	views.Walking = served.ShareStep
	served.Ambience = ambience.New(s.Store, s.Space, s.Clock, s.Outbox, s.Props, scripts, 1)
	served.Followers = func(ecs.Entity) int { return 3 }
	scripts.Bind(s)
	if problems, ok := scripts.Load(); !ok {
		t.Fatal(problems)
	}
	t.Cleanup(func() {
		served.Close("the test is over")
		scripts.Close()
		workers.Close()
	})
	return func() {
		s.Clock.Advance()
		served.Read()
		served.Act()
		scripts.Tick()
		views.Tick()
		s.Space.ClearChanges()
		served.Write()
	}
}

func TestAProgramThatWiresAFewSystemsByHandServesTheirPackets(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	sockets, err := server.New(server.Config{Auth: server.AuthenticatorFunc(func(_ context.Context, name, _ string, _ netip.Addr) (server.Account, error) {
		return server.Account{ID: 1, Name: name}, nil
	})})
	must(err)
	t.Cleanup(sockets.Close)
	address, err := sockets.Listen("127.0.0.1:0")
	must(err)
	printed := ""
	advance := wireByHand(t, sockets, `events.on("player_say", function(e) print(e.text) end)`, func(line string) { printed = line })

	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	ann, err := bot.Dial(ctx, bot.Options{Address: address.String(), Account: "ann", Password: "secret"})
	must(err)
	defer ann.Close()
	until := func(what string, done func(*bot.View) bool) {
		t.Helper()
		for !bot.Get(ann, done) {
			if advance(); ctx.Err() != nil {
				t.Fatal("waited in vain for", what)
			}
			runtime.Gosched()
		}
	}
	until("the character list", func(v *bot.View) bool { return v.Listed })
	must(ann.Create(uo.CreateCharacter{Name: "Ann", Race: uo.Human}))
	until("the status and the sky", func(v *bot.View) bool {
		return v.InWorld && v.Statuses[v.Self.Serial].Followers == 3 && v.Weather != uo.Weather{}
	})
	must(ann.Move(geo.South, false))
	until("a step", func(v *bot.View) bool { return v.Self.At.Y == 31 })
	must(ann.Send(uo.Attack{Serial: 1}, uo.Lift{Serial: 1}, uo.Speech{Text: "hail"})) // there is no combat, and nothing carries
	until("speech", func(v *bot.View) bool {
		return slices.ContainsFunc(v.Journal, func(p uo.ServerPacket) bool { said, _ := p.(uo.Message); return said.Text == "hail" })
	})
	until("the script", func(*bot.View) bool { return printed == "hail" })
	must(ann.Faults())
}
