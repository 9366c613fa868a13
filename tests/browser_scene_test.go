package tests

import (
	"flag"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/net/web/browser"
	"moonstone/systems/movement"
	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

var browserScreens = flag.String("screens", "", "a folder for a screenshot of each screen of the browser client")

// Expressions for the client's modules.
const (
	browserWorld = "(await import('/js/world.js')).world"
	browserView  = "(await import('/js/scene.js'))"
)

// browserScene is a shard with the client open in a browser. The shard ticks while the test waits.
type browserScene struct {
	*shardtest.World
	page *chromium.Page
	ann  shardtest.Thing
}

func newBrowserScene(t testing.TB, options shardtest.Options) *browserScene {
	chromium.Require(t)
	w := shardtest.New(t, options)
	w.Lua("world.set_global_light(0)")
	site := httptest.NewServer(browser.New(browser.Config{Server: w.Clients.Server, Terrain: func(number geo.Facet) *terrain.Map {
		if facet := w.Space.Facet(number); facet != nil {
			return facet.Terrain
		}
		return nil
	}}))
	t.Cleanup(site.Close)
	s := &browserScene{World: w, page: chromium.Open(t, site.URL)}
	t.Cleanup(func() {
		if t.Failed() {
			s.shoot(t.Name())
		}
	})
	s.page.Pump = func() { w.Run(movement.RunTime) }
	return s
}

func (s *browserScene) logIn(password string) {
	s.page.Find("button:enabled", "Log in")
	if chromium.Eval[string](s.page, "$('[name=account]').value") == "" {
		s.page.Type("ann")
	}
	s.page.Type("\t" + password + "\r")
}

// enter makes the account and a character, and waits for the land to be drawn.
func (s *browserScene) enter() {
	s.page.Find("button", "Log in")
	s.shoot("login")
	s.logIn("secret")
	s.page.Find("[name=name]", "")
	s.shoot("creation")
	s.page.Type("Ann\r")
	s.awaitEntry()
}

// awaitEntry waits for Ann to be in the world, with the land drawn.
func (s *browserScene) awaitEntry() {
	s.page.Find("#status", "Ann")
	s.ann = s.Thing(s.Store.Find(chromium.Eval[components.Serial](s.page, browserWorld+".player.serial")))
	s.rest()
}

// rest waits until the client stands where the shard says, with its surroundings drawn.
func (s *browserScene) rest() {
	s.T.Helper()
	at := s.Where(s.ann)
	s.page.Await("(p => p.x == %d && p.y == %d && p.z == %d && !p.moving)(%s.player.drawnAt(performance.now())) && %s.settled()",
		at.X, at.Y, at.Z, browserWorld, browserView)
	s.page.Await("await new Promise(requestAnimationFrame)")
}

func (s *browserScene) teleport(to geo.Point) {
	s.Expect("true", "mobile.teleport(%v, %d, %d, %d)", s.ann, to.X, to.Y, to.Z)
	s.rest()
}

func (s *browserScene) arrive(at geo.Point) {
	s.T.Helper()
	s.page.Until(fmt.Sprint("Ann to reach ", at), func() bool { return s.Where(s.ann) == at })
	s.rest()
}

func (s *browserScene) onPage(p geo.Point) chromium.Point {
	return chromium.Eval[chromium.Point](s.page, fmt.Sprintf("(p => ({X: p.x, Y: p.y}))(%s.toPage({x: %d, y: %d, z: %d}))", browserView, p.X, p.Y, p.Z))
}

// inTheClear is onPage, once no mobile stands in front of the point. The wait lets their glides end.
func (s *browserScene) inTheClear(p geo.Point) chromium.Point {
	at := s.onPage(p)
	s.page.Await("await new Promise(done => setTimeout(done, 500)) || !%s.mobiles.has(%s.pick(%v, %v, thing => thing.serial)?.serial)",
		browserWorld, browserView, at.X, at.Y)
	return at
}

// onMobile is where a mobile's chest is drawn.
func (s *browserScene) onMobile(m shardtest.Thing) chromium.Point {
	s.page.Await("%s.drawn.some(e => e.thing.serial == %v)", browserView, m)
	return s.onPage(s.Where(m).Raised(8))
}

func (s *browserScene) awaitLua(want, format string, args ...any) {
	s.T.Helper()
	source := "return " + fmt.Sprintf(format, args...)
	s.page.Until(source+" to be "+want, func() bool { return s.Lua(source) == want })
}

func (s *browserScene) shoot(name string) {
	if *browserScreens == "" {
		return
	}
	if err := os.WriteFile(filepath.Join(*browserScreens, name+".png"), s.page.Screenshot(), 0o644); err != nil {
		s.T.Fatal(err)
	}
}
