package tests

import (
	"encoding/json"
	"fmt"
	"image/png"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/web/overview"
)

var overviewRoutes = []string{
	"js/main.js", "api/facets", "api/census?facet=0", "api/nearby?facet=0&x1=0&y1=0&x2=9&y2=9", "api/entity?serial=1",
	"api/players", "api/terrain?facet=0&level=0&column=0&row=0", "api/timings",
}

var overviewFiles = map[string]string{
	"scripts/init.lua":            "timer.every(0.05, function() end)",
	"templates/mobiles/mark.toml": "[[mobile]]\nid = \"mark\"\nname = \"<b>Orc</b>\"\nbody = 17\n",
	"templates/items/arch.toml":   "[[item]]\nid = \"arch\"\nname = \"an arch\"\nitem_id = 0xF6C\n",
	"templates/spawns/felucca/camp.toml": `[[spawn]]
		id = "camp"
		mobile_ids = ["mark"]
		max = 1
		min_minutes = 0
		max_minutes = 0
		areas = [{ x1 = 200, y1 = 40, x2 = 205, y2 = 45 }]`,
}

// hostWatched has a sleeping camp, a gate, and an NPC that has taken one step of a route due east.
func hostWatched(t *testing.T) (h *hosted, walker uint32) {
	h = host(t, cheapPasswords, overviewFiles)
	h.createAccount("root", components.Administrator)
	h.createAccount("ann", components.PlainPlayer)
	h.until("the camp to fill", func() (filled bool) {
		h.do(func() { filled = len(h.world.Spawns.Population()) > 0 })
		return filled
	})
	h.do(func() {
		w, catalog := h.world, h.world.Kinds.Catalog()
		gate := w.Factory.Item(template.Pile{Item: catalog.Item("arch")})
		w.Store.Moongate.Set(gate, components.Moongate{Destination: "home"})
		w.Space.Put(gate, components.Position{X: 90, Y: 95})
		npc := w.Factory.NPC(catalog.Mobile("mark"), geo.Place{Point: geo.Point{X: 104, Y: 104}})
		w.Pathing.WalkTo(npc, geo.Point{X: 108, Y: 104}, 0, false)
		walker = uint32(w.Store.SerialOf(npc))
	})
	return h, walker
}

// watcher is a client of the operator's view that keeps its cookie even when told to drop it.
type watcher struct {
	*hosted
	cookie *http.Cookie
}

func (w *watcher) send(method, route, form string, header ...string) (reply *http.Response, body string) {
	w.tb.Helper()
	request, err := http.NewRequestWithContext(w.patience(), method, w.ViewURL()+route, strings.NewReader(form))
	w.must(err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for pair := range slices.Chunk(header, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	if w.cookie != nil {
		request.AddCookie(w.cookie)
	}
	reply, err = http.DefaultTransport.RoundTrip(request)
	w.must(err)
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	w.must(err)
	if cookies := reply.Cookies(); w.cookie == nil && len(cookies) > 0 {
		w.cookie = cookies[0]
	}
	return reply, string(text)
}

func (h *hosted) watch(name, password string, status int, notice string, header ...string) *watcher {
	h.tb.Helper()
	w := &watcher{hosted: h}
	reply, body := w.send(http.MethodPost, "", url.Values{"account": {name}, "password": {password}}.Encode(), header...)
	if reply.StatusCode != status || !strings.Contains(body, notice) || (w.cookie != nil) != (status == http.StatusSeeOther) {
		h.tb.Fatalf("signing in as %.30s gives %s with the cookie %v:\n%s", name, reply.Status, w.cookie, body)
	}
	return w
}

func (h *hosted) watchAs(name string) *watcher {
	return h.watch(name, hostedPassword, http.StatusSeeOther, "")
}

func (w *watcher) everyRouteGives(status int, who string, header ...string) {
	w.tb.Helper()
	for _, route := range overviewRoutes {
		if reply, body := w.send(http.MethodGet, route, "", header...); reply.StatusCode != status {
			w.tb.Errorf("%s gets %s from %s: %.80s", who, reply.Status, route, body)
		}
	}
	if _, page := w.send(http.MethodGet, "", ""); header == nil && strings.Contains(page, "<canvas") != (status == http.StatusOK) {
		w.tb.Errorf("%s gets this page:\n%s", who, page)
	}
}

func watched[T any](w *watcher, format string, args ...any) (answer T) {
	w.tb.Helper()
	_, body := w.send(http.MethodGet, fmt.Sprintf(format, args...), "")
	w.must(json.Unmarshal([]byte(body), &answer))
	return answer
}

func TestTheOperatorsViewIsRefusedToAllButStaff(t *testing.T) {
	t.Parallel()
	h, _ := hostWatched(t)
	(&watcher{hosted: h}).everyRouteGives(403, "a stranger")
	h.watch("ann", hostedPassword, 403, "for staff").everyRouteGives(403, "a player")
	h.watch("root", "guess", 403, "is wrong")
	h.watch("root", strings.Repeat("long", 500), 400, "too long")
	h.watch("root", hostedPassword, 403, "another site", "Origin", "http://elsewhere.example")
	h.watch("newcomer", hostedPassword, 403, "is wrong")
	h.console("account list newcomer", "no such accounts")

	root := h.watchAs("root")
	if c := root.cookie; !c.HttpOnly || c.SameSite != http.SameSiteStrictMode || c.Path != overview.Path || strings.Contains(h.log(), c.Value) {
		t.Errorf("the cookie is %v, or is in the log", c)
	}
	root.everyRouteGives(200, "an administrator")
	root.everyRouteGives(403, "another site", "Origin", "http://elsewhere.example")
	root.everyRouteGives(403, "another port's page", "Sec-Fetch-Site", "same-site")
	(&watcher{h, &http.Cookie{Name: root.cookie.Name, Value: "made-up"}}).everyRouteGives(403, "a made-up cookie")
	if reply, _ := root.send(http.MethodGet, "", ""); !strings.HasPrefix(reply.Header.Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("the page's headers are %v", reply.Header)
	}
	root.send(http.MethodPost, "sign-out", "")
	root.everyRouteGives(403, "one who has signed out")

	h.console("account role ann game_master", "has the role")
	ann := h.watchAs("ann")
	ann.everyRouteGives(200, "a game master")
	h.console("account role ann player", "has the role")
	ann.everyRouteGives(403, "a former game master")

	root = h.watchAs("root")
	h.must(h.book.SetPassword(t.Context(), "root", hostedPassword))
	root.everyRouteGives(403, "one whose password has been set since")

	for _, undone := range [][2]string{{"ban root 1w", "unban root"}, {"role root player", "role root administrator"}} {
		root = h.watchAs("root")
		h.console("account "+undone[0], "The account")
		h.console("account "+undone[1], "The account")
		root.everyRouteGives(403, "one who was idle during "+undone[0])
	}

	root = h.watchAs("root")
	h.console("account ban root 1w", "is banned")
	root.everyRouteGives(403, "a banned administrator")
	h.watch("root", hostedPassword, 403, "banned")
}

func TestWrongPasswordsAtTheOperatorsViewCountAgainstTheGamesThrottle(t *testing.T) {
	h := host(t, cheapPasswords+"network.wrong_passwords_per_minute = 1", nil)
	h.createAccount("root", components.Administrator)
	h.watch("nobody", "guess", 403, "is wrong")
	h.watch("root", hostedPassword, 429, "too many tries")
	if _, err := h.dial("root", hostedPassword, netip.Addr{}); err == nil {
		t.Error("the game still takes logins from that address")
	}
}

func TestTheOperatorsViewShowsTheWorld(t *testing.T) {
	t.Parallel()
	h, walker := hostWatched(t)
	h.enter(bot.Options{Account: "ann"})
	w := h.watchAs("root")
	expect := func(want, got any) {
		t.Helper()
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	}
	expect(overview.Facet{Name: "felucca", Width: 256, Height: 256, Regions: []overview.Region{
		{Name: "camp", Max: 1, Areas: []geo.Rect{{X1: 200, Y1: 40, X2: 205, Y2: 45}}},
	}}, watched[[]overview.Facet](w, "api/facets")[0])

	census := watched[overview.Census](w, "api/census?facet=0")
	expect([]any{2, 25, "home"}, []any{census.NPCs, census.Awake, census.Gates[0].Name})
	expect([]byte{1, overview.AwakeBit | 1, overview.AwakeBit, 0},
		[]byte{census.Sectors[2*16+12], census.Sectors[6*16+6], census.Sectors[4*16+4], census.Sectors[0]})

	players := watched[overview.Players](w, "api/players")
	ann, npc := *players.Listed[0].Character, overview.Mark{Serial: walker, Kind: "npc", Name: "<b>Orc</b>", X: 105, Y: 104}
	expect([]any{1, "ann", "player", 100}, []any{players.Count, players.Listed[0].Account, ann.Kind, ann.X})
	expect(overview.Nearby{Marks: []overview.Mark{ann, npc}}, watched[overview.Nearby](w, "api/nearby?facet=0&x1=95&y1=95&x2=255&y2=255"))

	entity := watched[overview.Entity](w, "api/entity?serial=%d", walker)
	expect([]any{&npc, [][2]int{{106, 104}, {107, 104}, {108, 104}}}, []any{entity.At, entity.Path})
	if !slices.ContainsFunc(entity.Components, func(c overview.Component) bool {
		return c.Name == "mobile" && strings.Contains(c.Value, `Template="mark"`)
	}) {
		t.Errorf("the components are %v", entity.Components)
	}
	expect((*overview.Entity)(nil), watched[*overview.Entity](w, "api/entity?serial=99999"))

	timings := watched[overview.Timings](w, "api/timings")
	if _, timed := timings.Scripts["scripts/init.lua"]; !timed || timings.Ticks == 0 || timings.Systems["spawns"] == 0 || timings.Longest == 0 {
		t.Errorf("the timings are %+v", timings)
	}

	_, data := w.send(http.MethodGet, "api/terrain?facet=0&level=2&column=0&row=0", "")
	picture, err := png.Decode(strings.NewReader(data))
	h.must(err)
	_, _, _, onTheMap := picture.At(63, 63).RGBA()
	_, _, _, beyond := picture.At(64, 63).RGBA()
	expect([]uint32{0xffff, 0}, []uint32{onTheMap, beyond})

	for route, complaint := range map[string]string{
		"census":                                     "facet must be a whole number from 0 to 5",
		"census?facet=5":                             "this world has no",
		"nearby?facet=0&x1=9&y1=0&x2=8&y2=9":         "x2 must be a whole number from 9 to 255",
		"nearby?facet=0&x1=0&y1=-1&x2=8&y2=9":        "y1 must be",
		"entity?serial=4294967295":                   "serial must be",
		"terrain?facet=0&level=64&column=0&row=0":    "level must be",
		"terrain?facet=0&level=0&column=2&row=0.5e1": "column must be a whole number from 0 to 1",
	} {
		if reply, body := w.send(http.MethodGet, "api/"+route, ""); reply.StatusCode/100 != 4 || !strings.Contains(body, complaint) {
			t.Errorf("%s gives %s: %s", route, reply.Status, body)
		}
	}
}
