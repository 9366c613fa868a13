// Package overview serves the operator's view: a live map of the world and charts of the tick, for
// staff who have signed in.
package overview

import (
	"context"
	"embed"
	"encoding/json"
	"html/template"
	"io/fs"
	"net/http"
	"net/netip"
	"net/url"
	"slices"

	"github.com/rs/zerolog"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/net/web/internal/chart"
)

// Path is where the view is served.
const Path = "/operator/"

// policy lets the pages load from and post to their own host alone, and turns no string into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"

//go:embed static pages
var files embed.FS

var pages = template.Must(template.ParseFS(files, "pages/*.html"))

// Config sets up a View. Its functions are called from any goroutine.
type Config struct {
	Log       zerolog.Logger
	ShardName string
	// Authenticate checks a password, under the same throttle as the game's logins.
	Authenticate func(ctx context.Context, name, password string, from netip.Addr) (Pass, error)
	// Terrain is a facet's map, or nil if the world has no such facet.
	Terrain func(geo.Facet) *terrain.Map
	Timings func() Timings
	// World is called only by View.Answer.
	World World
}

// View is the handler for everything under Path.
type View struct {
	config   Config
	routes   *http.ServeMux
	sessions sessions
	pictures *chart.Pictures
	questions
}

// New makes a view. Call its Answer after every tick.
func New(config Config) *View {
	v := &View{config: config, routes: http.NewServeMux(), pictures: chart.New(), questions: newQuestions()}
	static, _ := fs.Sub(files, "static") // fails only for a malformed name
	assets := http.StripPrefix(Path, http.FileServerFS(static))

	v.routes.HandleFunc("GET "+Path+"{$}", v.front)
	v.routes.Handle("GET "+Path+"style.css", assets)
	v.routes.HandleFunc("POST "+Path+"{$}", v.signIn)
	v.routes.HandleFunc("POST "+Path+"sign-out", v.signOut)
	for pattern, handler := range map[string]http.HandlerFunc{
		"js/{file}":   assets.ServeHTTP,
		"api/facets":  v.facets,
		"api/census":  v.census,
		"api/nearby":  v.nearby,
		"api/entity":  v.entity,
		"api/players": v.players,
		"api/terrain": v.terrain,
		"api/timings": func(w http.ResponseWriter, _ *http.Request) { reply(w, config.Timings()) },
	} {
		v.routes.HandleFunc("GET "+Path+pattern, v.forStaff(handler))
	}
	return v
}

// ServeHTTP implements http.Handler.
func (v *View) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", policy)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	followsLink := r.Method == http.MethodGet && r.URL.Path == Path
	if !followsLink && !sameOrigin(r) {
		http.Error(w, "the request came from another site; a proxy must pass the Host header on", http.StatusForbidden)
		return
	}
	v.routes.ServeHTTP(w, r)
}

// sameOrigin looks at reads too, which http.CrossOriginProtection lets by: SameSite does not keep the
// cookie from a page on another port of the same host.
func sameOrigin(r *http.Request) bool {
	origin, err := url.Parse(r.Header.Get("Origin"))
	return err == nil && (origin.String() == "" || origin.Host == r.Host) &&
		slices.Contains([]string{"", "none", "same-origin"}, r.Header.Get("Sec-Fetch-Site"))
}

func (v *View) front(w http.ResponseWriter, r *http.Request) {
	if pass, ok := v.staffOf(r); ok {
		v.page(w, http.StatusOK, "view.html", pass.Name)
	} else {
		v.page(w, http.StatusOK, "sign-in.html", v.farewell(r))
	}
}

func (v *View) page(w http.ResponseWriter, status int, name, text string) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_ = pages.ExecuteTemplate(w, name, struct{ Shard, Text string }{v.config.ShardName, text}) // fails only if the client has gone
}

func reply(w http.ResponseWriter, answer any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(answer) // likewise
}
