package civic

import (
	"strings"

	"moonstone/content/extras"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
	"moonstone/systems/speech"
)

func (h *host) jailModule() script.Module {
	j := h.Jail
	return script.Module{Name: "jail", Help: "Keeps [the jail](jail.md). A character may be offline. No function checks a role.", Functions: []script.Function{
		script.Repeatable("cells", nil, "table[]", "Each has `number x y z map`, and if it is taken `prisoner name seconds_left reason`.", h.cells),
		script.Repeatable("max_days", nil, "integer", "The longest sentence.", func(script.Call) vm.Value { return vm.Int(h.prison.DaysMax) }),
		script.Repeatable("sentence", script.Params(script.Serial), "{ cell: integer, days: integer, seconds_left: integer, by: string, reason: string }?", "What a prisoner serves.",
			func(c script.Call) vm.Value {
				e := h.Entity(c, 0)
				if s := j.sentences.Get(e); s != nil {
					return h.ToLua(hook.Fields{"cell": s.Cell, "days": s.Days, "seconds_left": j.secondsLeft(e), "by": s.By, "reason": s.Reason})
				}
				return vm.Nil
			}),
		script.Func("send", script.Params(script.Serial, script.Integer("cell"), script.Integer("days"), script.Any("by"), script.Text("reason").Or(vm.String(""))), "JailResultType",
			"Jails a character for so many real days. by is a mobile or a name. Staff and NPCs are Refused.", func(c script.Call) vm.Value {
				c.Charge(luakit.CommandCost + luakit.SenseCost*j.prisoners.Count())
				by := strings.Clone(speech.Cut(c.Text(3)))
				if judge := h.Entity(c, 3); h.Store.Mobile.Has(judge) {
					by = h.Kinds.Name(judge)
				}
				return vm.Int(int(j.send(h.Entity(c, 0), c.Int(1), c.Int(2), by, strings.Clone(speech.Cut(c.Text(4))))))
			}),
		script.Func("release", script.Params(script.Serial), "boolean", "Takes a prisoner back to the place of arrest, with no fine and no note.", func(c script.Call) vm.Value {
			c.Charge(luakit.CommandCost)
			return vm.Bool(j.release(h.Entity(c, 0)))
		}),
	}}
}

func (h *host) cells(c script.Call) vm.Value {
	c.Charge(luakit.SenseCost * h.Jail.prisoners.Count())
	inmates := h.Jail.inmates()
	return listOf(h, c, h.prison.Cells, func(cell extras.Cell) any {
		fields := luakit.WithPlace(h.Jail.floorOf(cell), hook.Fields{"number": cell.Number})
		if e, taken := inmates[cell.Number]; taken {
			fields["prisoner"], fields["name"] = h.SerialValue(e), h.Kinds.Name(e)
			fields["seconds_left"], fields["reason"] = h.Jail.secondsLeft(e), h.Jail.sentences.Get(e).Reason
		}
		return fields
	})
}
