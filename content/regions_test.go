package content

import (
	"fmt"
	"strings"
	"testing"

	"moonstone/content/template"
	"moonstone/engine/geo"
)

const regions = "templates/regions/ilshenar/a.toml"

func TestARegionHasFromItsParentWhatItLeavesOut(t *testing.T) {
	catalog := mustLoad(t, files{regions: `
[[region]]
id = "cellar"
parent = "town"
guarded = false
areas = { x1 = 1, y1 = 1, x2 = 2, y2 = 2, z2 = -5 }
[[region]]
id = "town"
name = "Mistas"
priority = 7
guarded = true
music = "forest_A"
` + area}.fs())
	same(t, "the cellar", *catalog.Region("cellar"), template.Region{
		Header: template.Header{ID: "cellar", File: regions, Line: 2}, Name: "Mistas", Facet: geo.Ilshenar, Priority: 7, Depth: 1, Music: 27,
		Areas: []template.Volume{{Rect: geo.Rect{X1: 1, Y1: 1, X2: 2, Y2: 2}, Z1: geo.MinZ, Z2: -5}},
	})
}

func TestRegionsPastTheLimitOfTheIndexAreRefused(t *testing.T) {
	var text strings.Builder
	for i := range 40 {
		fmt.Fprintf(&text, "[[region]]\nid = 'r%d'\nareas = {x1 = 0, y1 = 0, x2 = 7167, y2 = 4095}\n", i)
	}
	_, problems := Load(files{"templates/regions/felucca/a.toml": text.String()}.fs())
	if len(problems) != 1 || problems[0].Line != 34*3+1 || !strings.Contains(problems[0].Cause, "4000000 sectors") {
		t.Error(problems)
	}
}
