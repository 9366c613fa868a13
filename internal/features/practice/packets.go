package practice

import (
	"strconv"
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

func packets(w *feature.World, t *clients.Table) {
	s := feature.Get[*System](w)
	clients.HandleKind(t, uo.CommandUseSkill, func(c *clients.Client, p uo.TextCommand) {
		first, _, _ := strings.Cut(p.Text, " ")
		number, err := strconv.Atoi(first)
		if err != nil {
			number = -1
		}
		s.Use(c.Player(), number)
	})
	clients.Intercept(t, func(c *clients.Client, p uo.Query) bool {
		if p.Kind == uo.QuerySkills && c.IsBrowser() {
			clients.Send(c, uo.UsableSkills{Skills: s.usable()})
		}
		return false
	})

	clients.Handle(t, func(c *clients.Client, p uo.SetStatLock) {
		s.lockStat(c.Player(), p.Stat, uint8(p.Lock))
		s.showStatLocks(c)
	})
	t.Entering.Listen(s.showStatLocks)

	clients.Deliver(t, func(c *clients.Client, r arrowReport) {
		clients.Send(c, uo.Arrow{On: r.on, X: r.at.X, Y: r.at.Y, Serial: uint32(r.serial)})
	})
	clients.Handle(t, func(c *clients.Client, p uo.ArrowClick) {
		if p.Right {
			s.hideArrow(c.Player())
		}
	})
	t.Leaving.Listen(func(player ecs.Entity) { delete(s.arrows, player) })
}

// usable includes Animal Taming, whose button works without a script.
func (s *System) usable() (ids []int) {
	for id := range template.Skill(template.Skills) {
		if s.isUsable(id) || id == Taming {
			ids = append(ids, int(id))
		}
	}
	return ids
}

func (s *System) showStatLocks(c *clients.Client) {
	locks := components.ValueOf(s.statLocks, c.Player())
	clients.Send(c, uo.StatLocks{
		Serial: c.SerialOf(c.Player()), Strength: uo.Lock(locks.Strength), Dexterity: uo.Lock(locks.Dexterity), Intelligence: uo.Lock(locks.Intelligence),
	})
}
