package fighting

import (
	"fmt"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/combat"
	"moonstone/systems/death"
	"moonstone/systems/law"
	"moonstone/systems/report"
	"moonstone/systems/use"
)

func packets(w *feature.World, t *clients.Table) {
	fights, judging := feature.Get[*combat.System](w), feature.Get[*law.System](w)
	dead := corpses{feature.Get[*death.System](w), feature.Get[*use.System](w)}
	dead.packets(t)

	clients.Handle(t, func(c *clients.Client, p uo.Attack) {
		attacks := false
		if foe := c.Find(p.Serial); c.Visibility.Sees(c.Player(), foe) {
			attacks = fights.Attack(c.Player(), foe)
		}
		if !attacks {
			c.Outbox.To(c.Player(), report.Opponent{Target: fights.Target(c.Player())})
		}
	})
	clients.Deliver(t, func(c *clients.Client, r report.Opponent) {
		if !c.Knows(r.Target) {
			r.Target = ecs.Entity{}
		}
		clients.Send(c, uo.Opponent{Serial: c.SerialOf(r.Target)})
	})
	clients.Deliver(t, func(c *clients.Client, r report.Swing) {
		if c.Knows(r.Attacker) && c.Knows(r.Defender) {
			clients.Send(c, uo.Swing{Attacker: c.SerialOf(r.Attacker), Defender: c.SerialOf(r.Defender)})
		}
	})
	clients.Deliver(t, func(c *clients.Client, r report.Damage) {
		if c.Knows(r.Victim) {
			clients.Send(c, uo.Damage{Serial: c.SerialOf(r.Victim), Amount: r.Amount})
		}
	})
	clients.Deliver(t, func(c *clients.Client, r report.Poisoned) {
		if c.Knows(r.Who) {
			colourBar(c, r.Who)
		}
	})
	t.ShownMobile.Listen(func(s clients.Sight) {
		if s.Client.Store.Poison.Has(s.Of) {
			colourBar(s.Client, s.Of)
		}
	})
	t.Status.Listen(func(bar clients.Draft[uo.Status]) {
		if status := bar.Packet; status.Full {
			status.Armour = fights.Armour(bar.Of)
			status.MinDamage, status.MaxDamage = fights.DamageRange(bar.Of)
		}
	})
	t.Tooltips.Listen(showRatings)
	t.Leaving.Listen(func(player ecs.Entity) { fights.Stop(player) })

	t.Notoriety.Listen(func(p clients.Pair) template.Notoriety { return judging.SeenBy(p.Viewer, p.Seen) })
	t.Partial.Listen(func(player ecs.Entity) bool { return !judging.Impartial(player) })
	t.ItemNotoriety.Listen(func(p clients.Pair) (usual template.Notoriety) {
		if judging.ForbidsLooting(p.Viewer, p.Seen) {
			return template.Innocent
		}
		return usual
	})
}

// showRatings tells what sets a thing apart from its template.
func showRatings(tip *clients.Tooltip) {
	own := tip.Client.Store.Ratings.Get(tip.Of)
	if own != nil && own.HasDamage {
		tip.Add(fmt.Sprintf("Damage %d-%d", own.DamageMin, own.DamageMax))
	}
	if own != nil && own.HasArmour {
		tip.Add(fmt.Sprintf("Armour %d", own.Armour))
	}
}

func colourBar(c *clients.Client, e ecs.Entity) {
	const poisonBar = 1
	bar := uo.BarColour{Serial: c.SerialOf(e), Kind: poisonBar}
	if poison := c.Store.Poison.Get(e); poison != nil {
		bar.Level = int(poison.Level) + 1
	}
	clients.Send(c, bar)
}
