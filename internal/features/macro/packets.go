package macro

import (
	"strconv"
	"strings"

	"moonstone/components"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

func packets(w *feature.World, t *clients.Table) {
	s := feature.Get[*System](w)
	clients.HandleKind(t, uo.CommandGesture, func(c *clients.Client, p uo.TextCommand) { s.Gesture(c.Player(), p.Text) })
	clients.HandleKind(t, uo.ButtonLastWeapon, func(c *clients.Client, _ uo.Button) { s.EquipLastWeapon(c.Player()) })
	// It knows only Animal Taming, so a feature with all the skills may take the buttons over.
	clients.HandleKind(t.Fallback(), uo.CommandUseSkill, func(c *clients.Client, p uo.TextCommand) {
		first, _, _ := strings.Cut(p.Text, " ")
		skill, err := strconv.Atoi(first)
		if err != nil {
			skill = -1
		}
		s.UseSkill(c.Player(), skill)
	})
	clients.Handle(t, clients.Queued(s.Desk, func(c *clients.Client, p uo.UseOn) {
		s.UseOn(c.Player(), c.Find(p.Item), components.Serial(p.Target))
	}))
	clients.Handle(t, func(c *clients.Client, p uo.SetStatLock) {
		s.LockStat(c.Player(), p.Stat, uint8(p.Lock))
		s.showStatLocks(c)
	})
	t.Entering.Listen(s.showStatLocks)
}

func (s *System) showStatLocks(c *clients.Client) {
	locks := components.ValueOf(s.statLocks, c.Player())
	clients.Send(c, uo.StatLocks{
		Serial: c.SerialOf(c.Player()), Strength: uo.Lock(locks.Strength), Dexterity: uo.Lock(locks.Dexterity), Intelligence: uo.Lock(locks.Intelligence),
	})
}
