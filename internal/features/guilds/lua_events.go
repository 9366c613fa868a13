package guilds

import (
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
)

const guildRequested hook.Event = "guild_requested"

// guildButton gives what tells the scripts of a press, and reports whether any listens.
func guildButton(w *feature.World) func(player ecs.Entity) bool {
	scripts := feature.Get[*script.Host](w)
	return func(player ecs.Entity) bool {
		scripts.Emit(player, guildRequested, nil)
		return scripts.Hears(guildRequested)
	}
}

func (h *host) exposeEvents() {
	s, guild := h.Guilds, script.Params(guildParam)
	with := func(field string) []script.Param { return script.Params(guildParam, script.Text(field)) }
	h.DeclareEvents(script.Event{Name: guildRequested, Help: "A player presses the paperdoll's Guild button."})
	script.ExposeQuestion(h.Host, &s.BeforeJoin, script.Event{Name: "before_guild_join", Fields: script.Params(luakit.MaybeSerial("guild")),
		Help: "A player is about to join a guild, or with none to found one. Runs at once: give false to forbid it."}, h.affair(""))
	script.Expose(h.Host, &s.OnFound, script.Event{Name: "guild_founded", Fields: guild, Help: "A player has founded a guild."}, h.affair(""))
	script.Expose(h.Host, &s.OnJoin, script.Event{Name: "guild_joined", Fields: guild, Help: "A player has joined a guild, or founded it."}, h.affair(""))
	script.Expose(h.Host, &s.OnLeave, script.Event{Name: "guild_left", Fields: with("reason"),
		Help: "A player has left a guild. reason is resigned, dismissed, deleted or disbanded."}, h.affair("reason"))
	script.Expose(h.Host, &s.OnRank, script.Event{Name: "guild_rank_changed", Fields: with("rank"), Help: "A member has another rank."}, h.affair("rank"))
	script.Expose(h.Host, &s.OnDisband, script.Event{Name: "guild_disbanded", Fields: with("guild_name"),
		Help: "A guild has ended. The subject is its last leader."}, h.affair("guild_name"))

	script.Expose(h.Host, &s.OnTreaty, script.Event{Name: "guild_treaty", Fields: script.Params(guildParam, script.Integer("other"), script.Text("change")),
		Help: "Two guilds stand differently: change is allied, parted, war, peace, surrendered or disbanded. guild began it, and the subject is its leader."},
		script.View[Treaty]{
			Subject: func(t Treaty) ecs.Entity { return s.LeaderOf(t.Guild) },
			Fields: func(t Treaty) hook.Fields {
				return hook.Fields{"guild": h.SerialValue(t.Guild), "other": h.SerialValue(t.Other), "change": t.Change}
			},
		})
	script.ExposeQuestion(h.Host, &s.BeforeChat, script.Event{Name: "before_guild_chat", Fields: script.Params(guildParam, script.Text("text"), script.Boolean("alliance")),
		Help: "A member speaks to the guild or its alliance. Runs at once: give false and nobody hears, so say why."},
		script.View[Chat]{
			Subject: func(chat Chat) ecs.Entity { return chat.Player },
			Fields: func(chat Chat) hook.Fields {
				return hook.Fields{"guild": h.SerialOrNil(s.Of(chat.Player)), "text": chat.Text, "alliance": chat.To == ToAlliance}
			},
		})
}

// affair shows an Affair to scripts, with its How under a name if it has one.
func (h *host) affair(how string) script.View[Affair] {
	return script.View[Affair]{
		Subject: func(a Affair) ecs.Entity { return a.Player },
		Fields: func(a Affair) hook.Fields {
			fields := hook.Fields{"guild": h.SerialOrNil(a.Guild)}
			if how != "" {
				fields[how] = a.How
			}
			return fields
		},
	}
}
