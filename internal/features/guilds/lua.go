package guilds

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
)

// What changes cost, in instructions.
const (
	// changeCost is for looking through the fights under way, the mobiles in view or the names of the staff.
	changeCost = 1000
	// memberCost is for each member who may be told and shown again.
	memberCost = 5
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Guilds *System
}

var (
	guildParam = script.Integer("guild")
	ofParam    = script.Text("of").Naming(script.ChoiceOf("offer", proposalNames))
)

func declare(w *feature.World, _ *script.Host) {
	h := new(feature.Fill(w, host{}))
	h.Declare(script.Module{
		Name:      "guild",
		Help:      "Players' [guilds](guilds.md), each named by its record's serial. A change asks nobody's rank, and if it fails gives the reason in words for a player.",
		Functions: slices.Concat(h.readers(), h.changers()),
	})
	h.exposeEvents()
}

func (h *host) changers() []script.Function {
	s, name, abbreviation := h.Guilds, script.Text("name"), script.Text("abbreviation")
	first, second := func(c script.Call) ecs.Entity { return h.Anything(c, 0) }, func(c script.Call) ecs.Entity { return h.Anything(c, 1) }
	return []script.Function{
		script.Func("found", script.Params(script.Player, name, abbreviation), "integer?, string?", "Makes a guild that the player leads and pays for, and gives it.", h.found),
		h.change("disband", script.Params(guildParam), "Ends it, with its wars and its place in an alliance.",
			func(c script.Call) Refusal { return s.Disband(first(c)) }),
		h.change("rename", script.Params(guildParam, name, abbreviation), "Gives it another name and abbreviation.",
			func(c script.Call) Refusal { return s.Rename(first(c), text(c, 1), text(c, 2)) }),
		h.change("set_charter", script.Params(guildParam, script.Text("text")), "Changes what it says of itself.",
			func(c script.Call) Refusal { return s.SetCharter(first(c), text(c, 1)) }),
		h.change("add", script.Params(guildParam, script.Player), "Makes a player a recruit, unasked.",
			func(c script.Call) Refusal { return s.Add(first(c), second(c)) }),
		h.change("resign", script.Params(script.Player), "Has a member leave. The heir follows a leader, and a guild ends with its last member.",
			func(c script.Call) Refusal { return s.Remove(first(c), Resigned) }),
		h.change("dismiss", script.Params(script.Player), "The same, against the member's will.",
			func(c script.Call) Refusal { return s.Remove(first(c), Dismissed) }),
		h.change("set_rank", script.Params(script.Player, script.Text("rank").Naming(script.ChoiceOf("rank", rankNames))),
			"Makes a member a recruit, member, officer or leader. A new leader makes an officer of the old one.",
			func(c script.Call) Refusal { return s.SetRank(first(c), choice[Rank](c, 1, rankNames)) }),
		h.change("set_title", script.Params(script.Player, script.Text("title")), "Gives a member a title, or with empty text none.",
			func(c script.Call) Refusal { return s.SetTitle(first(c), text(c, 1)) }),
		h.change("offer", script.Params(guildParam, script.Integer("to"), ofParam),
			"Offers membership to a player, or alliance, war or peace to a guild. If that has offered the same, it is agreed.",
			func(c script.Call) Refusal { return s.Propose(first(c), second(c), proposal(c)) }),
		h.change("accept", script.Params(guildParam, script.Integer("to"), ofParam), "Carries out that offer, if it stands.",
			func(c script.Call) Refusal { return s.Accept(second(c), first(c), proposal(c)) }),
		h.change("cancel", script.Params(guildParam, script.Integer("to"), ofParam), "Withdraws or declines that offer.",
			func(c script.Call) Refusal { return s.Cancel(first(c), second(c), proposal(c)) }),
		h.change("surrender", script.Params(guildParam, script.Integer("enemy")), "Ends a war without the enemy's leave.",
			func(c script.Call) Refusal { return s.Surrender(first(c), second(c)) }),
		h.change("leave_alliance", script.Params(guildParam), "Takes it out of its alliance.",
			func(c script.Call) Refusal { return s.LeaveAlliance(first(c)) }),
		h.change("message", script.Params(guildParam, script.Text("text")), "Tells each member who is playing.", func(c script.Call) Refusal {
			if !s.guilds.Has(first(c)) {
				return noGuild
			}
			s.announce(first(c), "%s", luakit.CutArgs(c.Text(1)))
			return ""
		}),
	}
}

// change declares a function whose first argument is a guild or a member.
func (h *host) change(name string, params []script.Param, help string, run func(script.Call) Refusal) script.Function {
	return script.Func(name, params, "boolean, string?", help, func(c script.Call) vm.Value {
		e := h.Anything(c, 0)
		members := len(h.Guilds.rolls[e]) + len(h.Guilds.rolls[h.Guilds.Of(e)])
		if g := h.Guilds.guilds.Get(e); g != nil {
			members += len(g.Alliance) + len(g.Wars)
		}
		c.Charge(changeCost + members*memberCost)
		why := run(c)
		return luakit.Verdict(c, why)
	})
}

func (h *host) found(c script.Call) vm.Value {
	c.Charge(changeCost)
	guild, why := h.Guilds.Found(h.Entity(c, 0), text(c, 1), text(c, 2))
	return luakit.Outcome(c, h.SerialOrNil(guild), why)
}

// text is an argument that is paid for by its length.
func text(c script.Call, i int) string {
	c.Charge(len(c.Text(i)))
	return c.Text(i)
}

func proposal(c script.Call) Proposal { return choice[Proposal](c, 2, proposalNames) }

func choice[T ~uint8](c script.Call, i int, names []string) T {
	index := slices.Index(names, c.Text(i))
	if index < 0 {
		c.RaiseArg(i+1, "%s is none of %v", script.Briefly(c.Value(i)), names)
	}
	return T(index)
}
