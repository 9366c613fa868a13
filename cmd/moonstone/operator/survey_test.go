package operator

import (
	"slices"
	"testing"
	"testing/fstest"

	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/net/web/overview"
	"moonstone/shard"
)

// crowdSurvey has NPCs scattered over the north-west corner of Felucca.
func crowdSurvey(tb testing.TB, npcs, width, height int) survey {
	config, problems := shard.Read(fstest.MapFS{
		"scripts/init.lua": {}, "templates/mobiles/orc.toml": {Data: []byte("[[mobile]]\nid = \"orc\"\nname = \"an orc\"\nbody = 17\n")},
	})
	if err := problems.Err(); err != nil {
		tb.Fatal(err)
	}
	config.Land = shard.GeneratedLand(1)
	world := shard.New(config)
	tb.Cleanup(func() { world.Close() })
	stream := random.New(1, 0)
	for range npcs {
		world.Factory.NPC(config.Catalog.Mobile("orc"), geo.Place{Point: geo.Point{X: stream.IntN(width), Y: stream.IntN(height)}})
	}
	return newSurvey(world)
}

func TestACrowdIsCountedButNotListed(t *testing.T) {
	s := crowdSurvey(t, marksMax+1, 32, 16)
	if census := s.Census(geo.Felucca); census.NPCs != marksMax+1 || !slices.Equal(census.Sectors[:3], []byte{127, 127, 0}) {
		t.Errorf("the census has %d NPCs, and begins %v", census.NPCs, census.Sectors[:3])
	}
	if all := s.Nearby(geo.Felucca, geo.Rect{X2: 31, Y2: 15}); len(all.Marks) > 0 || !slices.Equal(all.Omitted, []string{"npc"}) {
		t.Errorf("the whole crowd gives %d marks, and omits %v", len(all.Marks), all.Omitted)
	}
	if half := s.Nearby(geo.Felucca, geo.Rect{X2: 15, Y2: 15}); len(half.Marks) <= namedMax || half.Marks[0].Name != "" {
		t.Errorf("half of it gives %d marks, or names them", len(half.Marks))
	}
}

// BenchmarkSurvey is what the operator's view adds to a tick, with 100,000 NPCs.
func BenchmarkSurvey(b *testing.B) {
	const side = overview.NearbySideMax
	sparse, dense := crowdSurvey(b, 100_000, 7168, 4096), crowdSurvey(b, 100_000, 1024, 1024)
	for _, c := range []struct {
		name string
		read func()
	}{
		{"census", func() { sparse.Census(geo.Felucca) }},
		{"nearby/widest", func() { sparse.Nearby(geo.Felucca, geo.Rect{X2: side - 1, Y2: side - 1}) }},
		{"nearby/fullest", func() { dense.Nearby(geo.Felucca, geo.Rect{X2: 175, Y2: 159}) }},
		{"nearby/omitted", func() { dense.Nearby(geo.Felucca, geo.Rect{X2: side - 1, Y2: side - 1}) }},
		{"entity", func() { sparse.Entity(1) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				c.read()
			}
		})
	}
}
