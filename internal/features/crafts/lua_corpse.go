package crafts

import (
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

var corpseRecord = vm.ShapeOf("name", "template", "body", "killer", "killer_name")

// corpseModule tells a script whose corpse it is carving.
func (h *host) corpseModule() script.Module {
	return script.Module{Name: "item", Functions: []script.Function{
		script.Repeatable("corpse", script.Params(script.Serial), "{ name: string, template: string?, body: integer, killer: integer?, killer_name: string? }?",
			"Who a corpse was. A player's has no template. Nil for any other item.", func(c script.Call) vm.Value {
				corpse, killer := h.Store.Corpse.Get(h.Entity(c, 0)), vm.Nil
				if corpse == nil {
					return vm.Nil
				}
				if corpse.Killer != 0 {
					killer = vm.Int(int(corpse.Killer))
				}
				c.Charge(entryCost)
				return h.Record(corpseRecord, vm.String(corpse.Name), luakit.OptionalText(h.Store.Symbols.ID(corpse.Template)), vm.Int(int(corpse.Body)),
					killer, luakit.OptionalText(corpse.KillerName))
			}),
	}}
}
