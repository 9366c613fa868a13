package bench

import (
	"errors"
	"fmt"

	"moonstone/content/template"
	"moonstone/engine/nav"
	"moonstone/engine/random"
	"moonstone/internal/suggest"
	"moonstone/systems/kind"
)

// mixSize is how many templates are drawn to stand for a shard's spawn regions.
const mixSize = 4096

// kindsOf is the template with an id or, with none, a mix of them.
func kindsOf(catalog *template.Catalog, id string, seed uint64) ([]*template.Mobile, error) {
	if id == "" {
		return spawnMix(catalog, seed)
	}
	if t := catalog.Mobile(id); t != nil {
		return []*template.Mobile{t}, nil
	}
	var ids []string
	for _, t := range catalog.Mobiles {
		ids = append(ids, t.ID)
	}
	return nil, fmt.Errorf("--template: there is no mobile %q in templates/mobiles%s", id, suggest.Hint(id, ids))
}

// spawnMix draws templates as the spawn regions would, less those that only swim.
func spawnMix(catalog *template.Catalog, seed uint64) (mix []*template.Mobile, err error) {
	total := 0
	for _, region := range catalog.Spawns {
		if len(region.Items) == 0 {
			total += region.Max
		}
	}
	stream := random.New(seed, 2)
	for range min(total, 1) * mixSize {
		left := stream.IntN(total)
		for _, region := range catalog.Spawns {
			if len(region.Items) > 0 {
				continue
			}
			if left -= region.Max; left < 0 {
				if t := region.PickMobile(&stream); t != nil && kind.MoverOf(t)&nav.Walks != 0 {
					mix = append(mix, t)
				}
				break
			}
		}
	}
	if len(mix) == 0 {
		return nil, errors.New("the shard has no spawn region of NPCs that walk, to draw a population from: give --template or --script")
	}
	return mix, nil
}
