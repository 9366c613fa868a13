package civic

import (
	"fmt"
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
	"moonstone/engine/tick"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/skill"
	"moonstone/systems/speech"
)

// What it takes to join a guild, and to leave one.
const (
	joiningFee, leastStay           = 500, 7 * secondsADay
	thievesGuild, thievesLeastSkill = "thieves", 60
)

const stealing template.Skill = 33

// membership is on a player who belongs to a guild of the NPCs. JoinedAt is in Unix seconds.
type membership struct {
	Guild    string
	JoinedAt int64
}

func declareMembers(store *components.Store) *ecs.Map[membership] {
	return components.Declare(store, components.Declaration[membership]{Name: "npc_guild_member", Version: 1, Fields: func(f *record.Fields, v *membership) {
		record.Text(f, "guild", &v.Guild)
		record.Int(f, "joined_at", &v.JoinedAt)
	}})
}

type guilds struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Speech    *speech.System
	Skills    *skill.System
	Factory   *factory.Factory
	Inventory *inventory.Inventory

	members *ecs.Map[membership]
}

// of is the guild that an NPC speaks for, or "".
func (g *guilds) of(npc ecs.Entity) string {
	if t := g.Kinds.Mobile(npc); t != nil && !strings.EqualFold(t.NPCGuild, "none") {
		return strings.ToLower(t.NPCGuild)
	}
	return ""
}

func (g *guilds) decline(npc ecs.Entity, why string) bool {
	g.Speech.Say(npc, why)
	return false
}

// admits has the NPC say why not.
func (g *guilds) admits(npc, player ecs.Entity) bool {
	switch guild, own := g.of(npc), components.ValueOf(g.members, player).Guild; {
	case own == guild:
		return g.decline(npc, "Thou art one of us already.")
	case own != "":
		return g.decline(npc, "Thou must resign from thine other guild first.")
	case guild != thievesGuild:
	case components.ValueOf(g.Store.Murders, player).Kills > 0:
		return g.decline(npc, "We take purses, not lives. There is no place here for a killer.")
	case g.Skills.Points(player, stealing) < thievesLeastSkill:
		return g.decline(npc, "Come back when thy fingers are lighter.")
	}
	return true
}

func (g *guilds) quote(npc, player ecs.Entity) bool {
	return g.admits(npc, player) && g.Speech.Say(npc, fmt.Sprintf("The fee for joining is %d gold. Hand me that, no more and no less.", joiningFee))
}

func (g *guilds) isPayment(item ecs.Entity) bool {
	return g.Store.Item.Has(item) && g.Kinds.Is(item, template.GoldID) && g.Inventory.Amount(item) == joiningFee
}

func (g *guilds) join(npc, player, gold ecs.Entity) bool {
	if !g.isPayment(gold) || g.Inventory.Holder(gold) != player || !g.admits(npc, player) {
		return false
	}
	payment := g.Factory.Transfer()
	if payment.Consume(gold, joiningFee); payment.Commit() != factory.Done {
		return false
	}
	g.members.Set(player, membership{g.of(npc), g.Clock.Time().Unix()})
	g.Speech.Say(npc, "Welcome to the guild.")
	return true
}

func (g *guilds) resign(npc, player ecs.Entity) bool {
	member := components.ValueOf(g.members, player)
	switch wait := member.JoinedAt + leastStay - g.Clock.Time().Unix(); {
	case member.Guild != g.of(npc):
		return g.decline(npc, "Thou art not of my guild.")
	case wait > 0:
		return g.decline(npc, fmt.Sprintf("Thou hast only just joined. Ask again in %s.", inWords(int(wait))))
	}
	g.members.Remove(player)
	g.Speech.Say(npc, "I have struck thy name from our roll.")
	return true
}
