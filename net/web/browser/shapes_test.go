package browser_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/web/browser"
)

func TestAShapeIsServedWithoutItsInvisibleParts(t *testing.T) {
	land := terraintest.New(8, 8).Shape(100, terrain.Part{Graphic: 7, X: -1, Y: 2, Z: 3, Visible: true}, terrain.Part{Graphic: 8, X: 5})
	site := browser.New(browser.Config{Terrain: land.Atlas().Map})
	const missing = "the terrain has no such shape"
	for id, want := range map[string]string{"100": `{"bounds":[-1,0,0,2],"parts":[[7,-1,2,3]]}`, "99": missing, "65636": missing, "-1": missing, "x": missing} {
		reply := httptest.NewRecorder()
		site.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/shapes/"+id, nil))
		if got := strings.TrimSpace(reply.Body.String()); got != want || (reply.Code == http.StatusNotFound) != (want == missing) {
			t.Errorf("%s: status %d, %s", id, reply.Code, got)
		}
	}
}
