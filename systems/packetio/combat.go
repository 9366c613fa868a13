package packetio

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/systems/combat"
	"moonstone/systems/death"
	"moonstone/systems/law"
	"moonstone/systems/report"
)

// CombatSystems is the systems behind fights and death.
type CombatSystems struct {
	Combat *combat.System
	Law    *law.System
	Death  *death.System
	// Followers, if set, is the number in a player's status bar. Workers call it.
	Followers func(player ecs.Entity) int
}

func (c *client) handleCombat(packet uo.ClientPacket) {
	if p, ok := packet.(uo.Attack); ok {
		if target := c.find(p.Serial); !c.Visibility.Sees(c.player, target) || !c.Combat.Attack(c.player, target) {
			c.Outbox.To(c.player, report.Opponent{Target: c.Combat.Target(c.player)})
		}
	}
}

func (c *client) deliverCombat(r report.Report) {
	switch r := r.(type) {
	case report.Opponent:
		if !c.view.Knows(r.Target) {
			r.Target = ecs.Entity{}
		}
		send(c, uo.Opponent{Serial: c.serialOf(r.Target)})
	case report.Swing:
		if c.view.Knows(r.Attacker) && c.view.Knows(r.Defender) {
			send(c, uo.Swing{Attacker: c.serialOf(r.Attacker), Defender: c.serialOf(r.Defender)})
		}
	case report.Damage:
		if c.view.Knows(r.Victim) {
			send(c, uo.Damage{Serial: c.serialOf(r.Victim), Amount: r.Amount})
		}
	case report.Poisoned:
		if c.view.Knows(r.Who) {
			c.colourBar(r.Who)
		}
	case report.Stripped:
		if !c.knowsWhere(c.Store.Find(r.Item)) {
			c.Hide(r.Item)
		}
	}
}

func (c *client) leaveCombat() { c.Combat.Stop(c.player) }

func (c *client) colourBar(e ecs.Entity) {
	const poisonBar = 1
	bar := uo.BarColour{Serial: c.serialOf(e), Kind: poisonBar}
	if poison := c.Store.Poison.Get(e); poison != nil {
		bar.Level = int(poison.Level) + 1
	}
	send(c, bar)
}

// knowsWhere reports whether the client is kept up to date on an item: by its view, or by a window.
func (c *client) knowsWhere(item ecs.Entity) bool {
	return c.view.Knows(item) || c.Store.Contained.Has(item) && c.Use.Reads(c.player, item)
}

// dress shows what a corpse wears. A client that has it open has the items already.
func (c *client) dress(e ecs.Entity, corpse *components.Corpse) {
	var contents uo.ContainerContents
	dress := uo.CorpseDress{Corpse: c.serialOf(e)}
	for _, garment := range corpse.Dress {
		item := c.Store.Find(garment.Item)
		if c.Inventory.Parent(item) == e && c.Kinds.Shows(c.player, item) && !c.Windows.Exposes(c.player, item) {
			contents.Items = append(contents.Items, c.containedItem(item))
			dress.Garments = append(dress.Garments, uo.Garment{Layer: uo.Layer(garment.Layer), Serial: uint32(garment.Item)})
		}
	}
	// A browser would list hair among the loot.
	if held := c.Inventory.Contents(e); c.browser == nil && (len(held) == 0 || !c.Windows.Exposes(c.player, held[0])) {
		for _, hair := range components.ValueOf(c.Store.CorpseHair, e) {
			serial := uint32(hair.Serial)
			contents.Items = append(contents.Items, uo.ContainedItem{Serial: serial, Container: dress.Corpse, Graphic: hair.Graphic, Hue: hair.Hue, Amount: 1})
			dress.Garments = append(dress.Garments, uo.Garment{Layer: uo.Layer(hair.Layer), Serial: serial})
		}
	}
	if len(dress.Garments) > 0 {
		send(c, contents)
		send(c, dress)
	}
}
