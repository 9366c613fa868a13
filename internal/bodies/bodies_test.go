package bodies

import "testing"

func TestNoBodyIsListedTwice(t *testing.T) {
	seen := map[int]string{}
	for _, r := range rows {
		for _, id := range r.ids {
			if other, twice := seen[id]; twice {
				t.Errorf("body %d is both %s and %s", id, other, r.name)
			}
			seen[id] = r.name
		}
	}
}

func TestEveryBodyAndMountCanBeDrawn(t *testing.T) {
	for _, id := range IDs() {
		if body, _ := Of(id); heights[body.Shape] == 0 || body.Height() < 8 || body.Girth <= 0 {
			t.Errorf("body %d: %+v", id, body)
		}
	}
	for graphic, id := range Mounts() {
		if _, known := Of(id); !known {
			t.Errorf("mount %#x stands for body %d, which the table lacks", graphic, id)
		}
	}
}
