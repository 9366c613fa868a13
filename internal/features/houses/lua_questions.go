package houses

import (
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

const infoType = "{ kind: string, name: string, owner: integer?, owner_name: string?, account: integer, public: boolean, map: MapType, x: integer, y: integer, z: integer, " +
	"sign: integer?, doors: integer[], lockdowns: integer, lockdowns_max: integer, secures: integer, secures_max: integer, built_at: integer, decays_at: integer? }?"

var (
	infoRecord = vm.ShapeOf("kind", "name", "owner", "owner_name", "account", "public", "map", "x", "y", "z",
		"sign", "doors", "lockdowns", "lockdowns_max", "secures", "secures_max", "built_at", "decays_at")
	personRecord = vm.ShapeOf("serial", "name")
	keptRecord   = vm.ShapeOf("secure", "access")
)

func (h *host) questions() []script.Function {
	s, mobile := h.Houses, script.Integer("mobile")
	return []script.Function{
		script.Repeatable("at", script.Params(script.Map, script.X, script.Y, script.Z), "integer?", "The house that the place is in, or on the steps or the roof of.",
			func(c script.Call) vm.Value {
				if c.Charge(luakit.SenseCost); !h.Space.Contains(c.Place(0)) {
					return vm.Nil
				}
				return h.SerialOrNil(s.At(c.Place(0)))
			}),
		script.Repeatable("of", script.Params(script.Serial), "integer?", "The house in which a mobile or an item is, or whose sign or door it is.", h.of),
		script.Repeatable("info", script.Params(houseParam), infoType, "All about a house. Times are in Unix seconds, and decays_at is nil while decay is off.", h.info),
		script.Repeatable("rank", script.Params(houseParam, mobile), "string", "One of banned, stranger, friend, co_owner and owner. A pet has its master's.",
			func(c script.Call) vm.Value {
				c.Charge(luakit.SayCost)
				return vm.String(s.RankOf(h.Entity(c, 0), h.Entity(c, 1)).String())
			}),
		script.Repeatable("has_rank", script.Params(houseParam, mobile, rankParam), "boolean", "Whether the mobile has that rank or a higher one, or is staff.",
			func(c script.Call) vm.Value {
				c.Charge(luakit.SayCost)
				return vm.Bool(s.authority(h.Entity(c, 0), h.Entity(c, 1)) >= rankArg(c, 2))
			}),
		script.Repeatable("people", script.Params(houseParam, rankParam), "{ serial: integer, name: string }[]", "The characters who have been given a rank, online or not.", h.people),
		script.Repeatable("owned", script.Params(script.Player), "integer[]", "The houses of the player's account.", func(c script.Call) vm.Value {
			var owned []ecs.Entity
			if player := h.Entity(c, 0); h.Store.Player.Has(player) {
				owned = s.owned[s.accountOf(player)]
			}
			return h.serials(c, owned)
		}),
		script.Repeatable("kept", script.Params(script.Integer("item")), "{ secure: boolean, access: string }?",
			"How an item is locked down or secure, and the least rank that opens it. Nil for a loose one.", func(c script.Call) vm.Value {
				if item := h.Entity(c, 0); s.isKept(item) {
					return h.Record(keptRecord, vm.Bool(s.kept.Get(item).Secure), vm.String(s.kept.Get(item).Access.String()))
				}
				return vm.Nil
			}),
		script.Repeatable("deed_refusal", script.Params(script.Player, script.Integer("deed")), "string?", "Why the player cannot use the deed, whatever the site.",
			func(c script.Call) vm.Value {
				c.Charge(luakit.MoveCost)
				return luakit.OptionalText(s.refusesDeed(h.Entity(c, 0), h.Entity(c, 1)))
			}),
		script.Repeatable("site_refusal", script.Params(script.Text("deed"), script.Map, script.X, script.Y), "string?",
			"Why a house of the kind with that deed cannot stand with its origin on the tile.", func(c script.Call) vm.Value {
				b := h.kinds[c.Text(0)]
				if c.Charge(siteCost); b == nil {
					c.RaiseArg(1, "deed: no kind of house has the deed %s", script.Briefly(c.Value(0)))
				}
				return luakit.OptionalText(s.refusesSite(b, c.Tile(1)))
			}),
	}
}

func (h *host) of(c script.Call) vm.Value {
	c.Charge(luakit.SenseCost)
	e := h.Entity(c, 0)
	if f := h.Houses.fittings.Get(e); f != nil {
		return h.SerialOrNil(f.House)
	}
	return h.SerialOrNil(h.Houses.of(h.Inventory.Holder(e)))
}

func (h *host) info(c script.Call) vm.Value {
	s, e := h.Houses, h.Entity(c, 0)
	home := s.houses.Get(e)
	if home == nil {
		return vm.Nil
	}
	kind, owner, ownerName, decaysAt := s.kindOf(home), s.Owner(e), vm.Nil, vm.Nil
	if !owner.IsZero() {
		ownerName = vm.String(h.Kinds.Name(owner))
	}
	if s.Rules.Houses.Decay {
		decaysAt = vm.Int(int(home.DecaysAt))
	}
	h.chargeForItems(c, e)
	t, at := s.count(home), home.Site.Place()
	return h.Record(infoRecord, vm.String(home.Kind), vm.String(s.nameOf(home)), h.SerialOrNil(owner), ownerName, vm.Int(int(home.Account)), vm.Bool(home.Public),
		vm.Int(int(at.Facet)), vm.Int(at.X), vm.Int(at.Y), vm.Int(at.Z), h.SerialOrNil(home.Sign), h.serials(c, home.Doors),
		vm.Int(t.lockdowns), vm.Int(kind.lockdowns), vm.Int(t.secures), vm.Int(kind.secures), vm.Int(int(home.BuiltAt)), decaysAt)
}

// chargeForItems pays for a look through all that lies in a house.
func (h *host) chargeForItems(c script.Call, e ecs.Entity) {
	if home := h.Houses.houses.Get(e); home != nil {
		items := 0
		for _, item := range h.Houses.itemsIn(home) {
			items += h.Inventory.LoadOf(item).Items
		}
		c.Charge(luakit.MoveCost + items)
	}
}

func (h *host) people(c script.Call) vm.Value {
	list, rank := h.VM.NewTable(0, 0), rankArg(c, 1)
	if home := h.Houses.houses.Get(h.Entity(c, 0)); home != nil {
		c.Charge(len(home.People) * 3 * luakit.FieldCost)
		for _, e := range h.Houses.people(home, rank) {
			list.Append(h.Record(personRecord, h.SerialValue(e), vm.String(h.Kinds.Name(e))))
		}
	}
	return list.Value()
}

func (h *host) serials(c script.Call, entities []ecs.Entity) vm.Value {
	c.Charge(len(entities) * luakit.FieldCost)
	list := h.VM.NewTable(len(entities), 0)
	for _, e := range entities {
		if h.Store.World.Alive(e) {
			list.Append(h.SerialValue(e))
		}
	}
	return list.Value()
}
