package packetio

import (
	"hash/fnv"
	"strconv"

	"moonstone/components"
	"moonstone/content/layout"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/systems/report"
)

// tooltipsPerRequestMax is how many tooltips one request gets. Clients ask for at most 15.
const tooltipsPerRequestMax = 64

// labelHues is the colour of a name, by notoriety.
var labelHues = [...]uint16{0x3B2, 0x59, 0x3F, 0x3B2, 0x3B2, 0x90, 0x22, 0x35}

// caption is the name that a player reads on a mobile or an item.
func (c *client) caption(e ecs.Entity) string {
	switch item := c.Store.Item.Get(e); {
	case item == nil:
	case item.Amount > 1:
		return strconv.Itoa(int(item.Amount)) + " " + c.Kinds.Name(e)
	case c.Kinds.Is(e, template.CheckID):
		return c.Kinds.Name(e) + " for " + strconv.Itoa(c.Bank.Worth(e)) + " gold"
	}
	return c.Kinds.FullName(e)
}

func (c *client) label(e ecs.Entity) {
	if !c.Use.Reads(c.player, e) {
		return
	}
	voice := c.Speech.VoiceOf(e, report.Label)
	switch {
	case c.Store.Mobile.Has(e):
		voice.Hue = labelHues[c.Law.SeenBy(c.player, e)]
	case c.Law.ForbidsLooting(c.player, e):
		voice.Hue = labelHues[template.Innocent]
	}
	if number := c.Kinds.Label(e); number != 0 {
		c.Outbox.To(c.player, report.Cliloc{Voice: voice, Number: number})
		return
	}
	c.Outbox.To(c.player, report.Text{Voice: voice, Text: c.caption(e)})
}

// revisionMask leaves the top bits of a revision to the clients.
const revisionMask = 0x3FFFFFF

// revisionOf changes when the tooltip does.
func revisionOf(caption string) uint32 {
	hash := fnv.New32a() // which, unlike a CRC, leaves the text off the heap
	hash.Write([]byte(caption))
	return hash.Sum32() & revisionMask
}

// Revision implements window.Viewer.
func (c *client) Revision(e ecs.Entity) uint32 {
	return revisionOf(c.caption(e)) ^ c.Kinds.Label(e)&revisionMask
}

func (c *client) announceTooltip(e ecs.Entity) {
	send(c, uo.TooltipRevision{Serial: c.serialOf(e), Revision: c.Revision(e)})
}

func (c *client) tooltip(e ecs.Entity) {
	switch number := c.Kinds.Label(e); {
	case !c.Use.Reads(c.player, e):
	case number != 0:
		send(c, uo.Tooltip{Serial: c.serialOf(e), Revision: c.Revision(e), Lines: []uo.TooltipLine{{Cliloc: number}}})
	default:
		send(c, c.tooltipOf(c.serialOf(e), c.caption(e)))
	}
}

func (c *client) tooltipOf(serial uint32, caption string) uo.Tooltip {
	text := c.readable(layout.Escape(caption), lessInText)
	return uo.Tooltip{Serial: serial, Revision: revisionOf(caption), Lines: []uo.TooltipLine{{Cliloc: uo.PlainCliloc, Args: text}}}
}

func (c *client) answer(query uo.Query) {
	switch e := c.find(query.Serial); {
	case query.Kind == uo.QuerySkills:
		c.skills()
	case query.Kind == uo.QueryStatus && c.Store.Mobile.Has(e) && c.Use.Reads(c.player, e):
		c.status(e)
	}
}

func gauge(pool components.Pool) uo.Gauge {
	return uo.Gauge{Current: int(pool.Now), Max: int(pool.Max)}
}

// status sends the player's own numbers in full, and of anyone else only a percentage of hits.
func (c *client) status(e ecs.Entity) {
	const statCap, followersMax = 225, 5
	stats, mobile := c.Store.Stats.Get(e), c.Store.Mobile.Get(e)
	status := uo.Status{Serial: c.serialOf(e), Name: c.Kinds.Name(e), Hits: gauge(stats.Hits)}
	if e != c.player {
		pet := c.Store.Pet.Get(e)
		status.Renamable = pet != nil && pet.Owner == c.Store.SerialOf(c.player)
		status.Hits = uo.Gauge{Current: status.Hits.Current * 100 / max(1, status.Hits.Max), Max: 100}
		send(c, status)
		return
	}
	status.Full, status.Female, status.Race = true, mobile.Is(components.Female), uo.Human+uo.Race(mobile.Race)
	status.Strength, status.Dexterity, status.Intelligence = int(stats.Strength), int(stats.Dexterity), int(stats.Intelligence)
	status.Mana, status.Stamina = gauge(stats.Mana), gauge(stats.Stamina)
	status.StatCap, status.MaxFollowers = statCap, followersMax
	status.Gold, status.Weight, status.MaxWeight = c.Inventory.Gold(e), c.Inventory.Stones(e), c.Inventory.StonesMax(e)
	status.Armour = c.Combat.Armour(e)
	status.MinDamage, status.MaxDamage = c.Combat.DamageRange(e)
	if c.Followers != nil {
		status.Followers = c.Followers(e)
	}
	send(c, status)
}

func (c *client) skills() {
	var list uo.SkillList
	for id := range uint8(template.Skills) {
		skill := c.Store.Skills.Get(c.player).Get(id)
		list.Skills = append(list.Skills, uo.Skill{
			ID: int(id), Value: int(skill.Value), Base: int(skill.Value), Cap: int(skill.Cap), Lock: uo.Lock(skill.Lock),
		})
	}
	send(c, list)
}
