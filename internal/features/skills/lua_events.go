package skills

import (
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/systems/hook"
	"moonstone/systems/skill"
)

func (h *host) exposeEvents() {
	named := script.Text("skill")
	script.Expose(h.Host, &h.Skills.OnUse, script.Event{
		Name: "skill_used", Templates: script.MobileTemplates, Fields: script.Params(named, script.Boolean("success")),
		Help: "A mobile's skill, such as animal_lore, has been tested: by skill.check, or in a fight.",
	}, script.View[skill.Attempt]{
		Subject: func(a skill.Attempt) ecs.Entity { return a.Mobile },
		Fields:  func(a skill.Attempt) hook.Fields { return hook.Fields{"skill": a.Skill.String(), "success": a.Success} },
	})
	script.Expose(h.Host, &h.Skills.OnGain, script.Event{
		Name: "skill_gained", Fields: script.Params(named, script.Number("amount"), script.Number("value")),
		Help: "A player's skill has grown with use, by amount points to value.",
	}, script.View[skill.Gain]{
		Subject: func(g skill.Gain) ecs.Entity { return g.Player },
		Fields: func(g skill.Gain) hook.Fields {
			return hook.Fields{"skill": g.Skill.String(), "amount": float64(g.Tenths) / 10, "value": h.Skills.Points(g.Player, g.Skill)}
		},
	})
}
