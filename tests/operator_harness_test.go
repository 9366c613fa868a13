package tests

import (
	"context"
	"database/sql"
	"io"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rs/zerolog"

	"moonstone/cmd/moonstone/operator"
	"moonstone/components"
	"moonstone/engine/store"
	"moonstone/engine/terrain/terraintest"
	"moonstone/engine/tick"
	"moonstone/net/account"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/shard"
)

const (
	// hostedPatience is how long real sockets and disks may take before a test is declared hung.
	hostedPatience = time.Minute
	hostedPassword = "secret"
	cheapPasswords = "network.password_memory_kib = 8\nnetwork.password_passes = 1\n"
)

// hosted is a shard as serve hosts it, with its real accounts, limits and web server. It ticks by
// itself, since those run on real time.
type hosted struct {
	*operator.Network
	tb testing.TB
	// db and book are the shard's file and accounts as another process sees them.
	db      *sql.DB
	book    *account.Book
	logFile string

	between sync.Mutex // held during a tick
	world   *shard.Shard
	ticks   []time.Duration
}

func host(tb testing.TB, settings string, files map[string]string) *hosted {
	tb.Helper()
	dir := tb.TempDir()
	h := &hosted{tb: tb, logFile: filepath.Join(dir, "log")}
	folder := fstest.MapFS{"scripts/init.lua": {}, "moonstone.toml": {Data: []byte(`
		server.listen = "127.0.0.1:0"
		server.web = "127.0.0.1:0"
		world.start_location = "(100, 100, 0)"
		world.starting_items = []
		` + settings)}}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	config, problems := shard.Read(folder)
	h.must(problems.Err())
	log, err := os.Create(h.logFile)
	h.must(err)
	tb.Cleanup(func() { log.Close() })
	config.Land, config.Start, config.Log = shard.Land{Atlas: terraintest.New(256, 256).Atlas()}, time.Now(), zerolog.New(log)

	config.Store, err = store.Open(dir, nil)
	h.must(err)
	tb.Cleanup(func() { config.Store.Close() })
	beside, err := store.OpenShared(dir, nil)
	h.must(err)
	tb.Cleanup(func() { beside.Close() })
	h.db = beside.DB()
	h.book, err = operator.OpenBook(tb.Context(), h.db, config.Settings.Network)
	h.must(err)

	h.Network, err = operator.Open(tb.Context(), &config)
	h.must(err)
	tb.Cleanup(h.Close)
	h.world = shard.New(config)
	tb.Cleanup(func() { h.world.Close() })
	h.must(h.world.Begin())
	h.Serve(h.world)
	var loop sync.WaitGroup
	loop.Go(func() { tick.Loop(tb.Context(), h.world.Clock.Interval(), h.tick) })
	tb.Cleanup(loop.Wait)
	return h
}

func (h *hosted) tick() {
	h.do(func() {
		began := time.Now()
		h.Tick(h.world)
		h.ticks = append(h.ticks, time.Since(began))
	})
}

// do runs a function between two ticks.
func (h *hosted) do(f func()) {
	h.between.Lock()
	defer h.between.Unlock()
	f()
}

func (h *hosted) must(err error) {
	h.tb.Helper()
	if err != nil {
		h.tb.Fatalf("%v\n%s", err, h.log())
	}
}

func (h *hosted) log() string {
	text, _ := os.ReadFile(h.logFile)
	return string(text)
}

func (h *hosted) patience() context.Context {
	ctx, cancel := context.WithTimeout(h.tb.Context(), hostedPatience)
	h.tb.Cleanup(cancel)
	return ctx
}

func (h *hosted) until(what string, done func() bool) {
	h.tb.Helper()
	for ctx := h.patience(); !done(); time.Sleep(5 * time.Millisecond) {
		if ctx.Err() != nil {
			h.tb.Fatalf("hung waiting for %s:\n%s", what, h.log())
		}
	}
}

func (h *hosted) createAccount(name string, role components.Role) {
	h.tb.Helper()
	_, err := h.book.Create(h.tb.Context(), name, hostedPassword, uint8(role))
	h.must(err)
	h.console("account list "+name, name) // by its reply, the shard knows the role
}

func (h *hosted) dial(name, password string, from netip.Addr) (*bot.Bot, error) {
	client, err := bot.Dial(h.patience(), bot.Options{Address: h.Address(), Account: name, Password: password, Source: from, IgnoreRelay: true})
	if err == nil {
		h.tb.Cleanup(client.Close)
	}
	return client, err
}

// enter logs in, and enters the world as a new character of the account's name.
func (h *hosted) enter(options bot.Options) *bot.Bot {
	h.tb.Helper()
	options.Address, options.Password = h.Address(), hostedPassword
	client, err := bot.Dial(h.patience(), options)
	h.must(err)
	h.tb.Cleanup(client.Close)
	h.must(enterAs(h.patience(), client, options.Account))
	return client
}

func enterAs(ctx context.Context, client *bot.Bot, name string) error {
	if err := client.WaitFor(ctx, func(v *bot.View) bool { return v.Listed }); err != nil {
		return err
	}
	if err := client.Create(uo.CreateCharacter{Name: name, Race: uo.Human}); err != nil {
		return err
	}
	return client.WaitFor(ctx, func(v *bot.View) bool { return v.InWorld })
}

func (h *hosted) hears(client *bot.Bot, text string) {
	h.tb.Helper()
	if err := client.WaitFor(h.patience(), func(v *bot.View) bool { return v.Heard(text) }); err != nil {
		h.tb.Fatalf("%q was not heard: %v\n%+v", text, err, bot.Get(client, func(v *bot.View) any { return v.Journal }))
	}
}

// console types a line, and gives the first line of the reply that has the text.
func (h *hosted) console(line, text string) string {
	h.tb.Helper()
	ctx, replies := h.patience(), make(chan string, 100)
	h.world.Commands.Type(ctx, line, func(reply string) { replies <- reply })
	for seen := ""; ; {
		select {
		case reply := <-replies:
			if seen += reply + "\n"; strings.Contains(reply, text) {
				return reply
			}
		case <-ctx.Done():
			h.tb.Fatalf("%s: got %q, want %q", line, seen, text)
		}
	}
}

func fetchPage(tb testing.TB, url string) (status int, body string) {
	tb.Helper()
	reply, err := http.Get(url)
	if err != nil {
		tb.Fatal(err)
	}
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	if err != nil {
		tb.Fatal(err)
	}
	return reply.StatusCode, string(text)
}

// metric scrapes one series. It is -1 if there is none.
func (h *hosted) metric(series string) float64 {
	h.tb.Helper()
	_, page := fetchPage(h.tb, h.URL()+"metrics")
	found := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(series) + ` (.*)$`).FindStringSubmatch(page)
	if found == nil {
		return -1
	}
	value, err := strconv.ParseFloat(found[1], 64)
	h.must(err)
	return value
}
