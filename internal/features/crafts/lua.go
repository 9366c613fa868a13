package crafts

import (
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
)

// bankCost is for finding a bank and drawing its contents.
const bankCost = 20

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Banks *banks
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.Declare(h.harvestModule(), h.craftModule(), h.corpseModule())
}

func (h *host) trades() *template.Trades { return &h.Kinds.Catalog().Trades }

func (h *host) harvestModule() script.Module {
	id := script.Text("id")
	bank := script.Params(id, script.Map, script.X, script.Y)
	return script.Module{
		Name: "harvest",
		Help: "The land's [banks](crafting.md#banks-and-veins) of the resources in data/harvest.toml. An unknown resource or a negative coordinate gives nil.",
		Functions: []script.Function{
			script.Repeatable("has", script.Params(id), "boolean", "Whether there is such a resource.",
				func(c script.Call) vm.Value { return vm.Bool(h.trades().Harvests[c.Text(0)] != nil) }),
			script.Repeatable("amount", bank, "integer?", "How much is left in the bank that a tile lies in.",
				h.ofBank(func(r *template.Harvest, tile geo.Place) vm.Value { return vm.Int(h.Banks.at(r, tile).amount) })),
			script.Repeatable("vein", bank, "string?", "The id of that bank's vein; nil for a resource that has none.",
				h.ofBank(func(r *template.Harvest, tile geo.Place) vm.Value {
					return luakit.OptionalText(h.Banks.at(r, tile).vein)
				})),
			script.Func("take", bank, "boolean?", "Takes one from that bank. False if it is empty.",
				h.ofBank(func(r *template.Harvest, tile geo.Place) vm.Value { return vm.Bool(h.Banks.take(r, tile)) })),
		},
	}
}

func (h *host) ofBank(run func(*template.Harvest, geo.Place) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		c.Charge(bankCost)
		resource, tile := h.trades().Harvests[c.Text(0)], c.Tile(1)
		if resource == nil || tile.X < 0 || tile.Y < 0 {
			return vm.Nil
		}
		return run(resource, tile)
	}
}
