package browser_test

import (
	"image/png"
	"net/http"
	"net/http/httptest"
	"testing"

	"moonstone/engine/terrain/terraintest"
	"moonstone/net/web/browser"
)

func TestTheWorldMapHasOnlyCoarsePicturesOfTheLandThatThereIs(t *testing.T) {
	site := browser.New(browser.Config{Terrain: terraintest.New(520, 8).Atlas().Map})
	for path, found := range map[string]bool{
		"0/2/0/0": true, "0/2/1/0": true, "0/5/0/0": true,
		"0/1/0/0": false, "0/6/0/0": false, "0/2/2/0": false, "0/2/0/1": false, "0/2/-1/0": false, "3/2/0/0": false, "256/2/0/0": false, "0/x/0/0": false,
	} {
		reply := httptest.NewRecorder()
		site.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/map/"+path, nil))
		if _, err := png.Decode(reply.Body); found != (err == nil) || !found && reply.Code != http.StatusNotFound {
			t.Errorf("%s: status %d, and as a picture: %v", path, reply.Code, err)
		}
	}
}
