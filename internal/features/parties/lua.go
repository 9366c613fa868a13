package parties

import (
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/party"
)

// newsCost is for telling a whole party something.
const newsCost = party.MembersMax * luakit.SayCost

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Parties *party.System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	player, pair := script.Params(script.Player), script.Params(script.Integer("leader"), script.Player)
	h.Declare(script.Module{Name: "party", Help: "Reads and changes [parties](parties.md), each of which is named by any of its members.", Functions: []script.Function{
		script.Repeatable("members", player, "integer[]", "The player's party, the leader first. Empty if the player is in none.", h.members),
		script.Repeatable("leader", player, "integer?", "Who leads the player's party.", func(c script.Call) vm.Value {
			if members := h.Parties.Members(h.Entity(c, 0)); len(members) > 0 {
				return h.SerialValue(members[0])
			}
			return vm.Nil
		}),
		script.Repeatable("together", script.Params(script.Player, script.Integer("other")), "boolean", "Whether two different players are in one party.",
			func(c script.Call) vm.Value { return vm.Bool(h.Parties.Same(h.Entity(c, 0), h.Entity(c, 1))) }),
		script.Func("add", pair, "boolean",
			"Puts a player in the leader's party unasked, forming it if need be. False if the player has a party, or the leader's is full or led by another.",
			func(c script.Call) vm.Value {
				c.Charge(2 * newsCost)
				return vm.Bool(h.Parties.Add(h.Entity(c, 0), h.Entity(c, 1)))
			}),
		script.Func("remove", player, "boolean", "Takes the player out of a party. False if there is none.", func(c script.Call) vm.Value {
			c.Charge(2 * newsCost)
			return vm.Bool(h.Parties.Expel(h.Entity(c, 0)))
		}),
		script.Repeatable("message", script.Params(script.Player, script.Text("text")), "boolean",
			"Tells each member of the player's party, wherever they are. False for no party or blank text.", h.message),
	}})
}

func (h *host) members(c script.Call) vm.Value {
	members := h.Parties.Members(h.Entity(c, 0))
	c.Charge(len(members) * luakit.FieldCost)
	serials := h.VM.NewTable(len(members), 0)
	for _, member := range members {
		serials.Append(h.SerialValue(member))
	}
	return serials.Value()
}

func (h *host) message(c script.Call) vm.Value {
	c.Charge(newsCost)
	told := false
	for _, member := range h.Parties.Members(h.Entity(c, 0)) {
		told = h.Speech.Tell(member, c.Text(1)) || told
	}
	return vm.Bool(told)
}
