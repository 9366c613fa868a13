package guilds

import (
	"moonstone/components"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// tableCost is for making a table of a few fields.
const tableCost = 10 * luakit.FieldCost

var standingNames = [...]string{Allied: "ally", AtWar: "enemy"}

func (h *host) readers() []script.Function {
	s, player, guild := h.Guilds, script.Params(script.Player), script.Params(guildParam)
	return []script.Function{
		script.Repeatable("of", player, "integer?", "The player's guild.", func(c script.Call) vm.Value { return h.SerialOrNil(s.Of(h.Entity(c, 0))) }),
		script.Repeatable("find", script.Params(script.Text("text")), "integer?", "The guild with that abbreviation or name, whatever the letter case.",
			func(c script.Call) vm.Value { return h.SerialOrNil(s.Find(text(c, 0))) }),
		script.Repeatable("list", nil, "integer[]", "All guilds, the oldest first.", func(c script.Call) vm.Value { return list(h, c, s.all, h.SerialValue) }),
		script.Repeatable("info", guild,
			"{ name: string, abbreviation: string, charter: string, founded_at: integer, leader: integer?, heir: integer?, size: integer, alliance: integer[], wars: { enemy: integer, since: integer, kills: integer, deaths: integer }[] }?",
			"What a guild is. alliance has all its guilds, the leading one first, or none.", h.info),
		script.Repeatable("members", guild, "integer[]", "Its members, playing or not, in the order of joining.",
			func(c script.Call) vm.Value { return list(h, c, s.rolls[h.Anything(c, 0)], h.SerialValue) }),
		script.Repeatable("member", player,
			"{ guild: integer, name: string, rank: string, title: string, joined_at: integer, seen_at: integer, online: boolean, absent: boolean }?",
			"What a member is, playing or not. absent is after guilds.leader_absent_days away.", h.member),
		script.Repeatable("offers", script.Params(script.Serial), "{ from: integer, to: integer, of: string, name: string }[]",
			"The offers that stand, by or to a guild or a player. name is that of the other side.", h.offers),
		script.Repeatable("standing", script.Params(script.Serial, script.Integer("other")), "string?",
			"ally or enemy, if that is how the guilds of two players, or of pets' owners, stand.", func(c script.Call) vm.Value {
				judging := s.Combat.Law
				return luakit.OptionalText(standingNames[s.Standing(judging.Answerable(h.Entity(c, 0)), judging.Answerable(h.Entity(c, 1)))])
			}),
		script.Repeatable("is_embattled", player, "boolean", "Whether the player was lately attacked by an enemy, or attacked one who is still in view.",
			func(c script.Call) vm.Value {
				c.Charge(changeCost)
				return vm.Bool(s.isEmbattled(h.Entity(c, 0)))
			}),
	}
}

func list[T any](h *host, c script.Call, entries []T, value func(T) vm.Value) vm.Value {
	c.Charge(len(entries) * luakit.FieldCost)
	table := h.VM.NewTable(len(entries), 0)
	for _, entry := range entries {
		table.Append(value(entry))
	}
	return table.Value()
}

func (h *host) table(c script.Call, fields hook.Fields) vm.Value {
	c.Charge(tableCost)
	return h.ToLua(fields)
}

func (h *host) info(c script.Call) vm.Value {
	s, guild := h.Guilds, h.Anything(c, 0)
	g := s.guilds.Get(guild)
	if g == nil {
		return vm.Nil
	}
	c.Charge(len(s.rolls[guild]))
	return h.table(c, hook.Fields{
		"name": g.Name, "abbreviation": g.Abbreviation, "charter": g.Charter, "founded_at": int(g.FoundedAt),
		"leader": h.SerialOrNil(s.LeaderOf(guild)), "heir": h.SerialOrNil(s.Heir(guild)), "size": len(s.rolls[guild]),
		"alliance": list(h, c, g.Alliance, func(ally components.Serial) vm.Value { return h.ToLua(ally) }),
		"wars": list(h, c, g.Wars, func(w War) vm.Value {
			return h.table(c, hook.Fields{"enemy": w.Enemy, "since": int(w.Since), "kills": w.Kills, "deaths": s.war(s.Store.Lookup(w.Enemy), guild).Kills})
		}),
	})
}

func (h *host) member(c script.Call) vm.Value {
	player := h.Entity(c, 0)
	m := h.Guilds.members.Get(player)
	if m == nil {
		return vm.Nil
	}
	// Staff who hide are not given away.
	unseen := h.Store.Mobile.Get(player).IsStaff() && h.Store.Mobile.Get(player).Is(components.Hidden)
	online := h.Store.Position.Has(player) && !unseen
	return h.table(c, hook.Fields{
		"guild": m.Guild, "name": h.Kinds.Name(player), "rank": rankNames[m.Rank], "title": m.Title,
		"joined_at": int(m.JoinedAt), "seen_at": int(m.SeenAt), "online": online, "absent": h.Guilds.isAbsent(player),
	})
}

func (h *host) offers(c script.Call) vm.Value {
	const lookedPerInstruction = 4
	e := h.Anything(c, 0)
	pending, looked := h.Guilds.Offers(e)
	c.Charge(looked / lookedPerInstruction)
	return list(h, c, pending, func(p Pending) vm.Value {
		other := p.From
		if other == e {
			other = p.To
		}
		return h.table(c, hook.Fields{"from": h.SerialValue(p.From), "to": h.SerialValue(p.To), "of": proposalNames[p.Of], "name": h.Guilds.name(other)})
	})
}
