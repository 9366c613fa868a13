package effects

import (
	"math"

	"moonstone/content/layout"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

func packets(_ *feature.World, t *clients.Table) {
	clients.Deliver(t, func(c *clients.Client, r buffReport) {
		buff := uo.Buff{Serial: c.SerialOf(c.Player()), Icon: r.icon, On: r.title != "", Title: uo.PlainCliloc, Args: c.HTML(layout.Escape(r.title))}
		if seconds := max(1, math.Ceil(r.left.Seconds())); seconds <= math.MaxUint16 { // a longer one shows no countdown
			buff.Seconds = int(seconds)
		}
		clients.Send(c, buff)
	})
	clients.Deliver(t, func(c *clients.Client, r lightReport) {
		clients.Send(c, uo.PersonalLight{Serial: c.SerialOf(c.Player()), Level: int(r.level)})
	})
}
