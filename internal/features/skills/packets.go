package skills

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/condition"
	"moonstone/systems/report"
)

func packets(w *feature.World, t *clients.Table) {
	states := feature.Get[*condition.System](w)
	clients.HandleKind(t, uo.QuerySkills, listSkills)
	clients.Handle(t, func(c *clients.Client, p uo.SetSkillLock) { states.LockSkill(c.Player(), p.Skill, uint8(p.Lock)) })
	clients.Deliver(t, func(c *clients.Client, r report.Skill) {
		clients.Send(c, uo.SkillList{Skills: []uo.Skill{wireSkill(r.ID, r.Skill)}, Update: true})
	})
	t.BrowserCame.Listen(offerProfessions)
	t.Creating.Listen(func(made *clients.Creation) string {
		if p := made.Client.Kinds.Catalog().Newcomers.Profession(made.Profession); p != nil {
			follow(p, &made.Wish)
		}
		return ""
	})
	t.Status.Listen(func(bar clients.Draft[uo.Status]) {
		if bar.Packet.Full {
			bar.Packet.StatCap = states.Rules.Characters.StatCap
		}
	})
}

func offerProfessions(c *clients.Client) {
	var list uo.Professions
	for _, p := range c.Kinds.Catalog().Newcomers.Professions {
		list.Choices = append(list.Choices, uo.Profession{ID: p.ID, Name: p.Name, About: p.About()})
	}
	if list.Choices != nil {
		clients.Send(c, list)
	}
}

func listSkills(c *clients.Client, _ uo.Query) {
	var list uo.SkillList
	for id := range uint8(template.Skills) {
		list.Skills = append(list.Skills, wireSkill(id, c.Store.Skills.Get(c.Player()).Get(id)))
	}
	clients.Send(c, list)
}

func wireSkill(id uint8, s components.Skill) uo.Skill {
	return uo.Skill{ID: int(id), Value: int(s.Value), Base: int(s.Value), Cap: int(s.Cap), Lock: uo.Lock(s.Lock)}
}
