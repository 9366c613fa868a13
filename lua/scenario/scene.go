package scenario

import (
	"slices"

	"moonstone/content/template"
	"moonstone/internal/suggest"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// scene is what a test has asked to be as on a live shard. It outlasts a restart.
type scene struct {
	sleep     bool
	allSpawns bool
	spawns    []string // the ids of the regions that were started singly
}

func (sc scene) apply(w World) {
	if sc.sleep {
		w.Space.AllowSleep()
	}
	w.Spawns.Paused = !sc.allSpawns
	for _, id := range sc.spawns {
		w.Spawns.Exempt(id)
	}
}

func (s *session) sceneActions() []script.Function {
	return []script.Function{
		action("start_spawns", nil, "Sets the spawn regions going. In a test they are off until then.", func(script.Call) {
			s.scene.allSpawns = true
			s.scene.apply(s.World)
		}),
		function("start_spawn", params(script.Text("id")), "integer[]",
			"Sets one spawn region going, lets time pass until it has filled, and gives its population.", s.startSpawn),
		action("allow_sleep", nil, "Lets the sectors with no player near [sleep](scripting.md#sleep). In a test all are awake until then.", func(script.Call) {
			s.scene.sleep = true
			s.scene.apply(s.World)
		}),
	}
}

func (s *session) startSpawn(c script.Call) vm.Value {
	var ids []string
	for _, r := range s.Spawns.Regions() {
		ids = append(ids, r.ID)
	}
	i := slices.Index(ids, c.Text(0))
	if i < 0 {
		c.RaiseArg(1, "id: there is no spawn region %.64q on generated terrain%s", c.Text(0), suggest.Hint(c.Text(0), ids))
	}
	region := s.Spawns.Regions()[i]
	s.outside(c, func() {
		s.scene.spawns = append(s.scene.spawns, region.ID)
		s.scene.apply(s.World)
		s.Spawns.Fill([]*template.Spawn{region})
		for s.failure == "" && s.Spawns.Filling(region) {
			s.tickUntil(s.Clock.Now() + 1)
		}
		s.settle()
	})
	members := s.Spawns.Members(region)
	if len(members) == 0 && region.Max > 0 {
		c.Raise("the spawn region %s has nowhere to stand; check its areas and heights", region.ID)
	}
	return list(s, members, s.serialValue)
}
