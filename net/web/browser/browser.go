// Package browser serves the browser client, and the WebSocket over which it speaks the UO protocol.
package browser

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/coder/websocket"
	"github.com/rs/zerolog"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/internal/bodies"
	"moonstone/internal/buffs"
	"moonstone/internal/fixture"
	"moonstone/net/cliloc"
	"moonstone/net/server"
	"moonstone/net/uo"
)

// policy lets the page load from and connect to its own host alone, and turns no string into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

//go:embed static
var static embed.FS

// Config sets up the handler. Only Server is required.
type Config struct {
	// Server logs the players in, under the limits that it has for TCP.
	Server    *server.Server
	Log       zerolog.Logger
	ShardName string
	// UODir may hold a Cliloc file, whose texts replace Moonstone's wording.
	UODir string
	// Terrain, if set, gives a facet's land, for the world map and the shapes, or nil if the world has
	// no such facet. Any goroutine calls it.
	Terrain func(geo.Facet) *terrain.Map
	// Admits, if set, keeps a shard to its own machine. It should look at the Host too: a page whose
	// own name has been pointed at this machine passes the check of its origin.
	Admits func(*http.Request) bool
}

// New serves the page at /, its files, the tables at /tables.json, the world map under /map, the
// shapes of houses and boats under /shapes and the WebSocket at /play.
func New(config Config) http.Handler {
	files, _ := fs.Sub(static, "static") // fails only for a malformed name
	tables := config.tables()
	tag := fmt.Sprintf(`"%x"`, sha256.Sum256(tables))

	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(files))
	routes.HandleFunc("GET /play", config.play)
	routes.HandleFunc("GET /map/{facet}/{level}/{column}/{row}", config.worldMap())
	routes.HandleFunc("GET /shapes/{id}", config.shape)
	routes.HandleFunc("GET /tables.json", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", tag)
		http.ServeContent(w, r, "tables.json", time.Time{}, bytes.NewReader(tables))
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		routes.ServeHTTP(w, r)
	})
}

// tables is what the client would otherwise hold a second copy of.
func (c Config) tables() []byte {
	clilocs := cliloc.Own()
	if c.UODir != "" {
		theirs, err := cliloc.Read(c.UODir)
		if err != nil {
			c.Log.Warn().Err(err).Msg("the browser client will use Moonstone's own wording")
		}
		maps.Copy(clilocs, theirs)
	}
	var doorSets []uint16
	for _, set := range fixture.DoorSets {
		doorSets = append(doorSets, set.First)
	}
	var lengths [256]int
	for id := range lengths {
		lengths[id] = uo.Length(byte(id), uo.Latest)
	}
	type figure struct {
		bodies.Body
		Height float64 `json:"height"`
	}
	figures := map[int]figure{}
	for _, id := range bodies.IDs() {
		body, _ := bodies.Of(id)
		figures[id] = figure{body, body.Height()}
	}
	icons := map[uint16]any{}
	for _, icon := range buffs.Icons {
		icons[icon.Number] = map[string]any{"name": icon.Name, "harmful": icon.Harmful}
	}
	data, _ := json.Marshal(map[string]any{ // numbers and strings cannot fail
		"shard": c.ShardName, "version": uo.Latest.String(), "lengths": lengths, "codes": uo.HuffmanCodes(), "clilocs": clilocs,
		"doorSets": doorSets,
		"bodies":   figures, "mounts": bodies.Mounts(), "buffs": icons, "map": c.mapTable(),
	})
	return data
}

func (c Config) play(w http.ResponseWriter, r *http.Request) {
	if c.Admits != nil && !c.Admits(r) {
		http.Error(w, "this shard is played only on its own machine, at localhost: set server.create_accounts to open it", http.StatusForbidden)
		return
	}
	ws, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered, as it does to a page of another origin
	}
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // a TCP peer always has one
	c.Server.ServeConn(socket{websocket.NetConn(r.Context(), ws, websocket.MessageBinary), ws, net.TCPAddrFromAddrPort(peer)})
}

// socket is a WebSocket as a stream of bytes, with the player's address, which behind a proxy is not the peer's.
type socket struct {
	net.Conn
	ws     *websocket.Conn
	player net.Addr
}

func (s socket) RemoteAddr() net.Addr { return s.player }

// Close skips the closing handshake, with which a silent peer could hold its slot for seconds more.
func (s socket) Close() error {
	defer s.Conn.Close() // stops its timers
	return s.ws.CloseNow()
}
