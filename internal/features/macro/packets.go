package macro

import (
	"moonstone/components"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

func packets(w *feature.World, t *clients.Table) {
	s := feature.Get[*System](w)
	clients.HandleKind(t, uo.CommandGesture, func(c *clients.Client, p uo.TextCommand) { s.Gesture(c.Player(), p.Text) })
	clients.HandleKind(t, uo.ButtonLastWeapon, func(c *clients.Client, _ uo.Button) { s.EquipLastWeapon(c.Player()) })
	clients.Handle(t, clients.Queued(s.Desk, func(c *clients.Client, p uo.UseOn) {
		s.UseOn(c.Player(), c.Find(p.Item), components.Serial(p.Target))
	}))
}
