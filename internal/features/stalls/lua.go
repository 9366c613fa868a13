package stalls

import (
	"slices"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
)

// itemCost is for each item in stock, which a function may have to look at or pack.
const itemCost = 20

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Stalls *System
}

var vendorParam, itemParam = script.Integer("vendor"), script.Integer("item")

func declare(w *feature.World, _ *script.Host) {
	h := new(feature.Fill(w, host{}))
	h.Declare(script.Module{
		Name:      "player_vendor",
		Help:      "The [vendors that players hire](player-vendors.md). What takes a player is judged as that player's deed. A failure gives the reason in words for a player.",
		Functions: slices.Concat(h.readers(), h.changers()),
	})
	h.exposeEvents()
}

// vendor is the first argument, paid for by its stock, or the zero Entity if that is no vendor.
func (h *host) vendor(c script.Call) ecs.Entity {
	e := h.Entity(c, 0)
	if !h.Stalls.vendors.Has(e) {
		return ecs.Entity{}
	}
	c.Charge(luakit.MoveCost + itemCost*h.Inventory.LoadIn(e).Items)
	return e
}

func (h *host) readers() []script.Function {
	s, withPlayer := h.Stalls, script.Params(vendorParam, script.Player)
	return []script.Function{
		script.Repeatable("info", script.Params(vendorParam), "{ owner: integer, owner_name: string, house: integer, till: integer, fee: integer, due_at: integer, stock: integer[] }?",
			"What a vendor is. stock is its items at all depths, but for those that are sold with a bag.", h.info),
		script.Repeatable("owns", withPlayer, "boolean", "Whether the player is of its owner's account.",
			func(c script.Call) vm.Value { return vm.Bool(s.Owns(h.Entity(c, 0), h.Entity(c, 1))) }),
		script.Repeatable("may_evict", withPlayer, "boolean", "Whether the player is staff, or owns the house and not the vendor.",
			func(c script.Call) vm.Value { return vm.Bool(s.MayEvict(h.Entity(c, 0), h.Entity(c, 1))) }),
		script.Repeatable("quote", script.Params(vendorParam, itemParam), "{ item: integer, price: integer, description: string, token: integer }?",
			"The terms for an item, or for the bag that it is sold with. Nil if it is not for sale.", func(c script.Call) vm.Value {
				q := s.Quote(h.vendor(c), h.Entity(c, 1))
				if q.Price == 0 {
					return vm.Nil
				}
				return h.ToLua(hook.Fields{"item": h.SerialValue(q.Item), "price": q.Price, "description": q.Description, "token": int(q.Token)})
			}),
	}
}

func (h *host) changers() []script.Function {
	s, kind := h.Stalls, script.Text("template").Naming(script.MobileTemplates)
	with := func(more ...script.Param) []script.Param {
		return append(script.Params(vendorParam, script.Player), more...)
	}
	return []script.Function{
		script.Func("place", script.Params(script.Player, kind, luakit.MaybeSerial("contract")), "integer?, string?",
			"Makes a vendor of an invulnerable template where the player stands, and uses up the contract.", h.place),
		h.change("show", with(), "Opens its pack for the player.",
			func(_ script.Call, e, player ecs.Entity) Refusal { return s.Show(player, s.pack(e)) }),
		h.change("stock", with(itemParam), "Has it take an item that its owner carries or is handing over. Money goes into the till.",
			func(c script.Call, e, player ecs.Entity) Refusal { return s.Stock(e, player, h.Entity(c, 2)) }),
		h.change("set_price", with(itemParam, script.Integer("price"), script.Text("description").Or(vm.String(""))),
			"Puts an item on sale with all that it holds, or at 0 takes it off.", func(c script.Call, e, player ecs.Entity) Refusal {
				if why := s.checkOwner(e, player); why != "" {
					return why
				}
				c.Charge(len(c.Text(4)))
				return s.SetPrice(e, h.Entity(c, 2), c.Int(3), c.Text(4))
			}),
		h.change("buy", with(itemParam, script.Integer("token")), "Sells an item, if the token of an earlier quote still holds.",
			func(c script.Call, e, player ecs.Entity) Refusal {
				return s.Buy(e, player, h.Entity(c, 2), uint32(c.Int(3)))
			}),
		h.change("pay_in", with(script.Integer("gold")), "Moves gold from the owner's backpack or bank box into the till.",
			func(c script.Call, e, player ecs.Entity) Refusal { return s.PayIn(e, player, c.Int(2)) }),
		h.change("collect", with(), "Moves the whole till into the owner's bank box.",
			func(_ script.Call, e, player ecs.Entity) Refusal { return s.Collect(e, player) }),
		h.change("dismiss", with(), "Has its owner send away an empty vendor, and collect its till.",
			func(_ script.Call, e, player ecs.Entity) Refusal { return s.Dismiss(e, player) }),
		h.change("evict", with(), "Has one who may_evict send it away. What it holds is kept for its owner.", func(_ script.Call, e, player ecs.Entity) Refusal {
			if !s.MayEvict(e, player) {
				return "Only the owner of the house can turn out another's vendor."
			}
			s.Close(e, Evicted)
			return ""
		}),
	}
}

// change declares a function whose first arguments are a vendor and a player.
func (h *host) change(name string, params []script.Param, help string, run func(c script.Call, vendor, player ecs.Entity) Refusal) script.Function {
	return script.Func(name, params, "boolean, string?", help, func(c script.Call) vm.Value {
		why := noVendor
		if e := h.vendor(c); !e.IsZero() {
			why = run(c, e, h.Entity(c, 1))
		}
		return luakit.Verdict(c, why)
	})
}

func (h *host) place(c script.Call) vm.Value {
	t, contract := h.Kinds.Catalog().Mobile(c.Text(1)), h.Entity(c, 2)
	if t == nil || t.Abstract() || t.Notoriety != template.Invulnerable {
		c.RaiseArg(2, "%s is no template of an invulnerable mobile", script.Briefly(c.Value(1)))
	}
	c.Charge(luakit.SpawnCost)
	e, why := ecs.Entity{}, Refusal("That contract is gone.")
	if !c.Given(2) || !contract.IsZero() {
		e, why = h.Stalls.Place(h.Entity(c, 0), t, contract)
	}
	return luakit.Outcome(c, h.SerialOrNil(e), why)
}

func (h *host) info(c script.Call) vm.Value {
	s, e := h.Stalls, h.vendor(c)
	if e.IsZero() {
		return vm.Nil
	}
	var stock []int
	var list func(container ecs.Entity)
	list = func(container ecs.Entity) {
		for _, item := range h.Inventory.Contents(container) {
			stock = append(stock, int(h.Store.SerialOf(item)))
			if _, onSale := s.listed(e, item); !onSale {
				list(item)
			}
		}
	}
	list(s.pack(e))
	fee, v := s.Fee(e), s.vendors.Get(e)
	return h.ToLua(hook.Fields{
		"owner": v.Owner, "owner_name": h.Kinds.Name(h.Store.Find(v.Owner)), "house": v.House,
		"till": v.Till, "fee": fee, "due_at": int(v.DueAt), "stock": stock,
	})
}

func (h *host) exposeEvents() {
	s := h.Stalls
	event := func(name hook.Event, help string, fields ...script.Param) script.Event {
		return script.Event{Name: name, Templates: script.MobileTemplates, Fields: fields, Help: help}
	}
	dealing := script.View[Dealing]{
		Subject: func(d Dealing) ecs.Entity { return d.Vendor },
		Fields: func(d Dealing) hook.Fields {
			fields := hook.Fields{"player": h.SerialOrNil(d.Player), "item": h.SerialOrNil(d.Item)}
			if d.Gold > 0 {
				fields["gold"] = d.Gold
			}
			return fields
		},
	}
	gold := script.Integer("gold")
	script.Expose(h.Host, &s.OnPlace, event("player_vendor_placed", "A player has placed a vendor.", script.Player), dealing)
	script.Expose(h.Host, &s.OnUse, event("player_vendor_used", "A player double-clicks a vendor or an item of its stock, or a customer reaches for one.",
		script.Player, luakit.MaybeSerial("item")), dealing)
	script.Expose(h.Host, &s.OnStock, event("player_vendor_stocked", "Its owner has given a vendor an item that has no price.", script.Player, itemParam), dealing)
	script.ExposeQuestion(h.Host, &s.BeforeSale, event("before_player_vendor_sale", "A vendor is about to sell. Runs at once: give false to forbid it.",
		script.Player, itemParam, gold), dealing)
	script.Expose(h.Host, &s.OnSale, event("player_vendor_sold", "A vendor has sold an item to a player.", script.Player, itemParam, gold), dealing)
	script.Expose(h.Host, &s.OnFee, event("player_vendor_paid", "A vendor has taken its fee from its till.", luakit.MaybeSerial("gold")), dealing)
	script.Expose(h.Host, &s.OnClose, event("player_vendor_closed",
		"A vendor has gone. reason is dismissed, evicted, unpaid, demolished, transferred, owner_deleted or deleted.", script.Integer("owner"), script.Text("reason")),
		script.View[Closing]{
			Subject: func(c Closing) ecs.Entity { return c.Vendor },
			Fields: func(c Closing) hook.Fields {
				return hook.Fields{"owner": s.vendors.Get(c.Vendor).Owner, "reason": string(c.Why)}
			},
		})
}
