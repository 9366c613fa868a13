package fighting

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/combat"
	"moonstone/systems/death"
	"moonstone/systems/hook"
	"moonstone/systems/law"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Combat *combat.System
	Law    *law.System
	Death  *death.System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.exposeEvents()
	h.Declare(h.combatModule(), h.deathModule(), h.ratingsModule())
	h.Declare(h.harmModules()...)
	h.DeclareHooks(
		script.Hook{Name: hook.MobileKilled, Of: script.NPCs, Params: script.Params(script.Integer("killed"), script.Integer("killer"), script.Table("victim")),
			Help: "A mobile nearby is killed. victim has its name, template, corpse, map, x, y and z."},
		script.Hook{Name: hook.Death, Of: script.NPCs, Params: script.Params(script.Integer("corpse"), script.Integer("killer")), Source: noSource,
			Help: "The NPC dies."},
	)
	h.NeedContainer(template.CorpseID, "no corpse can be looted", "0x09")
	h.NeedContainer(template.PlayerCorpseID, "the dead cannot get their things back", "0x09")
}

// noSource is for a hook whose entity is about to go.
func noSource(ecs.Entity, []any) hook.Source { return hook.Source{} }
