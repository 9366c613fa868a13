// Package skills tests skills, and lets them grow.
package skills

import (
	"moonstone/shard/feature"
	"moonstone/systems/condition"
	"moonstone/systems/skill"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "skills", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	s := feature.Provide(w, skill.New(w.Store, feature.Get[*condition.System](w)))
	s.Rules, s.Kinds = w.Rules, w.Kinds
}
