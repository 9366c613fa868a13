package vendors

import "moonstone/lua/script"

// checkShops finds the vendors whose script leads to no function that opens a shop.
func (h *host) checkShops(c *script.Checker) {
	opens := c.MayUse("vendor.open_", "commands.register", "menu")
	for _, t := range h.Kinds.Catalog().Mobiles {
		switch {
		case t.Shop == nil || t.Abstract() || opens(t.Script):
		case t.Script.ID == "":
			c.Warn(t.Shop.File, t.Shop.Line, "no script opens the shop %q: its vendor %q has no script_id", t.Shop.ID, t.ID)
		default:
			c.Warn(t.Shop.File, t.Shop.Line, `no script opens the shop %q for its vendor %q: in %s, call vendor.open_buy, or require("common.shop").add(%s)`,
				t.Shop.ID, t.ID, t.Script.File(), t.Script.Tables()[0])
		}
	}
}
